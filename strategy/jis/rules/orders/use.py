from collections.abc import Iterator, Mapping
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Series, Text, listed, say

from ..entries import GoodKey, Specialisation, SpecialisationKey
from ..world import JisWorld
from .base import CampAction

NOT_HELD = Refusal(
    "specialisation_not_held", say("The camp lacks this specialisation: {name}."), waivable=True
)
PASSIVE = Refusal("passive_specialisation", say("This specialisation works by itself: {name}."))
WRONG_PRODUCE = Refusal("wrong_produce", say("{name} gives one of: {goods}."))


def takings_in_words(world: JisWorld, entry: Specialisation) -> Series:
    """What its die can give, such as "0 to 75 florins"."""
    most = world.catalogue.in_order(entry.takings(entry.die))
    return listed(say("0 to {most}", most=world.amount(good, count)) for good, count in most.items())


class Use(CampAction):
    """Takes the produce named by `take`, or else rolls the specialisation's die."""

    kind = "use"
    title = say("Use a specialisation")

    specialisation: SpecialisationKey
    take: GoodKey | None = None

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        camp = world.factions[by].camp
        for key in camp.specialisations if camp else ():
            entry = world.catalogue.specialisations[key]
            if entry.per_pip:
                yield cls.make(by, specialisation=key)
            for good in world.catalogue.in_order(entry.produce):
                yield cls.make(by, specialisation=key, take=good)

    def entry(self, world: JisWorld) -> Specialisation:
        return world.catalogue.specialisations[self.specialisation]

    def extra_cost(self, world: JisWorld) -> Mapping[str, int]:
        return self.entry(world).cost

    def gain(self, world: JisWorld) -> Mapping[str, int]:
        return {good: count for good, count in self.entry(world).produce.items() if good == self.take}

    def rolls(self, world: JisWorld) -> bool:
        per_pip = self.entry(world).per_pip
        return bool(per_pip) and self.take in (None, *per_pip) and not self.gain(world)

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        entry = self.entry(world)
        if self.specialisation not in self.camp(world).specialisations:
            yield NOT_HELD(name=entry.title)
        if not (goods := world.catalogue.in_order(entry.produce | entry.per_pip)):
            yield PASSIVE(name=entry.title)
        elif not self.gain(world) and not self.rolls(world):
            yield WRONG_PRODUCE(name=entry.title, goods=listed(map(world.label, goods)))

    def describe(self, world: JisWorld) -> Text:
        entry = self.entry(world)
        goods = takings_in_words(world, entry) if self.rolls(world) else world.amounts(self.gain(world))
        return say("{name}: {goods}", name=entry.title, goods=goods)

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        entry, who = self.entry(world), world.who(self.by)
        context.tell(say("{who} uses a specialisation: {name}.", who=who, name=entry.title))
        self.tell_gain(world, context, self.gain(world))
        if self.rolls(world):
            # The face would tell the takings, so it is as private as they are.
            die = context.roll(entry.die, say("{what}: {who}", what=entry.title, who=who))
            takings = world.catalogue.in_order(entry.takings(die.face))
            for good, count in takings.items():
                world.adjust(self.by, good, count)
            context.tell(say("Received: {goods}.", goods=world.amounts(takings)), [self.by], [die])
