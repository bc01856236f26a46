"""Renders Harad's slots, panels and board for the table."""

from collections.abc import Mapping
from functools import partial

from .battle_panels import cards_of
from .faction_context import FactionContext, HaradViewerContext, Query
from .ground import ground_of
from .layers import live_layers, position_layers
from .map_layout import layout_of
from .panels import PANELS
from .pieces import Pieces
from .slot_inputs import FACTION_SLOT_INPUTS, TABLE_SLOT_INPUTS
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
        world, layout = viewer_context.world, layout_of(viewer_context.world)
        pieces, standings, faction_context = (
            Pieces(viewer_context, layout),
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
                FACTION_SLOT_INPUTS[name](faction_context)
                if faction_context
                else TABLE_SLOT_INPUTS[name](viewer_context, standings)
            )
            slots[name] = viewer_context.slot(f"harad/slots/{name}.html", inputs, **context)
        return (
            slots
            | position_layers(viewer_context, layout, pieces)
            | live_layers(viewer_context, layout, pieces)
        )

    def panel(self, viewer_context: HaradViewerContext, name: str, query: Query) -> str | None:
        return PANELS[name](viewer_context, query) if name in PANELS else None

    def board(self, viewer_context: HaradViewerContext) -> str:
        layout = layout_of(viewer_context.world)
        layers = position_layers(viewer_context, layout, Pieces(viewer_context, layout))
        return "".join([ground_of(layout), *layers.values()])
