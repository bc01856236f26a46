"""The live fragments of a page."""

import logging
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from django.db import DatabaseError

from akeras.engine.text import say

from ..models import Status
from .bulletin import news_items
from .finale import Slideshow
from .game_ui import ui_of
from .moments import moments_of
from .own_log import log_slot
from .queue import queue_of
from .rendering import Fragment, Rendering
from .scoreboard import Scoreboard
from .story import Story
from .viewer_context import AnyViewerContext

CANNOT_DRAW = say(
    "Part of this screen cannot be drawn, and is out of date. Orders still go through. The ORGA can reject"
    " or undo the latest one."
)
logger = logging.getLogger(__name__)

# The table's own slots on each page. A game adds to them, and may replace one.
SHARED_SLOTS = {
    "player": (
        "status",
        "steps",
        "plan",
        "hold",
        "decided_orders",
        "badge",
        "story",
        "log",
        "stage",
        "notices",
        "scoreboard",
        "finale",
    ),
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
        "scoreboard",
        "finale",
        "stage",
    ),
    "screen": ("status", "headlines", "stage", "scoreboard", "finale", "moments", "cue"),
    "referee": ("status",),
}
QUEUE_SLOTS = {"queue", "plan"}
SHORT_SLOTS = {"status", "steps", "backups", "badge", "queue", "history", "log", "latest"}


def _template_of(slot: str) -> str:
    return f"table/slots.html#{slot}" if slot in SHORT_SLOTS else f"table/slots/{slot}.html"


class PrivateSlots:
    """One viewer's slots in one language, each drawn when it is first asked for.

    A slot that fails is left out, so that the others can still be used to remove the cause.
    """

    def __init__(self, viewer_context: AnyViewerContext) -> None:
        self._viewer_context = viewer_context
        self._failures: list[Exception] = []
        self._drawn: dict[str, Fragment | None] = {}
        self._game: Mapping[str, str] = {}
        with _collecting_failures(self._failures):
            self._game = ui_of(viewer_context.campaign).slots(viewer_context)
        self._names = dict.fromkeys([*self._game, *SHARED_SLOTS[viewer_context.page_name]])

    @property
    def failed(self) -> bool:
        return bool(self._failures)

    def draw(self, closed: Container[str] = ()) -> Rendering:
        names = [name for name in self._names if name not in closed]
        for name in (name for name in names if name not in self._drawn):
            self._drawn[name] = self._draw(name)
        slots = {name: html for name in names if (html := self._drawn[name]) is not None}
        return Rendering(slots, str(CANNOT_DRAW) if self.failed else "")

    def _draw(self, name: str) -> Fragment | None:
        viewer_context = self._viewer_context
        with _collecting_failures(self._failures):
            return Fragment.of(self._game[name] if name in self._game else self._shared_slot(name))
        if name not in QUEUE_SLOTS:
            return None
        rows = viewer_context.rights.readable(
            viewer_context.campaign.declaration_set.filter(status=Status.PENDING)
        )
        return Fragment.of(viewer_context.render("table/slots/plain_queue.html", rows=rows))

    def _shared_slot(self, name: str) -> str:
        viewer_context = self._viewer_context
        if name == "log" and viewer_context.viewer.faction:
            return log_slot(viewer_context)
        queue = queue_of(viewer_context) if name in QUEUE_SLOTS else []
        return viewer_context.render(
            _template_of(name),
            story=Story(viewer_context.world),
            scoreboard=Scoreboard(viewer_context),
            show=Slideshow(viewer_context.world),
            queue=queue,
            moments=partial(moments_of, viewer_context),
            news_items=partial(news_items, viewer_context),
        )


def public_board(public: AnyViewerContext) -> Rendering:
    with _collecting_failures([]):
        slots = ui_of(public.campaign).public_slots(public)
        return Rendering({name: Fragment.of(html) for name, html in slots.items()})
    return Rendering({}, str(CANNOT_DRAW))


def render_page(viewer_context: AnyViewerContext) -> Rendering:
    """Every slot of a seat's page."""
    return public_board(viewer_context.public) | PrivateSlots(viewer_context.team).draw()


@contextmanager
def _collecting_failures(failures: list[Exception]) -> Iterator[None]:
    try:
        yield
    except DatabaseError:  # it has a message of its own
        raise
    except Exception as error:
        if not failures:
            report_failure(error)
        failures.append(error)


def report_failure(error: Exception) -> None:
    logger.error("A screen could not be drawn", exc_info=error)
