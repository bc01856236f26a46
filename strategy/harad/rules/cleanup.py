"""Keeps the records about units, such as marches and passengers, in step with the units' counts."""

from .battle_sides import update_battle
from .constants import COMBAT_UNITS, LUXURIES, MARCHERS, Unit
from .counts import capped, first, minus, only, size, summed
from .state import Faction, Galley, March, Troop
from .troops import galleys_at, landed_at
from .world_state import HaradState


def clean_up(world: HaradState) -> None:
    """Runs after every order and every load, so that equal positions have equal documents."""
    for faction in world.factions.values():
        if faction.troops or faction.marches or faction.ferries or faction.agents:
            _trim_troops(faction)
        if faction.galleys or faction.count("galley"):
            _update_galleys(faction, world.settings.galley_room)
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
        update_battle(world, place, battle)


def _has_troop(world: HaradState, key: str, place: str) -> bool:
    escorts = [each.escort for each in world.caravans.values() if each.sender == key and each.escort]
    away = any(escort.at == place and only(escort.units, COMBAT_UNITS) for escort in escorts)
    return away or bool(world.army(key, place))


def _trim_troops(faction: Faction) -> None:
    left = {place: only(there, MARCHERS) for place, there in faction.units.items()}
    landed: dict[str, dict[Unit, int]] = {}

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
            : faction.at(place).get("spy_network", 0)
        ]
    ]


def _stays(group: Troop | March) -> bool:
    return isinstance(group, March) and not group.path


def _update_galleys(faction: Faction, room: int) -> None:
    """Keeps one record for each galley, and puts each passenger aboard one of them."""
    fleets = []
    for place, there in sorted(faction.units.items()):
        if count := there.get("galley", 0):
            fleet = galleys_at(faction, place)[:count]
            fleet += [Galley(at=place) for _ in range(count - len(fleet))]
            if (passengers := only(there, MARCHERS)) or any(galley.aboard for galley in fleet):
                _assign_passengers(fleet, passengers, room)
            fleets += fleet
    faction.galleys = fleets


def _assign_passengers(fleet: list[Galley], passengers: dict[Unit, int], room: int) -> None:
    for galley in fleet:
        galley.aboard = first(capped(galley.aboard, passengers), room, MARCHERS)
        passengers = minus(passengers, galley.aboard)
    for galley in fleet:
        boarding = first(passengers, room - size(galley.aboard), MARCHERS)
        galley.aboard, passengers = summed([galley.aboard, boarding]), minus(passengers, boarding)
