"""The layers that follow the land: who owns it, and what it yields."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import shapely

from ..rules.economy.production import production
from ..rules.labels import in_reading_order
from ..rules.state import Faction
from ..rules.world import HaradWorld
from .map_layout import Atlas
from .svg_paths import line_through, path_of

BAND = 9
YIELD_WIDTH = 30


@dataclass(frozen=True)
class Realm:
    key: str
    faction: Faction
    outline: str
    hearts: str  # a path whose corners are marked with the emblem


def realms_of(world: HaradWorld, atlas: Atlas) -> list[Realm]:
    lands: dict[str, list[str]] = {}
    for place, territory in world.territories.items():
        if territory.owner:
            lands.setdefault(territory.owner, []).append(place)
    return [Realm(key, world.factions[key], *_outline(atlas, tuple(lands[key]))) for key in sorted(lands)]


@lru_cache(maxsize=256)
def _outline(atlas: Atlas, places: tuple[str, ...]) -> tuple[str, str]:
    """Drawn half a band inside the frontier, so that two neighbours' bands lie side by side."""
    whole = shapely.union_all([atlas.shapes[place].buffer(1.5, quad_segs=1) for place in places])
    inner = whole.buffer(-2 - BAND / 2, quad_segs=2)
    outline = path_of((whole if inner.is_empty else inner).simplify(0.9))
    return outline, line_through(atlas.hearts[place] for place in places)


@dataclass(frozen=True)
class Harvest:
    x: int
    y: int
    idle: bool
    goods: list[tuple[int, str, int]]  # offset, good, count

    @property
    def width(self) -> int:
        return len(self.goods) * YIELD_WIDTH + 6


def harvests_of(world: HaradWorld, atlas: Atlas) -> Iterator[Harvest]:
    for place, territory in world.territories.items():
        if goods := in_reading_order(production(world, place)):
            x, y = atlas.hearts[place]
            row = [(4 + rank * YIELD_WIDTH, good, count) for rank, (good, count) in enumerate(goods.items())]
            yield Harvest(x - len(row) * YIELD_WIDTH // 2 - 3, y + 32, not territory.exploited, row)
