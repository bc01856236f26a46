"""Finds which units are free of orders, and moves units between territories."""

from collections.abc import Mapping

from .counts import capped, first, minus, only, size, summed
from .state import Faction, Galley, PlacedModifier, Troop
from .world_state import HaradState


def available_units(world: HaradState, faction: Faction, place: str) -> dict[str, int]:
    """Combat units and scouts with no march: those that may upgrade, embark or escort."""
    busy = [march.units for march in faction.marches.values() if march.origin == place]
    busy += [troop.units for troop in faction.troops if troop.at == place and not troop.landed]
    return minus(only(faction.at(place), world.catalogue.marchers), summed(busy))


def free_to_march(world: HaradState, faction: Faction, place: str) -> dict[str, int]:
    return minus(available_units(world, faction, place), _landed_and_idle(faction, place))


def _landed_and_idle(faction: Faction, place: str) -> dict[str, int]:
    """A march with no path is given first to the units that have landed, since they can do no other."""
    staying = (each.units for each in faction.marches.values() if each.origin == place and not each.path)
    return minus(summed(troop.units for troop in landed_at(faction, place)), summed(staying))


def landed_at(faction: Faction, place: str) -> list[Troop]:
    return [troop for troop in faction.troops if troop.at == place and troop.landed]


def remove_available(faction: Faction, place: str, units: dict[str, int]) -> None:
    """Removes available units from the map, starting with those that have landed."""
    _take_from_landed(faction, place, capped(units, _landed_and_idle(faction, place)))
    faction.remove(place, units)


def mark_as_ordered(faction: Faction, place: str, units: dict[str, int], rank: int = 0) -> None:
    """Records that these units have had their order for the turn. Landed ones keep their trail."""
    landed = _take_from_landed(faction, place, units)
    others = Troop(at=place, units=minus(units, summed(troop.units for troop in landed)), rank=rank)
    faction.troops += [troop for troop in (*landed, others) if troop.units]


def _take_from_landed(faction: Faction, place: str, units: dict[str, int]) -> list[Troop]:
    drawn = []
    for troop in landed_at(faction, place):
        share = capped(units, troop.units)
        drawn.append(Troop(at=place, units=share, trail=list(troop.trail), arrived=troop.arrived))
        troop.units, units = minus(troop.units, share), minus(units, share)
    return drawn


def next_arrival(world: HaradState) -> int:
    return 1 + max((troop.arrived for each in world.factions.values() for troop in each.troops), default=0)


def following_modifiers(
    world: HaradState, key: str, place: str, leaving: dict[str, int]
) -> list[PlacedModifier]:
    """The modifiers that leave with these units, when they are half the army or more. Call it first."""
    going = size(only(leaving, world.catalogue.fighters))
    if not going or 2 * going < size(world.army(key, place)):
        return []
    return [modifier for modifier in world.modifiers.values() if (modifier.of, modifier.at) == (key, place)]


def move_units(world: HaradState, key: str, origin: str, to: str, units: dict[str, int]) -> None:
    for modifier in following_modifiers(world, key, origin, units):
        modifier.at = to
    world.factions[key].place(to, units)
    world.factions[key].remove(origin, units)


def galleys_at(faction: Faction, place: str) -> list[Galley]:
    return [galley for galley in faction.galleys if galley.at == place]


def kind_of(world: HaradState, key: str, galley: Galley) -> str:
    return galley.unit or next(iter(only(world.factions[key].at(galley.at), world.catalogue.warships)))


def room_of(world: HaradState, key: str, galley: Galley) -> int:
    return world.catalogue.units[kind_of(world, key, galley)].room


def note_kinds(world: HaradState, key: str, *places: str) -> None:
    """Call it before warships join others, so that each keeps its own points and passengers."""
    for galley in world.factions[key].galleys:
        if galley.at in places:
            galley.unit = kind_of(world, key, galley)


def free_room(world: HaradState, units: Mapping[str, int]) -> int:
    """The room aboard the warships among these units, less their passengers."""
    catalogue = world.catalogue
    room = sum(catalogue.units[ship].room * count for ship, count in only(units, catalogue.warships).items())
    return room - size(only(units, catalogue.marchers))


def room_at(world: HaradState, key: str, water: str) -> int:
    return free_room(world, world.factions[key].at(water))


def excess_passengers(world: HaradState, key: str, water: str) -> dict[str, int]:
    """The passengers beyond the room of the galleys that are left."""
    return first(world.factions[key].at(water), -room_at(world, key, water), world.catalogue.marchers)


def drown(world: HaradState, key: str, place: str) -> dict[str, int]:
    lost = excess_passengers(world, key, place) if world.territories[place].is_water else {}
    world.factions[key].remove(place, lost)
    return lost
