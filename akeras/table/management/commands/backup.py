from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ...backups import archives
from ..base import TableCommand


class Command(TableCommand):
    help = "Saves every campaign, seat, picture and admin account in one file. The server can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as saturday.zip")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        in_use = file.name.startswith(("akeras.sqlite3", "secret_key"))
        if in_use and file.resolve().parent == settings.DATA_FOLDER.resolve():
            raise Malformed(say("Akeras itself uses {file}. Choose another name.", file=file))
        archives.write(file)
        self.stdout.write(str(say("Everything is saved in {file}.", file=file)))
