"""Lets long work in a view's thread, which nothing can cancel, notice that its client has left."""

import threading
from contextvars import ContextVar
from typing import Any

_left: ContextVar[threading.Event | None] = ContextVar("client_left", default=None)


def client_has_left() -> bool:
    return bool((left := _left.get()) and left.is_set())


class DisconnectWatcher:
    """Django listens for the disconnection while the view runs. This overhears it."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        _left.set(left := threading.Event())

        async def overhear() -> Any:
            if (message := await receive())["type"] == "http.disconnect":
                left.set()
            return message

        await self.application(scope, overhear, send)
