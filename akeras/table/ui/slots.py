"""The live fragments of a page."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256

from django.db import DatabaseError

from akeras.engine.text import say

from ..models import Declaration, Status
from .game_ui import ui_of
from .queue import FactionQueue, queue_of
from .story import Story
from .viewer_context import AnyViewerContext

CANNOT_DRAW = say(
    "Part of this screen cannot be drawn, and is out of date. Orders still go through. The ORGA can reject"
    " or undo the latest one."
)
logger = logging.getLogger(__name__)

# The table's own slots on each page. A game adds to them, and may replace one.
SHARED_SLOTS = {
    "player": ("status", "steps", "plan", "hold", "decided_orders", "badge", "story", "log", "stage"),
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
SHORT_SLOTS = {"status", "steps", "backups", "badge", "queue", "history", "log", "latest", "headlines"}


def _template_of(slot: str) -> str:
    return f"table/slots.html#{slot}" if slot in SHORT_SLOTS else f"table/slots/{slot}.html"


def _story(viewer_context: AnyViewerContext) -> object:
    world = viewer_context.world
    return world.turn, world.stage, world.scenes, world.missions, world.messages, world.notes


def _queue(viewer_context: AnyViewerContext) -> list[FactionQueue]:
    return viewer_context.memoize(
        "queue", viewer_context.waiting and viewer_context.everything, lambda: queue_of(viewer_context)
    )


def _plain_rows(viewer_context: AnyViewerContext) -> list[Declaration]:
    return list(
        viewer_context.rights.readable(viewer_context.campaign.declaration_set.filter(status=Status.PENDING))
    )


INPUTS: Mapping[str, Callable[[AnyViewerContext], object]] = {
    **dict.fromkeys(["story", "stage", "claims"], _story),
    **dict.fromkeys(["plan", "queue"], _queue),
    "hold": lambda viewer_context: (
        viewer_context.waiting,
        viewer_context.last_surprise,
        viewer_context.paused_plans,
    ),
    "status": lambda viewer_context: (viewer_context.campaign.archived, viewer_context.campaign.rehearsal),
    "steps": lambda viewer_context: viewer_context.steps,
    "dice": lambda viewer_context: (viewer_context.campaign.real_dice, viewer_context.real_dice_required),
    **dict.fromkeys(["undo", "history"], lambda viewer_context: viewer_context.undoable),
    "badge": lambda viewer_context: len(viewer_context.waiting),
    "backups": lambda viewer_context: viewer_context.backups_fail,
    "decided_orders": lambda viewer_context: viewer_context.decided_orders,
    **dict.fromkeys(["log", "latest"], lambda viewer_context: viewer_context.log),
    "headlines": lambda viewer_context: (viewer_context.log, _story(viewer_context)),
}


@dataclass(frozen=True)
class Rendering:
    slots: Mapping[str, str]
    # Made from the fragments alone: a counter would tell a seat that something it cannot see has happened.
    version: str
    trouble: str = ""  # why some slots are missing

    @classmethod
    def of(cls, viewer_context: AnyViewerContext) -> "Rendering":
        """A slot that fails is left out, so that the others can still be used to remove the cause."""
        slots: dict[str, str] = {}
        failures: list[Exception] = []
        with _collecting_failures(failures):
            slots |= viewer_context.memoize(
                "game",
                viewer_context.everything,
                lambda: ui_of(viewer_context.campaign).slots(viewer_context),
            )
        context: dict[str, object] = {"story": Story(viewer_context.world)}
        with _collecting_failures(failures):
            queue = _queue(viewer_context)
            context |= {"queue": queue, "waiting": sum(len(batch.rows) for batch in queue)}
        for name in (name for name in SHARED_SLOTS[viewer_context.page_name] if name not in slots):
            with _collecting_failures(failures):
                slots[name] = viewer_context.slot(_template_of(name), INPUTS[name](viewer_context), **context)
            if name in ("queue", "plan") and name not in slots:
                slots[name] = viewer_context.render(
                    "table/slots/plain_queue.html", rows=_plain_rows(viewer_context)
                )
        if failures:
            report_failure(failures[0])
        # A browser reads a carriage return as a line feed, and a patch counts lines.
        slots = {name: html.replace("\r", "") for name, html in slots.items()}
        digest = sha256("\0".join(slots.values()).encode())
        return cls(slots, digest.hexdigest()[:16], str(CANNOT_DRAW) if failures else "")


@contextmanager
def _collecting_failures(failures: list[Exception]) -> Iterator[None]:
    try:
        yield
    except DatabaseError:  # it has a message of its own
        raise
    except Exception as error:
        failures.append(error)


def report_failure(error: Exception) -> None:
    logger.error("A screen could not be drawn", exc_info=error)
