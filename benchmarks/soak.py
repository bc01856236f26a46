"""Plays orders through kills, restores, take-backs and cut sockets: python -m benchmarks.soak --help."""

import argparse
import json
import random
import re
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from tests.damage import zero_a_page
from tests.remote import Remote, Screen, command
from tests.servers import Server
from tests.services import Postgres, Redis, eventually

FACTIONS = ["ash", "birch", "cedar", "elm", "fir", "oak", "pine", "yew"]
FORTUNE = 10_000_000
CAMPAIGN = {
    "akeras": 1,
    "name": "Soak",
    "rules": "jis",
    "grid": "........\n========\n........",
    "factions": {
        key: {"camp": {"at": f"{'ABCDEFGH'[n]}1"}, "treasury": {"florin": FORTUNE}}
        for n, key in enumerate(FACTIONS)
    },
    "table": {"turn": 1, "phase": "upkeep"},
}
# The share of orders that are sent again although answered, decided by both ORGAs, rejected, and cut.
RESENT = RACED = REJECTED = CUT = 0.1
# What the server logs between the harm done to its database and the restore.
EXPECTED_IN_THE_LOG = "The database is damaged"


@dataclass
class Tally:
    """What the clients were told. The server must end with exactly this."""

    fates: dict[str, str] = field(default_factory=dict)
    florins: Counter[str] = field(default_factory=lambda: Counter(dict.fromkeys(FACTIONS, FORTUNE)))
    lock: threading.Lock = field(default_factory=threading.Lock)
    decided: int = 0  # with those that a restore has since rolled back
    kills: int = 0
    restores: int = 0
    take_backs: int = 0
    cuts: int = 0


class Soak:
    def __init__(self, server: Server, tokens: dict[str, str], orders: int, seed: int) -> None:
        self.server, self.tokens, self.orders, self.seed = server, tokens, orders, seed
        self.orga, self.tally, self.numbers = Remote(server, tokens["orga"]), Tally(), count()
        self.folder = Path(server.variables["AKERAS_DATA"])
        self.allowed = 0  # phones wait at this order, so that the tally is exact at a backup or a take-back
        self.screens: list[Screen] = []

    def play(self, faction: str, second_orga: ThreadPoolExecutor) -> None:
        """One phone. Each gift moves florins, so one that is lost or doubled shows in two treasuries."""
        phone = Remote(self.server, self.tokens[faction])
        while (number := next(self.numbers)) < self.orders:
            while number >= self.allowed:
                time.sleep(0.01)
            dice = random.Random(f"{self.seed} {number}")
            to, florins = dice.choice([key for key in FACTIONS if key != faction]), dice.randint(1, 999)
            gift = {"order": "give", "to": to, "goods": {"florin": florins}}
            status, order = phone.insist("orders", gift, f"gift-{number}")
            assert status in (200, 201), order
            if dice.random() < RESENT:
                assert phone.insist("orders", gift, f"gift-{number}")[1]["id"] == order["id"]
            approved = dice.random() >= REJECTED
            route = f"orders/{order['id']}/{'approve' if approved else 'reject'}"
            rival = second_orga.submit(self.orga.insist, route, {}) if dice.random() < RACED else None
            statuses = [self.orga.insist(route, {})[0], *([rival.result()[0]] if rival else [])]
            # 409 alone: the first try went through, and its reply died with the server.
            assert set(statuses) <= {200, 409} and statuses.count(200) <= 1, statuses
            with self.tally.lock:
                self.tally.fates[order["id"]] = "applied" if approved else "rejected"
                self.tally.florins.update({faction: -florins * approved, to: florins * approved})
                self.tally.decided += 1
                if dice.random() < CUT:
                    dice.choice(self.screens).cut()
                    self.tally.cuts += 1

    def kill(self) -> None:
        # Not straight after a reply, when the server is least likely to be in mid-write.
        time.sleep(random.Random(f"{self.seed} kill {self.tally.kills}").uniform(0, 0.05))
        self.server.stop()
        self.tally.kills += 1
        self.server.start()

    def back_up(self) -> None:
        command(self.server, "backup", self.folder / "soak.zip")
        self.saved = dict(self.tally.fates), self.tally.florins.copy()

    def restore(self) -> None:
        """Under the running server. On SQLite, every other one replaces a database that is damaged."""
        damaged = not self.server.variables.get("DATABASE_URL") and self.tally.restores % 2 == 0
        if damaged:
            zero_a_page(self.folder / "akeras.sqlite3", "table_entry")
        assert ("damaged-" in command(self.server, "restore", self.folder / "soak.zip")) == damaged
        self.tally.fates, self.tally.florins = self.saved
        self.tally.restores += 1

    def take_back(self) -> None:
        """Through the console's pages: one of the latest gifts goes, and the later ones are played again."""
        home, cookies = self.screens[0].home, f"seat={self.orga.token}; csrftoken={'a' * 32}"

        def page(route: str) -> str:
            return self.orga.send("GET", home + route, Cookie=cookies)[1].decode()

        links = sorted(set(re.findall(r"take-back\?entry=\d+", page(""))))
        link = random.Random(f"{self.seed} take back {self.tally.take_backs}").choice(links)
        form = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page(link)))
        headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded"}
        assert self.orga.send("POST", home + link, urlencode(form), **headers)[0].status == 302
        undone = self.orga.insist("orders?status=undone")[1]["orders"]
        [gift] = (order for order in undone if self.tally.fates[order["id"]] == "applied")
        florins = gift["arguments"]["goods"]["florin"]
        self.tally.fates[gift["id"]] = "undone"
        self.tally.florins.update({gift["by"]: florins, gift["arguments"]["to"]: -florins})
        self.tally.take_backs += 1

    def schedule(self, kills: int, restores: int, take_backs: int) -> list[tuple[int, Callable[[], None]]]:
        """Each event, after how many orders. A restore rolls back a quarter of the play since the last."""
        events = [
            (self.orders * (turn - early) / (number + 1), event)
            for number, early, event in [
                (kills, 0, self.kill),
                (restores, 0.25, self.back_up),
                (restores, 0, self.restore),
                (take_backs, 0, self.take_back),
            ]
            for turn in range(1, number + 1)
        ]
        return [(int(after), event) for after, event in sorted(events, key=lambda pair: pair[0])]

    def run(self, clients: int, events: list[tuple[int, Callable[[], None]]], report: bool) -> list[str]:
        phones = list(islice(cycle(FACTIONS), clients - 3))
        with ExitStack() as stack:
            seats = ["orga", "orga", "screen", *phones]
            self.screens = [stack.enter_context(Screen(self.server, self.tokens[seat])) for seat in seats]
            second_orga = stack.enter_context(ThreadPoolExecutor(len(phones)))
            pool = stack.enter_context(ThreadPoolExecutor(len(phones)))
            stack.callback(self.abandon)
            playing = [pool.submit(self.play, faction, second_orga) for faction in phones]
            for index, (after, event) in enumerate(events):
                pauses = (later for later, other in events[index:] if other != self.kill)
                self.allowed = next(pauses, self.orders)
                while self.tally.decided < after:
                    for ended in (each for each in playing if each.done()):
                        ended.result()
                    time.sleep(0.01)
                if report:
                    print(
                        f"{event.__name__.replace('_', ' ')}, after {self.tally.decided} orders", flush=True
                    )
                event()
            self.allowed = self.orders
            for each in playing:
                each.result()
            return self.faults()

    def abandon(self) -> None:
        """After a failure or Ctrl+C, the phones start no further order."""
        self.numbers, self.allowed = count(self.orders), self.orders

    def faults(self) -> list[str]:
        stored = {order["id"]: order["status"] for order in self.orga.insist("orders")[1]["orders"]}
        factions, told = self.orga.insist("view")[1]["factions"], self.tally
        found = {
            "orders never decided": self.orders - told.decided,
            "orders lost": len(told.fates.items() - stored.items()),
            "orders doubled": len(stored.keys() - told.fates.keys()),
            "treasuries wrong": sum(
                factions[key]["treasury"]["florin"] != told.florins[key] for key in FACTIONS
            ),
            "screens stale": sum(not _catches_up(screen) for screen in self.screens),
            "lines in the server's error log": sum(
                EXPECTED_IN_THE_LOG not in line for line in self.server.log.read_text().splitlines()
            ),
        }
        command(self.server, "verify")
        return [f"{number} {fault}" for fault, number in found.items() if number]


def _catches_up(screen: Screen) -> bool:
    try:
        return bool(eventually(screen.is_current, 30))
    except AssertionError:
        return False


def soak(
    folder: Path,
    orders: int,
    clients: int,
    kills: int,
    restores: int,
    take_backs: int,
    seed: int = 0,
    report: bool = False,
    **variables: str,
) -> tuple[Tally, list[str]]:
    """`variables` name the database. The automatic backups run too."""
    server = Server(folder / "errors.log", backups=True, **{"AKERAS_DATA": str(folder), **variables})
    (folder / "soak.json").write_text(json.dumps(CAMPAIGN))
    slug = command(server, "import_campaign", str(folder / "soak.json")).split()[-1]
    seats = json.loads(command(server, "seats", slug, "--json"))
    game = Soak(server, {seat["faction"] or seat["role"]: seat["token"] for seat in seats}, orders, seed)
    server.start()
    try:
        return game.tally, game.run(clients, game.schedule(kills, restores, take_backs), report)
    finally:
        server.stop()
        print(server.log.read_text(), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--postgresql", action="store_true", help="on a PostgreSQL and a Redis that it starts"
    )
    defaults = {"orders": 10_000, "clients": 50, "kills": 20, "restores": 6, "take-backs": 30, "seed": 0}
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=int, default=default, help="default: %(default)s")
    options, started = vars(parser.parse_args()), time.monotonic()
    with ExitStack() as stack:
        folder, variables = (
            Path(stack.enter_context(TemporaryDirectory())),
            {"DATABASE_URL": "", "REDIS_URL": ""},
        )
        if options.pop("postgresql"):
            variables["DATABASE_URL"] = stack.enter_context(Postgres()).url
            variables["REDIS_URL"] = stack.enter_context(Redis()).url
        tally, faults = soak(folder, report=True, **options, **variables)
    print(
        f"{tally.decided} orders from {options['clients']} clients, through {tally.kills} kills,"
        f" {tally.restores} restores, {tally.take_backs} take-backs and {tally.cuts} cut sockets,"
        f" in {time.monotonic() - started:.0f} s."
    )
    if faults:
        raise SystemExit("FAILED: " + ", ".join(faults))
    print("None lost, none doubled, every screen current, and the journal agrees.")


if __name__ == "__main__":
    main()
