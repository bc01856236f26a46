"""The map's layers of owners and of yields."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import shapely

from ..rules.economy.production import production
from ..rules.state import Faction
from ..rules.world import HaradWorld
from .map_layout import MapLayout
from .svg_paths import line_through, path_of

BAND = 9
YIELD_WIDTH = 30


@dataclass(frozen=True)
class OwnedArea:
    key: str
    faction: Faction
    outline: str
    centres: str  # a path whose corners are marked with the emblem


def owned_areas(world: HaradWorld, layout: MapLayout) -> list[OwnedArea]:
    lands: dict[str, list[str]] = {}
    for place, territory in world.territories.items():
        if territory.owner:
            lands.setdefault(territory.owner, []).append(place)
    return [
        OwnedArea(key, world.factions[key], *_outline(layout, tuple(lands[key]))) for key in sorted(lands)
    ]


@lru_cache(maxsize=256)
def _outline(layout: MapLayout, places: tuple[str, ...]) -> tuple[str, str]:
    """Drawn half a band inside the frontier, so that two neighbours' bands lie side by side."""
    whole = shapely.union_all([layout.shapes[place].buffer(1.5, quad_segs=1) for place in places])
    inner = whole.buffer(-2 - BAND / 2, quad_segs=2)
    outline = path_of((whole if inner.is_empty else inner).simplify(0.9))
    return outline, line_through(layout.centres[place] for place in places)


@dataclass(frozen=True)
class YieldBadge:
    x: int
    y: int
    idle: bool
    goods: list[tuple[int, str, int]]  # offset, good, count

    @property
    def width(self) -> int:
        return len(self.goods) * YIELD_WIDTH + 6


def yield_badges(world: HaradWorld, layout: MapLayout) -> Iterator[YieldBadge]:
    for place, territory in world.territories.items():
        if goods := world.in_reading_order(production(world, place)):
            x, y = layout.centres[place]
            row = [(4 + rank * YIELD_WIDTH, good, count) for rank, (good, count) in enumerate(goods.items())]
            yield YieldBadge(x - len(row) * YIELD_WIDTH // 2 - 3, y + 32, not territory.exploited, row)


def yield_inputs(world: HaradWorld) -> object:
    """What changes a yield, beside the land itself: modifiers, and who holds an entry that bears one."""
    bearers = world.catalogue.bearers
    goods = [each.key for each in bearers.get(("goods", "production"), ())]
    holdings = [
        (
            [(good in faction.treasury, good in faction.imported) for good in goods],
            ("technologies", "production") in bearers and faction.technologies,
            ("units", "production") in bearers and faction.units,
        )
        for faction in world.factions.values()
    ]
    return world.modifiers, holdings, world.house_rules.document
