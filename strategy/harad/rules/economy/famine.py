"""Chooses the units that are lost when their upkeep cannot be paid."""

from collections.abc import Mapping

from ..counts import divide_up, minus
from ..troops import free_room
from ..world_state import HaradState


def starving(
    world: HaradState, units: Mapping[str, Mapping[str, int]], missing: Mapping[str, int]
) -> dict[str, dict[str, int]]:
    """By rank and then by territory, among those that use a good that is short. What is left over saves the
    last chosen. `missing` is negative for a good with some to spare."""
    catalogue, lacking = world.catalogue, dict(missing)
    lost: dict[str, dict[str, int]] = {place: {} for place in units}
    if all(count <= 0 for count in lacking.values()):
        return lost
    groups = [
        (unit, place, catalogue.units[unit].upkeep)
        for unit in catalogue.by_rank
        for place in sorted(units)
        if unit in units[place] and catalogue.units[unit].upkeep
    ]
    for unit, place, upkeep in groups:
        needed = max(divide_up(lacking[good], ration) for good, ration in upkeep.items())
        if (count := min(units[place][unit], needed)) > 0:
            lost[place][unit] = count
            lacking |= {good: lacking[good] - count * ration for good, ration in upkeep.items()}
    for unit, place, upkeep in reversed(groups):
        count = min(lost[place].get(unit, 0), *(-lacking[good] // ration for good, ration in upkeep.items()))
        if unit in catalogue.marchers and world.territories[place].is_water:
            count = min(count, free_room(world, minus(units[place], lost[place])))
        if count > 0:
            lost[place] = minus(lost[place], {unit: count})
            lacking |= {good: lacking[good] + count * ration for good, ration in upkeep.items()}
    return lost
