"""Plays orders through kills of the server and cut sockets, then counts: python -m benchmarks.soak --help."""

import argparse
import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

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


@dataclass
class Tally:
    """What the clients were told. The server must end with exactly this."""

    fates: dict[str, str] = field(default_factory=dict)
    florins: Counter[str] = field(default_factory=lambda: Counter(dict.fromkeys(FACTIONS, FORTUNE)))
    lock: threading.Lock = field(default_factory=threading.Lock)
    kills: int = 0
    cuts: int = 0


class Soak:
    def __init__(self, server: Server, tokens: dict[str, str], orders: int, seed: int) -> None:
        self.server, self.tokens, self.orders, self.seed = server, tokens, orders, seed
        self.orga, self.tally, self.numbers = Remote(server, tokens["orga"]), Tally(), count()

    def play(self, faction: str, screens: list[Screen], second_orga: ThreadPoolExecutor) -> None:
        """One phone. Each gift moves florins, so one that is lost or doubled shows in two treasuries."""
        phone = Remote(self.server, self.tokens[faction])
        while (number := next(self.numbers)) < self.orders:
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
                if dice.random() < CUT:
                    dice.choice(screens).cut()
                    self.tally.cuts += 1

    def run(self, clients: int, kills: int, report: bool) -> list[str]:
        phones = list(islice(cycle(FACTIONS), clients - 3))
        with ExitStack() as stack:
            seats = ["orga", "orga", "screen", *phones]
            screens = [stack.enter_context(Screen(self.server, self.tokens[seat])) for seat in seats]
            second_orga = stack.enter_context(ThreadPoolExecutor(len(phones)))
            pool = stack.enter_context(ThreadPoolExecutor(len(phones)))
            stack.callback(self.abandon)
            playing = [pool.submit(self.play, faction, screens, second_orga) for faction in phones]
            for kill in range(1, kills + 1):
                while len(self.tally.fates) < self.orders * kill / (kills + 1):
                    for ended in (each for each in playing if each.done()):
                        ended.result()
                    time.sleep(0.01)
                # Not straight after a reply, when the server is least likely to be in mid-write.
                time.sleep(random.Random(f"{self.seed} kill {kill}").uniform(0, 0.05))
                self.server.stop()
                self.tally.kills += 1
                if report:
                    print(f"kill {kill}, after {len(self.tally.fates)} orders", flush=True)
                self.server.start()
            for each in playing:
                each.result()
            return self.faults(screens)

    def abandon(self) -> None:
        """After a failure or Ctrl+C, the phones start no further order."""
        self.numbers = count(self.orders)

    def faults(self, screens: list[Screen]) -> list[str]:
        stored = {order["id"]: order["status"] for order in self.orga.insist("orders")[1]["orders"]}
        factions, told = self.orga.insist("view")[1]["factions"], self.tally
        found = {
            "orders never decided": self.orders - len(told.fates),
            "orders lost": len(told.fates.items() - stored.items()),
            "orders doubled": len(stored.keys() - told.fates.keys()),
            "treasuries wrong": sum(
                factions[key]["treasury"]["florin"] != told.florins[key] for key in FACTIONS
            ),
            "screens stale": sum(not _catches_up(screen) for screen in screens),
            "lines in the server's error log": len(self.server.log.read_text().splitlines()),
        }
        command(self.server, "verify")
        return [f"{number} {fault}" for fault, number in found.items() if number]


def _catches_up(screen: Screen) -> bool:
    try:
        return bool(eventually(screen.is_current, 30))
    except AssertionError:
        return False


def soak(
    folder: Path, orders: int, clients: int, kills: int, seed: int = 0, report: bool = False, **variables: str
) -> tuple[Tally, list[str]]:
    """`variables` name the database. The automatic backups run too."""
    server = Server(folder / "errors.log", backups=True, **{"AKERAS_DATA": str(folder), **variables})
    (folder / "soak.json").write_text(json.dumps(CAMPAIGN))
    slug = command(server, "import_campaign", str(folder / "soak.json")).split()[-1]
    seats = json.loads(command(server, "seats", slug, "--json"))
    game = Soak(server, {seat["faction"] or seat["role"]: seat["token"] for seat in seats}, orders, seed)
    server.start()
    try:
        return game.tally, game.run(clients, kills, report)
    finally:
        server.stop()
        print(server.log.read_text(), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--postgresql", action="store_true", help="on a PostgreSQL and a Redis that it starts"
    )
    for name, default in {"orders": 10_000, "clients": 50, "kills": 20, "seed": 0}.items():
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
        f"{len(tally.fates)} orders from {options['clients']} clients, through {tally.kills} kills"
        f" and {tally.cuts} cut sockets, in {time.monotonic() - started:.0f} s."
    )
    if faults:
        raise SystemExit("FAILED: " + ", ".join(faults))
    print("None lost, none doubled, every screen current, and the journal agrees.")


if __name__ == "__main__":
    main()
