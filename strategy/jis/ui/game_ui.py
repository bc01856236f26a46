"""Renders the slots and panels that the table asks the game for."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from akeras.table.ui.arrows import draw_arrows
from akeras.table.ui.game_ui import lazy_slots
from akeras.table.ui.tokens import draw_tokens, public_tokens
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.world import JisWorld
from .battles import battle_cards
from .camp import CampSheet
from .ground import centre, ground_of
from .guide import JisGuide
from .outcome import latest_outcome
from .panels import PANELS
from .pieces import Pieces, arrows_of, overlay_of, tokens_of
from .standings import Standings
from .status import Lineup, OwnTurn
from .tap_targets import tap_targets_of

MARKS = ("squares", "signs")
SLOTS = {
    "player": (
        *MARKS,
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
    "console": (*MARKS, "moves", "session", "table", "prompts", "battle"),
    "screen": (*MARKS, "headline", "standings", "battle"),
}


class JisUI:
    panels: ClassVar = PANELS

    def slots(self, viewer_context: ViewerContext[JisWorld]) -> Mapping[str, str]:
        world, faction = viewer_context.world, viewer_context.viewer.faction
        ground = ground_of(world)
        context = {
            "view_box": ground.view_box,
            "pieces": Pieces(viewer_context),
            "groups": partial(tap_targets_of, viewer_context),
            "lineup": Lineup(viewer_context),
            "standings": Standings(world),
            "battles": battle_cards(viewer_context),
            "sheet": faction and CampSheet(viewer_context, faction),
            "own": faction and OwnTurn(viewer_context),
            "outcome": faction and latest_outcome(viewer_context),
        }
        layers: dict[str, Callable[[], str]] = {
            "ground": lambda: ground.svg,
            "overlay": lambda: draw_tokens(overlay_of(viewer_context), ground.view_box),
        }
        if viewer_context.page_name != "screen":
            layers["arrows"] = lambda: draw_arrows(arrows_of(viewer_context), ground.view_box)
        return lazy_slots(viewer_context, SLOTS[viewer_context.page_name], context, layers)

    def public_slots(self, public: ViewerContext[JisWorld]) -> Mapping[str, str]:
        return {"tokens": draw_tokens(public_tokens(public, tokens_of), ground_of(public.world).view_box)}

    def board(self, viewer_context: ViewerContext[JisWorld]) -> str:
        ground, pieces = ground_of(viewer_context.world), Pieces(viewer_context)
        under, over = (
            viewer_context.render(f"jis/slots/{name}.html", view_box=ground.view_box, pieces=pieces)
            for name in MARKS
        )
        return "".join([ground.svg, under, draw_tokens(tokens_of(viewer_context), ground.view_box), over])

    def centre_of(self, world: JisWorld, place: str) -> tuple[float, float]:
        return centre(place)

    def home_of(self, world: JisWorld, faction: str) -> str | None:
        camp = world.factions[faction].camp
        return camp.at if camp else None

    def guide(self, viewer_context: ViewerContext[JisWorld]) -> JisGuide:
        return JisGuide(viewer_context)
