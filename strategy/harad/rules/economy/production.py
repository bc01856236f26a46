"""What a faction's land and ships bring, and what its units cost."""

from akeras.engine.schema import add

from ..bonuses import Bonus, all_units, at_place, on_nation
from ..counts import divide_up, nearest, size, summed, times
from ..entries import Terrain, Unit
from ..state import PlacedModifier
from ..world_state import HaradState


def production(world: HaradState, place: str) -> dict[str, int]:
    """What the territory gives this turn if it is exploited."""
    territory = world.territories[place]
    if not territory.is_productive:
        return {}
    goods, numbers, owner = dict(territory.yields), world.catalogue.numbers, territory.owner
    if territory.draught:
        add(goods, territory.draught, numbers.draught_yield.value)
    if territory.stud:
        add(goods, numbers.stud_good.value, numbers.stud_yield.value)
    changes = [
        {good: bonus.size}
        for bonus in at_place(
            world, owner, "production", place, world.factions[owner].at(place) if owner else {}
        )
        for good in ([bonus.modifier.good] if bonus.modifier.good else goods)
        # A nation's modifier betters what its land already gives; one that is there can bring a new good.
        if good in goods or _is_local(bonus)
    ]
    divisor = numbers.burnt_divisor.value if territory.burnt else 1
    return {good: count // divisor for good, count in summed([goods, *changes]).items() if count >= divisor}


def _is_local(bonus: Bonus) -> bool:
    if isinstance(bonus.modifier, PlacedModifier):
        return bool(bonus.modifier.at)
    return isinstance(bonus.bearer, Terrain | Unit)


def loot_from(world: HaradState, place: str, shares: int) -> dict[str, int]:
    whole = world.catalogue.numbers.harvest_shares.value
    return {good: nearest(count * shares, whole) for good, count in production(world, place).items()}


def work_of(world: HaradState, units: dict[str, int]) -> dict[str, int]:
    """What these units bring each turn."""
    return summed(times(world.catalogue.units[unit].yields, count) for unit, count in units.items())


def upkeep(world: HaradState, key: str) -> dict[str, int]:
    """The goods for its units, escorts included."""
    due = world.catalogue.upkeep_of(all_units(world, key))
    if (rations := world.catalogue.rations) in due:
        add(due, rations, on_nation(world, key, "upkeep"))
    return due


def prisoners_upkeep(world: HaradState, key: str) -> int:
    return divide_up(size(world.factions[key].prisoners), world.catalogue.numbers.prisoners_per_ration.value)


def tax(world: HaradState, key: str) -> int:
    everywhere = world.settings.taxed == "owned"
    taxed = sum(everywhere or bool(world.territories[place].exploited) for place in world.lands_of(key))
    return taxed * (world.factions[key].tax_rate or 0)


def recruiting_limit(world: HaradState, key: str) -> int:
    raised = nearest(len(world.lands_of(key)), world.catalogue.numbers.territories_per_recruit.value)
    return max(0, raised + on_nation(world, key, "recruits"))


def recruits_left(world: HaradState, key: str) -> int:
    return max(0, recruiting_limit(world, key) - world.factions[key].recruited)
