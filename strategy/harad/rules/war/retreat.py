"""Leaving a battle, by choice or in defeat."""

from dataclasses import dataclass, replace

from ..counts import first, minus, only, size, summed
from ..movement.paths import blocking_city_owner, can_enter, waters_around
from ..state import Battle, Troop
from ..troops import galleys_at, move_units, next_arrival, note_kinds, room_at
from ..world_state import HaradState


@dataclass(frozen=True)
class Retreat:
    by: str
    units: dict[str, int]
    to: str | None  # None: nowhere to go
    forced: bool = False
    returning: bool = False  # to where it came from


def exits(world: HaradState, place: str, key: str, units: dict[str, int]) -> list[str]:
    """The territories that a defender may retreat to, by key. A river does not stop a retreat."""
    if world.territories[place].is_water:
        ways = [to for to in waters_around(world, place) if not blocking_city_owner(world, key, to)]
    else:
        ways = [
            to
            for to in world.around(place)
            if can_enter(world, units, to) and not world.is_enemy_city(to, key)
        ]
    return [to for to in ways if not world.enemies_at(to, key) and not world.is_closed(to)]


def plan_retreats(
    world: HaradState, place: str, battle: Battle, key: str, chosen: str | None = None
) -> list[Retreat]:
    """Where each of a faction's troops would go. `chosen` replaces a defender's own refuge."""
    faction = world.factions[key]
    everyone = only(faction.at(place), world.catalogue.engaged)
    on_water = world.territories[place].is_water
    troops = [troop for troop in faction.troops if troop.at == place and not on_water]
    returning = [troop for troop in troops if troop.trail]
    if battle.side_of(key) == "defender":
        # Troops that landed fall back on their galleys when their side has no land at hand.
        stranded = not chosen and not _refuge(world, place, key, everyone)
        returning = [troop for troop in returning if stranded and world.territories[troop.trail[-1]].is_water]
    back = _go_back(world, key, returning)
    others = minus(everyone, summed(troop.units for troop in returning))
    if not others:
        return back
    refuge = _refuge(world, place, key, others, chosen)
    if not on_water and not only(others, world.catalogue.combat_units):
        # Scouts that lay in wait leave with the army that they served.
        dry = [each.to for each in back if each.to and not world.territories[each.to].is_water]
        refuge = dry[0] if dry else refuge
    tired = summed(troop.units for troop in troops if troop.forced and troop not in returning)
    parts = [Retreat(key, minus(others, tired), refuge), Retreat(key, tired, refuge, forced=True)]
    return back + [part for part in parts if part.units]


def _refuge(
    world: HaradState, place: str, key: str, units: dict[str, int], chosen: str | None = None
) -> str | None:
    ways, on_water = exits(world, place, key, units), world.territories[place].is_water
    if chosen:
        return chosen if chosen in ways else None
    friendly = [to for to in ways if on_water or world.territories[to].owner in world.side_of(key)]
    return min(friendly, key=lambda to: not on_water and world.territories[to].owner != key, default=None)


def _go_back(world: HaradState, key: str, troops: list[Troop]) -> list[Retreat]:
    found: list[Retreat] = []
    for troop in troops:
        origin = troop.trail[-1]
        to = None if world.is_enemy_city(origin, key) or world.is_closed(origin) else origin
        retreat = Retreat(key, troop.units, to, troop.forced, returning=True)
        if world.territories[origin].is_water:
            room = room_at(world, key, origin) - sum(size(each.units) for each in found if each.to == origin)
            aboard = first(
                troop.units, room, (*reversed(world.catalogue.combat_units), *world.catalogue.scouts)
            )
            found += [
                replace(retreat, units=aboard),
                replace(retreat, units=minus(troop.units, aboard), to=None),
            ]
        else:
            found.append(retreat)
    return [retreat for retreat in found if retreat.units]


def flee(world: HaradState, place: str, key: str, leaving: list[Retreat]) -> dict[str, int]:
    """Moves those that have somewhere to go, and removes and returns the others."""
    faction, arrival = world.factions[key], next_arrival(world)
    faction.troops = [troop for troop in faction.troops if troop.at != place]
    note_kinds(world, key, place, *(retreat.to for retreat in leaving if retreat.to))
    for retreat in leaving:
        if not retreat.to:
            faction.remove(place, retreat.units)
            continue
        move_units(world, key, place, retreat.to, retreat.units)
        for galley in galleys_at(faction, place):
            galley.at = retreat.to
        if not world.territories[retreat.to].is_water:
            units = only(retreat.units, world.catalogue.marchers)
            faction.troops.append(Troop(at=retreat.to, units=units, arrived=arrival, forced=retreat.forced))
    return summed(retreat.units for retreat in leaving if not retreat.to)
