"""What stands around every view: a size limit, a queue for bursts, and plain words when the disk fails."""

import asyncio
import errno
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any
from weakref import WeakKeyDictionary

from asgiref.sync import ThreadSensitiveContext
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed

from akeras.engine.text import say

from .access import NOT_FOUND, problem, too_large
from .limits import REQUESTS_AT_ONCE, largest_body

DISK_FULL = say("The server's disk is full or failing. Nothing is lost: the ORGA must free some room.")
NO_DATABASE = say("The database does not answer for now. Nothing is lost.")
POSTGRESQL_DISK_FULL = "53100"
logger = logging.getLogger(__name__)


class GuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        headers = request.headers
        most = largest_body(headers.get("Content-Type", ""), headers.get("Cookie", ""))
        length = headers.get("Content-Length", "")
        if length.isdecimal() and int(length[:20]) > most:
            return too_large(request, most)
        response = self.get_response(request)
        # Django's own is a blank page, which one meets by signing in on the way to a form's address.
        if isinstance(response, HttpResponseNotAllowed):
            allowed, response = response["Allow"], problem(request, 405, "method_not_allowed", NOT_FOUND)
            response["Allow"] = allowed
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Both answers tell a page's outbox to keep the order and try again."""
        if is_disk_trouble(error):
            logger.error("%s", DISK_FULL)
            return problem(request, 507, "disk_full", DISK_FULL)
        if isinstance(error, OperationalError | InterfaceError):
            logger.error("%s (%s)", NO_DATABASE, error)
            return problem(request, 503, "no_database", NO_DATABASE)
        return None


def is_disk_trouble(error: BaseException) -> bool:
    cause = error.__cause__ or error
    if isinstance(cause, sqlite3.Error):
        name: str = getattr(cause, "sqlite_errorname", "")
        return name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN"))
    if isinstance(cause, OSError):
        return cause.errno == errno.ENOSPC
    return getattr(cause, "sqlstate", None) == POSTGRESQL_DISK_FULL


class Turnstile:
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
        Turnstile.waiting += 1
        try:
            thread = await self._threads[loop].get()
        finally:
            Turnstile.waiting -= 1
        try:
            async with ThreadSensitiveContext(executor=thread):
                await self.application(scope, receive, send)
        finally:
            self._threads[loop].put_nowait(thread)
