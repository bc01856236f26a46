from argparse import ArgumentParser
from typing import Any

from akeras.engine.documents import Document

from ...maps.importers.reading import Reading
from ...maps.importers.roster import read_roster
from ...maps.importers.roster_columns import ROSTER_FORMS
from ..importing import ImportCommand


class Command(ImportCommand):
    help = "Prints the factions that a spreadsheet of participants, in CSV or xlsx, describes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--rules", choices=list(ROSTER_FORMS), default="jis", help="by default, jis")

    def read(self, raw: bytes, reading: Reading, **options: Any) -> Document:
        return {"factions": read_roster(raw, reading, ROSTER_FORMS[options["rules"]])}
