"""A partner's promise to join another's attack."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionKey, Square
from akeras.engine.text import Text, say

from ..labels import patrols
from ..state import Pledge
from ..world import JisWorld
from .base import JisOrder, PhaseOrder
from .give import TO_ONESELF
from .move import AGAINST_A_FRIEND, check_partner_can_pay, check_patrols, check_step, with_survivors

NO_PLEDGE = Refusal("no_pledge", say("There is no pledge to take back."))


class PledgePatrols(PhaseOrder):
    kind = "pledge"
    title = say("Pledge to a joint attack")
    phases = ("movement",)
    for_npcs = True

    origin: Square = Field(alias="from")
    target: Square
    patrols: Count
    leader: FactionKey | None = None  # when named, nobody else hears of it or can call on it

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        faction = world.factions[by]
        for origin in faction.units:
            for target in world.places.around(origin):
                order = cls.make(
                    by, {"from": origin, "target": target, "patrols": faction.patrols_at(origin)}
                )
                if not any(order._check_target(world)):
                    yield order

    def places(self) -> tuple[str, ...]:
        return self.origin, self.target

    def after_losses(self, world: JisWorld) -> Self | None:
        return with_survivors(self, world, self.origin, self.patrols)

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        yield from check_patrols(world, self.by, self.origin, self.patrols)
        yield from self._check_target(world)
        if self.leader == self.by:
            yield TO_ONESELF
        yield from check_partner_can_pay(world, self.by)

    def _check_target(self, world: JisWorld) -> Iterator[Refusal]:
        yield from check_step(world, self.origin, self.target)
        if world.occupants(self.target) and not world.hostiles(self.target, self.by):
            yield AGAINST_A_FRIEND(who=world.who(self.by), square=self.target)

    def describe(self, world: JisWorld) -> Text:
        words = {
            "patrols": patrols(self.patrols),
            "origin": self.origin,
            "target": world.place_name(self.target),
        }
        if self.leader:
            sentence = say("Pledge {patrols} at {origin} to an attack on {target}, led by {who}")
            return sentence(who=world.who(self.leader), **words)
        return say("Pledge {patrols} at {origin} to an attack on {target}", **words)

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        former = world.factions[self.by].pledge
        if former and former.leader not in (None, self.leader):
            _take_back(world, self.by, context)
        world.factions[self.by].pledge = Pledge.read(self.arguments())
        line = say(
            "{who} pledges {patrols} against {target}.", patrols=patrols(self.patrols), target=self.target
        )
        context.tell(line(who=world.who(self.by)), world.side_of(self.by) | {self.leader or self.by})


class Unpledge(JisOrder):
    kind = "unpledge"
    title = say("Take the pledge back")

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        if world.factions[by].pledge:
            yield cls.make(by)

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if not world.factions[self.by].pledge:
            yield NO_PLEDGE

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        _take_back(world, self.by, context)


def _take_back(world: JisWorld, by: str, context: OrderContext) -> None:
    pledge, world.factions[by].pledge = world.factions[by].pledge, None
    leader = pledge and pledge.leader
    context.tell(say("{who} takes a pledge back.", who=world.who(by)), world.side_of(by) | {leader or by})
