"""What a good, a unit, a terrain or a technology does, in a few lines for a player."""

from collections.abc import Iterator
from dataclasses import dataclass

from akeras.engine.catalogue.modifiers import Bearer
from akeras.engine.odds import ChanceSentence, OddsShown
from akeras.engine.text import Series, Text, listed, say

from ..rules.catalogue import HaradCatalogue
from ..rules.entries import EVERYONE, Good, Technology, Terrain, Unit
from ..rules.modifiers import TAG_NOUNS, BorneModifier

LOSING_ONES_WAY = ChanceSentence(
    say("{chance} to lose one's way"), say("one may lose one's way ({chance})"), say("one may lose one's way")
)


@dataclass(frozen=True)
class EntryCard:
    entry: Bearer[BorneModifier]
    facts: list[Text | Series]


def card_of(catalogue: HaradCatalogue, key: str) -> EntryCard:
    """For a good, a unit or a technology."""
    entry = catalogue.find(key)
    assert isinstance(entry, Good | Unit | Technology)
    figures = _of_unit(catalogue, entry) if isinstance(entry, Unit) else ()
    return EntryCard(entry, [*figures, *(each.sentence(catalogue) for each in entry.modifiers)])


def terrain_card(catalogue: HaradCatalogue, terrain: Terrain, odds: OddsShown) -> EntryCard:
    bonuses = (each.sentence(catalogue) for each in terrain.modifiers)
    return EntryCard(terrain, [*_of_terrain(catalogue, terrain, odds), *bonuses])


def _of_unit(catalogue: HaradCatalogue, unit: Unit) -> Iterator[Text | Series]:
    def amounts(goods: dict[str, int]) -> Series:
        return listed(catalogue.goods[good].amount(n) for good, n in catalogue.in_order(goods).items())

    figures: list[Text] = []
    if unit.key in catalogue.fighters:
        figures.append(say("power {count}", count=unit.power))
    if unit.key in catalogue.marchers:
        forced = max(unit.pace, unit.forced_pace)
        figures.append(say("pace {pace}, or {forced} if forced", pace=unit.pace, forced=forced))
    if unit.key in catalogue.warships:
        figures.append(say("carries {count}", count=unit.room))
    if unit.upkeep:
        figures.append(say("upkeep {goods}", goods=amounts(unit.upkeep)))
    if unit.yields:
        figures.append(say("brings {goods} each turn", goods=amounts(unit.yields)))
    if figures:
        yield listed(figures, " · ")
    if unit.never_caught:
        yield say("never caught unawares")
    if unit.requires:
        yield say("needs {names}", names=listed(catalogue.technologies[key].title for key in unit.requires))


def _of_terrain(catalogue: HaradCatalogue, terrain: Terrain, odds: OddsShown) -> Iterator[Text]:
    def named(tags: list[str]) -> Series:
        """A tag that the game has no word for is told by the units that bear it."""
        names: list[object] = [TAG_NOUNS[tag] for tag in tags if tag in TAG_NOUNS]
        others = [tag for tag in tags if tag not in TAG_NOUNS]
        return listed(names + [unit.nouns for unit in catalogue.units.values() if unit.has_any(others)])

    if terrain.is_impassable:
        yield say("nobody can enter")
    elif (barred := named(terrain.closed_to)).parts:
        yield say("closed to: {units}", units=barred)
    if EVERYONE in terrain.slows:
        yield say("slows every troop")
    elif (slowed := named(terrain.slows)).parts:
        yield say("slows: {units}", units=slowed)
    if terrain.lost_on:
        yield LOSING_ONES_WAY(odds, catalogue.chance_lost(terrain.key))
