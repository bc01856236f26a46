"""Keeps the records about units, such as marches and passengers, in step with the units' counts."""

from collections import Counter

from .battle_sides import update_battle
from .counts import capped, first, minus, only, size, summed
from .state import Faction, Galley, March, Troop
from .troops import galleys_at, landed_at
from .world_state import HaradState


def clean_up(world: HaradState, alone: str | None = None) -> None:
    """Runs after every order and every load, so that equal positions have equal documents.

    `alone` names the only faction that has changed.
    """
    catalogue = world.catalogue
    for faction in [world.factions[alone]] if alone else world.factions.values():
        if faction.troops or faction.marches or faction.ferries or faction.agents:
            _trim_troops(world, faction)
        if faction.galleys or faction.count(*catalogue.warships):
            _update_galleys(world, faction)
        if faction.imported:
            faction.imported = capped(
                faction.imported, {good: faction.treasury.get(good, 0) for good in catalogue.luxuries}
            )
        if faction.subjects:
            faction.subjects = sorted((Counter(faction.subjects) & Counter(faction.technologies)).elements())
    world.modifiers = {
        key: modifier
        for key, modifier in sorted(world.modifiers.items())
        if not (modifier.of and modifier.at) or _has_troop(world, modifier.of, modifier.at)
    }
    for place, battle in world.battles.items():
        update_battle(world, place, battle)


def _has_troop(world: HaradState, key: str, place: str) -> bool:
    escorts = [each.escort for each in world.caravans.values() if each.sender == key and each.escort]
    away = any(escort.at == place and only(escort.units, world.catalogue.combat_units) for escort in escorts)
    return away or bool(world.army(key, place))


def _trim_troops(world: HaradState, faction: Faction) -> None:
    places = {troop.at for troop in faction.troops} | {march.origin for march in faction.marches.values()}
    left = {place: only(faction.at(place), world.catalogue.marchers) for place in places}
    landed: dict[str, dict[str, int]] = {}

    def keep(place: str, group: Troop | March) -> bool:
        # Units that have landed may also have a march with no path.
        shared = capped(group.units, landed.get(place, {})) if _stays(group) else {}
        others = capped(minus(group.units, shared), left.get(place, {}))
        landed[place] = minus(landed.get(place, {}), shared)
        left[place] = minus(left.get(place, {}), others)
        group.units = capped(group.units, summed([shared, others]))
        return bool(group.units)

    faction.troops = [troop for troop in faction.troops if keep(troop.at, troop)]
    landed |= {place: summed(troop.units for troop in landed_at(faction, place)) for place in left}
    by_rank = sorted(faction.marches.items(), key=lambda pair: pair[1].rank)
    faction.marches = dict(sorted((key, march) for key, march in by_rank if keep(march.origin, march)))
    for ferry in faction.ferries:
        ferry.units = capped(ferry.units, faction.at(ferry.at))
    faction.ferries = [ferry for ferry in faction.ferries if ferry.units]
    faction.agents = [
        agent
        for place in sorted({agent.at for agent in faction.agents})
        for agent in [each for each in faction.agents if each.at == place][
            : size(only(faction.at(place), world.catalogue.spies))
        ]
    ]


def _stays(group: Troop | March) -> bool:
    return isinstance(group, March) and not group.path


def _update_galleys(world: HaradState, faction: Faction) -> None:
    """Keeps one record for each warship, and puts each passenger aboard one of them."""
    fleets = []
    for place, there in sorted(faction.units.items()):
        if ships := only(there, world.catalogue.warships):
            fleet = _one_record_each(galleys_at(faction, place), ships, place)
            if (passengers := only(there, world.catalogue.marchers)) or any(
                galley.aboard for galley, _ in fleet
            ):
                _assign_passengers(world, fleet, passengers)
            for galley, kind in fleet:
                galley.unit = kind if len(ships) > 1 else None
                fleets.append(galley)
    faction.galleys = fleets


def _one_record_each(records: list[Galley], ships: dict[str, int], place: str) -> list[tuple[Galley, str]]:
    left, fleet = dict(sorted(ships.items())), []
    for galley in records:
        if (kind := galley.unit or next(iter(left), "")) in left:
            fleet.append((galley, kind))
            left = minus(left, {kind: 1})
    return fleet + [(Galley(at=place), kind) for kind, count in left.items() for _ in range(count)]


def _assign_passengers(
    world: HaradState, fleet: list[tuple[Galley, str]], passengers: dict[str, int]
) -> None:
    units, marchers = world.catalogue.units, world.catalogue.marchers
    for galley, kind in fleet:
        galley.aboard = first(capped(galley.aboard, passengers), units[kind].room, marchers)
        passengers = minus(passengers, galley.aboard)
    for galley, kind in fleet:
        boarding = first(passengers, units[kind].room - size(galley.aboard), marchers)
        galley.aboard, passengers = summed([galley.aboard, boarding]), minus(passengers, boarding)
