"""Akeras itself, through what its pages use: seat cookies, the approval request, and the rendered frames."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from strategy.harad.rules.world import HaradWorld
from tests.remote import command, patched
from tests.servers import Server

from .crowd import Client, Link, close_all, open_all, settle
from .work import DEMO, ORDERS_A_TURN, Work

CSRF = "c" * 32


@dataclass(eq=False)
class Page(Client):
    slots: dict[str, str] = field(default_factory=dict)
    version: str = ""

    async def hear(self, message: str) -> None:
        if not (self.slots and message.endswith('"slots":{}}')):  # a heartbeat
            await super().hear(message)

    def catch_up(self) -> list[tuple[float, str]]:
        for _, message in (heard := self.take()):
            frame = json.loads(message)
            assert frame["since"] in (None, self.version), "a frame was missed"
            changes = frame["slots"].items()
            self.slots |= {name: patched(self.slots.get(name, ""), change) for name, change in changes}
            self.version = frame["version"]
        return heard


@dataclass
class Timings:
    public: list[float] = field(default_factory=list)  # orders that changed every client's view
    others: list[float] = field(default_factory=list)
    frames: list[int] = field(default_factory=list)  # in bytes, one for each audience and approval
    public_frames: list[int] = field(default_factory=list)


class Tent:
    """The Harad demo under way. One order of each faction waits in the queue at all times."""

    def __init__(self, servers: list[Server], tokens: dict[str, str]) -> None:
        self.servers, self.tokens = servers, tokens
        self.homes, self.links, self.waiting, self.played = {}, {}, {}, 0
        self.pages: list[Page] = []

    async def pitch(self, clients: int) -> None:
        port = self.servers[0].port
        for name, token in self.tokens.items():
            self.homes[name] = (await Link(port).request("GET", f"/s/{token}"))[1]["location"]
            self.links[name] = Link(port, Cookie=f"seat={token}; csrftoken={CSRF}", **{"X-CSRFToken": CSRF})
        self.work = Work((await self.ask("orga", "view"))[1])
        await self._supply()
        names = ["orga", "orga", *islice(cycle(["screen", *self.work.factions]), clients - 2)]
        for name, server in zip(names, cycle(self.servers)):
            address = f"ws://127.0.0.1:{server.port}{self.homes[name]}live?language=fr"
            self.pages.append(Page(name, address, {"Cookie": f"seat={self.tokens[name]}"}))
        await open_all(self.pages)
        await settle(self.pages, self.pages)

    async def ask(self, who: str, route: str, body: object = None) -> tuple[int, dict]:
        method = "GET" if body is None else "POST"
        status, _, answer = await self.links[who].request(method, self.homes[who] + route, body)
        return status, json.loads(answer)

    async def world(self) -> HaradWorld:
        return HaradWorld.from_document((await self.ask("orga", "view"))[1])

    async def _supply(self) -> None:
        status, answer = await self.ask("orga", "orders", self.work.supplies())
        assert status == 201, answer
        for faction in self.work.factions:
            await self._declare(faction)

    async def _declare(self, faction: str) -> None:
        world, status = await self.world(), 0
        while status != 201:
            status, order = await self.ask(faction, "orders", self.work.order(world, faction))
        self.waiting[faction] = order["id"]

    async def approve(self) -> bool:
        """The oldest waiting order. A rival's may have made it illegal meanwhile."""
        order = next(iter(self.waiting.values()))
        if (await self.ask("orga", f"orders/{order}/approve", {}))[0] == 200:
            return True
        await self.ask("orga", f"orders/{order}/reject", {})
        return False

    async def prepare_next(self) -> None:
        del self.waiting[faction := next(iter(self.waiting))]
        self.played += 1
        if self.played % ORDERS_A_TURN:
            return await self._declare(faction)
        for order in self.waiting.values():
            await self.ask("orga", f"orders/{order}/reject", {})
        turn = (world := await self.world()).turn
        while world.turn == turn:
            status, answer = await self.ask("orga", "orders", self.work.closing(world))
            assert status == 201, answer
            world = await self.world()
        await self._supply()

    async def check(self) -> None:
        """Each client, from its frames alone, holds what a page loaded now would show."""
        fresh = {}
        for name, link in self.links.items():
            html = (await link.request("GET", self.homes[name]))[2].decode()
            fresh[name] = dict(re.findall(r'id="source-([\w-]+)">(.*?)</script>', html, re.S))
        for page in self.pages:
            page.catch_up()
            assert fresh[page.name] and fresh[page.name].items() <= page.slots.items(), (
                f"{page.name} is stale"
            )

    async def time_approvals(self, public_rounds: int) -> Timings:
        timings = Timings()
        while len(timings.public) < public_rounds:
            for page in self.pages:
                page.catch_up()
            start = perf_counter()
            applied = await self.approve()
            await settle(self.pages, self.pages[:2])
            heard = {page: frames for page in self.pages if (frames := page.catch_up())}
            await self.check()
            if applied:
                public = len(heard) == len(self.pages)
                last = max(frames[-1][0] for frames in heard.values())
                (timings.public if public else timings.others).append(last - start)
                sizes = {page.name: len(frames[-1][1].encode()) for page, frames in heard.items()}.values()
                timings.frames += sizes
                timings.public_frames += sizes if public else []
            await self.prepare_next()
            await settle(self.pages, self.pages[:2])
        return timings

    async def time_reconnection(self) -> float:
        """Every socket drops, an order is played meanwhile, and all come back in the same instant."""
        await self.check()
        await close_all(self.pages)
        await self.approve()
        await self.prepare_next()
        for page in self.pages:
            page.slots = {}
        start = perf_counter()
        await asyncio.gather(*(page.open(f"&version={page.version}-") for page in self.pages))
        await settle(self.pages, self.pages)
        last = max(page.inbox[0][0] for page in self.pages)
        await self.check()
        return last - start

    async def memory_over(self, orders: int) -> list[int]:
        """The first server's resident megabytes, after each tenth of the orders."""
        readings = []
        for number in range(1, orders + 1):
            await self.approve()
            await self.prepare_next()
            for page in self.pages:
                page.catch_up()
            if number % (orders // 10) == 0:
                status = Path(f"/proc/{self.servers[0].process.pid}/status").read_text()
                readings.append(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) // 1024)
        await asyncio.sleep(1)
        await self.check()
        return readings


@asynccontextmanager
async def demo_tent(clients: int, processes: int = 1, **variables: str) -> AsyncIterator[Tent]:
    with TemporaryDirectory() as folder:
        variables = {"AKERAS_DATA": folder, "DATABASE_URL": "", "REDIS_URL": "", **variables}
        log = Path(folder, "errors.log")
        servers = [Server(log, backups=not number, **variables) for number in range(processes)]
        slug = command(servers[0], "import_campaign", str(DEMO)).split()[-1]
        seats = json.loads(command(servers[0], "seats", slug, "--json"))
        tent = Tent(servers, {seat["faction"] or seat["role"]: seat["token"] for seat in seats})
        try:
            for server in servers:
                server.start()
            if clients:
                await tent.pitch(clients)
            yield tent
            await close_all(tent.pages)
        finally:
            for server in servers:
                server.stop()
            print(log.read_text(), end="")
