"""Renders the slots and panels that the table asks the game for."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from akeras.table.ui.arrows import draw_arrows
from akeras.table.ui.game_ui import lazy_slots
from akeras.table.ui.viewer_context import ViewerContext
from battles.models import Origin

from ..rules.world import EmpireWorld
from .computer_log import latest_computer_orders
from .ground import Ground
from .guide import EmpireGuide
from .orga_switches import computer_switches, level_switches, referee_modes
from .overlays import arrows_of, combat_overlay, focus_of
from .panels import PANELS
from .pieces import draw_pieces, picture_of
from .status import BattleStatus
from .tap_targets import tap_targets_of

ON_THE_BOARD = ("combat", "rolls", "armies")
SLOTS = {
    "player": (*ON_THE_BOARD, "turn", "score", "commentary", "purse", "tap_targets", "dock", "hand"),
    "console": (*ON_THE_BOARD, "turn", "score", "commentary", "tap_targets", "dock", "hand", "orga_tools"),
    "screen": (*ON_THE_BOARD, "headline"),
}


class EmpireUI:
    panels: ClassVar = PANELS

    def board(self, viewer_context: ViewerContext[EmpireWorld]) -> str:
        return picture_of(viewer_context.world)

    def slots(self, viewer_context: ViewerContext[EmpireWorld]) -> Mapping[str, str]:
        world, status = viewer_context.world, BattleStatus(viewer_context)
        context: dict[str, object] = {
            "status": status,
            "hand": status.hand,
            "table": world.table,
            "view_box": status.ground.view_box,
            "combat": combat_overlay(status.planned_table, status.ground),
            "played": latest_computer_orders(viewer_context),
            "focus": focus_of(status.side, status.ground),
            "picks": tap_targets_of(status.hand) if status.hand and not status.wake else {"picks": {}},
        }
        if viewer_context.viewer.is_orga:
            context |= {"ways": referee_modes(world), "computer_switches": computer_switches(world)}
            context["levels"] = list(level_switches(world))
        if viewer_context.viewer.is_orga or world.table.phase == "over":
            origin = Origin.objects.filter(board=viewer_context.campaign).select_related("parent").first()
            context |= {
                "origin": origin,
                "usual_seat": origin and origin.seat_of(viewer_context.viewer.faction),
            }
        planned = {key: forecast.world for key, forecast in viewer_context.forecasts.items()}
        layers: dict[str, Callable[[], str]] = {
            "ground": lambda: status.ground.svg,
            "pieces": lambda: draw_pieces(world, status.ground, planned),
            "arrows": lambda: draw_arrows(arrows_of(viewer_context, status.ground), status.ground.view_box),
        }
        # The story is between the ORGA and one faction, and a shared tablet is nobody's.
        if viewer_context.viewer.is_tablet:
            layers["story"] = lambda: ""
        return lazy_slots(viewer_context, SLOTS[viewer_context.page_name], context, layers)

    def public_slots(self, public: ViewerContext[EmpireWorld]) -> Mapping[str, str]:
        """None: each side sees the board from its own edge, as its plan would leave it."""
        return {}

    def centre_of(self, world: EmpireWorld, place: str) -> tuple[float, float]:
        return Ground.of(world).centre(place)

    def home_of(self, world: EmpireWorld, faction: str) -> str | None:
        """None: an army has the whole of its edge."""
        return None

    def guide(self, viewer_context: ViewerContext[EmpireWorld]) -> EmpireGuide:
        return EmpireGuide(viewer_context)
