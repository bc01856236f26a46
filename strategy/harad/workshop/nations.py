"""Settles nations on a generated map: a capital, land around it, and an army that this land can feed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from akeras.engine.documents import Document
from akeras.workshop.geometry.shapes import Point
from strategy.maps.generators.land import Geography

from ..rules.constants import PROFILES, Luxury, Unit

SHARE_OF_LAND_OWNED = 0.88
SHARE_OF_FOOD_EATEN = 0.7
FIRST_TREASURY = {"crown": 600, "food": 8, "iron": 6, "gold": 2, "horse": 2}
# Each farm in turn, outward from the capital, so that every nation has some of everything.
FARMS = (
    {"food": 4}, {"food": 2, "iron": 2}, {"food": 5}, {"iron": 3}, {"food": 3, "gold": 1},
    {"food": 3, "horse": 1}, {"food": 2, "iron": 1},
)  # fmt: skip
ARMY_PATTERN: tuple[Unit, ...] = (
    "light_infantry", "light_infantry", "light_infantry", "heavy_infantry", "light_cavalry",
    "heavy_infantry", "heavy_cavalry", "light_infantry",
)  # fmt: skip


@dataclass(frozen=True)
class Nation:
    key: str
    name: str
    luxury: Luxury
    seafaring: bool = False
    home: Point | None = None  # from 0 to 1, eastward and southward; by default, far from the others
    capital: str | None = None


def settle_nations(geography: Geography, regions: list[Document], nations: Sequence[Nation]) -> Document:
    """Writes owners, cities and yields in `regions`, and returns the factions, their units by area."""
    open_land = [area for area in geography.lands if regions[area]["terrain"] != "mountain"]
    around = {area: geography.around(area) for area in geography.lands}
    realms: list[list[int]] = []
    for nation in nations:
        realms.append([_capital(geography, regions, open_land, nation, [realm[0] for realm in realms])])
    free = set(open_land) - {realm[0] for realm in realms}
    for _ in range(round(len(open_land) * SHARE_OF_LAND_OWNED / max(1, len(nations))) - 1):
        for realm in realms:
            if frontier := sorted({other for area in realm for other in around[area]} & free):
                home = geography.shapes[realm[0]].centroid
                realm.append(min(frontier, key=lambda area: home.distance(geography.shapes[area].centroid)))
                free.remove(realm[-1])
    return {
        nation.key: _found_nation(geography, regions, nation, realm)
        for nation, realm in zip(nations, realms, strict=True)
    }


def _harbours(geography: Geography, area: int) -> list[int]:
    return [other for other in geography.around(area) if other in geography.seas]


def _capital(
    geography: Geography, regions: list[Document], land: list[int], nation: Nation, taken: list[int]
) -> int:
    def fitness(area: int) -> tuple[bool, bool, float]:
        here = geography.position(area)
        room = min((math.dist(here, geography.position(other)) for other in taken), default=here[0])
        nearness = -math.dist(here, nation.home) if nation.home else room
        by_the_sea = not nation.seafaring or bool(_harbours(geography, area))
        return by_the_sea, regions[area]["terrain"] != "forest", nearness

    return max((area for area in land if area not in taken), key=fitness)


def _found_nation(
    geography: Geography, regions: list[Document], nation: Nation, realm: list[int]
) -> Document:
    capital = realm[0]
    regions[capital].update(kind="city", terrain="normal", yields={nation.luxury: 2}, garrison=4)
    if nation.capital:
        regions[capital]["name"] = nation.capital
    # Some rough land becomes farmland, so that the nation can feed itself.
    farms = sorted(realm[1:], key=lambda area: regions[area]["terrain"] != "normal")
    farms = [area for rank, area in enumerate(farms) if regions[area]["terrain"] == "normal" or rank < 5]
    if len(farms) > 6:
        on_the_river = [area for area in farms if set(geography.around(area)) & set(geography.stretches)]
        town = (on_the_river or farms)[-1]
        farms.remove(town)
        regions[town].update(kind="city", yields={nation.luxury: 1})
    for rank, area in enumerate(farms):
        regions[area].update(kind="farmland", yields=dict(FARMS[rank % len(FARMS)]))
    for area in realm:
        regions[area]["owner"] = nation.key
    food = sum(regions[area].get("yields", {}).get("food", 0) for area in realm)
    fleet_upkeep = 3 if nation.seafaring else 0
    units: dict[int, dict[Unit, int]] = {capital: army_fed_by(food * SHARE_OF_FOOD_EATEN - fleet_upkeep)}
    if nation.seafaring and (harbours := _harbours(geography, capital)):
        units[harbours[0]] = {"fishing_boat": 2, "trade_ship": 1, "galley": 1}
    treasury = {**FIRST_TREASURY, nation.luxury: 2}
    return {"name": nation.name, "seafaring": nation.seafaring, "treasury": treasury, "units": units}


def army_fed_by(food: float) -> dict[Unit, int]:
    army: dict[Unit, int] = {}
    while food >= PROFILES[unit := ARMY_PATTERN[sum(army.values()) % len(ARMY_PATTERN)]].upkeep:
        army[unit] = army.get(unit, 0) + 1
        food -= PROFILES[unit].upkeep
    return army
