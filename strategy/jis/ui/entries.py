"""Entries of the catalogue and laid modifiers, as the pages list them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from akeras.engine.catalogue.modifiers import signed
from akeras.engine.catalogue.story_entries import modifier_title
from akeras.engine.text import Text, listed, say

from ..rules.constants import INFLUENCE
from ..rules.encounters import chance_of_no_loss
from ..rules.entries import JisBearer, Specialisation, Terrain
from ..rules.labels import LOSING_PATROLS
from ..rules.laid_modifiers import UNNAMED, describe_modifier
from ..rules.modifiers import Applied
from ..rules.orders.use import Use, takings_in_words
from ..rules.world import JisWorld


@dataclass(frozen=True)
class EntryRow:
    key: str
    icon: str
    title: Text
    effects: str


def entry_sentences(world: JisWorld, entry: JisBearer) -> list[object]:
    return [*_uses(world, entry), *entry.effects(world.catalogue)]


def entry_row(world: JisWorld, entry: JisBearer) -> EntryRow:
    sentences = entry_sentences(world, entry)
    said = [f"{text[0].upper()}{text[1:]}." for text in map(str, sentences)]
    effects = " ".join([*said, *([str(entry.description)] if entry.description else [])])
    return EntryRow(entry.key, entry.shown_icon, entry.title, effects)


def holding_rows(world: JisWorld, keys: Iterable[str]) -> list[EntryRow]:
    return [entry_row(world, world.catalogue.holdings[key]) for key in keys]


def _uses(world: JisWorld, entry: JisBearer) -> Iterator[Text]:
    if isinstance(entry, Specialisation) and (entry.produce or entry.per_pip):
        gains: list[object] = [
            world.amount(*pair) for pair in world.catalogue.in_order(entry.produce).items()
        ]
        gains += [takings_in_words(world, entry)] if entry.per_pip else []
        cost = Use.make_unchecked("", specialisation=entry.key).cost(world)
        price = world.amounts(cost) if cost else say("No cost")
        yield say("{name}: {goods}", name=price, goods=listed(gains, f" {say('or')} "))
    if isinstance(entry, Terrain):
        yield from _terrain_rules(world, entry)


def _terrain_rules(world: JisWorld, terrain: Terrain) -> Iterator[Text]:
    if terrain.impassable:
        yield say("It cannot be entered")
        return
    if terrain.extra_cost:
        yield say("{cost} more to enter", cost=world.amount(INFLUENCE, terrain.extra_cost))
    if risk := 1 - chance_of_no_loss(terrain.encounters or ()):
        yield LOSING_PATROLS(world.odds_shown, risk)
    if terrain.harbour:
        yield say("Boats go from here to any other port")
    if terrain.camp_site:
        yield say("A camp can be founded here")


def laid_rows(world: JisWorld, faction: str | None = None, at: str | None = None) -> list[tuple[str, Text]]:
    """The key and the sentence of each modifier on this faction or this square. With neither, of all."""
    return [
        (key, describe_modifier(world, modifier))
        for key, modifier in world.modifiers.items()
        if not (faction or at) or (faction and modifier.of == faction) or (at and modifier.at == at)
    ]


def modifier_labels(world: JisWorld, applied: Sequence[Applied]) -> list[str]:
    """Such as "Holy place +1"."""
    return [f"{_bearer_name(world, name)} {signed(size) if size else ''}".strip() for name, size in applied]


def _bearer_name(world: JisWorld, name: str) -> Text | str:
    if laid := world.modifiers.get(name):
        return modifier_title(world.catalogue, laid.name) or UNNAMED
    entry = world.catalogue.die_bearers.get(name) or world.catalogue.find(name)
    return entry.title if entry else say("Unknown cause")
