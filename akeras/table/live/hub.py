"""Hands frames straight to this process's sockets, rendered once for each audience."""

import asyncio
import json
import logging
from collections.abc import Collection, Coroutine
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.conf import settings
from django.utils import translation

from ..faces.outlook import Outlook, Snapshot
from ..faces.slots import Rendering
from ..models import Campaign
from ..queue.rights import Rights
from . import presence
from .announce import GROUP

SEAT_GONE = 4401
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Audience:
    rights: Rights
    language: str


@dataclass(eq=False)
class Listener:
    socket: AsyncWebsocketConsumer
    campaign_id: int
    seat_id: str  # the public one: a restore may give a row's number to another seat
    audience: Audience
    version: str  # of what its page shows
    holder_id: str  # the seat whose cookie opened it: the same one, or an ORGA's who looks through it
    greeted: bool = False


@dataclass
class Reading:
    """A campaign at one revision."""

    revision: int = -1
    seats: dict[str, Rights] = field(default_factory=dict)
    renderings: dict[Audience, Rendering] = field(default_factory=dict)


class Room:
    """One campaign's listeners. Changes that come while it renders are taken together in the next pass."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.listeners: set[Listener] = set()
        self.reading = Reading()
        self.stale = self.busy = self.beat_due = False

    async def catch_up(self) -> None:
        self.stale = True
        if self.busy:
            return
        self.busy = True
        try:
            while self.stale:
                self.stale, listeners = False, list(self.listeners)
                audiences = {listener.audience for listener in listeners}
                previous, self.reading = self.reading, await _read(self.campaign_id, audiences, self.reading)
                await self._deliver(listeners, previous)
        except Exception:
            logger.exception("A campaign's screens could not be brought up to date")
        finally:
            self.busy = False

    async def _deliver(self, listeners: Collection[Listener], previous: Reading) -> None:
        beat, self.beat_due = self.beat_due, False
        frames: dict[tuple[Audience, str], str] = {}
        # Daphne buffers what a socket has not taken and drops one that misses its pings: nothing waits here.
        for listener in listeners:
            audience = listener.audience
            seats = self.reading.seats
            if seats.get(listener.seat_id) != audience.rights or listener.holder_id not in seats:
                self.listeners.discard(listener)
                await listener.socket.close(SEAT_GONE)
                continue
            rendering = self.reading.renderings[audience]
            if listener.version == rendering.version and listener.greeted and not beat:
                continue
            if (key := (audience, listener.version)) not in frames:
                frames[key] = _frame(rendering, listener.version, previous.renderings.get(audience))
            listener.version, listener.greeted = rendering.version, True
            await listener.socket.send(frames[key])


def _frame(rendering: Rendering, shown: str, previous: Rendering | None) -> str:
    """Only the slots that changed since the version shown, or all of them when that one is unknown."""
    known = next((each for each in (rendering, previous) if each and each.version == shown), None)
    slots = {
        name: html for name, html in rendering.slots.items() if not known or known.slots.get(name) != html
    }
    frame = {"version": rendering.version, "since": known and shown, "slots": slots}
    return json.dumps(frame, ensure_ascii=False, separators=(",", ":"))


@database_sync_to_async
def _read(campaign_id: int, audiences: Collection[Audience], last: Reading) -> Reading:
    campaign = Campaign.objects.filter(pk=campaign_id).first()
    if not campaign:
        return Reading()
    seats = campaign.seat_set.filter(revoked=False).select_related("faction")
    reading = Reading(campaign.revision, {seat.public_id: Rights.of(seat) for seat in seats})
    reusable, snapshot = last.renderings if last.revision == reading.revision else {}, None
    for audience in audiences:
        if audience in reusable:
            reading.renderings[audience] = reusable[audience]
        elif audience.rights in reading.seats.values():
            snapshot = snapshot or Snapshot(campaign)
            with translation.override(audience.language):
                reading.renderings[audience] = Rendering.of(Outlook(snapshot, audience.rights))
    return reading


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
        """A layer forgets a group's members after a day, and a tablet stays on all weekend."""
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
