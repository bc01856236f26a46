"""Many sockets in this process, and the time from a request to the last of their frames."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field
from time import perf_counter

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

QUIET = 0.04


class Link:
    """One kept-alive HTTP connection, in the event loop, so that no thread stands between two clocks."""

    def __init__(self, port: int, **headers: str) -> None:
        self.port, self.headers, self.streams = port, headers, None

    async def request(self, method: str, path: str, body: object = None) -> tuple[int, dict[str, str], bytes]:
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        fields = {"Host": "127.0.0.1", "Content-Length": len(content), **self.headers}
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items())]
        writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        status, *rest = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in rest)}
        return int(status.split()[1]), headers, await reader.readexactly(int(headers["content-length"]))


@dataclass(eq=False)
class Client:
    name: str
    address: str
    headers: dict[str, str] = field(default_factory=dict)
    inbox: list[tuple[float, str]] = field(default_factory=list)

    async def open(self, query: str = "") -> None:
        options = {"proxy": None, "compression": None, "max_size": None, "ping_interval": None}
        self.socket = await connect(
            self.address + query, additional_headers=self.headers, open_timeout=120, **options
        )
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for message in self.socket:
                await self.hear(message)

    async def hear(self, message: str) -> None:
        self.inbox.append((perf_counter(), message))

    def take(self) -> list[tuple[float, str]]:
        taken, self.inbox = self.inbox, []
        return taken


async def open_all(clients: list[Client]) -> None:
    for first in range(0, len(clients), 40):
        await asyncio.gather(*(client.open() for client in clients[first : first + 40]))


async def close_all(clients: list[Client]) -> None:
    await asyncio.gather(*(client.socket.close() for client in clients))


async def settle(clients: list[Client], awaited: list[Client]) -> None:
    """Until each of `awaited` has a frame, and no more are coming."""
    async with asyncio.timeout(120):
        heard = -1
        while heard != (heard := sum(len(client.inbox) for client in clients)) or not all(
            client.inbox for client in awaited
        ):
            await asyncio.sleep(QUIET)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def in_ms(seconds: list[float]) -> str:
    return f"p50 {percentile(seconds, 0.5) * 1000:.0f} ms, p95 {percentile(seconds, 0.95) * 1000:.0f} ms"
