"""An entry that is being edited, as the players' pages show it."""

from dataclasses import replace

from akeras.engine.catalogue.entries import Entry
from akeras.engine.documents import Document
from akeras.engine.heraldry import COLOURS
from akeras.table.ui.tokens import Token

from ..rules.entries import Good, Technology, Terrain, Unit
from ..rules.world import HaradWorld
from .entry_cards import card_of, terrain_card
from .terrain_looks import TerrainLook
from .tokens import Stack, stack_tokens


def preview_of(world: HaradWorld, entry: Entry) -> Document | None:
    catalogue = world.catalogue
    if isinstance(entry, Terrain):
        card = terrain_card(catalogue, entry, world.odds_shown)
        return {"card": card, "swatch": TerrainLook.of(entry).swatch}
    if not isinstance(entry, Good | Unit | Technology):
        return None
    shown: Document = {"card": replace(card_of(catalogue, entry.key), entry=entry)}
    if isinstance(entry, Unit):
        shown |= {"token": _token(world, entry), "price": catalogue.in_order(entry.cost)}
    elif isinstance(entry, Technology):
        shown |= {"price": catalogue.in_order(entry.cost)}
    return shown


def _token(world: HaradWorld, unit: Unit) -> Token:
    owner = next(iter(world.factions.values()), None)
    colour, emblem = (owner.colour, owner.sign) if owner else (COLOURS[0], "fox")
    stack = Stack("", "", colour, emblem, ((unit.key, 1),), False)
    return next(stack_tokens(world.house_rules, stack, "", ""))
