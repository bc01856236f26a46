"""A page's socket. The page says only which of its slots are in closed tabs: orders go by HTTP."""

import json
from urllib.parse import parse_qsl

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import DatabaseError
from django.http import parse_cookie

from ..backups.health import NO_ANSWER, diagnose
from ..queue.rights import Rights
from ..web.access import COOKIE, seat_by_token, seat_viewed_as
from ..web.limits import SEAT_REQUESTS
from .frames import trouble_frame
from .hub import hub
from .room import SEAT_GONE, Listener


class LiveSocket(AsyncWebsocketConsumer):
    # The hub holds the process's one subscription, so a socket gets no channel of its own.
    channel_layer_alias = "none"
    listener: Listener | None = None

    async def connect(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        public_id = self.scope["url_route"]["kwargs"].get("public_id")
        if not public_id or not _is_same_origin(headers):
            await self.close()
            return
        token = parse_cookie(headers.get("cookie", "")).get(COOKIE, "")
        if token and not SEAT_REQUESTS.take(token):
            await self.close()
            return
        language = query.get("language", "")
        language = language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        try:
            holder = seat = await database_sync_to_async(seat_by_token)(token, public_id)
            if holder and (other_id := self.scope["url_route"]["kwargs"].get("other_id")):
                seat = await database_sync_to_async(seat_viewed_as)(holder, other_id)
        except DatabaseError as error:
            await self.accept()
            trouble = diagnose(error) or NO_ANSWER
            await self.send(trouble_frame(query.get("version", ""), trouble.message, language))
            await self.close()
            return
        await self.accept()
        if not holder or not seat:
            await self.close(SEAT_GONE)
            return
        self.token, version = token, query.get("version", "")
        self.listener = Listener(
            self, seat.campaign_id, seat.public_id, Rights.of(seat), language, version, holder.public_id
        )
        hub().join(self.listener)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        closed = _closed_slots(text_data or "")
        if self.listener and closed is not None and SEAT_REQUESTS.take(self.token):
            hub().close_slots(self.listener, closed)
        else:
            await self.close()

    async def disconnect(self, code: int) -> None:
        if self.listener:
            hub().leave(self.listener)


def _closed_slots(message: str) -> frozenset[str] | None:
    """None unless the message is `{"closed": [name, ...]}`."""
    try:
        return frozenset(json.loads(message)["closed"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _is_same_origin(headers: dict[str, str]) -> bool:
    """A browser always names the page that opens a socket; a script need not."""
    origin = headers.get("origin")
    return origin in (None, settings.PUBLIC_URL) or (origin or "").partition("://")[2] == headers.get("host")
