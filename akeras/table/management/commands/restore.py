from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from akeras.engine.text import say

from ...backups.folders import backups_in, main_folder
from ...backups.restoring import restore
from ..base import TableCommand


class Command(TableCommand):
    help = "Checks a backup, sets the present data aside, and brings the backup back in its place."
    needs_database = False  # the present one may be the reason for restoring

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a path, or the name of one in the data folder's backups")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        kept = (each.file for each in backups_in(main_folder()) if each.file.name == str(file))
        aside = restore(next(kept, file))
        done = say("The backup is restored. What was here before is kept in {file}.", file=aside)
        self.stdout.write(str(done if aside.exists() else say("The backup is restored")))
