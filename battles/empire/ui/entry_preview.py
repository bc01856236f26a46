"""An entry that is being edited, as the players' pages show it."""

from akeras.engine.catalogue.entries import Entry
from akeras.engine.documents import Document
from akeras.engine.heraldry import COLOURS

from ..rules.descriptions import SUITS, terrain_effects
from ..rules.entries import OrderEntry, Terrain, UnitKind
from ..rules.field import Unit
from ..rules.state import Side
from ..rules.world import EmpireWorld
from .cards import card_for
from .ground import swatch
from .pieces import Block


def preview_of(world: EmpireWorld, entry: Entry) -> Document | None:
    catalogue = world.catalogue
    if isinstance(entry, Terrain):
        return {"swatch": swatch(entry.look, entry.colour), "effects": terrain_effects(catalogue, entry)}
    if isinstance(entry, UnitKind):
        side = next(iter(world.factions.values()), None) or Side.model_construct(
            name="", colour=COLOURS[0], emblem="fox", edge="south", command_level=0, command_points=0
        )
        unit = Unit("", side.edge, "", entry.key, entry.elements, entry, catalogue.type_of[entry.key])
        return {"piece": Block(unit, side)}
    suits = (suit for suit, (_, _, names) in SUITS.items() if entry.key in names)
    suit = next(suits, None) if isinstance(entry, OrderEntry) else None
    return {"card": card_for(world, suit, entry.key)} if suit else None
