"""Lets a long-running view notice that its client has disconnected."""

import threading
from contextvars import ContextVar
from typing import Any

_left: ContextVar[threading.Event | None] = ContextVar("client_left", default=None)


def client_has_left() -> bool:
    return bool((left := _left.get()) and left.is_set())


class DisconnectWatcher:
    """ASGI middleware that records the disconnect message which Django receives while a view runs."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        _left.set(left := threading.Event())

        async def overhear() -> Any:
            if (message := await receive())["type"] == "http.disconnect":
                left.set()
            return message

        await self.application(scope, overhear, send)
