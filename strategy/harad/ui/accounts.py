"""A statement, or the end of the turn before it happens, with its lines gathered by cause."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..rules.counts import only, summed
from ..rules.state import Line, Outcome
from ..rules.turns import TurnForecast
from ..rules.world import HaradWorld


@dataclass(frozen=True)
class Entry:
    id: str
    line: Line
    counts: dict[str, int]  # the line's, in reading order


@dataclass(frozen=True)
class EntryGroup:
    cause: str
    entries: list[Entry]
    counts: dict[str, int]

    @property
    def amended(self) -> bool:
        return any(entry.line.amended for entry in self.entries)


@dataclass(frozen=True)
class Accounts:
    world: HaradWorld
    key: str
    turn: int
    opening: dict[str, int]
    lines: Sequence[Line]
    closing: dict[str, int]
    short: Mapping[str, int] = field(default_factory=dict)  # the goods that will be missing
    battles: Sequence[Outcome] = ()

    @cached_property
    def entries(self) -> list[Entry]:
        return [
            Entry(
                f"{self.key}.{each.cause}.{each.at or ''}.{each.other or ''}",
                each,
                self.world.in_reading_order(each.counts),
            )
            for each in self.lines
        ]

    def headings(self) -> list[EntryGroup]:
        gathered: dict[str, list[Entry]] = {}
        for entry in self.entries:
            gathered.setdefault(entry.line.cause, []).append(entry)
        return [
            EntryGroup(cause, entries, self.world.in_reading_order(summed(each.counts for each in entries)))
            for cause, entries in gathered.items()
        ]

    @property
    def balance(self) -> dict[str, int]:
        goods = self.world.catalogue.goods
        return self.world.in_reading_order(summed(only(line.counts, goods) for line in self.lines))


def forecast_of(world: HaradWorld, ahead: TurnForecast, key: str) -> Accounts:
    opening, closing = (world.in_reading_order(each.factions[key].treasury) for each in (world, ahead.world))
    return Accounts(
        world,
        key,
        world.turn,
        opening,
        ahead.lines(key),
        closing,
        world.in_reading_order(ahead.short.get(key, {})),
    )


def statement_of(world: HaradWorld, key: str) -> Accounts | None:
    if not (ledger := world.factions[key].statement):
        return None
    opening, closing = world.in_reading_order(ledger.opening), world.in_reading_order(ledger.closing)
    return Accounts(
        world,
        key,
        ledger.turn,
        opening,
        ledger.lines,
        closing,
        battles=_fought(world.outcomes, ledger.turn, key),
    )


def _fought(outcomes: Iterable[Outcome], turn: int, key: str) -> list[Outcome]:
    return [each for each in outcomes if each.turn == turn and key in (*each.winners, *each.losers)]
