"""What a faction has in every game. A game subclasses it."""

from typing import Any, Literal

from . import heraldry
from .catalogue.base import Address
from .schema import (
    Colour,
    FactionSet,
    Key,
    Keyed,
    Name,
    Record,
    add,
)
from .story_state import (
    Award,
    Points,
    Uses,
)


class Faction(Record):
    name: Name
    colour: Colour
    emblem: heraldry.Emblem
    picture: Key | None = None  # shown instead of the emblem
    npc: bool = False
    allies: FactionSet = []
    # Each game narrows these two to its own goods and kinds of unit.
    treasury: dict[Any, int] = {}
    units: dict[str, dict[Any, int]] = {}
    # By section, the hidden entries that it was told of, or that it once held or saw.
    known: Keyed[Key, Keyed[Key, Literal[True]]] = {}
    points: Points = 0
    awards: Keyed[Key, Award] = {}  # the part of its points that has a reason
    uses: Keyed[Key, Uses] = {}  # of each action

    @property
    def sign(self) -> str:
        """Its emblem: the name of an icon, or the address of its picture."""
        return f"pictures/{self.picture}" if self.picture else self.emblem

    def knows(self, address: Address) -> bool:
        return address[1] in self.known.get(address[0], ())

    def learn(self, address: Address) -> None:
        self.known.setdefault(address[0], {})[address[1]] = True

    def add_units(self, place: str, kind: str, count: int) -> None:
        add(self.units.setdefault(place, {}), kind, count)
        if not self.units[place]:
            del self.units[place]
