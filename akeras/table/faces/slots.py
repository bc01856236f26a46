"""The live fragments of a page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256

from .outlook import AnyOutlook
from .queue import Batch, queue_of
from .story import Story

# The table's own slots on each face. A game adds to them, and may replace one.
SHARED_SLOTS = {
    "player": ("plan", "hold", "fates", "badge", "story", "log", "stage"),
    "console": ("backups", "queue", "claims", "badge", "undo", "history", "story", "log", "latest", "stage"),
    "screen": ("headlines", "stage"),
}


def _story(outlook: AnyOutlook) -> object:
    world = outlook.world
    return world.turn, world.stage, world.scenes, world.missions, world.messages, world.notes


def _queue(outlook: AnyOutlook) -> list[Batch]:
    return outlook.kept("queue", outlook.waiting and outlook.everything, lambda: queue_of(outlook))


INPUTS: Mapping[str, Callable[[AnyOutlook], object]] = {
    **dict.fromkeys(["story", "stage", "claims"], _story),
    **dict.fromkeys(["plan", "queue"], _queue),
    "hold": lambda outlook: (outlook.waiting, outlook.last_surprise),
    **dict.fromkeys(["undo", "history"], lambda outlook: outlook.undoable),
    "badge": lambda outlook: len(outlook.waiting),
    "backups": lambda outlook: outlook.backups_fail,
    "fates": lambda outlook: outlook.fates,
    **dict.fromkeys(["log", "latest"], lambda outlook: outlook.log),
    "headlines": lambda outlook: (outlook.log, _story(outlook)),
}


@dataclass(frozen=True)
class Rendering:
    slots: Mapping[str, str]
    # Made from the fragments alone: a counter would tell a seat that something it cannot see has happened.
    version: str

    @classmethod
    def of(cls, outlook: AnyOutlook) -> "Rendering":
        faces = outlook.ruleset.faces
        slots = dict(outlook.kept("game", outlook.everything, lambda: faces.slots(outlook)))
        queue = _queue(outlook)
        waiting = sum(len(batch.rows) for batch in queue)
        context = {"story": Story(outlook.world), "queue": queue, "waiting": waiting}
        for name in SHARED_SLOTS[outlook.face]:
            if name not in slots:
                slots[name] = outlook.slot(f"table/slots/{name}.html", INPUTS[name](outlook), **context)
        # A browser reads a carriage return as a line feed, and a patch counts lines.
        slots = {name: html.replace("\r", "") for name, html in slots.items()}
        digest = sha256("\0".join(slots.values()).encode())
        return cls(slots, digest.hexdigest()[:16])
