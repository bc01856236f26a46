"""A JIS campaign: its state, with the engine's hooks that call the rules."""

from akeras.engine.order_context import OrderContext
from akeras.engine.world import Viewer

from .consequences import apply_consequences
from .visibility import hide_secrets
from .world_state import JisState


class JisWorld(JisState):
    def hide_from(self, viewer: Viewer) -> None:
        hide_secrets(self, viewer)

    def follow_up(self, context: OrderContext) -> None:
        apply_consequences(self, context)
