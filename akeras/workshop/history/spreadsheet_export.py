"""Exports the journal as a spreadsheet: every entry, and every movement of goods and of units."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from akeras.engine.score import ranking
from akeras.engine.story_state import POINTS
from akeras.engine.text import say
from akeras.engine.viewers import ORGA
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign, Entry
from akeras.table.storage.worlds import state_of
from akeras.table.ui.scoreboard import ScoreSheet, has_score

Row = Sequence[object]
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
# What XML has no way to hold. One of them makes the whole workbook unreadable.
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_WHEN = (say("Entry"), say("Turn"))
_COUNTS = (say("Before"), say("Difference"), say("After"), say("Why"))


def export_sheets(campaign: Campaign) -> dict[str, list[Row]]:
    """Each sheet's rows, its header first. The changes of one account add up to its balance."""
    world = state_of(campaign).world
    journal: list[Row] = [
        (
            *_WHEN,
            say("Date (UTC)"),
            say("Kind"),
            say("Faction"),
            say("What"),
            say("Dice"),
            say("Approved by"),
            say("Undone by"),
        )
    ]
    goods: list[Row] = [(*_WHEN, say("Faction"), say("Resource"), *_COUNTS)]
    units: list[Row] = [(*_WHEN, say("Faction"), say("Place"), say("Unit"), *_COUNTS)]
    names: dict[str, object] = {ORGA: say("ORGA")}
    undone = dict(campaign.entry_set.filter(undoes__isnull=False).values_list("undoes_id", "number"))
    for entry in campaign.entry_set.order_by("number").iterator():
        for path, _, name in entry.changes:
            if name and path.startswith("factions.") and path.split(".")[2:] == ["name"]:
                names[path.split(".")[1]] = name
        dice = " ".join(f"d{sides}:{face}" for sides, face in entry.dice)
        date, by = entry.created.replace(tzinfo=None, microsecond=0), names.get(entry.by, entry.by)
        kind = entry.get_kind_display()
        journal.append(
            (entry.number, entry.turn, date, kind, by, entry, dice, entry.author, undone.get(entry.pk))
        )
        for sheet, row in _movements(entry, world, names):
            (goods if sheet == "goods" else units).append(row)
    sheets = {str(say("Accounts")): goods, str(say("Troops")): units, str(say("Journal")): journal}
    return sheets | ({str(say("Score")): list(_score_rows(world))} if has_score(world) else {})


def _score_rows(world: AnyWorld) -> Iterator[Row]:
    yield say("Rank"), say("Faction"), say("Score"), say("Why"), say("Points")
    for standing in (each for each in ranking(world) if each.faction in world.factions):
        head = standing.rank, world.who(standing.faction), standing.score
        lines = ScoreSheet.of(world, standing.faction).lines
        yield from [(*head, line.label, line.points) for line in lines] or [(*head, "", 0)]


def _movements(entry: Entry, world: AnyWorld, names: Mapping[str, object]) -> Iterator[tuple[str, Row]]:
    where: list[str]
    for path, before, after in entry.changes:
        match path.split("."):
            case ["factions", key, "treasury", what]:
                sheet, where = "goods", []
            case ["factions", key, what] if what in (*world.resources, POINTS) and not world.catalogue.find(
                what
            ):
                sheet, where = "goods", []
            case ["factions", key, "units", place, what]:
                sheet, where = "units", [world.place_name(place) if place in world.places else place]
            case _:
                continue
        if change := (after or 0) - (before or 0):
            subject = (names.get(key, key), *where, world.label(what))
            yield sheet, (entry.number, entry.turn, *subject, before or 0, change, after or 0, entry)


def _is_text(value: object) -> bool:
    return value is not None and not isinstance(value, int) and not hasattr(value, "isoformat")


def as_xlsx(sheets: Mapping[str, Sequence[Row]]) -> bytes:
    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for index, column in enumerate(zip(*rows[:200], strict=True), 1):
            widest = max(len(str(value or "")) for value in column)
            sheet.column_dimensions[get_column_letter(index)].width = min(widest + 3, 70)
        for number, row in enumerate(rows):
            cells = []
            for value in row:
                cell = WriteOnlyCell(sheet)
                if _is_text(value):
                    cell.value = text = _NOT_XML.sub("", str(value))
                    # Text, and still text once somebody edits the cell.
                    cell.data_type, cell.quotePrefix = "s", text.startswith(FORMULA_STARTS)
                else:
                    cell.value = cast(int | None, value)
                if number == 0:
                    cell.font = Font(bold=True)
                cells.append(cell)
            sheet.append(cells)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def as_csv(rows: Sequence[Row], separator: str) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows(
        [f"'{value}" if _is_text(value) and str(value).startswith(FORMULA_STARTS) else value for value in row]
        for row in rows
    )
    return saved.getvalue().encode("utf-8-sig", "replace")
