"""Harad's part of the pages."""

from collections.abc import Mapping
from functools import partial

from .battle_panels import cards_of
from .faction_context import FactionContext, HaradViewerContext, Query
from .ground import ground_of
from .layers import live_layers, standing_layers
from .map_layout import atlas_of
from .panels import PANELS
from .pieces import Pieces
from .slot_inputs import OF_A_FACTION, OF_THE_TABLE
from .standings import Standings

SLOTS = {
    "player": (
        "purse",
        "turn",
        "alerts",
        "role",
        "treasury",
        "forecast",
        "economy",
        "forces",
        "deals",
        "neighbours",
    ),
    "console": ("step", "roll_call", "prompts", "food_shortages", "orga_tools", "nations"),
    "screen": ("headline", "standings", "battles"),
}


class HaradUI:
    def slots(self, viewer_context: HaradViewerContext) -> Mapping[str, str]:
        world, atlas = viewer_context.world, atlas_of(viewer_context.world)
        pieces, standings, faction_context = (
            Pieces(viewer_context, atlas),
            Standings(viewer_context),
            FactionContext.at(viewer_context, None),
        )
        context = {
            "faction_context": faction_context,
            "standings": standings,
            "cards": partial(cards_of, world),
        }
        slots = {}
        for name in SLOTS[viewer_context.page_name]:
            inputs = (
                OF_A_FACTION[name](faction_context)
                if faction_context
                else OF_THE_TABLE[name](viewer_context, standings)
            )
            slots[name] = viewer_context.slot(f"harad/slots/{name}.html", inputs, **context)
        return (
            slots
            | standing_layers(viewer_context, atlas, pieces)
            | live_layers(viewer_context, atlas, pieces)
        )

    def panel(self, viewer_context: HaradViewerContext, name: str, query: Query) -> str | None:
        return PANELS[name](viewer_context, query) if name in PANELS else None

    def board(self, viewer_context: HaradViewerContext) -> str:
        atlas = atlas_of(viewer_context.world)
        layers = standing_layers(viewer_context, atlas, Pieces(viewer_context, atlas))
        return "".join([ground_of(atlas), *layers.values()])
