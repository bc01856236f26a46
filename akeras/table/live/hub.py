"""Hands frames straight to this process's sockets, rendered once for each audience."""

import asyncio
import logging
from collections.abc import Collection, Coroutine
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from autobahn.exception import Disconnected, PayloadExceededError
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.conf import settings

from akeras.engine.text import say

from .. import presence
from ..announce import GROUP
from ..backups.health import diagnose, log_trouble
from ..ui.slots import CANNOT_DRAW
from ..web.thread_pool import RequestThreadPool
from .render_cache import Audience, RenderCache, trouble_frame

SEAT_GONE = 4401
LONGEST_WAIT_SECONDS = 4
TOO_LARGE = say("This screen is too large to be sent live, and is out of date. Reload the page.")
logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Listener:
    socket: AsyncWebsocketConsumer
    campaign_id: int
    seat_id: str  # the public one: a restore may give a row's number to another seat
    audience: Audience
    version: str  # of what its page shows
    holder_id: str  # the seat whose cookie opened it: the same one, or an ORGA's who looks through it
    greeted: bool = False
    trouble: str = ""  # what its page was last told


class Room:
    """One campaign's listeners. Changes that come while it renders are taken together in the next pass."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.listeners: set[Listener] = set()
        self.render_cache = RenderCache()
        self.stale = self.busy = self.beat_due = False
        self.trouble = ""  # what was last logged

    async def catch_up(self) -> None:
        self.stale = True
        if self.busy:
            return
        self.busy = True
        try:
            while self.stale:
                self.stale, listeners = False, list(self.listeners)
                audiences = {listener.audience for listener in listeners}
                previous = self.render_cache
                try:
                    self.render_cache = await database_sync_to_async(previous.next)(
                        self.campaign_id, audiences
                    )
                except Exception as error:
                    await self._report_read_failure(error, listeners)
                else:
                    self.trouble = ""
                    await self._deliver(listeners, previous)
                await _yield_to_requests()
        except Exception:
            logger.exception("A campaign's screens could not be brought up to date")
        finally:
            self.busy = False

    async def _deliver(self, listeners: Collection[Listener], previous: RenderCache) -> None:
        beat, self.beat_due = self.beat_due, False
        frames: dict[tuple[Audience, str], str] = {}
        # Daphne buffers what a socket has not taken and drops one that misses its pings: nothing waits here.
        for listener in listeners:
            audience = listener.audience
            seats = self.render_cache.seats
            if seats.get(listener.seat_id) != audience.rights or listener.holder_id not in seats:
                self.listeners.discard(listener)
                await listener.socket.close(SEAT_GONE)
                continue
            rendering = self.render_cache.renderings[audience]
            same = (listener.version, listener.trouble) == (rendering.version, rendering.trouble)
            if same and listener.greeted and not beat:
                continue
            if (key := (audience, listener.version)) not in frames:
                frames[key] = self.render_cache.frame(audience, listener.version, previous)
            try:
                await _send(listener, frames[key])
            except PayloadExceededError:
                await _send_trouble(listener, TOO_LARGE)
            else:
                listener.version, listener.trouble = rendering.version, rendering.trouble
                listener.greeted = True

    async def _report_read_failure(self, error: Exception, listeners: Collection[Listener]) -> None:
        """Tells the listeners that the campaign cannot be read. Each heartbeat tries again."""
        trouble = diagnose(error)
        if self.trouble != repr(error):
            self.trouble = repr(error)
            if trouble:
                log_trouble(trouble, error)
            else:
                logger.error("A campaign's screens could not be brought up to date", exc_info=error)
        self.render_cache = RenderCache()
        for listener in listeners:
            await _send_trouble(listener, trouble.message if trouble else CANNOT_DRAW)


async def _send_trouble(listener: Listener, message: object) -> None:
    listener.greeted = False  # so that the end of the trouble is told at once
    await _send(listener, trouble_frame(listener.version, message, listener.audience.language))


async def _send(listener: Listener, frame: str) -> None:
    # One that is closing must not keep the frame from those after it.
    with suppress(Disconnected):
        await listener.socket.send(frame)


async def _yield_to_requests() -> None:
    """Lets queued requests run first, so that a burst of orders is not slowed by rendering."""
    for _ in range(LONGEST_WAIT_SECONDS * 20):
        if not RequestThreadPool.waiting:
            return
        await asyncio.sleep(1 / 20)


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[int, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._start(self._subscribe())
        self._start(self._beat())

    def join(self, listener: Listener) -> None:
        room = self.rooms.setdefault(listener.campaign_id, Room(listener.campaign_id))
        room.listeners.add(listener)
        self._start(room.catch_up())
        self._start(presence.note([listener.holder_id]))

    def leave(self, listener: Listener) -> None:
        if room := self.rooms.get(listener.campaign_id):
            room.listeners.discard(listener)
            if not room.listeners:
                del self.rooms[listener.campaign_id]

    async def _subscribe(self) -> None:
        layer = get_channel_layer()
        while layer:
            try:
                async with asyncio.TaskGroup() as group:
                    channel = await layer.new_channel()
                    group.create_task(self._stay_subscribed(layer, channel))
                    while True:
                        if room := self.rooms.get((await layer.receive(channel))["campaign"]):
                            self._start(room.catch_up())
            except Exception:
                logger.exception("The channel layer is out of reach; screens follow the heartbeat meanwhile")
                await asyncio.sleep(settings.HEARTBEAT_SECONDS)

    async def _stay_subscribed(self, layer: Any, channel: str) -> None:
        """Renews the subscription, since a channel layer forgets a group's members after a day."""
        while True:
            await layer.group_add(GROUP, channel)
            await asyncio.sleep(min(60, getattr(layer, "group_expiry", 120) / 3))

    async def _beat(self) -> None:
        """Shows pages that they are connected, and finds any change whose announcement was lost."""
        while True:
            await asyncio.sleep(settings.HEARTBEAT_SECONDS)
            for room in self.rooms.values():
                room.beat_due = True
                self._start(room.catch_up())
                self._start(presence.note({listener.holder_id for listener in room.listeners}))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        # The loop holds tasks only weakly. A fresh context keeps them apart from the request that came first.
        task = asyncio.get_running_loop().create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


_hubs: WeakKeyDictionary[asyncio.AbstractEventLoop, Hub] = WeakKeyDictionary()


def hub() -> Hub:
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]
