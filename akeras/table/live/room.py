"""Brings one campaign's pages up to date: the public board first, then the consoles, then the players."""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from time import monotonic

from autobahn.exception import Disconnected, PayloadExceededError
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from akeras.engine.text import say

from ..backups.health import diagnose, log_trouble
from ..queue.rights import Rights
from ..ui.rendering import Rendering
from ..ui.slots import CANNOT_DRAW
from ..web.thread_pool import RequestThreadPool
from .frames import FrameMaker, trouble_frame
from .render_cache import RenderCache

SEAT_GONE = 4401
LONGEST_WAIT_SECONDS = 4
# A new change interrupts the drawing of pages, but only after this long, so that every page gets its turn.
SHORTEST_STINT_SECONDS = 0.02
TOO_LARGE = say("This screen is too large to be sent live, and is out of date. Reload the page.")
logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Listener:
    socket: AsyncWebsocketConsumer
    campaign_id: int
    seat_id: str  # the public one: a restore may give a row's number to another seat
    rights: Rights
    language: str
    version: str  # of what its page shows
    holder_id: str  # the seat whose cookie opened it: the same one, or an ORGA's who looks through it
    closed: frozenset[str] = frozenset()  # the slots of its closed tabs
    shown: Rendering = field(default_factory=Rendering)
    beat_due: bool = True  # it gets a frame whatever happens, and its closed tabs too
    drawn_at: int = 0  # the count of changes when its page was last drawn
    told_at: int = 0  # and when it was last sent news


class Room:
    """One campaign's listeners. Changes that come while it renders are taken together in the next pass."""

    def __init__(self, campaign_id: int) -> None:
        self.listeners: set[Listener] = set()
        self.cache = RenderCache(campaign_id)
        self.stale = self.busy = False
        self.trouble = ""  # what was last logged

    async def catch_up(self) -> None:
        self.stale = True
        if self.busy:
            return
        self.busy = True
        try:
            while self.stale:
                self.stale, listeners = False, list(self.listeners)
                try:
                    await self._update(listeners)
                except Exception as error:
                    await self._report_read_failure(error, listeners)
                else:
                    self.trouble = ""
                await _yield_to_requests()
        except Exception:
            logger.exception("A campaign's screens could not be brought up to date")
        finally:
            self.busy = False

    async def _update(self, listeners: list[Listener]) -> None:
        boards = await database_sync_to_async(self._draw_boards)(listeners)
        seated = [each for each in listeners if self._is_seated(each)]
        for listener in set(listeners).difference(seated):
            self.listeners.discard(listener)
            await listener.socket.close(SEAT_GONE)
        await self._deliver({each: boards[each.language] for each in seated if each.shown.slots}, whole=False)
        # A faction's seats come together, and those that have waited longest come first.
        seated.sort(key=lambda each: (each.drawn_at, not each.beat_due, each.rights.viewer.faction))
        for consoles in (True, False):
            if group := [each for each in seated if each.rights.viewer.is_orga == consoles]:
                await self._deliver(await database_sync_to_async(self._draw_pages)(group), whole=True)

    def _is_seated(self, listener: Listener) -> bool:
        seats = self.cache.seats
        return seats.get(listener.seat_id) == listener.rights and listener.holder_id in seats

    def _draw_boards(self, listeners: Collection[Listener]) -> dict[str, Rendering]:
        self.cache.read()
        languages = {each.language for each in listeners if self._is_seated(each)}
        return {language: self.cache.board(language) for language in languages}

    def _draw_pages(self, listeners: Sequence[Listener]) -> dict[Listener, Rendering]:
        drawn: dict[object, Rendering] = {}
        pages: dict[Listener, Rendering] = {}
        stint_end = monotonic() + SHORTEST_STINT_SECONDS
        for listener in listeners:
            closed = frozenset() if listener.beat_due else listener.closed
            if (key := (listener.rights.of_the_team, listener.language, closed)) not in drawn:
                if self.stale and pages and monotonic() > stint_end:
                    continue
                drawn[key] = self.cache.page(listener.rights, listener.language, closed)
            pages[listener] = drawn[key]
        return pages

    async def _deliver(self, wanted: Mapping[Listener, Rendering], *, whole: bool) -> None:
        """Without `whole`, these are only the board's slots."""
        maker, changes, sent = FrameMaker(), self.cache.changes, False
        made: dict[object, tuple[Rendering, str]] = {}
        # Daphne buffers what a socket has not taken and drops one that misses its pings: nothing waits here.
        for listener, rendering in wanted.items():
            if not listener.shown.slots and listener.version == rendering.version:
                listener.shown, listener.told_at = rendering, changes
            shown, beat = listener.shown, whole and listener.beat_due
            # An open panel may show something that no slot does.
            refresh = whole and self.cache.last_change_for(listener.rights) > listener.told_at
            if (key := (shown.version, shown.trouble, id(rendering), refresh)) not in made:
                target = rendering if whole else replace(rendering, trouble=shown.trouble)
                made[key] = maker.update(shown, target, refresh=refresh)
            now, frame = made[key]
            if whole:
                listener.drawn_at, listener.beat_due = changes, False
            if (now.version, now.trouble) == (shown.version, shown.trouble) and not (beat or refresh):
                continue
            try:
                await _send(listener, frame)
            except PayloadExceededError:
                await _send_trouble(listener, TOO_LARGE)
            else:
                listener.shown, listener.version, listener.told_at, sent = now, now.version, changes, True
        if sent:
            await _let_sockets_write()

    async def _report_read_failure(self, error: Exception, listeners: Collection[Listener]) -> None:
        """Tells the listeners that the campaign cannot be read. Each heartbeat tries again."""
        trouble = diagnose(error)
        if self.trouble != repr(error):
            self.trouble = repr(error)
            if trouble:
                log_trouble(trouble, error)
            else:
                logger.error("A campaign's screens could not be brought up to date", exc_info=error)
        self.cache.forget()
        for listener in self.listeners.intersection(listeners):
            await _send_trouble(listener, trouble.message if trouble else CANNOT_DRAW)


async def _send_trouble(listener: Listener, message: object) -> None:
    listener.beat_due = True  # so that the end of the trouble is told at once
    await _send(listener, trouble_frame(listener.version, message, listener.language))


async def _send(listener: Listener, frame: str) -> None:
    # One that is closing must not keep the frame from those after it.
    with suppress(Disconnected):
        await listener.socket.send(frame)


async def _let_sockets_write() -> None:
    """The loop writes two turns later. With a thread drawing by then, each write would wait for the GIL."""
    for _ in range(2):
        await asyncio.sleep(0)


async def _yield_to_requests() -> None:
    """Lets queued requests run first, so that a burst of orders is not slowed by rendering."""
    for _ in range(LONGEST_WAIT_SECONDS * 20):
        if not RequestThreadPool.waiting:
            return
        await asyncio.sleep(1 / 20)
