"""What stands around every view: a size limit, a queue for bursts, and plain words when the disk fails."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any
from weakref import WeakKeyDictionary

from asgiref.sync import ThreadSensitiveContext
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed

from ..backups.health import REPLACED, diagnose, is_damage, log_trouble
from ..backups.locks import file_was_replaced
from ..backups.scheduler import BACKUP_SCHEDULER
from .access import NOT_FOUND, problem, too_large
from .limits import REQUESTS_AT_ONCE, largest_body


class GuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        headers = request.headers
        most = largest_body(headers.get("Content-Type", ""), headers.get("Cookie", ""))
        length = headers.get("Content-Length", "")
        if length.isdecimal() and int(length[:20]) > most:
            return too_large(request, most)
        if file_was_replaced():
            log_trouble(REPLACED)
            return problem(request, REPLACED.status, REPLACED.code, REPLACED.message)
        response = self.get_response(request)
        # Django's own is a blank page, which one meets by signing in on the way to a form's address.
        if isinstance(response, HttpResponseNotAllowed):
            allowed, response = response["Allow"], problem(request, 405, "method_not_allowed", NOT_FOUND)
            response["Allow"] = allowed
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Each answer tells a page's outbox to keep the order and try again."""
        if not (trouble := diagnose(error)):
            return None
        log_trouble(trouble, error)
        BACKUP_SCHEDULER.damage_met |= is_damage(error)
        return problem(request, trouble.status, trouble.code, trouble.message)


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
