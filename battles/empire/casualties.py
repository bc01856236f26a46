"""Counts a battle's casualties from its journal."""

from akeras.engine.documents import HOUSE_RULES, Document, pruned, put
from akeras.engine.viewers import ORGA
from akeras.table.models import Entry
from battles.models import Origin

from .rules.casualties import Casualties, strength_in


def casualties_of(origin: Origin) -> Casualties:
    """The casualties caused by the players' orders, and by the ORGA's corrections once dice have been rolled.

    Edits in the workshop or the admin, changes of a unit's size and reinforcements do not count.
    """
    document: Document = {}
    strength = strength_in(document)
    casualties = Casualties(strength)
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
            if entry.dice:
                rolls.add(entry.pk)
            is_correction = bool(rolls) and unit_count <= earlier_count and not _changes_figures(entry)
            fought[entry.pk] = entry.kind == Entry.Kind.ORDER and (entry.by != ORGA or is_correction)
        casualties.note(before, strength, fought[entry.pk])
    return casualties


def _unit_count(document: Document) -> int:
    """Counts the units on the board and those lost. Only a reinforcement raises this count."""
    sides = document.get("factions", {}).values()
    return sum(len(side.get("units", {})) + side.get("losses", 0) for side in sides)


def _changes_figures(entry: Entry) -> bool:
    return any(change.path.startswith(("figures.", f"{HOUSE_RULES}.")) for change in entry.change_list())
