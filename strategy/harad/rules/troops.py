"""Which units are still free, and taking them from one place to another."""

from .constants import FIGHTERS, MARCHERS, Unit
from .counts import capped, first, minus, only, size, summed
from .state import Faction, Galley, PlacedModifier, Troop
from .world_state import HaradState


def at_hand(faction: Faction, place: str) -> dict[Unit, int]:
    """Combat units and scouts with no march: those that may upgrade, embark or escort."""
    busy = [march.units for march in faction.marches.values() if march.origin == place]
    busy += [troop.units for troop in faction.troops if troop.at == place and not troop.landed]
    return minus(only(faction.at(place), MARCHERS), summed(busy))


def free_to_march(faction: Faction, place: str) -> dict[Unit, int]:
    return minus(at_hand(faction, place), _landed_and_idle(faction, place))


def _landed_and_idle(faction: Faction, place: str) -> dict[Unit, int]:
    """A march with no path is given first to the units that have landed, since they can do no other."""
    staying = (each.units for each in faction.marches.values() if each.origin == place and not each.path)
    return minus(summed(troop.units for troop in landed_at(faction, place)), summed(staying))


def landed_at(faction: Faction, place: str) -> list[Troop]:
    return [troop for troop in faction.troops if troop.at == place and troop.landed]


def take_away(faction: Faction, place: str, units: dict[Unit, int]) -> None:
    """Takes units at hand off the map: first those that have landed, since they can do least."""
    _draw_landed(faction, place, capped(units, _landed_and_idle(faction, place)))
    faction.remove(place, units)


def engage(faction: Faction, place: str, units: dict[Unit, int], rank: int = 0) -> None:
    """These units have had their order where they stand. Those that landed still know their way back."""
    landed = _draw_landed(faction, place, units)
    others = Troop(at=place, units=minus(units, summed(troop.units for troop in landed)), rank=rank)
    faction.troops += [troop for troop in (*landed, others) if troop.units]


def _draw_landed(faction: Faction, place: str, units: dict[Unit, int]) -> list[Troop]:
    drawn = []
    for troop in landed_at(faction, place):
        share = capped(units, troop.units)
        drawn.append(Troop(at=place, units=share, trail=list(troop.trail), arrived=troop.arrived))
        troop.units, units = minus(troop.units, share), minus(units, share)
    return drawn


def next_arrival(world: HaradState) -> int:
    return 1 + max((troop.arrived for each in world.factions.values() for troop in each.troops), default=0)


def standards(world: HaradState, key: str, place: str, leaving: dict[Unit, int]) -> list[PlacedModifier]:
    """A troop's modifiers follow the larger part of it. Ask before the units leave."""
    going = size(only(leaving, FIGHTERS))
    if not going or 2 * going < size(world.army(key, place)):
        return []
    return [modifier for modifier in world.modifiers.values() if (modifier.of, modifier.at) == (key, place)]


def shift(world: HaradState, key: str, origin: str, to: str, units: dict[Unit, int]) -> None:
    for modifier in standards(world, key, origin, units):
        modifier.at = to
    world.factions[key].place(to, units)
    world.factions[key].remove(origin, units)


def galleys_at(faction: Faction, place: str) -> list[Galley]:
    return [galley for galley in faction.galleys if galley.at == place]


def room_at(world: HaradState, key: str, water: str) -> int:
    there = world.factions[key].at(water)
    return there.get("galley", 0) * world.settings.galley_room - size(only(there, MARCHERS))


def overboard(world: HaradState, key: str, water: str) -> dict[Unit, int]:
    """The passengers beyond the room of the galleys that are left."""
    return first(world.factions[key].at(water), -room_at(world, key, water), MARCHERS)


def drown(world: HaradState, key: str, place: str) -> dict[Unit, int]:
    lost = overboard(world, key, place) if world.territories[place].is_water else {}
    world.factions[key].remove(place, lost)
    return lost
