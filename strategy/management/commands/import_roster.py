from argparse import ArgumentParser
from typing import Any

from akeras.engine.documents import Document
from akeras.engine.spelling import plain
from akeras.engine.text import listed, say
from akeras.workshop.importers.job import ImportJob
from akeras.workshop.importers.roster import read_roster
from akeras.workshop.importers.roster_headers import COLUMN, IGNORED, ROLES, ColumnChoice
from akeras.workshop.importers.roster_updates import RosterUpdate

from ...harad.workshop import importing as harad
from ...jis.workshop import importing as jis
from ..importing import ImportCommand

# The command has no campaign, so it reads each game's default columns.
GAMES = {"jis": (jis.ROSTER, jis.JisRosterUpdate), "harad": (harad.ROSTER, RosterUpdate)}


class Command(ImportCommand):
    help = "Prints the factions that a spreadsheet of participants, in CSV, xlsx or ods, describes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--rules", choices=list(GAMES), default="jis", help="by default, jis")
        parser.add_argument(
            "--column",
            action="append",
            metavar="HEADER=ROLE",
            help=f"what a column holds, by its header or its letter: {', '.join(ROLES)}, or a field such as "
            "notoriety; may be repeated",
        )

    def read(self, raw: bytes, job: ImportJob, **options: Any) -> Document:
        given = (column.rpartition("=") for column in options["column"] or ())
        roles = {COLUMN + plain(header): role.strip().lower() for header, _, role in given}
        job.answers = {**job.answers, **roles}
        form, update_class = GAMES[options["rules"]]
        update = update_class({}, read_roster(raw, job, form))
        update.apply()
        job.remarks += update.place_units()
        columns = (each for each in job.choices.values() if isinstance(each, ColumnChoice))
        read = (f"{each.question} = {each.chosen}" for each in columns if each.chosen != IGNORED)
        job.remarks.insert(0, say("Columns read: {columns}.", columns=listed(read)))
        notes = update.document["notes"].get("factions")
        return {"factions": update.factions} | ({"notes": {"factions": notes}} if notes else {})
