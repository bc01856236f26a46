"""The table and the workshop know a game only through its registration."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
GAME_NAME = re.compile(r"(?<![a-z])(jis|harad|tactique|empire)", re.IGNORECASE)


@pytest.mark.parametrize("folder", ["akeras", "templates/table", "templates/workshop"])
def test_shared_code_names_no_game(folder):
    files = [file for file in (ROOT / folder).rglob("*") if file.suffix in (".py", ".html")]
    assert files
    mentions = [
        f"{file.relative_to(ROOT)}:{number}"
        for file in files
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        if GAME_NAME.search(line)
    ]
    assert not mentions
