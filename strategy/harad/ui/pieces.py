"""What happens on the map: battles, marches as arrows, and marches as they were played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from shapely import LineString
from shapely.ops import substring

from akeras.table.ui.arrows import Arrow, draw_arrows
from akeras.table.ui.tokens import SHIELD, Token
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.counts import only, size
from ..rules.orders.march import OrderMarch
from ..rules.orders.passengers import Transfer
from ..rules.orders.sea import Voyage
from ..rules.world import HaradWorld
from .map_layout import MapLayout, Spot
from .svg_paths import line_through

BELOW_NAME = 13
DEED_SIGNS = {"pillage": "pillage", "scorch": "flame", "annex": "flag", "waylay": "caravan"}


@dataclass(frozen=True)
class Marcher:
    id: str
    token: Token
    path: str
    steps: int


def station(layout: MapLayout, place: str) -> Spot:
    x, y = layout.centres[place]
    return x, y + BELOW_NAME


@lru_cache(maxsize=1024)
def arrow_through(layout: MapLayout, places: tuple[str, ...]) -> str:
    """From the edge of one token to the edge of the other."""
    line = LineString([station(layout, place) for place in places])
    clear = min(20, line.length / 4)
    return line_through(substring(line, clear, line.length - 1.6 * clear).coords)


def draw_route(layout: MapLayout, places: Sequence[str]) -> str:
    """The route that a panel proposes, as a layer of the map."""
    arrows = [Arrow.along(arrow_through(layout, tuple(places)), "var(--accent)")] if places else []
    return draw_arrows(arrows, layout.view_box, layer="lit-way")


class Pieces:
    def __init__(self, viewer_context: ViewerContext[HaradWorld], layout: MapLayout) -> None:
        self.viewer_context, self.world, self.layout = viewer_context, viewer_context.world, layout

    @property
    def marches_play(self) -> bool:
        return self.world.table.phase == "setup" and self.world.settings.marches == "together"

    def marchers(self) -> Iterator[Marcher]:
        for key, faction in (
            self.world.factions.items() if self.world.table.phase in ("planning", "setup") else ()
        ):
            for troop in faction.troops:
                if troop.trail and (count := size(only(troop.units, self.world.catalogue.combat_units))):
                    places = [*troop.trail, troop.at]
                    path = line_through(station(self.layout, place) for place in places)
                    token = Token(SHIELD, faction.colour, faction.sign, count)
                    yield Marcher(".".join([key, *places]), token, path, len(troop.trail))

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
                    path = arrow_through(self.layout, (march.origin, *march.path))
                    yield Arrow.along(path, faction.colour, secret=True)
        for key, plan in self.viewer_context.listed_plans.items():
            for planned in plan:
                order, places = planned.order, planned.order.places()
                moves = isinstance(order, OrderMarch | Voyage | Transfer) and len(set(places)) > 1
                if moves and all(place in self.layout.centres for place in places):
                    path = arrow_through(self.layout, places)
                    yield Arrow.along(
                        path, self.world.factions[key].colour, planned.row.public_id, secret=True
                    )

    def frays(self) -> list[tuple[str, int]]:
        places = {*self.world.battles, *(assault.at for assault in self.world.assaults)}
        return [(place, self.layout.numbers[place]) for place in sorted(places)]

    def closed(self) -> list[tuple[str, int]]:
        places = {each.at for each in self.world.modifiers.values() if each.at and each.effect == "closed"}
        return [
            (place, self.layout.numbers[place]) for place in sorted(places) if self.world.is_closed(place)
        ]

    def signs(self) -> Iterator[tuple[str, str, int, int]]:
        """An icon, its classes, and where it goes: above the territory's name."""
        world = self.world
        found = [(place, "swords", "") for place, _ in self.frays()]
        found += [(place, "barrier", "") for place, _ in self.closed()]
        found += [
            (claim.at, DEED_SIGNS[claim.deed], "secret" if claim.deed == "waylay" else "")
            for claim in world.claims
        ]
        for march in (march for faction in world.factions.values() for march in faction.marches.values()):
            found += [(march.scorch, "flame", "secret")] if march.scorch else []
            found += [(march.end, DEED_SIGNS[march.then], "secret")] if march.then else []
        found += [(each.at, "star", "") for each in world.missions.values() if each.at and not each.done]
        found += [(place, "shield" if mark.secured else "flag", "") for place, mark in world.marks.items()]
        ranks: dict[str, int] = {}
        for place, name, classes in sorted(set(found), key=lambda sign: (sign[2], sign)):
            rank = ranks[place] = ranks.get(place, -1) + 1
            x, y = self.layout.centres[place]
            yield name, classes, x + 34 - 27 * rank, y - 42
