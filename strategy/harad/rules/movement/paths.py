"""Pace and terrain: where a troop can go, and at what price."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..bonuses import at_place, total
from ..constants import LONGEST_PATH
from ..counts import minus, only, summed
from ..world_state import HaradState

Troops = Mapping[str, int]
# Not a rule: a modifier can make a pace at which the paths could not be listed.
LONGEST_DETOUR = 6


class Pace(NamedTuple):
    normal: int
    forced: int


def pace_of(world: HaradState, key: str, origin: str, units: Troops) -> Pace:
    kinds = [world.catalogue.units[unit] for unit in only(units, world.catalogue.marchers)]
    bonus = total(at_place(world, key, "pace", origin, units))
    return Pace(
        max(0, min((kind.pace for kind in kinds), default=0) + bonus),
        max(0, min((max(kind.pace, kind.forced_pace) for kind in kinds), default=0) + bonus),
    )


def _tagged(world: HaradState, units: Troops, tags: list[str]) -> dict[str, int]:
    return {key: count for key, count in units.items() if count and world.catalogue.units[key].has_any(tags)}


def barred_from(world: HaradState, units: Troops, place: str) -> dict[str, int]:
    """The units to which its terrain is closed."""
    tags = world.terrain(place).closed_to
    return _tagged(world, units, tags) if tags else {}


def can_stand(world: HaradState, units: Troops, place: str) -> bool:
    return world.is_passable(place) and not barred_from(world, units, place)


def can_enter(world: HaradState, units: Troops, place: str) -> bool:
    return can_stand(world, units, place) and not world.is_closed(place)


def open_neighbours(world: HaradState, units: Troops, place: str) -> list[str]:
    """The neighbours that the troop could enter at once, by key."""
    around = world.around(place)
    return [to for to, crossing in around.items() if crossing != "river" and can_enter(world, units, to)]


def slowed_at(world: HaradState, units: Troops, origin: str, path: Sequence[str]) -> str | None:
    """The first territory, from the start of a march, whose terrain slows one of these units."""
    for place in (origin, *path) if path else ():
        if (tags := world.terrain(place).slows) and _tagged(world, units, tags):
            return place
    return None


def is_forced(world: HaradState, key: str, units: Troops, origin: str, path: Sequence[str]) -> bool:
    beyond_pace = len(path) > pace_of(world, key, origin, units).normal
    return beyond_pace or bool(slowed_at(world, units, origin, path))


def ferried(world: HaradState, key: str, origin: str, to: str) -> dict[str, int]:
    """The units that stopped at this river last turn and have no order to cross it yet."""
    faction = world.factions[key]
    ready = [
        each.units for each in faction.ferries if (each.at, each.to, each.turn) == (origin, to, world.turn)
    ]
    going = [
        each.units for each in faction.marches.values() if (each.origin, each.path[:1]) == (origin, [to])
    ]
    return minus(summed(ready), summed(going))


def river_halt(world: HaradState, key: str, units: Troops, origin: str, path: Sequence[str]) -> str | None:
    """The bank on which a march ordered now would stop."""
    for step, (here, to) in enumerate(zip((origin, *path), path, strict=False)):
        if world.around(here).get(to) == "river" and (step or minus(units, ferried(world, key, origin, to))):
            return here
    return None


def best_paths(world: HaradState, key: str, units: Troops, origin: str) -> dict[str, list[str]]:
    """The best path to each territory that the troop can be sent to."""
    best: dict[str, tuple[tuple[int, ...], list[str]]] = {}
    paths: list[list[str]] = [[]]
    slow_pace = world.catalogue.numbers.slowed_pace.value
    for _ in range(min(LONGEST_PATH, pace_of(world, key, origin, units).forced)):
        longer, paths = _longer(world, units, origin, paths), []
        ranked = sorted((_drawbacks(world, key, units, origin, path), path) for path in longer)
        for drawbacks, path in ranked:
            slowed = slowed_at(world, units, origin, path)
            if (slowed and len(path) > slow_pace) or (path[-1] in best and best[path[-1]][0] <= drawbacks):
                continue
            best[path[-1]] = drawbacks, path
            if (not slowed or len(path) < slow_pace) and not river_halt(world, key, units, origin, path):
                paths.append(path)
    return {place: path for place, (_, path) in sorted(best.items())}


def paths_to(world: HaradState, key: str, units: Troops, origin: str, goal: str) -> list[list[str]]:
    """Every path that the troop can be sent along to get there, the best first."""
    pace = min(LONGEST_DETOUR, pace_of(world, key, origin, units).forced)
    near = [{goal}]  # what lies within so many steps of the goal
    for _ in range(pace - 1):
        near.append(near[-1].union(*map(world.around, near[-1])))
    paths: list[list[str]] = [[]]
    slow_pace = world.catalogue.numbers.slowed_pace.value
    found = []
    for allowed in reversed(near[:pace]):
        paths = [path for path in _longer(world, units, origin, paths) if path[-1] in allowed]
        found += [path for path in paths if path[-1] == goal]
        paths = [path for path in paths if path[-1] != goal]
    legal = (path for path in found if len(path) <= slow_pace or not slowed_at(world, units, origin, path))
    return sorted(legal, key=lambda path: (_drawbacks(world, key, units, origin, path), path))


def _longer(world: HaradState, units: Troops, origin: str, paths: list[list[str]]) -> list[list[str]]:
    return [
        [*path, to]
        for path in paths
        for to in world.around(path[-1] if path else origin)
        if to != origin and to not in path and can_enter(world, units, to)
    ]


def _drawbacks(world: HaradState, key: str, units: Troops, origin: str, path: list[str]) -> tuple[int, ...]:
    """A sort key for paths. Worst first: a river, an enemy, a forced march, getting lost, length."""
    return (
        river_halt(world, key, units, origin, path) is not None,
        any(world.is_hostile(place, key) for place in path[:-1]),
        is_forced(world, key, units, origin, path),
        sum(world.terrain(place).lost_on for place in path),
        len(path),
    )


def blocking_city_owner(world: HaradState, key: str, water: str) -> str | None:
    """The owner of the city on this stretch, when it does not let the faction's galleys through."""
    city = world.territories[water].through
    owner = world.territories[city].owner if city else None
    return (
        owner
        if owner and owner not in world.side_of(key) and key not in world.factions[owner].passage
        else None
    )


def waters_around(world: HaradState, place: str) -> list[str]:
    return [to for to in world.around(place) if world.territories[to].is_water]
