"""Reads a board's journal for the losses of its battle."""

from akeras.engine.documents import Document, pruned, put
from akeras.engine.world import ORGA
from akeras.table.models import Entry
from battles.models import Origin

from .rules.casualties import Casualties, strength_in


def casualties_of(origin: Origin) -> Casualties:
    """The players' orders count, and so do the ORGA's corrections once dice have been rolled. What the
    workshop or the admin changes, a new size of unit and a reinforcement are no part of the fight."""
    document: Document = {}
    casualties = Casualties(strength := strength_in(document))
    fought: dict[int, bool] = {}
    rolls, unit_count = set[int](), 0
    for entry in origin.board.entry_set.order_by("number").iterator():
        for change in entry.change_list():
            put(document, change.path, change.after)
        now = pruned(document)
        before, strength = strength, strength_in(now)
        earlier_count, unit_count = unit_count, _unit_count(now)
        if entry.number <= origin.since:
            casualties = Casualties(strength.copy())
            continue
        if entry.undoes_id:
            rolls.discard(entry.undoes_id)
            fought[entry.pk] = fought.get(entry.undoes_id, False)
        else:
            rolls.update([entry.pk] if entry.dice else [])
            is_correction = bool(rolls) and unit_count <= earlier_count and not _changes_figures(entry)
            fought[entry.pk] = entry.kind == Entry.Kind.ORDER and (entry.by != ORGA or is_correction)
        casualties.note(before, strength, fought[entry.pk])
    return casualties


def _unit_count(document: Document) -> int:
    """Units standing or counted as lost. Only a reinforcement makes it grow."""
    sides = document.get("factions", {}).values()
    return sum(len(side.get("units", {})) + side.get("losses", 0) for side in sides)


def _changes_figures(entry: Entry) -> bool:
    return any(change.path.startswith("figures.") for change in entry.change_list())
