from argparse import ArgumentParser
from typing import Any

from akeras.engine.documents import Document
from akeras.engine.spelling import tidy
from akeras.engine.world import FORMAT_VERSION
from akeras.workshop.importers.job import LONGEST_NAME, ImportJob
from akeras.workshop.importers.maps import read_map
from akeras.workshop.importers.svg import GROUPINGS, MARKS

from ...harad.workshop import importing as harad
from ...jis.workshop import importing as jis
from ..importing import ImportCommand


class Command(ImportCommand):
    help = "Prints a campaign file for a map in GeoJSON or SVG, or a grid painted in a spreadsheet."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--layer", help="the SVG layer that holds the territories; by default, all")
        parser.add_argument("--names", metavar="PROPERTY", help="the GeoJSON property that holds the names")
        parser.add_argument("--gap", metavar="PERCENT", help="the widest border, in %% of the map's size")
        parser.add_argument(
            "--leave-out", action="append", metavar="NAME", help="a shape that is no territory"
        )
        parser.add_argument("--keep", action="append", metavar="NAME", help="a shape that is no backdrop")
        parser.add_argument("--groups", choices=GROUPINGS, help="whether a named SVG group is one territory")
        parser.add_argument(
            "--marks", choices=MARKS, help="whether small marks, such as towns, are territories"
        )

    def read(self, raw: bytes, job: ImportJob, **options: Any) -> Document:
        board = read_map(raw, job, jis.LEGEND, harad.LEGEND)
        name = tidy(options["file"].stem)[:LONGEST_NAME] or "Akeras"
        return {
            "akeras": FORMAT_VERSION,
            "name": name,
            "rules": "jis" if "grid" in board else "harad",
            **board,
        }
