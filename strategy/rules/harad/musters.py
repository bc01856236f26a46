"""Which units are still free, and taking them from one place to another."""

from .figures import FIGHTERS, MARCHERS, Unit
from .state import Faction, Galley, Modifier, Troop
from .tallies import first, minus, only, size, summed
from .world import HaradWorld


def at_hand(faction: Faction, place: str) -> dict[Unit, int]:
    """Combat units and scouts with no march: those that may upgrade, embark or escort."""
    busy = [march.units for march in faction.marches.values() if march.origin == place]
    busy += [troop.units for troop in faction.troops if troop.at == place and not troop.landed]
    return minus(only(faction.at(place), MARCHERS), summed(busy))


def free_to_march(faction: Faction, place: str) -> dict[Unit, int]:
    return minus(at_hand(faction, place), summed(troop.units for troop in landed_at(faction, place)))


def landed_at(faction: Faction, place: str) -> list[Troop]:
    return [troop for troop in faction.troops if troop.at == place and troop.landed]


def take_away(faction: Faction, place: str, units: dict[Unit, int]) -> None:
    """Takes units at hand off the map: first those that have landed, since they can do least."""
    faction.remove(place, units)
    for troop in landed_at(faction, place):
        troop.units, units = minus(troop.units, units), minus(units, troop.units)


def next_arrival(world: HaradWorld) -> int:
    return 1 + max((troop.arrived for each in world.factions.values() for troop in each.troops), default=0)


def standards(world: HaradWorld, key: str, place: str, leaving: dict[Unit, int]) -> list[Modifier]:
    """A troop's modifiers follow the larger part of it. Ask before the units leave."""
    going = size(only(leaving, FIGHTERS))
    if not going or 2 * going < size(world.army(key, place)):
        return []
    return [modifier for modifier in world.modifiers.values() if (modifier.of, modifier.at) == (key, place)]


def shift(world: HaradWorld, key: str, origin: str, to: str, units: dict[Unit, int]) -> None:
    for modifier in standards(world, key, origin, units):
        modifier.at = to
    world.factions[key].place(to, units)
    world.factions[key].remove(origin, units)


def galleys_at(faction: Faction, place: str) -> list[Galley]:
    return [galley for galley in faction.galleys if galley.at == place]


def room_at(world: HaradWorld, key: str, water: str) -> int:
    there = world.factions[key].at(water)
    return there.get("galley", 0) * world.settings.galley_room - size(only(there, MARCHERS))


def overboard(world: HaradWorld, key: str, water: str) -> dict[Unit, int]:
    """The passengers beyond the room of the galleys that are left."""
    return first(world.factions[key].at(water), -room_at(world, key, water), MARCHERS)


def drown(world: HaradWorld, key: str, place: str) -> dict[Unit, int]:
    lost = overboard(world, key, place) if world.territories[place].is_water else {}
    world.factions[key].remove(place, lost)
    return lost
