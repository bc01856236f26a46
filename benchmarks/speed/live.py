"""Akeras itself, through what its pages use: seat cookies, the approval request, and the rendered frames."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlencode

from strategy.harad.rules.world import HaradWorld
from tests.remote import command
from tests.servers import ROOT, Server

from .clients import Link, close_all, open_all, settle
from .loads import LOADS, Load
from .pages import Page, closed_slots, sources_in
from .process import cpu_seconds, until_idle
from .work import ORDERS_A_TURN, JisWork, Work

CSRF = "c" * 32
MAP_SLOTS = {"tokens", "pieces", "overlay"}
MOST_TRIES = 4  # for each order that changes the map


@dataclass
class Timings:
    # From the request to the last client's frame, for the orders that changed a map's tokens.
    to_map: list[float] = field(default_factory=list)
    to_last: list[float] = field(default_factory=list)
    # The server's CPU time until it is idle again, for every order.
    approvals: list[float] = field(default_factory=list)
    declarations: list[float] = field(default_factory=list)
    frames: list[int] = field(default_factory=list)  # in bytes, for each audience and approval
    map_frames: list[int] = field(default_factory=list)


class Tent:
    """A campaign under way. Each order that is approved is replaced in the queue by another."""

    def __init__(self, servers: list[Server], slug: str, load: Load) -> None:
        self.servers, self.slug, self.load = servers, slug, load
        self.tokens, self.homes, self.links, self.played = {}, {}, {}, 0
        self.waiting: list[tuple[str, str]] = []  # each order's faction and id
        self.pages: list[Page] = []

    async def pitch(self, clients: int) -> None:
        """With no number of clients, each seat has one in each language."""
        await self._take_seats()
        view = (await self.ask("orga", "view"))[1]
        self.work = JisWork(view) if self.load.participants else Work(view)
        if self.load.roles:
            await self._add_roles()
        await self._supply()
        roles = self.load.roles or [""]
        players = [f"{faction} {role}".strip() for faction in self.work.factions for role in roles]
        closed = {name: closed_slots(await self._home(name), rank) for rank, name in enumerate(players)}
        closed |= {name: closed_slots(await self._home(name), 0) for name in ("orga", "screen")}
        audiences = [("screen", "fr"), *((name, each) for each in self.load.languages for name in players)]
        devices = [("orga", "fr")] * 2 + [*islice(cycle(audiences), max(clients - 2, len(audiences)))]
        for (name, language), server in zip(devices, cycle(self.servers)):
            address = f"ws://127.0.0.1:{server.port}{self.homes[name]}live?language={language}"
            cookie = {"Cookie": f"seat={self.tokens[name]}"}
            self.pages.append(Page(name, address, cookie, language=language, closed=closed[name]))
        await open_all(self.pages)
        await settle(self.pages, self.pages)

    async def _take_seats(self) -> None:
        port = self.servers[0].port
        for seat in json.loads(
            await asyncio.to_thread(command, self.servers[0], "seats", self.slug, "--json")
        ):
            name = " ".join(each for each in (seat["faction"], seat["role"]) if each not in (None, "player"))
            self.tokens[name] = token = seat["token"]
            self.homes[name] = (await Link(port).request("GET", f"/s/{token}"))[1]["location"]
            self.links[name] = Link(port, Cookie=f"seat={token}; csrftoken={CSRF}", **{"X-CSRFToken": CSRF})

    async def _add_roles(self) -> None:
        orga, address = self.links["orga"], self.homes["orga"] + "cards"
        factions = re.findall(r'name="factions" value="(\d+)"', await self._home("orga", "cards"))
        form = Link(orga.port, **orga.headers, **{"Content-Type": "application/x-www-form-urlencoded"})
        fields = urlencode({"factions": factions, "roles": self.load.roles}, doseq=True)
        assert (await form.request("POST", address, fields.encode()))[0] == 302
        await self._take_seats()

    async def _home(self, name: str, page: str = "", language: str = "fr") -> str:
        self.links[name].headers["Accept-Language"] = language
        return (await self.links[name].request("GET", self.homes[name] + page))[2].decode()

    async def ask(self, who: str, route: str, body: object = None) -> tuple[int, dict]:
        method = "GET" if body is None else "POST"
        status, _, answer = await self.links[who].request(method, self.homes[who] + route, body)
        return status, json.loads(answer)

    async def world(self) -> HaradWorld:
        return HaradWorld.from_document((await self.ask("orga", "view"))[1])

    async def cpu_of(self, request: Awaitable[tuple[int, dict]]) -> tuple[float | None, int, dict]:
        """The CPU time of a request and its frames, unless a heartbeat came meanwhile; and the answer."""
        await until_idle(self.servers)
        beats, before = sum(page.beats for page in self.pages), sum(map(cpu_seconds, self.servers))
        self.started = perf_counter()
        status, answer = await request
        await until_idle(self.servers)
        used = sum(map(cpu_seconds, self.servers)) - before
        await settle(self.pages, [])
        return used if beats == sum(page.beats for page in self.pages) else None, status, answer

    async def _supply(self) -> None:
        status, answer = await self.ask("orga", "orders", self.work.supplies())
        assert status == 201, answer
        world = None if self.load.participants else await self.world()
        for faction in islice(cycle(self.work.factions), self.load.waiting):
            await self._declare(faction, world)

    async def _declare(self, faction: str, world: HaradWorld | None, costs: list | None = None) -> None:
        status = 0
        while status != 201:
            order = self.work.order(world, faction) if world else self.work.order(faction)
            request = self.ask(faction, "orders", order)
            cost, status, answer = (None, *await request) if costs is None else await self.cpu_of(request)
            assert world or status == 201, answer
        if cost:
            costs.append(cost)
        self.waiting.insert(len(self.waiting) if world or faction != "p0" else 0, (faction, answer["id"]))

    async def approve(self) -> tuple[int, dict]:
        """The oldest waiting order. A rival's may have made it illegal meanwhile."""
        faction, order = self.waiting[0]
        status, answer = await self.ask("orga", f"orders/{order}/approve", {})
        if status != 200:
            await self.ask("orga", f"orders/{order}/reject", {})
            await self.ask(faction, "plans/resume", {})
        return status, answer

    async def prepare_next(self, costs: list | None = None) -> None:
        faction, _ = self.waiting.pop(0)
        self.played += 1
        if self.load.participants:
            if self.played % 2 == 0:
                await self.ask("orga", "orders", self.work.supplies())
            return await self._declare(faction, None, costs)
        if self.played % max(ORDERS_A_TURN, self.load.waiting):
            return await self._declare(faction, await self.world(), costs)
        while self.waiting:
            await self.ask("orga", f"orders/{self.waiting.pop()[1]}/reject", {})
        turn = (world := await self.world()).turn
        while world.turn == turn:
            status, answer = await self.ask("orga", "orders", self.work.closing(world))
            assert status == 201, answer
            world = await self.world()
        await self._supply()

    async def check(self) -> None:
        """Each client, from its frames alone, holds in its open tabs what a page loaded now would show."""
        await until_idle(self.servers)
        await settle(self.pages, [])
        fresh = {}
        for page in self.pages:
            if (audience := (page.name, page.language)) not in fresh:
                fresh[audience] = sources_in(await self._home(page.name, language=page.language))
            page.catch_up()
            stale = {name for name, html in fresh[audience].items() if page.slots[name] != html}
            assert fresh[audience] and stale <= set(page.closed), f"{page.name} is stale: {stale}"

    async def time_approvals(self, rounds: int, timings: Timings | None = None) -> Timings:
        """Adds so many orders of the queue to `timings`, and the declarations that replace them."""
        timings = timings or Timings()
        wanted = len(timings.approvals) + rounds
        while len(timings.approvals) < wanted:
            await self._time_approval(timings)
            await self.prepare_next(timings.declarations)
        return timings

    async def time_moves(self, rounds: int) -> Timings:
        """So many orders that change the map. In Harad each is a recruit, approved ahead of the queue."""
        timings = Timings()
        for faction in islice(cycle(self.work.factions), rounds * MOST_TRIES):
            if self.load.participants:
                await self._time_approval(timings)
                await self.prepare_next()
            else:
                await self._time_recruit(faction, timings)
            if len(timings.to_map) == rounds:
                return timings
        raise AssertionError(f"only {len(timings.to_map)} orders changed the map")

    async def _time_recruit(self, faction: str, timings: Timings) -> None:
        status, answer = await self.ask(faction, "orders", self.work.recruit(await self.world(), faction))
        if status == 201:  # its plan may have used up its recruits
            self.waiting.insert(0, (faction, answer["id"]))
            await self._time_approval(timings)
            self.waiting.pop(0)
        await self.ask("orga", "orders", self.work.recruiting_again(faction))

    async def _time_approval(self, timings: Timings) -> None:
        await until_idle(self.servers)
        await settle(self.pages, [])
        for page in self.pages:
            page.catch_up()
        cost, status, _ = await self.cpu_of(self.approve())
        if status == 200:
            self._note_frames(timings)
            timings.approvals += [cost] if cost else []

    def _note_frames(self, timings: Timings) -> None:
        heard = {page: frames for page in self.pages if (frames := page.catch_up())}
        assert heard, "no page was told of the approval"
        each_audience = {(page.name, page.language): frames for page, frames in heard.items()}
        timings.frames += [sum(frame.size for frame in frames) for frames in each_audience.values()]
        maps = (next((each for each in frames if each.slots & MAP_SLOTS), None) for frames in heard.values())
        if drawn := [frame for frame in maps if frame]:
            timings.to_map.append(max(frame.time for frame in drawn) - self.started)
            timings.to_last.append(max(frames[-1].time for frames in heard.values()) - self.started)
            timings.map_frames += [frame.size for frame in drawn]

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
        await self.check()
        return readings


@asynccontextmanager
async def tent_of(
    load: Load = LOADS["quiet"],
    clients: int = 0,
    root: Path = ROOT,
    processes: int = 1,
    backups: bool = True,
    **variables: str,
) -> AsyncIterator[Tent]:
    """`root` is the checkout whose server is measured."""
    with TemporaryDirectory() as folder:
        variables = {"AKERAS_DATA": folder, "DATABASE_URL": "", "REDIS_URL": "", **variables}
        log, file = Path(folder, "errors.log"), Path(folder, "campaign.json")
        servers = [
            Server(log, backups=backups and not number, root=root, **variables) for number in range(processes)
        ]
        file.write_text(json.dumps(load.document()))
        # In a thread, since another tent's sockets are dropped if they leave their pings unanswered.
        imported = await asyncio.to_thread(command, servers[0], "import_campaign", str(file))
        tent = Tent(servers, imported.split()[-1], load)
        try:
            for server in servers:
                await asyncio.to_thread(server.start)
            await tent.pitch(clients)
            yield tent
            await close_all(tent.pages)
        finally:
            for server in servers:
                server.stop()
            print(log.read_text(), end="")
