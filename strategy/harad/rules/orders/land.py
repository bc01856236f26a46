"""Orders that improve a territory: exploitation, studs and draught teams."""

from collections.abc import Iterator
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Place
from akeras.engine.text import Text, say

from ..keys import GoodKey
from ..world import HaradWorld
from .base import MERCHANT, PlanningOrder

NOT_OWNED = Refusal("not_owned", say("{place} is not yours. Annex it first."))
BARREN = Refusal("barren", say("{place} yields nothing: only farmland and cities can be exploited."))
ALREADY_EXPLOITED = Refusal("already_exploited", say("{place} is already exploited."))
NOT_FARMLAND = Refusal("not_farmland", say("This needs farmland, and {place} is not."))
NOT_WORKED = Refusal(NOT_FARMLAND.code, say("This needs farmland or a city, and {place} is neither."))
NOT_EXPLOITED = Refusal("not_exploited", say("{place} must be exploited first."), waivable=True)
HAS_STUD = Refusal("has_stud", say("{place} already has its stud."))
HAS_DRAUGHT = Refusal("has_draught", say("{place} already has its draught team."))
NOT_YIELDED = Refusal("not_yielded", say("Choose among what {place} yields: {goods}."))


class LandOrder(PlanningOrder):
    roles = MERCHANT

    at: Place

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        orders = (cls.make(by, at=place) for place in world.lands_of(by))
        return (order for order in orders if not any(order.check(world)))

    def places(self) -> tuple[str, ...]:
        return (self.at,)

    def check_farm(self, world: HaradWorld, or_city: bool = False) -> Iterator[Refusal]:
        territory = world.territories[self.at]
        if territory.owner != self.by:
            yield NOT_OWNED(place=territory.name)
        elif or_city and not territory.is_productive:
            yield NOT_WORKED(place=territory.name)
        elif not or_city and territory.kind != "farmland":
            yield NOT_FARMLAND(place=territory.name)
        elif not territory.exploited:
            yield NOT_EXPLOITED(place=territory.name)

    def as_renamed(self, world: HaradWorld) -> Text | None:
        """Its sentence, when the house rules give it another name."""
        title = world.own_title(self.kind)
        return say("{order} at {place}", order=title, place=world.place_name(self.at)) if title else None

    def announce(self, world: HaradWorld, context: OrderContext, line: Text) -> None:
        context.tell(line(who=world.who(self.by), place=world.place_name(self.at)))


class Exploit(LandOrder):
    kind = "exploit"
    domestic = True
    heading = "exploit"
    title = say("Start the exploitation")

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        territory = world.territories[self.at]
        if territory.owner != self.by:
            yield NOT_OWNED(place=territory.name)
        elif not territory.is_productive:
            yield BARREN(place=territory.name)
        elif territory.exploited:
            yield ALREADY_EXPLOITED(place=territory.name)

    def describe(self, world: HaradWorld) -> Text:
        return self.as_renamed(world) or say("Exploit {place}", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.change(self.at, exploited=True)
        self.announce(world, context, say("{who} starts to exploit {place}."))


class Breed(LandOrder):
    kind = "breed"
    heading = "breed"
    domestic = True
    title = say("Found a stud")

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from self.check_farm(world)
        if world.territories[self.at].stud:
            yield HAS_STUD(place=world.place_name(self.at))

    def describe(self, world: HaradWorld) -> Text:
        return self.as_renamed(world) or say("Found a stud at {place}", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.change(self.at, stud=True)
        self.announce(world, context, say("{who} founds a stud at {place}."))


class Harness(LandOrder):
    kind = "harness"
    heading = "harness"
    domestic = True
    title = say("Harness a draught team")

    good: GoodKey

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        lands = {place: world.territories[place] for place in world.lands_of(by)}
        orders = (cls.make(by, at=place, good=good) for place, land in lands.items() for good in land.yields)
        return (order for order in orders if not any(order.check(world)))

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        territory = world.territories[self.at]
        yield from self.check_farm(world, or_city=True)
        if territory.draught:
            yield HAS_DRAUGHT(place=territory.name)
        elif self.good not in territory.yields:
            yield NOT_YIELDED(place=territory.name, goods=world.amounts(territory.yields))

    def describe(self, world: HaradWorld) -> Text:
        return say(
            "{order}: {good} +{count}",
            order=self.as_renamed(world) or say("Draught team at {place}", place=world.place_name(self.at)),
            good=world.label(self.good),
            count=world.catalogue.numbers.draught_yield.value,
        )

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.change(self.at, draught=self.good)
        self.announce(world, context, say("{who} puts a draught team to work at {place}."))
