"""A JIS campaign: its state, with the engine's hooks that call the rules."""

from typing import Self

from akeras.engine.catalogue.base import Address
from akeras.engine.documents import Document
from akeras.engine.order_context import OrderContext
from akeras.engine.viewers import Viewer

from .clocks import update_clocks
from .consequences import apply_consequences
from .validation import normalise_pieces, normalise_table
from .visibility import hide_secrets
from .war.modifiers import mask_modifiers
from .world_state import JisState


class JisWorld(JisState):
    @classmethod
    def from_document(cls, document: Document) -> Self:
        # The format names `borders` for every game; a board of squares has none to list.
        document = {key: value for key, value in document.items() if key != "borders" or value}
        world = super().from_document(document)
        normalise_table(world, document.get("table") or {})
        return world

    def normalise(self) -> None:
        super().normalise()
        normalise_pieces(self)

    def hide_from(self, viewer: Viewer) -> None:
        hide_secrets(self, viewer)

    def follow_up(self, context: OrderContext) -> None:
        apply_consequences(self, context)
        update_clocks(self.table)

    def hide_entries(self, unknown: frozenset[Address]) -> None:
        gone = {key for _, key in unknown}
        named = {name for name, bearer in self.catalogue.die_bearers.items() if bearer.key not in gone}
        mask_modifiers(self, {*named, *self.modifiers})

    def follow_correction(self, before: Self, context: OrderContext) -> None:
        """A source of PI that is given by hand pays at once, unless the edit sets the PI itself."""
        for key in before.table.order if before.session == self.session else ():
            if key in self.factions and self.factions[key].influence == before.factions[key].influence:
                self.draw_new_influence(key, before.influence_sources(key))
