"""Fills in the defaults of a Harad file, and refuses impossible values."""

from collections import Counter

from akeras.engine.refusals import Malformed
from akeras.engine.schema import Ref, unknown_key
from akeras.engine.text import say

from .battle_sides import opening_of
from .board import Territory
from .cleanup import clean_up
from .constants import LARGEST_FLEET, OPEN_GROUND
from .counts import only, size, without
from .state import Faction, Statement
from .troops import excess_passengers
from .world_state import HaradState

NOT_A_TERRITORY = say("Only a territory can be closed: name the place, and no faction.")


def normalise(world: HaradState) -> None:
    if keys := world.places.to_normalise:
        normalised = {
            place: _normalised_territory(world, place, world.territories[place]) for place in sorted(keys)
        }
        world.territories = world.places.replacing(normalised, normalised=True)
    for key, faction in world.factions.items():
        _normalise_relations(world, key, faction)
        _normalise_tax(world, key, faction)
        _check_technologies(world, key, faction)
        faction.units = {place: there for place, there in faction.units.items() if there}
        for place in faction.units:
            _check_units(world, key, place)
        _check_marches(world, key, faction)
        faction.ledger = faction.ledger or Statement(turn=world.turn, opening=dict(faction.treasury))
    for key, modifier in world.modifiers.items():
        if not modifier.of and not modifier.at:
            raise Malformed(say("A modifier is on a faction, a territory or a troop."), f"modifiers.{key}")
        if modifier.effect == "closed" and (modifier.of or not modifier.at):
            raise Malformed(NOT_A_TERRITORY, f"modifiers.{key}")
    for field, deals in (("offers", world.offers), ("caravans", world.caravans)):
        for key, deal in deals.items():
            if deal.escort and (
                world.territories[deal.escort.at].is_water
                or without(deal.escort.units, world.catalogue.marchers)
            ):
                problem = say("An escort is made of combat units and scouts, and leaves from land.")
                raise Malformed(problem, f"{field}.{key}.escort")
    for place, battle in world.battles.items():
        if len(set(battle.parties)) < len(battle.parties):
            raise Malformed(say("A faction cannot be on both sides of a battle."), f"battles.{place}")
    clean_up(world)
    for place, battle in world.battles.items():
        battle.opening = battle.opening or opening_of(world, place, battle)


def _normalised_territory(world: HaradState, place: str, territory: Territory) -> Territory:
    if territory.through and (territory.kind, world.territories[territory.through].kind) != ("river", "city"):
        problem = say("Only a stretch of river passes through a place, and that place is a city.")
        raise Malformed(problem, f"territories.{place}.through")
    exploited = bool(territory.owner) and territory.is_productive and territory.exploited is not False
    garrison = world.settings.garrison if territory.garrison is None else territory.garrison
    return territory.model_copy(
        update={"exploited": exploited, "garrison": garrison if territory.kind == "city" else None}
    )


def _invalid_fields(land: Territory) -> list[str]:
    """The fields that the map editor does not offer for this kind of territory, and that are filled."""
    invalid = {
        "owner": land.is_water and land.owner,
        "yields": land.is_water and land.yields,
        "stud": not land.is_productive and land.stud,
        "draught": not land.is_productive and land.draught,
        "terrain": land.is_water and land.terrain != OPEN_GROUND,
    }
    return [name for name, is_invalid in invalid.items() if is_invalid]


def check_territories(before: HaradState, after: HaradState) -> None:
    for key, land in after.territories.items():
        old = before.territories.get(key)
        if fields := [name for name in _invalid_fields(land) if not old or name not in _invalid_fields(old)]:
            problem = (
                say("Water has no owner, yields, terrain or livestock: clear them, or choose another kind.")
                if land.is_water
                else say("Only farmland and cities have livestock: clear them, or choose another kind.")
            )
            raise Malformed(problem, f"territories.{key}.{fields[0]}")


def _normalise_tax(world: HaradState, key: str, faction: Faction) -> None:
    numbers = world.catalogue.numbers
    lowest, highest = numbers.lowest_tax.value, numbers.highest_tax.value
    if faction.tax_rate is None:
        faction.tax_rate = numbers.usual_tax.value
    elif not lowest <= faction.tax_rate <= highest:
        problem = say("The tax rate goes from {lowest} to {highest}.", lowest=lowest, highest=highest)
        raise Malformed(problem, f"factions.{key}.tax_rate")


def _check_technologies(world: HaradState, key: str, faction: Faction) -> None:
    for name in Counter(faction.technologies) - Counter(faction.subjects) if faction.technologies else ():
        if world.catalogue.has_removed(Ref(("technologies",)), name):
            raise Malformed(unknown_key(name, (), removed=True), f"factions.{key}.technologies")


def check_kept_technologies(before: HaradState, after: HaradState) -> None:
    """Refuses to drop a technology that a faction masters, which would pass for a free subject."""
    for key in before.factions.keys() & after.factions.keys():
        for name in before.technologies_of(key):
            if name in after.factions[key].technologies and name not in after.catalogue.technologies:
                raise Malformed(unknown_key(name, (), removed=True), f"factions.{key}.technologies")


def _normalise_relations(world: HaradState, key: str, faction: Faction) -> None:
    for enemy in faction.enemies:
        if enemy in world.side_of(key):
            problem = say("{who} cannot be both friend and enemy.", who=world.who(enemy))
            raise Malformed(problem, f"factions.{key}.enemies")
        world.factions[enemy].enemies = sorted({*world.factions[enemy].enemies, key})


def _check_units(world: HaradState, key: str, place: str) -> None:
    there, path = world.factions[key].at(place), f"factions.{key}.units.{place}"
    if not world.territories[place].is_water:
        if only(there, world.catalogue.ships):
            raise Malformed(say("Ships stay on water."), path)
    elif only(there, world.catalogue.spies):
        raise Malformed(say("A spy network stays on land."), path)
    elif size(only(there, world.catalogue.warships)) > LARGEST_FLEET:
        raise Malformed(say("A fleet is at most {most} galleys.", most=LARGEST_FLEET), path)
    elif excess_passengers(world, key, place):
        raise Malformed(say("Land units on water need room aboard galleys."), path)


def _check_marches(world: HaradState, key: str, faction: Faction) -> None:
    for name, march in faction.marches.items():
        on_water = any(world.territories[place].is_water for place in (march.origin, *march.path))
        if on_water or without(march.units, world.catalogue.marchers):
            problem = say("A march is made of combat units and scouts, and stays on land.")
            raise Malformed(problem, f"factions.{key}.marches.{name}")
