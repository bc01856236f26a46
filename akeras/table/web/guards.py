"""What stands around every view: a size limit, a queue for bursts, and plain words when the disk fails."""

import asyncio
import errno
import logging
import sqlite3
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase

from akeras.engine.text import say

from .access import problem, too_large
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
        return self.get_response(request)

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
    """Django gives each request a thread and a connection, so a burst would run the database out of them."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self._places: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async with self._places.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(REQUESTS_AT_ONCE)):
            await self.application(scope, receive, send)
