"""Settles nations on a generated map: a capital, land around it, and an army that this land can feed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from akeras.engine.documents import Document
from akeras.workshop.geometry.shapes import Point
from strategy.maps.generators.land import Geography

from ..rules.catalogue import HaradCatalogue
from .starting_goods import FARMS, FIRST_TREASURY, SHARE_OF_FOOD_EATEN, army_fed_by, first_fleet, goods_for

SHARE_OF_LAND_OWNED = 0.88


@dataclass(frozen=True)
class Nation:
    key: str
    name: str
    luxury: str
    seafaring: bool = False
    home: Point | None = None  # from 0 to 1, eastward and southward; by default, far from the others
    capital: str | None = None


def settle_nations(
    catalogue: HaradCatalogue, geography: Geography, regions: list[Document], nations: Sequence[Nation]
) -> Document:
    """Writes owners, cities and yields in `regions`, and returns the factions, their units by area.

    A region has a `look` at this stage, and no terrain yet.
    """
    open_land = [area for area in geography.lands if regions[area]["look"] != "mountain"]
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
        nation.key: _found_nation(catalogue, geography, regions, nation, realm)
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
        return by_the_sea, regions[area]["look"] != "forest", nearness

    return max((area for area in land if area not in taken), key=fitness)


def _found_nation(
    catalogue: HaradCatalogue, geography: Geography, regions: list[Document], nation: Nation, realm: list[int]
) -> Document:
    capital = realm[0]
    regions[capital].update(kind="city", look="plain", yields={nation.luxury: 2}, garrison=4)
    if nation.capital:
        regions[capital]["name"] = nation.capital
    # Some rough land becomes farmland, so that the nation can feed itself.
    farms = sorted(realm[1:], key=lambda area: regions[area]["look"] != "plain")
    farms = [area for rank, area in enumerate(farms) if regions[area]["look"] == "plain" or rank < 5]
    if len(farms) > 6:
        on_the_river = [area for area in farms if set(geography.around(area)) & set(geography.stretches)]
        town = (on_the_river or farms)[-1]
        farms.remove(town)
        regions[town].update(kind="city", yields={nation.luxury: 1})
    for rank, area in enumerate(farms):
        regions[area].update(kind="farmland", yields=goods_for(catalogue, FARMS[rank % len(FARMS)]))
    for area in realm:
        regions[area]["owner"] = nation.key
    food = sum(regions[area].get("yields", {}).get(catalogue.rations, 0) for area in realm)
    fleet = first_fleet(catalogue) if nation.seafaring else {}
    fleet_upkeep = sum(
        catalogue.units[ship].upkeep.get(catalogue.rations, 0) * n for ship, n in fleet.items()
    )
    units = {capital: army_fed_by(catalogue, food * SHARE_OF_FOOD_EATEN - fleet_upkeep)}
    if fleet and (harbours := _harbours(geography, capital)):
        units[harbours[0]] = fleet
    treasury = {**goods_for(catalogue, FIRST_TREASURY), nation.luxury: 2}
    return {"name": nation.name, "seafaring": nation.seafaring, "treasury": treasury, "units": units}
