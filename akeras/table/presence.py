"""When each seat last had a page open. With Redis, every process writes to the same place."""

import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.cache import cache
from redis import RedisError

REMEMBERED = 24 * 3600
# A console in sight reports several times within this: see colleagues.js.
DESK_OPEN_SECONDS = 10
_noted: dict[str, float] = {}


async def note(seat_ids: Iterable[str]) -> None:
    now = time.time()
    due = {seat: now for seat in seat_ids if abs(now - _noted.get(seat, 0)) > settings.HEARTBEAT_SECONDS / 2}
    _noted.update(due)
    if due:
        with suppress(RedisError):
            await sync_to_async(cache.set_many, thread_sensitive=False)(due, REMEMBERED)


def last_seen(seat_ids: Iterable[str]) -> dict[str, datetime]:
    try:
        return {seat: datetime.fromtimestamp(at, UTC) for seat, at in cache.get_many(list(seat_ids)).items()}
    except RedisError:
        return {}


def is_online(seen: datetime | None) -> bool:
    return bool(seen and time.time() - seen.timestamp() < 2 * settings.HEARTBEAT_SECONDS)


def note_at_desk(seat_id: str, order_id: str) -> None:
    with suppress(RedisError):
        cache.set(f"desk:{seat_id}", order_id, DESK_OPEN_SECONDS)


def at_their_desks(seat_ids: Iterable[str]) -> dict[str, str]:
    """The order that each open console has highlighted, which may be none."""
    try:
        found = cache.get_many([f"desk:{seat}" for seat in seat_ids])
    except RedisError:
        return {}
    return {key.removeprefix("desk:"): order for key, order in found.items()}
