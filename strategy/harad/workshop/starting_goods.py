"""What new land yields and what a new nation starts with, in the keys of the campaign's catalogue."""

from collections.abc import Mapping
from itertools import cycle
from typing import Literal

from akeras.engine.catalogue.house_rules import FIRST_EDITION
from akeras.engine.documents import Document

from ..rules.catalogue import EDITIONS, HaradCatalogue
from ..rules.constants import OPEN_GROUND
from ..rules.counts import summed
from ..rules.entries import Look, Unit

# What a good is used for. The catalogue names the good that has each use.
Use = Literal["money", "rations", "metal", "bullion", "mounts"]
Recipe = Mapping[Use, int]

FRESH_YIELD: Recipe = {"rations": 2}
FIRST_TREASURY: Recipe = {"money": 600, "rations": 8, "metal": 6, "bullion": 2, "mounts": 2}
# Each farm in turn, outward from the capital, so that every nation has some of everything.
FARMS: tuple[Recipe, ...] = (
    {"rations": 4}, {"rations": 2, "metal": 2}, {"rations": 5}, {"metal": 3}, {"rations": 3, "bullion": 1},
    {"rations": 3, "mounts": 1}, {"rations": 2, "metal": 1},
)  # fmt: skip
SHARE_OF_FOOD_EATEN = 0.7
# Each recruit in turn, as its place among the combat units by rank.
ARMY_PATTERN = (0, 0, 0, 1, 2, 1, 3, 0)
FIRST_FLEET = {"fishing": 2, "trader": 1, "warship": 1}


def rulebook() -> HaradCatalogue:
    catalogue = EDITIONS[FIRST_EDITION].catalogue
    assert isinstance(catalogue, HaradCatalogue)
    return catalogue


def goods_for(catalogue: HaradCatalogue, recipe: Recipe) -> dict[str, int]:
    bullion = (good.key for good in catalogue.goods.values() if "bullion" in good.tags and not good.hidden)
    keys: dict[Use, str | None] = {
        "money": catalogue.money,
        "rations": catalogue.rations,
        "metal": catalogue.numbers.spoils_good.value,
        "mounts": catalogue.numbers.stud_good.value,
        "bullion": next(bullion, None),
    }
    return summed({key: count} for use, count in recipe.items() if (key := keys[use]))


def fresh_land(catalogue: HaradCatalogue) -> Document:
    """So that a map can be played as soon as it is traced."""
    return {"kind": "farmland", "yields": goods_for(catalogue, FRESH_YIELD)}


def terrain_for(catalogue: HaradCatalogue, *looks: Look) -> str:
    """A terrain with the first of these looks that the campaign has, or else open ground."""
    known = [terrain for terrain in catalogue.terrains.values() if not terrain.hidden]
    found = (each.key for look in looks if look != "plain" for each in known if each.look == look)
    return next(found, OPEN_GROUND)


def army_fed_by(catalogue: HaradCatalogue, food: float) -> dict[str, int]:
    kinds = _open_to_all(catalogue, catalogue.combat_units)
    army: dict[str, int] = {}
    for rank in cycle(ARMY_PATTERN if kinds else ()):
        unit = kinds[rank % len(kinds)]
        # One that eats nothing still counts, or the army would have no end.
        if (food := food - unit.upkeep.get(catalogue.rations, 1)) < 0:
            break
        army[unit.key] = army.get(unit.key, 0) + 1
    return army


def first_fleet(catalogue: HaradCatalogue) -> dict[str, int]:
    ships = _open_to_all(catalogue, catalogue.ships)
    return summed(
        {ship.key: count}
        for tag, count in FIRST_FLEET.items()
        if (ship := next((each for each in ships if tag in each.tags), None))
    )


def _open_to_all(catalogue: HaradCatalogue, keys: tuple[str, ...]) -> list[Unit]:
    return [unit for key in keys if not (unit := catalogue.units[key]).requires and not unit.hidden]
