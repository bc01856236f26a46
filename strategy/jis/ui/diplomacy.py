"""A participant's alliances, and the pledges that it can call on."""

from dataclasses import dataclass
from functools import cached_property

from akeras.engine.spelling import plain
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.orders.alliances import Ally, BreakAlliance, DeclineAlliance
from ..rules.state import Pledge
from ..rules.world import JisWorld


@dataclass(frozen=True)
class Relation:
    key: str
    state: str  # received, allied, offered or none
    is_waiting: bool  # an order about it is in the queue


STATES = ("received", "allied", "offered", "none")


@dataclass(frozen=True)
class Diplomacy:
    viewer_context: ViewerContext[JisWorld]
    key: str

    @cached_property
    def relations(self) -> list[Relation]:
        world, kinds = self.viewer_context.world, (Ally, BreakAlliance, DeclineAlliance)
        orders = (planned.order for planned in self.viewer_context.plans.get(self.key, []))
        waiting = {order.other for order in orders if isinstance(order, kinds)}
        others = (key for key in world.participants() if key != self.key)
        found = (Relation(key, self._state(key), key in waiting) for key in others)
        return sorted(
            found, key=lambda each: (STATES.index(each.state), plain(world.factions[each.key].name))
        )

    def _state(self, other: str) -> str:
        factions = self.viewer_context.world.factions
        if other in factions[self.key].allies:
            return "allied"
        if self.key in factions[other].alliance_offers:
            return "received"
        return "offered" if other in factions[self.key].alliance_offers else "none"

    def ties(self) -> list[Relation]:
        return [each for each in self.relations if each.state != "none" or each.is_waiting]

    def strangers(self) -> list[Relation]:
        return [each for each in self.relations if each.state == "none" and not each.is_waiting]

    def unanswered(self) -> list[Relation]:
        return [each for each in self.relations if each.state == "received" and not each.is_waiting]

    def pledges(self) -> list[tuple[str, Pledge]]:
        return [
            (key, pledge)
            for key, faction in self.viewer_context.world.factions.items()
            if key != self.key and (pledge := faction.pledge) and pledge.leader in (None, self.key)
        ]
