"""Base classes and shared checks for Harad's orders."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from typing import ClassVar

from akeras.engine.order_context import OrderContext
from akeras.engine.orders import Order
from akeras.engine.refusals import Refusal
from akeras.engine.text import say

from ..cleanup import clean_up
from ..constants import PHASES, Cause
from ..counts import minus, only, summed, times
from ..turns import end_turn_early
from ..world import HaradWorld

CHIEF = ("chief",)
GENERAL = ("chief", "general")
MERCHANT = ("chief", "merchant")

NOT_PLANNING = Refusal("not_planning", say("Factions give their orders during planning."), timing=True)
NOTHING_CHOSEN = Refusal("nothing_chosen", say("Choose at least one."))
ONESELF = Refusal("oneself", say("Choose another faction."))
NOT_OWN_LAND = Refusal("not_own_land", say("This needs land of your own, and {place} is not."), waivable=True)
NOT_AT_HAND = Refusal(
    "not_at_hand", say("Free at {place}: {free}. The others are elsewhere or have an order.")
)
CLOSED = Refusal("closed", say("{place} is closed: nobody can enter it."))
PINNED = Refusal(
    "pinned", say("The enemy is upon your troops at {place}: they stay, to fight or decline."), waivable=True
)


class HaradOrder(Order[HaradWorld]):
    # Under which its price and gain appear in the statement.
    heading: ClassVar[Cause] = "fee"
    secret: ClassVar[bool] = False
    # It changes no other faction's record.
    domestic: ClassVar[bool] = False

    @abstractmethod
    def perform(self, world: HaradWorld, context: OrderContext) -> None: ...

    def apply(self, world: HaradWorld, context: OrderContext) -> None:
        self.perform(world, context)
        clean_up(world, self.by if self.keeps_to_giver(world) else None)

    def keeps_to_giver(self, world: HaradWorld) -> bool:
        return self.domestic

    def is_secret(self) -> bool:
        return self.secret

    def with_fee(self, world: HaradWorld, price: Mapping[str, int]) -> dict[str, int]:
        """Adds the order's fixed cost to the part of its price that grows."""
        return world.catalogue.in_order(summed([price, world.catalogue.cost_of(self.kind)]))

    def apply_price_and_gain(self, world: HaradWorld) -> None:
        if counts := summed([times(self.price(world), -1), self.gain(world)]):
            world.book(self.by, self.heading, counts, at=next(iter(self.places()), None))


class PlanningOrder(HaradOrder):
    """An order for the planning step. Declared later in a turn, it waits for the next planning."""

    def check_turn(self, world: HaradWorld) -> Iterator[Refusal]:
        if world.table.phase != "planning":
            yield NOT_PLANNING

    def due(self, world: HaradWorld, closed: Collection[int]) -> int | None:
        return world.moment + -world.moment % len(PHASES)

    def skip_ahead(self, world: HaradWorld, due: int) -> None:
        if due > world.moment:
            end_turn_early(world)


class OrgaOrder(HaradOrder):
    giver = "orga"


def check_own_land(world: HaradWorld, key: str, place: str) -> Iterator[Refusal]:
    if world.territories[place].owner != key:
        yield NOT_OWN_LAND(place=world.place_name(place))


def check_units(
    world: HaradWorld, place: str, wanted: Mapping[str, int], free: Mapping[str, int]
) -> Iterator[Refusal]:
    if not any(wanted.values()):
        yield NOTHING_CHOSEN
    elif minus(wanted, free):
        yield NOT_AT_HAND(place=world.place_name(place), free=world.amounts(free))


def check_leaving(world: HaradWorld, key: str, place: str, units: Mapping[str, int]) -> Iterator[Refusal]:
    if only(units, world.catalogue.combat_units) and world.is_pinned(place, key):
        yield PINNED(place=world.place_name(place))


def others(world: HaradWorld, key: str) -> list[str]:
    return [other for other in world.factions if other != key]
