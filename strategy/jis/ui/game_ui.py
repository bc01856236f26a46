"""Renders the slots and panels that the table asks the game for."""

from collections.abc import Mapping

from akeras.table.ui.arrows import draw_arrows
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.world import JisWorld
from . import panels
from .battles import battle_cards
from .camp import CampSheet
from .ground import ground_of
from .outcome import latest_outcome
from .pieces import Pieces, arrows_of
from .status import Lineup, OwnTurn
from .tap_targets import tap_targets_of

SLOTS = {
    "player": (
        "pieces",
        "moves",
        "purse",
        "turn",
        "camp",
        "lineup",
        "next_turn",
        "battle",
        "outcome",
        "proposals",
    ),
    "console": ("pieces", "moves", "session", "table", "prompts", "battle"),
    "screen": ("pieces", "headline", "lineup", "battle"),
}


class JisUI:
    def slots(self, viewer_context: ViewerContext[JisWorld]) -> Mapping[str, str]:
        world, faction = viewer_context.world, viewer_context.viewer.faction
        ground = ground_of(world)
        context = {
            "view_box": ground.view_box,
            "pieces": Pieces(viewer_context),
            "groups": tap_targets_of(viewer_context),
            "lineup": Lineup(viewer_context),
            "battles": battle_cards(viewer_context),
            "sheet": faction and CampSheet(viewer_context, faction),
            "own": faction and OwnTurn(viewer_context),
            "outcome": faction and latest_outcome(viewer_context),
        }
        slots = {
            name: viewer_context.render(f"jis/slots/{name}.html", **context)
            for name in SLOTS[viewer_context.page_name]
        }
        if viewer_context.page_name != "screen":
            slots["arrows"] = draw_arrows(arrows_of(viewer_context), ground.view_box)
        return {"ground": ground.svg, **slots}

    def board(self, viewer_context: ViewerContext[JisWorld]) -> str:
        ground, pieces = ground_of(viewer_context.world), Pieces(viewer_context)
        return ground.svg + viewer_context.render(
            "jis/slots/pieces.html", view_box=ground.view_box, pieces=pieces
        )

    def panel(
        self, viewer_context: ViewerContext[JisWorld], name: str, query: Mapping[str, str]
    ) -> str | None:
        return panels.PANELS[name](viewer_context, query) if name in panels.PANELS else None
