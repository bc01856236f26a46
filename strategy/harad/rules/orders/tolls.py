"""A nation's toll on the allied caravans that cross its land."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, StrictInt

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey
from akeras.engine.text import Text, say

from ..consequences import reprice_offers
from ..constants import HIGHEST_TOLL
from ..economy.routes import toll_of
from ..world import HaradWorld
from .base import MERCHANT, ONESELF, PlanningOrder, others

TOLL_UNCHANGED = Refusal("toll_unchanged", say("This is already how your toll stands."))


class TollOrder(PlanningOrder):
    roles = MERCHANT
    alerts = True

    @abstractmethod
    def change(self, world: HaradWorld, context: OrderContext) -> None: ...

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        before = world.clone()
        self.change(world, context)
        reprice_offers(world, before, context)


class SetToll(TollOrder):
    kind = "set_toll"
    title = say("Set the toll")

    crowns: Annotated[StrictInt, Field(ge=0, le=HIGHEST_TOLL)]

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        yield cls.make(by, crowns=0 if toll_of(world, by) else world.settings.toll_price)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.crowns == toll_of(world, self.by):
            yield TOLL_UNCHANGED

    def describe(self, world: HaradWorld) -> Text:
        if not self.crowns:
            return say("Waive the toll for every caravan")
        return say("Set the toll at {toll}", toll=world.amount(world.catalogue.money, self.crowns))

    def change(self, world: HaradWorld, context: OrderContext) -> None:
        world.factions[self.by].toll = self.crowns
        line = say("{who} sets its toll at {toll}.") if self.crowns else say("{who} waives its toll.")
        context.tell(line(who=world.who(self.by), toll=world.amount(world.catalogue.money, self.crowns)))


class WaiveToll(TollOrder):
    """For the caravans that one nation pays for. Holds until it is withdrawn, or war breaks out."""

    kind = "waive_toll"
    title = say("Waive the toll")
    secret = True

    to: FactionKey
    revoke: bool = False

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        faction = world.factions[by]
        # Only a nation with allies is ever crossed.
        for key in others(world, by):
            if key in faction.toll_free or (
                faction.allies and toll_of(world, by) and key not in faction.enemies
            ):
                yield cls.make(by, to=key, revoke=key in faction.toll_free)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.to == self.by:
            yield ONESELF
        elif (self.to in world.factions[self.by].toll_free) != self.revoke:
            yield TOLL_UNCHANGED

    def describe(self, world: HaradWorld) -> Text:
        if self.revoke:
            return say("Charge the caravans of {who} the toll again", who=world.who(self.to))
        return say("Waive the toll for the caravans of {who}", who=world.who(self.to))

    def change(self, world: HaradWorld, context: OrderContext) -> None:
        faction = world.factions[self.by]
        faction.toll_free = sorted(set(faction.toll_free) ^ {self.to})
        line = (
            say("{who} charges the caravans of {other} its toll again.")
            if self.revoke
            else say("{who} waives its toll for the caravans of {other}.")
        )
        context.tell(line(who=world.who(self.by), other=world.who(self.to)), [self.by, self.to])
