"""The house rules that cannot work, and those that are doubtful."""

from collections.abc import Iterator, Mapping
from typing import get_args

from akeras.engine.catalogue.base import Address, Catalogue
from akeras.engine.catalogue.modifiers import Bearer
from akeras.engine.refusals import Malformed
from akeras.engine.text import Text, say
from battles.empire.rules.public import Kind

from .constants import OPEN_GROUND
from .counts import size
from .entries import EVERYONE, Good, Numbers, Technology, Terrain, Unit
from .modifiers import BorneModifier


def check(catalogue: Catalogue, numbers: Numbers, terrains: Mapping[str, Terrain]) -> None:
    if OPEN_GROUND not in terrains or terrains[OPEN_GROUND].hidden:
        problem = say("The game needs this entry: it can be changed, but not removed or hidden.")
        raise Malformed(problem, f"terrains.{OPEN_GROUND}")
    if "garrison" in catalogue.section("units"):
        raise Malformed(say("The key “{key}” is reserved: choose another.", key="garrison"), "units.garrison")
    lowest, highest = numbers.lowest_tax.value, numbers.highest_tax.value
    if not lowest <= numbers.usual_tax.value <= highest:
        problem = say("The tax rate goes from {lowest} to {highest}.", lowest=lowest, highest=highest)
        raise Malformed(problem, "numbers.usual_tax")
    for raid in (numbers.pillage_shares, numbers.scorch_shares):
        if raid.value > (shares := numbers.harvest_shares.value):
            raise Malformed(say("A harvest has only {count} shares.", count=shares), f"numbers.{raid.key}")
    for key, terrain in terrains.items():
        if terrain.lost_on > (faces := numbers.terrain_die.value):
            raise Malformed(say("The die has only {count} faces.", count=faces), f"terrains.{key}.lost_on")


def warnings(catalogue: Catalogue) -> Iterator[tuple[Address, Text]]:
    for name, entry in catalogue.entries():
        doubts: list[Text] = []
        if isinstance(entry, Good):
            doubts += _of_good(catalogue, entry)
        elif isinstance(entry, Unit):
            doubts += _of_unit(catalogue, entry)
        elif isinstance(entry, Terrain):
            doubts += _of_terrain(catalogue, entry)
        elif isinstance(entry, Technology) and not entry.cost and not catalogue.cost_of("research"):
            doubts.append(say("It costs nothing."))
        if isinstance(entry, Bearer):
            doubts += [doubt for modifier in entry.modifiers for doubt in _of_modifier(name, entry, modifier)]
        yield from (((name, entry.key), doubt) for doubt in doubts)


def _of_good(catalogue: Catalogue, good: Good) -> Iterator[Text]:
    goods = {key: each for key, each in catalogue.section("goods").items() if isinstance(each, Good)}
    reached: set[str] = set()
    waiting = list(good.converts_to)
    while waiting:
        if (key := waiting.pop()) not in reached:
            reached.add(key)
            waiting += goods[key].converts_to
    # No conversion gives less than one, so a circle with one that gives more is a gain.
    if good.key in reached and size(good.converts_to) > 1:
        yield say("Converting it, and converting back, makes something from nothing.")


def _of_unit(catalogue: Catalogue, unit: Unit) -> Iterator[Text]:
    if not unit.cost and not catalogue.cost_of("recruit"):
        yield say("It costs nothing.")
    better = [catalogue.section("units")[key] for key in unit.upgrades_to]
    roles = {each.role for each in (unit, *better) if isinstance(each, Unit)}
    if better and roles & {"ship", "spying"}:
        yield say("Only combat units and scouts are upgraded, and only into one another.")
    if unit.on_board and unit.on_board not in get_args(Kind):
        yield say("The hex board has no “{kind}”: it will play as a heavy unit.", kind=unit.on_board)


def _of_terrain(catalogue: Catalogue, terrain: Terrain) -> Iterator[Text]:
    tags = {EVERYONE, *(tag for unit in catalogue.section("units").values() for tag in unit.tags)}
    for tag in sorted({*terrain.closed_to, *terrain.slows} - tags):
        yield say("No unit has the tag “{tag}”.", tag=tag)


def _of_modifier(section: str, bearer: Bearer[BorneModifier], modifier: BorneModifier) -> Iterator[Text]:
    when, unused = modifier.when, modifier.unused_fields(section, modifier.effect)
    if when.imported and not (isinstance(bearer, Good) and "luxury" in bearer.tags):
        yield say("One of its modifiers never applies: only a luxury can be imported.")
    if (when.against or when.side or modifier.capped) and "against" in unused:
        yield say("One of its modifiers never applies: its condition holds only in a battle.")
    if (when.terrain or when.kind) and "terrain" in unused:
        yield say("One of its modifiers never applies: its effect is on a nation, and not in a place.")
    if modifier.per > 1 and "per" in unused:
        yield say("Only units are counted in groups: here the modifier counts once.")
    if modifier.good and "good" in unused:
        yield say("Only a modifier of production names a good: here the good is ignored.")
