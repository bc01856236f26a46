"""Which units are still free, and keeping what is said of units in step with their counts."""

from .figures import COMBAT_UNITS, FIGHTERS, LUXURIES, MARCHERS, Unit
from .state import Faction, Galley, March, Modifier, Troop
from .tallies import capped, first, minus, only, size, summed
from .war.sides import take_stock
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


def tidy(world: HaradWorld) -> None:
    """Ends every order and every reading of a file, so that one position has one document."""
    for faction in world.factions.values():
        if faction.troops or faction.marches or faction.ferries or faction.agents:
            _trim_troops(faction)
        if faction.galleys or faction.count("galley"):
            _berth(faction, world.settings.galley_room)
        if faction.imported:
            faction.imported = capped(
                faction.imported, {good: faction.treasury.get(good, 0) for good in LUXURIES}
            )
    world.modifiers = {
        key: modifier
        for key, modifier in sorted(world.modifiers.items())
        if not (modifier.of and modifier.at) or _has_troop(world, modifier.of, modifier.at)
    }
    for place, battle in world.battles.items():
        take_stock(world, place, battle)


def _has_troop(world: HaradWorld, key: str, place: str) -> bool:
    escorts = [each.escort for each in world.caravans.values() if each.sender == key and each.escort]
    away = any(escort.at == place and only(escort.units, COMBAT_UNITS) for escort in escorts)
    return away or bool(world.army(key, place))


def _trim_troops(faction: Faction) -> None:
    left = {place: only(there, MARCHERS) for place, there in faction.units.items()}

    def keep(place: str, group: Troop | March) -> bool:
        group.units = capped(group.units, left.get(place, {}))
        left[place] = minus(left.get(place, {}), group.units)
        return bool(group.units)

    faction.troops = [troop for troop in faction.troops if keep(troop.at, troop)]
    by_rank = sorted(faction.marches.items(), key=lambda pair: pair[1].rank)
    faction.marches = dict(sorted((key, march) for key, march in by_rank if keep(march.origin, march)))
    for ferry in faction.ferries:
        ferry.units = capped(ferry.units, faction.at(ferry.at))
    faction.ferries = [ferry for ferry in faction.ferries if ferry.units]
    faction.agents = [
        agent
        for place in sorted({agent.at for agent in faction.agents})
        for agent in [each for each in faction.agents if each.at == place][
            : faction.at(place).get("spy_network", 0)
        ]
    ]


def _berth(faction: Faction, room: int) -> None:
    """One record for each galley, and each passenger aboard one of them."""
    fleets = []
    for place, there in sorted(faction.units.items()):
        if count := there.get("galley", 0):
            fleet = galleys_at(faction, place)[:count]
            fleet += [Galley(at=place) for _ in range(count - len(fleet))]
            if (passengers := only(there, MARCHERS)) or any(galley.aboard for galley in fleet):
                _share_out(fleet, passengers, room)
            fleets += fleet
    faction.galleys = fleets


def _share_out(fleet: list[Galley], passengers: dict[Unit, int], room: int) -> None:
    for galley in fleet:
        galley.aboard = first(capped(galley.aboard, passengers), room, MARCHERS)
        passengers = minus(passengers, galley.aboard)
    for galley in fleet:
        boarding = first(passengers, room - size(galley.aboard), MARCHERS)
        galley.aboard, passengers = summed([galley.aboard, boarding]), minus(passengers, boarding)
