"""Measures the table's speed: python -m benchmarks.speed [part ...]"""

import argparse
import asyncio
import gc
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from .crowd import in_ms, percentile

PARTS = ("push", "crowd", "processes", "scaling", "phone", "memory")


async def push(folder: Path, clients: int, rounds: int) -> None:
    from .live import demo_tent
    from .peers import install_boardgame, time_bare, time_boardgame

    async with demo_tent(clients) as tent:
        await tent.time_approvals(3)
        ours, state = await tent.time_approvals(rounds), (await tent.ask("orga", "view"))[1]
        print(f"Akeras, {clients} clients, {rounds} public orders: {in_ms(ours.public)}")
        print(f"  and {len(ours.others)} that fewer seats see: {in_ms(ours.others)}")
        sizes = (percentile(ours.frames, share) for share in (0.5, 0.95, 1))
        print("  frames: median {} bytes, p95 {}, largest {}".format(*sizes))
        print(f"  all reconnect at once: current in {await tent.time_reconnection():.2f} s, none failed")
    size = int(percentile(ours.public_frames, 0.5))
    for path, name in (("stock", "Stock Channels"), ("floor", "The floor")):
        print(f"{name}, {size} bytes: {in_ms(await time_bare(path, clients, rounds, size))}")
    if not install_boardgame(folder):
        return print("boardgame.io: not run, since npm is missing or failed")
    # Its game would not keep the drawing of the map in its state.
    del state["borders"]
    for territory in state["territories"].values():
        del territory["shape"]
    for sends in ("whole states", "patches"):
        times = await time_boardgame(folder, state, sends, clients, rounds)
        print(
            f"boardgame.io, {(folder / 'state.json').stat().st_size} bytes of state, {sends}: {in_ms(times)}"
        )


async def processes(rounds: int) -> None:
    from tests.services import Postgres, Redis

    from .live import demo_tent

    with Postgres() as postgres, Redis() as redis:
        async with demo_tent(200, 2, DATABASE_URL=postgres.url, REDIS_URL=redis.url) as tent:
            await tent.time_approvals(3)
            times = (await tent.time_approvals(rounds)).public
    print(f"Akeras, two processes on PostgreSQL and Redis, 200 clients: {in_ms(times)}")


async def memory(orders: int) -> None:
    from .live import demo_tent

    async with demo_tent(200) as tent:
        print(f"Server memory in MB, after each {orders // 10} orders: {await tent.memory_over(orders)}")


def scaling() -> None:
    from akeras.table.backups.upgrades import prepare_database

    from .scaling import Watched, typical
    from .work import LARGE, generated

    def compare(title: str, small, large) -> None:
        print(f"{title}: {large.seconds / small.seconds:.1f} × the time")
        for cost in (small, large):
            counts = f"{cost.queries} queries, {cost.rows} rows, {cost.steps} hundred SQLite steps"
            print(f"  {cost.seconds * 1000:.0f} ms, {counts}")

    prepare_database()
    maps = [Watched(generated(size)) for size in (100, LARGE)]
    compare("An approval, 1,000 territories against 100", *(typical(each.approvals(45)) for each in maps))
    compare(
        "The end of a turn, the same", *(typical([each.end_of_turn() for _ in range(5)]) for each in maps)
    )
    costs = []
    for entries in (100, 100_000):
        (table := Watched(generated(100))).age(entries)
        costs.append(typical(table.approvals(45)))
    compare("An approval, 100,000 journal entries against 100", *costs)
    table = Watched(generated(100))
    compare("Opening the console, 200 waiting orders against 20", table.console(20), table.console(200))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"among {', '.join(PARTS)}; by default, all")
    parser.add_argument("--rounds", type=int, default=100, help="timed orders (default: %(default)s)")
    parser.add_argument("--orders", type=int, default=10_000, help="for memory (default: %(default)s)")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(
            DJANGO_SETTINGS_MODULE="akeras.settings", AKERAS_DATA=name, DATABASE_URL="", REDIS_URL=""
        )
        django.setup()
        from .phone import measure_phone

        # Or the clients' own pauses would count against whichever server they are timing.
        gc.freeze()
        gc.set_threshold(200_000)
        print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
        runs = {
            "push": lambda: asyncio.run(push(folder, 200, options.rounds)),
            "crowd": lambda: asyncio.run(push(folder, 1000, options.rounds)),
            "processes": lambda: asyncio.run(processes(options.rounds)),
            "scaling": scaling,
            "phone": lambda: print(measure_phone(folder)),
            "memory": lambda: asyncio.run(memory(options.orders)),
        }
        for part in options.parts or PARTS:
            print(f"\n{part}")
            runs[part]()


if __name__ == "__main__":
    main()
