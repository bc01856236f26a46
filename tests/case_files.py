"""The case files of tests/cases."""

from pathlib import Path

from akeras.table.cases.runner import CaseFile
from akeras.table.files import read_file

BOOKS = {
    file.stem: CaseFile.read(read_file(file)) for file in sorted(Path(__file__).parent.glob("cases/*.yaml"))
}


def steps_of(rules=None):
    books = [book for book in BOOKS.values() if rules in (None, book.campaign["rules"])]
    return [step for book in books for case in book.cases for step in case["steps"] if "order" in step]
