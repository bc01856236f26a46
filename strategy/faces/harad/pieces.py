"""What stands and moves on the map: tokens, battles, marches as arrows, and marches as they were played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from shapely import LineString
from shapely.ops import substring

from akeras.engine.text import Text, say
from akeras.table.faces.outlook import Outlook

from ...rules.harad.figures import COMBAT_UNITS, SHIPS, UNSEEN, Unit
from ...rules.harad.orders.march import OrderMarch
from ...rules.harad.orders.passengers import Transfer
from ...rules.harad.orders.sea import Voyage
from ...rules.harad.state import Faction
from ...rules.harad.tallies import only, size
from ...rules.harad.world import HaradWorld
from .atlas import Atlas, Spot
from .strokes import line_through

BELOW_NAME = 13
TOKEN_WIDTH, ROW_WIDTH = 46, 132
SECRET_SCALE = 0.7
DEED_SIGNS = {"pillage": "pillage", "scorch": "flame", "annex": "flag"}


@dataclass(frozen=True)
class Token:
    key: str
    place: str
    sort: str  # army, fleet, or an unseen unit
    picture: str
    count: int
    label: Text
    arriving: bool = False


@dataclass(frozen=True)
class Arrow:
    faction: Faction
    path: str
    classes: str
    order_id: str = ""


@dataclass(frozen=True)
class Marcher:
    id: str
    faction: Faction
    path: str
    steps: int
    count: int


def station(atlas: Atlas, place: str) -> Spot:
    x, y = atlas.hearts[place]
    return x, y + BELOW_NAME


def arrow_through(atlas: Atlas, places: Sequence[str]) -> str:
    """From the edge of one token to the edge of the other."""
    line = LineString([station(atlas, place) for place in places])
    clear = min(20, line.length / 4)
    return line_through(substring(line, clear, line.length - 1.6 * clear).coords)


def _transform(x: float, y: float, scale: float) -> str:
    return f"translate({x:.0f} {y:.0f})" + (f"scale({scale:.2f})" if scale < 1 else "")


class Pieces:
    def __init__(self, outlook: Outlook[HaradWorld], atlas: Atlas) -> None:
        self.outlook, self.world, self.atlas = outlook, outlook.world, atlas

    @cached_property
    def tokens(self) -> dict[str, list[tuple[Token, str]]]:
        """By faction, each with its transform."""
        crowds: dict[str, list[Token]] = {}
        for key, faction in self.world.factions.items():
            for place, there in faction.units.items():
                crowds.setdefault(place, []).extend(self._tokens_at(key, place, there))
        placed: dict[str, list[tuple[Token, str]]] = {}
        for place, crowd in sorted(crowds.items()):
            for token, transform in self._arranged(place, crowd):
                placed.setdefault(token.key, []).append((token, transform))
        return placed

    def _arranged(self, place: str, crowd: list[Token]) -> Iterator[tuple[Token, str]]:
        """Secret tokens stand to one side, so that masking them leaves no telling gap."""
        (x, y), shown = station(self.atlas, place), [token for token in crowd if token.sort not in UNSEEN]
        scale = min(1, ROW_WIDTH / TOKEN_WIDTH / (len(shown) or 1))
        left = x - len(shown) * TOKEN_WIDTH * scale / 2
        for rank, token in enumerate(shown):
            yield token, _transform(left + (rank + 0.5) * TOKEN_WIDTH * scale, y, scale)
        for rank, token in enumerate(token for token in crowd if token.sort in UNSEEN):
            yield (
                token,
                _transform(left - 14 * bool(shown), y + rank * TOKEN_WIDTH * SECRET_SCALE, SECRET_SCALE),
            )

    def _tokens_at(self, key: str, place: str, there: dict[Unit, int]) -> Iterator[Token]:
        world, faction = self.world, self.world.factions[key]

        def label(units: dict[Unit, int]) -> Text:
            sentence = say("{who} at {place}: {units}")
            return sentence(who=faction.name, place=world.place_name(place), units=world.amounts(units))

        if ships := only(there, SHIPS):
            flagship = next(ship for ship in reversed(SHIPS) if ship in ships)
            yield Token(key, place, "fleet", flagship, size(ships), label(ships))
        if army := only(there, COMBAT_UNITS):
            came = sum(
                size(only(troop.units, army)) for troop in faction.troops if troop.at == place and troop.trail
            )
            arriving = self.marches_play and came == size(army)
            yield Token(key, place, "army", faction.emblem, size(army), label(army), arriving)
        for unit, count in only(there, UNSEEN).items():
            yield Token(key, place, unit, unit, count, label({unit: count}))

    @property
    def marches_play(self) -> bool:
        return self.world.table.phase == "setup" and self.world.settings.marches == "together"

    def marchers(self) -> Iterator[Marcher]:
        for key, faction in (
            self.world.factions.items() if self.world.table.phase in ("planning", "setup") else ()
        ):
            for troop in faction.troops:
                if troop.trail and (count := size(only(troop.units, COMBAT_UNITS))):
                    places = [*troop.trail, troop.at]
                    path = line_through(station(self.atlas, place) for place in places)
                    yield Marcher(".".join([key, *places]), faction, path, len(troop.trail), count)

    @cached_property
    def played(self) -> list[Marcher]:
        return list({marcher.id: marcher for marcher in self.marchers()}.values())

    @property
    def longest_march(self) -> int:
        return max((marcher.steps for marcher in self.played), default=0) if self.marches_play else 0

    def arrows(self) -> Iterator[Arrow]:
        for faction in self.world.factions.values():
            for march in faction.marches.values():
                if march.path:
                    yield Arrow(faction, arrow_through(self.atlas, [march.origin, *march.path]), "secret")
        for key, plan in self.outlook.plans.items():
            for planned in plan:
                order, places = planned.order, planned.order.places()
                moves = isinstance(order, OrderMarch | Voyage | Transfer) and len(set(places)) > 1
                if moves and all(place in self.atlas.hearts for place in places):
                    path = arrow_through(self.atlas, places)
                    yield Arrow(self.world.factions[key], path, "secret waiting", planned.row.public_id)

    def frays(self) -> list[tuple[str, int]]:
        places = {*self.world.battles, *(assault.at for assault in self.world.assaults)}
        return [(place, self.atlas.numbers[place]) for place in sorted(places)]

    def signs(self) -> Iterator[tuple[str, str, int, int]]:
        """An icon, its classes, and where it goes: above the territory's name."""
        world = self.world
        found = [(place, "swords", "") for place, _ in self.frays()]
        found += [(claim.at, DEED_SIGNS[claim.deed], "") for claim in world.claims]
        for march in (march for faction in world.factions.values() for march in faction.marches.values()):
            found += [(march.scorch, "flame", "secret")] if march.scorch else []
            found += [(march.end, DEED_SIGNS[march.then], "secret")] if march.then else []
        found += [(each.at, "star", "") for each in world.missions.values() if each.at and not each.done]
        found += [(place, "shield" if mark.secured else "flag", "") for place, mark in world.marks.items()]
        ranks: dict[str, int] = {}
        for place, name, classes in sorted(set(found), key=lambda sign: (sign[2], sign)):
            rank = ranks[place] = ranks.get(place, -1) + 1
            x, y = self.atlas.hearts[place]
            yield name, classes, x + 34 - 27 * rank, y - 42
