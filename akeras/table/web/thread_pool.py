"""ASGI middleware that runs requests on a fixed pool of threads."""

import asyncio
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any
from weakref import WeakKeyDictionary

from asgiref.sync import ThreadSensitiveContext

from .limits import REQUESTS_AT_ONCE


class RequestThreadPool:
    """Lends each request one of a few lasting threads, and so its open connection to the database.

    Django would make both afresh for each request, which is slow, and a burst would exhaust the database.
    """

    waiting = 0

    def __init__(self, application: Any) -> None:
        self.application = application
        self._threads: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.LifoQueue[Executor]]
        self._threads = WeakKeyDictionary()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if (loop := asyncio.get_running_loop()) not in self._threads:
            self._threads[loop] = asyncio.LifoQueue()
            for _ in range(REQUESTS_AT_ONCE):
                self._threads[loop].put_nowait(ThreadPoolExecutor(max_workers=1))
        RequestThreadPool.waiting += 1
        try:
            thread = await self._threads[loop].get()
        finally:
            RequestThreadPool.waiting -= 1
        try:
            async with ThreadSensitiveContext(executor=thread):
                await self.application(scope, receive, send)
        finally:
            self._threads[loop].put_nowait(thread)
