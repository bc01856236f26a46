"""The live fragments of a page."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2s

from .outlook import AnyOutlook
from .queue import queue_of
from .story import Story

# The table's own slots on each face. A game adds to them, and may replace one.
SHARED_SLOTS = {
    "player": ("plan", "hold", "fates", "badge", "story", "log", "stage"),
    "console": ("queue", "claims", "badge", "undo", "history", "story", "log", "stage"),
    "screen": ("headlines", "stage"),
}


@dataclass(frozen=True)
class Rendering:
    slots: Mapping[str, str]
    # Made from the fragments alone: a counter would tell a seat that something it cannot see has happened.
    version: str

    @classmethod
    def of(cls, outlook: AnyOutlook) -> "Rendering":
        slots = dict(outlook.ruleset.faces.slots(outlook))
        queue = queue_of(outlook)
        context = {
            "story": Story(outlook.world),
            "queue": queue,
            "waiting": sum(len(batch.rows) for batch in queue),
        }
        for name in SHARED_SLOTS[outlook.face]:
            if name not in slots:
                slots[name] = outlook.render(f"table/slots/{name}.html", **context)
        digest = blake2s("\0".join(slots.values()).encode(), digest_size=8)
        return cls(slots, digest.hexdigest())
