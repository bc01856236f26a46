"""The live fragments of a page."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256

from django.db import DatabaseError

from akeras.engine.text import say

from ..models import Declaration, Status
from .outlook import AnyOutlook
from .queue import Batch, queue_of
from .story import Story

CANNOT_DRAW = say(
    "Part of this screen cannot be drawn, and is out of date. Orders still go through. The ORGA can reject"
    " or undo the latest one."
)
logger = logging.getLogger(__name__)

# The table's own slots on each face. A game adds to them, and may replace one.
SHARED_SLOTS = {
    "player": ("status", "steps", "plan", "hold", "fates", "badge", "story", "log", "stage"),
    "console": (
        "status",
        "steps",
        "dice",
        "backups",
        "queue",
        "claims",
        "badge",
        "undo",
        "history",
        "story",
        "log",
        "latest",
        "stage",
    ),
    "screen": ("status", "headlines", "stage"),
}


def _story(outlook: AnyOutlook) -> object:
    world = outlook.world
    return world.turn, world.stage, world.scenes, world.missions, world.messages, world.notes


def _queue(outlook: AnyOutlook) -> list[Batch]:
    return outlook.kept("queue", outlook.waiting and outlook.everything, lambda: queue_of(outlook))


def _plain_rows(outlook: AnyOutlook) -> list[Declaration]:
    return list(outlook.rights.readable(outlook.campaign.declaration_set.filter(status=Status.PENDING)))


INPUTS: Mapping[str, Callable[[AnyOutlook], object]] = {
    **dict.fromkeys(["story", "stage", "claims"], _story),
    **dict.fromkeys(["plan", "queue"], _queue),
    "hold": lambda outlook: (outlook.waiting, outlook.last_surprise, outlook.paused_plans),
    "status": lambda outlook: (outlook.campaign.archived, outlook.campaign.rehearsal),
    "steps": lambda outlook: outlook.steps,
    "dice": lambda outlook: (outlook.campaign.real_dice, outlook.real_dice_required),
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
    trouble: str = ""  # why some slots are missing

    @classmethod
    def of(cls, outlook: AnyOutlook) -> "Rendering":
        """A slot that fails is left out, so that the others can still be used to remove the cause."""
        slots: dict[str, str] = {}
        failures: list[Exception] = []
        with _noting(failures):
            slots |= outlook.kept("game", outlook.everything, lambda: outlook.ruleset.faces.slots(outlook))
        context: dict[str, object] = {"story": Story(outlook.world)}
        with _noting(failures):
            queue = _queue(outlook)
            context |= {"queue": queue, "waiting": sum(len(batch.rows) for batch in queue)}
        for name in (name for name in SHARED_SLOTS[outlook.face] if name not in slots):
            with _noting(failures):
                slots[name] = outlook.slot(f"table/slots/{name}.html", INPUTS[name](outlook), **context)
            if name in ("queue", "plan") and name not in slots:
                slots[name] = outlook.render("table/slots/plain_queue.html", rows=_plain_rows(outlook))
        if failures:
            report_failure(failures[0])
        # A browser reads a carriage return as a line feed, and a patch counts lines.
        slots = {name: html.replace("\r", "") for name, html in slots.items()}
        digest = sha256("\0".join(slots.values()).encode())
        return cls(slots, digest.hexdigest()[:16], str(CANNOT_DRAW) if failures else "")


@contextmanager
def _noting(failures: list[Exception]) -> Iterator[None]:
    try:
        yield
    except DatabaseError:  # it has a message of its own
        raise
    except Exception as error:
        failures.append(error)


def report_failure(error: Exception) -> None:
    logger.error("A screen could not be drawn", exc_info=error)
