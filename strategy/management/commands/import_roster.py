from argparse import ArgumentParser
from typing import Any

from akeras.engine.documents import Document
from akeras.engine.spelling import plain
from akeras.engine.text import listed, say
from akeras.workshop.importers.reading import Reading
from akeras.workshop.importers.roster import read_roster
from akeras.workshop.importers.roster_columns import ROSTER_FORMS
from akeras.workshop.importers.roster_headers import COLUMN, IGNORED, ROLES, ColumnChoice
from akeras.workshop.importers.roster_updates import Update

from ..importing import ImportCommand


class Command(ImportCommand):
    help = "Prints the factions that a spreadsheet of participants, in CSV, xlsx or ods, describes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--rules", choices=list(ROSTER_FORMS), default="jis", help="by default, jis")
        parser.add_argument(
            "--column",
            action="append",
            metavar="HEADER=ROLE",
            help=f"what a column holds, by its header or its letter: {', '.join(ROLES)}, or a field such as "
            "notoriety; may be repeated",
        )

    def read(self, raw: bytes, reading: Reading, **options: Any) -> Document:
        given = (column.rpartition("=") for column in options["column"] or ())
        roles = {COLUMN + plain(header): role.strip().lower() for header, _, role in given}
        reading.answers = {**reading.answers, **roles}
        update = Update({}, read_roster(raw, reading, ROSTER_FORMS[options["rules"]]))
        update.apply()
        reading.remarks += update.place_patrols()
        columns = (each for each in reading.choices.values() if isinstance(each, ColumnChoice))
        read = (f"{each.question} = {each.chosen}" for each in columns if each.chosen != IGNORED)
        reading.remarks.insert(0, say("Columns read: {columns}.", columns=listed(read)))
        notes = update.document["notes"].get("factions")
        return {"factions": update.factions} | ({"notes": {"factions": notes}} if notes else {})
