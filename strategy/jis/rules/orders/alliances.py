"""Alliances between participants: both agree to make one, and either can break it."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey
from akeras.engine.text import Text, say

from ..world import JisWorld
from .base import BATTLE_OPEN, NOT_FOR_NPCS, JisOrder
from .give import TO_ONESELF

ALREADY_ALLIED = Refusal("already_allied", say("{who} is already an ally."))
ALLIANCE_OFFERED = Refusal("alliance_offered", say("The alliance is already offered. {who} must answer."))
NOT_A_PARTICIPANT = Refusal("not_a_participant", say("Only the ORGA decides the alliances of {who}."))
NO_ALLIANCE_OFFER = Refusal("no_alliance_offer", say("No offer of alliance is open with {who}."))
NOT_ALLIED = Refusal("not_allied", say("{who} is not an ally."))


class AllianceOrder(JisOrder):
    """An order about an alliance. It is free and can be given in any phase."""

    other: FactionKey = Field(alias="with")

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        orders = (cls.make(by, {"with": key}) for key in world.participants())
        return (order for order in orders if not any(order.check(world)))

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        if world.factions[self.by].npc:
            yield NOT_FOR_NPCS

    def goes_first(self, world: JisWorld) -> bool:
        """True during a battle, since an alliance may end it and the rest of the plan waits for that."""
        return self.by in world.factions and bool(world.battle_of(self.by))

    def is_offered(self, world: JisWorld) -> bool:
        return self.other in world.factions[self.by].alliance_offers

    def is_received(self, world: JisWorld) -> bool:
        return self.by in world.factions[self.other].alliance_offers

    def drop_offers(self, world: JisWorld) -> None:
        for key, other in self.both_ways():
            faction = world.factions[key]
            faction.alliance_offers = [each for each in faction.alliance_offers if each != other]

    def both_ways(self) -> list[tuple[str, str]]:
        return [(self.by, self.other), (self.other, self.by)]

    def tell(
        self, world: JisWorld, context: OrderContext, sentence: Text, kind: NewsKind | None = None
    ) -> None:
        """Only news is public."""
        is_public = kind and not world.factions[self.other].hidden
        line = sentence(who=world.who(self.by), other=world.who(self.other))
        news = News(kind, factions=(self.by, self.other)) if kind else None
        context.tell(line, None if is_public else [self.by, self.other], news=news)


class Ally(AllianceOrder):
    """Offers an alliance, or accepts the one that the other faction has offered."""

    kind = "ally"
    title = say("Offer an alliance")

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        who = world.who(self.other)
        if self.other == self.by:
            yield TO_ONESELF
        elif world.factions[self.other].npc:
            yield NOT_A_PARTICIPANT(who=who)
        elif self.other in world.factions[self.by].allies:
            yield ALREADY_ALLIED(who=who)
        elif self.is_offered(world) and not self.is_received(world):
            yield ALLIANCE_OFFERED(who=who)

    def describe(self, world: JisWorld) -> Text:
        if self.is_received(world):
            return say("Accept the alliance with {who}", who=world.who(self.other))
        return say("Offer an alliance to {who}", who=world.who(self.other))

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        if not self.is_received(world):
            faction = world.factions[self.by]
            faction.alliance_offers = sorted([*faction.alliance_offers, self.other])
            self.tell(world, context, say("{who} offers an alliance to {other}."))
            return
        self.drop_offers(world)
        for key, other in self.both_ways():
            world.factions[key].allies = sorted([*world.factions[key].allies, other])
        self.tell(world, context, say("{who} and {other} are now allies."), NewsKind.ALLIANCE)
        self.tell(world, context, say("Each now sees what the other sees."))


class DeclineAlliance(AllianceOrder):
    """Turns an offer down, or takes one's own back."""

    kind = "decline_alliance"
    title = say("Decline or take back an offer of alliance")

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if not self.is_offered(world) and not self.is_received(world):
            yield NO_ALLIANCE_OFFER(who=world.who(self.other))

    def describe(self, world: JisWorld) -> Text:
        if self.is_offered(world):
            return say("Take back the offer of alliance to {who}", who=world.who(self.other))
        return say("Decline the alliance with {who}", who=world.who(self.other))

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        if self.is_offered(world):
            self.tell(world, context, say("{who} takes back the offer of alliance to {other}."))
        else:
            self.tell(world, context, say("{who} declines the alliance with {other}."))
        self.drop_offers(world)


class BreakAlliance(AllianceOrder):
    kind = "break_alliance"
    title = say("Break an alliance")

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        yield from super().check_turn(world)
        # The sides of a battle and its ways out rest on the alliances that it began with.
        if world.battle_of(self.by) or world.battle_of(self.other):
            yield BATTLE_OPEN

    def goes_first(self, world: JisWorld) -> bool:
        return False

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if self.other not in world.factions[self.by].allies:
            yield NOT_ALLIED(who=world.who(self.other))

    def describe(self, world: JisWorld) -> Text:
        return say("Break the alliance with {who}", who=world.who(self.other))

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        for key, other in self.both_ways():
            world.factions[key].allies = [each for each in world.factions[key].allies if each != other]
        self.tell(world, context, say("{who} breaks the alliance with {other}."), NewsKind.BREACH)
        self.tell(world, context, say("They no longer share what they see."))
