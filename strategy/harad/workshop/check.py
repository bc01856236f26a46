"""Finds the map's problems for the check page."""

from collections import Counter
from collections.abc import Iterator

from akeras.engine.text import say
from akeras.workshop.geometry.spacing import islands
from akeras.workshop.reports import NEEDS_FACTIONS, Finding

from ..rules.catalogue import HaradCatalogue
from ..rules.world import HaradWorld
from .shape_edits import held_places


def check_map(world: HaradWorld) -> Iterator[Finding]:
    if not world.territories:
        yield Finding(say("The map has no territory yet."), tab="map")
    if not world.present():
        yield Finding(NEEDS_FACTIONS)
    yield from _reach(world)
    yield from _harbours(world)
    yield from _fields(world)


def _reach(world: HaradWorld) -> Iterator[Finding]:
    land = [place for place in world.territories if world.is_passable(place)]
    mainland, *overseas = islands(land, world.around) or [[]]
    open_ways = (place for place, each in world.places.items() if world.is_passable(place) or each.is_water)
    reached = next(
        (set(group) for group in islands(open_ways, world.around) if {*mainland} & {*group}), set()
    )
    if lost := [place for island in overseas for place in island if place not in reached]:
        yield Finding(say("This land cannot be reached from the rest of the map."), lost)
    by_sea = [place for island in overseas for place in island if place in reached]
    if by_sea and not any(faction.seafaring for faction in world.factions.values()):
        yield Finding(say("This land is reached only by water, and no faction is seafaring."), by_sea)
    held = held_places(world)
    if stuck := sorted(place for place in held if world.terrain(place).is_impassable):
        yield Finding(say("Units stand on ground that none can enter."), stuck, serious=False)


def _harbours(world: HaradWorld) -> Iterator[Finding]:
    waters = [place for place, territory in world.places.items() if territory.is_water]
    shores = [
        {other for place in body for other in world.around(place) if world.is_passable(other)}
        for body in islands(waters, world.around)
    ]
    if lone := sorted({place for shore in shores if len(shore) == 1 for place in shore}):
        yield Finding(say("A lone port: a boat has nowhere to go from it."), lone, serious=False)
    coastal = {world.places[place].owner for shore in shores for place in shore}
    landlubbers = world.factions and not any(each.seafaring for each in world.factions.values())
    if any(shores) and world.catalogue.ships and landlubbers:
        yield Finding(say("No faction is seafaring, so none can build a ship."), serious=False)
    if dry := [key for key, faction in world.factions.items() if faction.seafaring and key not in coastal]:
        yield Finding(
            say("Seafaring, but with no shore to build a ship on: {names}.", names=world.who_all(dry))
        )


def _fields(world: HaradWorld) -> Iterator[Finding]:
    lands = world.places.items()
    if barren := [place for place, land in lands if land.kind == "farmland" and not land.yields]:
        yield Finding(say("This farmland yields nothing."), barren, serious=False)
    yielded = {good for _, land in lands if land.is_productive for good in land.yields}
    for good in _needed_by_all(world.catalogue) if lands else ():
        if good not in yielded:
            problem = say("No territory yields {good}, which every recruit needs.")
            yield Finding(problem(good=world.catalogue.goods[good].noun), tab="map")
    names = Counter(land.name for _, land in lands)
    if twins := [place for place, land in lands if names[land.name] > 1]:
        yield Finding(
            say("These territories share a name, so orders will be confused."), twins, serious=False
        )


def _needed_by_all(catalogue: HaradCatalogue) -> list[str]:
    """The goods that every combat unit costs, but for those that a tax or a boat can bring."""
    costs = [catalogue.units[unit].cost for unit in catalogue.combat_units]
    landed = (good for good in catalogue.goods if good not in (catalogue.money, catalogue.rations))
    return [good for good in landed if costs and all(good in cost for cost in costs)]
