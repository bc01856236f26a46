"""What a faction's land and ships bring, and what its units cost."""

from collections.abc import Mapping

from akeras.engine.schema import add

from ..constants import PRISONERS_PER_FOOD, PROFILES, TERRITORIES_PER_RECRUIT, Good, Unit
from ..counts import divide_up, size, summed
from ..world_state import HaradState


def production(world: HaradState, place: str) -> dict[Good, int]:
    """What the territory gives this turn if it is exploited."""
    territory = world.territories[place]
    if not territory.is_productive:
        return {}
    goods = dict(territory.yields)
    if territory.draught:
        add(goods, territory.draught, 1)
    if territory.stud:
        add(goods, "horse", 1)
    changes = [
        {good: modifier.size}
        for modifier in world.modifiers_on(territory.owner, "production", place)
        for good in ([modifier.good] if modifier.good else goods)
        # A nation's modifier betters what its land already gives; a territory's can bring a new good.
        if good in goods or modifier.at
    ]
    divisor = 2 if territory.burnt else 1
    return {good: count // divisor for good, count in summed([goods, *changes]).items() if count >= divisor}


def food_needed(units: Mapping[Unit, int]) -> int:
    return sum(PROFILES[unit].upkeep * count for unit, count in units.items())


def upkeep(world: HaradState, key: str) -> int:
    """The food for its units, escorts included."""
    away = [each.escort.units for each in world.caravans.values() if each.sender == key and each.escort]
    due = food_needed(summed([*world.factions[key].units.values(), *away]))
    return max(0, due + world.modifier(key, "upkeep")) if due else 0


def prisoners_upkeep(world: HaradState, key: str) -> int:
    return divide_up(size(world.factions[key].prisoners), PRISONERS_PER_FOOD)


def tax(world: HaradState, key: str) -> int:
    everywhere = world.settings.taxed == "owned"
    taxed = sum(everywhere or bool(world.territories[place].exploited) for place in world.lands_of(key))
    return taxed * (world.factions[key].tax_rate or 0)


def recruiting_limit(world: HaradState, key: str) -> int:
    nearest = (len(world.lands_of(key)) + TERRITORIES_PER_RECRUIT // 2) // TERRITORIES_PER_RECRUIT
    return max(0, nearest + world.modifier(key, "recruits"))


def recruits_left(world: HaradState, key: str) -> int:
    return max(0, recruiting_limit(world, key) - world.factions[key].recruited)
