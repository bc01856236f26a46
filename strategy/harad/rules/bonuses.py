"""Gathers the modifiers that apply: those that the catalogue's entries bear, and those that were laid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from akeras.engine.catalogue.entries import Entry
from akeras.engine.catalogue.modifiers import Facts, bonuses

from .constants import Effect, Side
from .counts import size, summed
from .modifiers import BorneModifier
from .state import PlacedModifier
from .world_state import HaradState

Troops = Mapping[str, int]


@dataclass(frozen=True)
class Bonus:
    modifier: BorneModifier | PlacedModifier
    size: int  # as often as the modifier counts
    bearer: Entry | None = None


def total(found: Iterable[Bonus]) -> int:
    return sum(bonus.size for bonus in found)


def facts_at(world: HaradState, place: str) -> Facts:
    land = world.territories[place]
    return {"kind": (land.kind,), "terrain": () if land.is_water else (land.terrain,)}


def facts_in_battle(world: HaradState, place: str, side: Side, foes: Troops) -> Facts:
    units = world.catalogue.units
    against = {word for key in foes for word in units[key].key_and_tags}
    return {**facts_at(world, place), "side": (side,), "against": against}


def targets(world: HaradState, foes: Troops, against: str | None) -> dict[str, int]:
    """The enemy units that a modifier is against. By default, the combat units."""
    catalogue = world.catalogue
    return {
        key: count
        for key, count in foes.items()
        if (against in catalogue.units[key].key_and_tags if against else key in catalogue.combat_units)
    }


def laid(modifiers: Iterable[PlacedModifier], facts: Facts) -> list[Bonus]:
    return [Bonus(modifier, modifier.size) for modifier in modifiers if modifier.when.holds(facts)]


def of_units(
    world: HaradState,
    units: Troops,
    effect: Effect,
    facts: Facts,
    rested: Troops | None = None,
    foes: Troops | None = None,
) -> list[Bonus]:
    """In a battle, only the `rested` units have their bonuses. All have their penalties."""
    present = [unit for unit in world.catalogue.bearers.get(("units", effect), ()) if unit.key in units]
    found = []
    for each in bonuses(present, effect, facts):
        modifier = each.modifier
        counted = units if rested is None or modifier.size < 0 else rested
        groups = counted.get(each.bearer.key, 0) // modifier.per
        if modifier.capped:
            groups = min(groups, size(targets(world, foes or {}, modifier.when.against)))
        if groups:
            found.append(Bonus(modifier, groups * modifier.size, each.bearer))
    return found


def of_terrain(world: HaradState, place: str, effect: Effect, facts: Facts) -> list[Bonus]:
    if ("terrains", effect) not in world.catalogue.bearers or world.territories[place].is_water:
        return []
    found = bonuses([world.terrain(place)], effect, facts)
    return [Bonus(each.modifier, each.modifier.size, each.bearer) for each in found]


def of_holdings(world: HaradState, key: str, effect: Effect, facts: Facts) -> list[Bonus]:
    """Those of a faction's goods and technologies. Each counts once."""
    bearers, faction, found = world.catalogue.bearers, world.factions[key], []
    for good in bearers.get(("goods", effect), ()):
        if faction.treasury.get(good.key):
            found += bonuses([good], effect, {**facts, "imported": (good.key in faction.imported,)})
    if technologies := bearers.get(("technologies", effect)):
        known = world.technologies_of(key)
        found += bonuses([each for each in technologies if each.key in known], effect, facts)
    return [Bonus(each.modifier, each.modifier.size, each.bearer) for each in found]


def at_place(world: HaradState, key: str | None, effect: Effect, place: str, units: Troops) -> list[Bonus]:
    """For a harvest, or for a march that starts there."""
    placed = world.modifiers_on(key, effect, place)
    if not placed and effect not in world.catalogue.effects:
        return []
    facts = facts_at(world, place)
    return [
        *laid(placed, facts),
        *of_terrain(world, place, effect, facts),
        *of_units(world, units, effect, facts),
        *(of_holdings(world, key, effect, facts) if key else ()),
    ]


def on_nation(world: HaradState, key: str, effect: Effect) -> int:
    """A terrain's modifiers count for each such territory that the nation owns."""
    found = laid(world.modifiers_on(key, effect), {})
    if effect in world.catalogue.effects:
        found += of_holdings(world, key, effect, {})
        found += of_units(world, all_units(world, key), effect, {})
        for place in world.lands_of(key):
            found += of_terrain(world, place, effect, facts_at(world, place))
    return total(found)


def all_units(world: HaradState, key: str) -> dict[str, int]:
    """On the map, or away as escorts."""
    away = [each.escort.units for each in world.caravans.values() if each.sender == key and each.escort]
    return summed([*world.factions[key].units.values(), *away])
