"""Daphne with size limits and timeouts. Importing this module installs Twisted's reactor."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.server import Server  # isort: skip - first, to choose the reactor
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest

from .limits import (
    LARGEST_BODY,
    LARGEST_FRAME,
    LARGEST_MESSAGE,
    LARGEST_UPLOAD,
    UPLOADED_BYTES,
    largest_body,
    sender,
)

IDLE_SECONDS = 120
# A tent full of phones comes back in the same second.
BACKLOG = 1024
OPEN_FILES = 10_000
# After each query, a write waits this long for the thread that renders. Python's own 5 ms starves it.
THREAD_SWITCH_SECONDS = 0.001


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Twisted stores a whole body before Django sees its headers. One that is too large is counted and
    thrown away, and Django then says so; one that is absurd is cut off."""

    received = 0

    def gotLength(self, length: int | None) -> None:
        self.most = largest_body(self.getHeader("content-type") or "", self.getHeader("cookie") or "")
        self.sender = sender(self.client.host, self.getHeader("x-forwarded-for") or "")
        self.declared = length or 0
        super().gotLength(length if self.declared <= self.most else 0)
        if self.declared > 2 * LARGEST_UPLOAD:
            self._cut_off(b"413 Content Too Large")

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received > LARGEST_BODY and not UPLOADED_BYTES.take(self.sender, len(data)):
            self._cut_off(b"429 Too Many Requests")
        elif max(self.received, self.declared) <= self.most:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if self.received:  # a chunked body declares no length
            self.requestHeaders.setRawHeaders(b"content-length", [str(self.received)])
        if self.received > self.most:
            self.content.truncate(0)
        if not self.transport.disconnecting:
            super().requestReceived(*request_line)

    def _cut_off(self, status: bytes) -> None:
        if not self.transport.disconnecting:
            self.transport.write(b"HTTP/1.1 %s\r\nContent-Length: 0\r\nConnection: close\r\n\r\n" % status)
            self.channel.loseConnection()


class AkerasServer(Server):  # type: ignore[misc]
    def __init__(self, application: Any, host: str, port: int, listening: Callable[[int], object]) -> None:
        super().__init__(
            application,
            [f"{each}:backlog={BACKLOG}" for each in build_endpoint_description_strings(host, port)],
            verbosity=0,
            websocket_timeout=-1,  # the tablet stays on all weekend
            websocket_max_message_size=LARGEST_MESSAGE,
            websocket_max_frame_size=LARGEST_FRAME,
            request_buffer_size=LARGEST_BODY,
            ready_callable=self._bound_requests,
        )
        self.listening = listening
        self.failure: object = None
        _allow_many_sockets()
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)

    def listen_success(self, port: Any) -> None:
        self.listening(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        """Daphne would only log it."""
        self.failure = getattr(failure.value, "socketError", failure.value)
        self.stop()

    def _bound_requests(self) -> None:
        build = self.http_factory.buildProtocol

        def build_bounded(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = BoundedRequest
            return protocol

        self.http_factory.buildProtocol, self.http_factory.timeOut = build_bounded, IDLE_SECONDS


def _allow_many_sockets() -> None:
    """macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(OPEN_FILES, ceiling)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
