"""A statement, or the end of the turn before it happens, with its lines gathered by cause."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..rules.constants import GOODS
from ..rules.counts import only, summed
from ..rules.labels import in_reading_order
from ..rules.state import Line, Outcome
from ..rules.turns import TurnForecast
from ..rules.world import HaradWorld


@dataclass(frozen=True)
class Entry:
    id: str
    line: Line

    @property
    def counts(self) -> dict[Any, int]:
        return in_reading_order(self.line.counts)


@dataclass(frozen=True)
class EntryGroup:
    cause: str
    entries: list[Entry]

    @property
    def counts(self) -> dict[Any, int]:
        return in_reading_order(summed(entry.line.counts for entry in self.entries))

    @property
    def amended(self) -> bool:
        return any(entry.line.amended for entry in self.entries)


@dataclass(frozen=True)
class Accounts:
    key: str
    turn: int
    opening: dict[Any, int]
    lines: Sequence[Line]
    closing: dict[Any, int]
    food_short: int = 0
    battles: Sequence[Outcome] = ()

    @cached_property
    def entries(self) -> list[Entry]:
        return [
            Entry(f"{self.key}.{each.cause}.{each.at or ''}.{each.other or ''}", each) for each in self.lines
        ]

    def headings(self) -> list[EntryGroup]:
        gathered: dict[str, list[Entry]] = {}
        for entry in self.entries:
            gathered.setdefault(entry.line.cause, []).append(entry)
        return [EntryGroup(cause, entries) for cause, entries in gathered.items()]

    @property
    def balance(self) -> dict[Any, int]:
        return in_reading_order(summed(only(line.counts, GOODS) for line in self.lines))


def forecast_of(world: HaradWorld, ahead: TurnForecast, key: str) -> Accounts:
    opening, closing = (in_reading_order(each.factions[key].treasury) for each in (world, ahead.world))
    return Accounts(key, world.turn, opening, ahead.lines(key), closing, ahead.food_short.get(key, 0))


def statement_of(world: HaradWorld, key: str) -> Accounts | None:
    if not (ledger := world.factions[key].statement):
        return None
    opening, closing = in_reading_order(ledger.opening), in_reading_order(ledger.closing)
    return Accounts(
        key, ledger.turn, opening, ledger.lines, closing, battles=_fought(world.outcomes, ledger.turn, key)
    )


def _fought(outcomes: Iterable[Outcome], turn: int, key: str) -> list[Outcome]:
    return [each for each in outcomes if each.turn == turn and key in (*each.winners, *each.losers)]
