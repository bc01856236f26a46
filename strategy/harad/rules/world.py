"""A Harad campaign: its state, with the engine's hooks tied to the rules."""

from typing import Self

from akeras.engine.catalogue.base import Address
from akeras.engine.order_context import OrderContext
from akeras.engine.viewers import Viewer

from .consequences import follow_changes
from .validation import check_kept_technologies, check_territories, normalise
from .visibility import hide_bearers, hide_secrets, hide_yields
from .war.start import close_idle_battles
from .world_state import HaradState


class HaradWorld(HaradState):
    def normalise(self) -> None:
        super().normalise()
        normalise(self)

    def check_edit(self, before: Self) -> None:
        check_territories(before, self)
        check_kept_technologies(before, self)

    def follow_correction(self, before: Self, context: OrderContext) -> None:
        follow_changes(self, before, context)

    def follow_up(self, context: OrderContext) -> None:
        close_idle_battles(self, context)

    def hide_from(self, viewer: Viewer) -> None:
        hide_secrets(self, viewer)

    def entries_in_sight(self, viewer: Viewer) -> set[Address]:
        """The map shows every terrain. What a territory yields is seen by its owner and by troops on it."""
        own = self.factions[viewer.faction].units if viewer.faction in self.factions else {}
        visited = {
            at: land for at, land in self.territories.items() if land.owner == viewer.faction or at in own
        }
        near = self.model_copy(update={"territories": visited})
        terrains = {("terrains", land.terrain) for land in self.territories.values()}
        return terrains | HaradState.entries_in_sight(near, viewer)

    def hide_entries(self, unknown: frozenset[Address]) -> None:
        hide_yields(self, {key for section, key in unknown if section == "goods"})
        hide_bearers(self, {key for _, key in unknown})
