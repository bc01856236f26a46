"""What a game reports about a world, for the check page, the charts and the printed sheets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal

from akeras.engine.text import Text, say
from akeras.engine.world import W

NEEDS_FACTIONS = say("There is no faction yet.")


@dataclass(frozen=True)
class Finding:
    """A problem listed on the check page. One that is not serious is shown as advice."""

    text: Text
    places: Sequence[str] = ()
    serious: bool = True
    # The page to link to when it has no places.
    tab: Literal["factions", "map", "rules"] = "factions"


@dataclass(frozen=True)
class Balance:
    """Each faction's income and upkeep, for the check page."""

    income: Text
    upkeep: Text
    amounts: Mapping[str, tuple[int, int]]


@dataclass(frozen=True)
class Measure(Generic[W]):
    title: Callable[[W], Text | str]
    of: Callable[[W, str], int]

    @classmethod
    def titled(cls, title: Text, of: Callable[[W, str], int]) -> "Measure[W]":
        return cls(lambda world: title, of)

    @classmethod
    def of_stock(cls, good: Callable[[W], str]) -> "Measure[W]":
        """The good is the catalogue's to choose and to name."""
        return cls(lambda world: world.label(good(world)), lambda world, key: world.stock(key, good(world)))


@dataclass(frozen=True)
class Block:
    """A table on a sheet. The first cell of each row heads it."""

    title: object
    rows: Sequence[Sequence[object]]
    header: Sequence[object] = ()
    # The number of blank columns to write in.
    spare: int = 0

    @property
    def blanks(self) -> range:
        return range(self.spare)
