"""This process's one subscription, its heartbeat, and a room for each campaign that has listeners."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import Context
from typing import Any
from weakref import WeakKeyDictionary

from channels.layers import get_channel_layer
from django.conf import settings

from .. import presence
from ..announce import GROUP
from .room import Listener, Room

logger = logging.getLogger(__name__)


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

    def close_slots(self, listener: Listener, closed: frozenset[str]) -> None:
        """Those that open are brought up to date at once."""
        opened, listener.closed = listener.closed - closed, closed
        if opened and (room := self.rooms.get(listener.campaign_id)):
            self._start(room.catch_up())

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
        """Shows pages that they are connected, refreshes closed tabs, and finds any unannounced change."""
        while True:
            await asyncio.sleep(settings.HEARTBEAT_SECONDS)
            for room in self.rooms.values():
                for listener in room.listeners:
                    listener.beat_due = True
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
