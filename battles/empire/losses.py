"""Reads a board's journal for the losses of its battle."""

from akeras.engine.documents import Document, pruned, put
from akeras.engine.world import ORGA
from akeras.table.models import Entry
from battles.models import Origin

from .rules.toll import Toll, strength_in


def toll_of(origin: Origin) -> Toll:
    """The players' orders count, and so do the ORGA's corrections once dice have been rolled. What the
    workshop or the admin changes, a new size of unit and a reinforcement are no part of the fight."""
    document: Document = {}
    toll = Toll(strength := strength_in(document))
    fought: dict[int, bool] = {}
    rolls, forces = set[int](), 0
    for entry in origin.board.entry_set.order_by("number").iterator():
        for change in entry.change_list():
            put(document, change.path, change.after)
        now = pruned(document)
        before, strength = strength, strength_in(now)
        earlier, forces = forces, _forces(now)
        if entry.number <= origin.since:
            toll = Toll(strength.copy())
            continue
        if entry.undoes_id:
            rolls.discard(entry.undoes_id)
            fought[entry.pk] = fought.get(entry.undoes_id, False)
        else:
            rolls.update([entry.pk] if entry.dice else [])
            mends = bool(rolls) and forces <= earlier and not _resizes(entry)
            fought[entry.pk] = entry.kind == Entry.Kind.ORDER and (entry.by != ORGA or mends)
        toll.note(before, strength, fought[entry.pk])
    return toll


def _forces(document: Document) -> int:
    """Units standing or counted as lost. Only a reinforcement makes it grow."""
    sides = document.get("factions", {}).values()
    return sum(len(side.get("units", {})) + side.get("losses", 0) for side in sides)


def _resizes(entry: Entry) -> bool:
    return any(change.path.startswith("figures.") for change in entry.change_list())
