"""Every case file in tests/cases, played through the real queue."""

from pathlib import Path

import pytest

from akeras.table.cases.runner import CaseFile, play_case
from akeras.table.files import read_file

BOOKS = {
    file.stem: CaseFile.read(read_file(file)) for file in sorted(Path(__file__).parent.glob("cases/*.yaml"))
}
CASES = [
    pytest.param(book.campaign, case, id=f"{name}: {case['name']}")
    for name, book in BOOKS.items()
    for case in book.cases
]


@pytest.mark.django_db
@pytest.mark.parametrize(("campaign", "case"), CASES)
def test_case(campaign, case):
    play_case(campaign, case)
