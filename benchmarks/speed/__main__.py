"""Measures the table's speed: python -m benchmarks.speed [part ...]"""

import argparse
import asyncio
import gc
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from .clients import in_ms

BASELINE = "e816359"  # the first release
USUAL_PARTS = ("cpu", "push", "thousand", "queue")
PARTS = (*USUAL_PARTS, "processes", "scaling", "phone", "memory")
LOAD_NAMES = ("quiet", "rush", "fog", "crowd", "six")


async def processes(rounds: int) -> None:
    from tests.services import Postgres, Redis

    from .live import tent_of

    with Postgres() as postgres, Redis() as redis:
        async with tent_of(clients=200, processes=2, DATABASE_URL=postgres.url, REDIS_URL=redis.url) as tent:
            await tent.time_moves(3)
            times = (await tent.time_moves(rounds)).to_map
    print(f"Akeras, two processes on PostgreSQL and Redis, 200 clients: {in_ms(times)}")


async def memory(orders: int) -> None:
    from .live import tent_of

    async with tent_of(clients=200) as tent:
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
    parser.add_argument(
        "parts", nargs="*", help=f"among {', '.join(PARTS)}; by default, {', '.join(USUAL_PARTS)}"
    )
    parser.add_argument("--loads", nargs="+", choices=LOAD_NAMES, default=LOAD_NAMES, help="for cpu and push")
    parser.add_argument("--baseline", default=BASELINE, help="for cpu: a commit (default: %(default)s)")
    parser.add_argument("--alone", action="store_true", help="for cpu: do not measure the baseline")
    parser.add_argument("--rounds", type=int, default=30, help="timed orders (default: %(default)s)")
    parser.add_argument("--orders", type=int, default=10_000, help="for memory (default: %(default)s)")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(
            DJANGO_SETTINGS_MODULE="akeras.settings", AKERAS_DATA=name, DATABASE_URL="", REDIS_URL=""
        )
        django.setup()
        from .phone import measure_phone
        from .push import cpu, latency
        from .rush_queue import queue

        # Or the clients' own pauses would count against whichever server they are timing.
        gc.freeze()
        gc.set_threshold(200_000)
        print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
        timed = [name for name in options.loads if name != "six"]
        runs = {
            "cpu": lambda: asyncio.run(
                cpu(folder, options.loads, None if options.alone else options.baseline)
            ),
            "push": lambda: asyncio.run(latency(folder, timed, 200, options.rounds)),
            "thousand": lambda: asyncio.run(latency(folder, ["quiet"], 1000, options.rounds * 2 // 3)),
            "queue": lambda: asyncio.run(queue()),
            "processes": lambda: asyncio.run(processes(options.rounds)),
            "scaling": scaling,
            "phone": lambda: print(measure_phone(folder)),
            "memory": lambda: asyncio.run(memory(options.orders)),
        }
        for part in options.parts or USUAL_PARTS:
            print(f"\n{part}")
            runs[part]()


if __name__ == "__main__":
    main()
