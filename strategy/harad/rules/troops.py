"""Finds which units are free of orders, and moves units between territories."""

from .constants import FIGHTERS, MARCHERS, Unit
from .counts import capped, first, minus, only, size, summed
from .state import Faction, Galley, PlacedModifier, Troop
from .world_state import HaradState


def available_units(faction: Faction, place: str) -> dict[Unit, int]:
    """Combat units and scouts with no march: those that may upgrade, embark or escort."""
    busy = [march.units for march in faction.marches.values() if march.origin == place]
    busy += [troop.units for troop in faction.troops if troop.at == place and not troop.landed]
    return minus(only(faction.at(place), MARCHERS), summed(busy))


def free_to_march(faction: Faction, place: str) -> dict[Unit, int]:
    return minus(available_units(faction, place), _landed_and_idle(faction, place))


def _landed_and_idle(faction: Faction, place: str) -> dict[Unit, int]:
    """A march with no path is given first to the units that have landed, since they can do no other."""
    staying = (each.units for each in faction.marches.values() if each.origin == place and not each.path)
    return minus(summed(troop.units for troop in landed_at(faction, place)), summed(staying))


def landed_at(faction: Faction, place: str) -> list[Troop]:
    return [troop for troop in faction.troops if troop.at == place and troop.landed]


def remove_available(faction: Faction, place: str, units: dict[Unit, int]) -> None:
    """Removes available units from the map, starting with those that have landed."""
    _take_from_landed(faction, place, capped(units, _landed_and_idle(faction, place)))
    faction.remove(place, units)


def mark_as_ordered(faction: Faction, place: str, units: dict[Unit, int], rank: int = 0) -> None:
    """Records that these units have had their order for the turn. Landed ones keep their trail."""
    landed = _take_from_landed(faction, place, units)
    others = Troop(at=place, units=minus(units, summed(troop.units for troop in landed)), rank=rank)
    faction.troops += [troop for troop in (*landed, others) if troop.units]


def _take_from_landed(faction: Faction, place: str, units: dict[Unit, int]) -> list[Troop]:
    drawn = []
    for troop in landed_at(faction, place):
        share = capped(units, troop.units)
        drawn.append(Troop(at=place, units=share, trail=list(troop.trail), arrived=troop.arrived))
        troop.units, units = minus(troop.units, share), minus(units, share)
    return drawn


def next_arrival(world: HaradState) -> int:
    return 1 + max((troop.arrived for each in world.factions.values() for troop in each.troops), default=0)


def following_modifiers(
    world: HaradState, key: str, place: str, leaving: dict[Unit, int]
) -> list[PlacedModifier]:
    """The modifiers that leave with these units, when they are half the army or more. Call it first."""
    going = size(only(leaving, FIGHTERS))
    if not going or 2 * going < size(world.army(key, place)):
        return []
    return [modifier for modifier in world.modifiers.values() if (modifier.of, modifier.at) == (key, place)]


def move_units(world: HaradState, key: str, origin: str, to: str, units: dict[Unit, int]) -> None:
    for modifier in following_modifiers(world, key, origin, units):
        modifier.at = to
    world.factions[key].place(to, units)
    world.factions[key].remove(origin, units)


def galleys_at(faction: Faction, place: str) -> list[Galley]:
    return [galley for galley in faction.galleys if galley.at == place]


def room_at(world: HaradState, key: str, water: str) -> int:
    there = world.factions[key].at(water)
    return there.get("galley", 0) * world.settings.galley_room - size(only(there, MARCHERS))


def excess_passengers(world: HaradState, key: str, water: str) -> dict[Unit, int]:
    """The passengers beyond the room of the galleys that are left."""
    return first(world.factions[key].at(water), -room_at(world, key, water), MARCHERS)


def drown(world: HaradState, key: str, place: str) -> dict[Unit, int]:
    lost = excess_passengers(world, key, place) if world.territories[place].is_water else {}
    world.factions[key].remove(place, lost)
    return lost
