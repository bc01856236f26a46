import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import connections
from django.db.utils import ConnectionHandler

from akeras.engine.refusals import Malformed

from ...backups.upgrades import prepare_database
from ...cases.runner import CaseFile, Failure, play_case
from ...files import read_file
from ...storage.checks import STORAGE_TAG
from ..base import TableCommand


@contextmanager
def throw_away_database() -> Iterator[None]:
    real = connections["default"]
    in_memory = {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}
    connections["default"] = ConnectionHandler({"default": in_memory})["default"]
    try:
        prepare_database()
        yield
    finally:
        connections["default"] = real


class Command(TableCommand):
    help = "Runs case files through the real queue, on a throw-away database."
    needs_database = False
    requires_system_checks = [STORAGE_TAG]

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="file")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        case_files = [(file, self._read(file)) for file in files]
        with throw_away_database():
            results = [
                self._passes(file, case_file, number)
                for file, case_file in case_files
                for number in range(len(case_file.cases))
            ]
        self.stdout.write(f"{results.count(True)} passed, {results.count(False)} failed")
        if not all(results):
            sys.exit(1)

    def _read(self, file: Path) -> CaseFile:
        try:
            return CaseFile.read(read_file(file))
        except Malformed as problem:
            raise CommandError(f"{file}: {problem}") from None

    def _passes(self, file: Path, case_file: CaseFile, number: int) -> bool:
        case = case_file.cases[number]
        name = (isinstance(case, dict) and case.get("name")) or f"case {number + 1}"
        try:
            play_case(case_file.campaign, case)
        except Failure as failure:
            self.stdout.write(f"FAILED {file.name}: {name}\n    {failure}")
            return False
        return True
