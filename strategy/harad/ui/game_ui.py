"""Renders Harad's slots, panels and board for the table."""

import math
from collections.abc import Mapping
from functools import partial
from statistics import fmean
from typing import ClassVar

from akeras.table.ui.game_ui import lazy_slots
from akeras.table.ui.tokens import draw_tokens, public_tokens

from ..rules.world import HaradWorld
from .battle_panels import cards_of
from .faction_context import FactionContext, HaradViewerContext
from .ground import ground_of
from .guide import HaradGuide
from .layers import private_layers, realms_layer, signs_layer
from .map_layout import layout_of
from .panels import PANELS
from .standings import Standings
from .tokens import tokens_of

SLOTS = {
    "player": (
        "purse",
        "turn",
        "alerts",
        "treasury",
        "forecast",
        "economy",
        "forces",
        "deals",
        "neighbours",
    ),
    "console": ("step", "roll_call", "prompts", "food_shortages", "orga_tools", "nations"),
    "screen": ("headline", "standings", "battles"),
    "referee": ("field_sheets",),
}


class HaradUI:
    panels: ClassVar = PANELS

    def slots(self, viewer_context: HaradViewerContext) -> Mapping[str, str]:
        context = {
            "faction_context": FactionContext.at(viewer_context, None),
            "standings": Standings(viewer_context),
            "cards": partial(cards_of, viewer_context.world),
        }
        layers = {} if viewer_context.viewer.is_referee else private_layers(viewer_context)
        return lazy_slots(viewer_context, SLOTS[viewer_context.page_name], context, layers)

    def public_slots(self, public: HaradViewerContext) -> Mapping[str, str]:
        tokens = draw_tokens(public_tokens(public, tokens_of), layout_of(public.world).view_box)
        return {"realms": realms_layer(public), "tokens": tokens}

    def centre_of(self, world: HaradWorld, place: str) -> tuple[float, float]:
        return layout_of(world).centres[place]

    def home_of(self, world: HaradWorld, faction: str) -> str | None:
        """The territory nearest to the middle of its lands."""
        centres, lands = layout_of(world).centres, sorted(world.lands_of(faction))
        middle = [fmean(axis) for axis in zip(*(centres[place] for place in lands), strict=True)]
        return min(lands, key=lambda place: math.dist(centres[place], middle), default=None)

    def guide(self, viewer_context: HaradViewerContext) -> HaradGuide:
        return HaradGuide(viewer_context)

    def board(self, viewer_context: HaradViewerContext) -> str:
        layout = layout_of(viewer_context.world)
        tokens = draw_tokens(tokens_of(viewer_context), layout.view_box)
        return "".join([ground_of(layout), realms_layer(viewer_context), signs_layer(viewer_context), tokens])
