"""Orders that set the tax rate and convert goods."""

from collections.abc import Iterator, Mapping
from typing import Self

from pydantic import StrictInt

from akeras.engine.catalogue.effects import Effects
from akeras.engine.order_context import ONLY_THE_ORGA, OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionKey, Prose
from akeras.engine.story.messages import send_message
from akeras.engine.text import Text, say

from ..counts import times
from ..keys import GoodKey
from ..story_entries import Effect
from ..world import HaradWorld
from .base import CHIEF, MERCHANT, NOTHING_CHOSEN, OrgaOrder, PlanningOrder
from .effects import HaradEffects

TAX_OUT_OF_RANGE = Refusal("tax_out_of_range", say("The tax rate goes from {lowest} to {highest}."))
TAX_UNCHANGED = Refusal("tax_unchanged", say("{who} has no change of tax to answer for."))
NOT_CONVERTIBLE = Refusal("not_convertible", say("This good cannot be converted."))
NOT_IN_STOCK = Refusal("not_in_stock", say("The treasury holds only {goods}."))


class SetTax(PlanningOrder):
    kind = "set_tax"
    title = say("Set the tax rate")
    roles = CHIEF
    secret = True

    rate: StrictInt

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        numbers = world.catalogue.numbers
        rates = {each.value for each in (numbers.lowest_tax, numbers.usual_tax, numbers.highest_tax)}
        return (cls.make(by, rate=rate) for rate in sorted(rates))

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        lowest, highest = world.catalogue.numbers.lowest_tax.value, world.catalogue.numbers.highest_tax.value
        if not lowest <= self.rate <= highest:
            yield TAX_OUT_OF_RANGE(lowest=lowest, highest=highest)

    def warnings(self, world: HaradWorld) -> Iterator[Text]:
        if self.rate != world.factions[self.by].tax_rate:
            yield say("The ORGA decides what a change of tax brings.")

    def describe(self, world: HaradWorld) -> Text:
        return say(
            "Set the tax at {amount} a territory", amount=world.amount(world.catalogue.money, self.rate)
        )

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        faction = world.factions[self.by]
        former = faction.tax_rate if faction.tax_was is None else faction.tax_was
        faction.tax_rate = self.rate
        faction.tax_was = former if former != self.rate else None
        context.tell(say("{who} sets the tax at {rate}.", who=world.who(self.by), rate=self.rate), [self.by])


class AnswerTax(OrgaOrder):
    """Closes the ORGA's prompt. In its effects, `self` is the faction."""

    kind = "answer_tax"
    title = say("Answer the change of tax")
    guards = ("faction",)

    faction: FactionKey
    text: Prose | None = None
    effects: Effects[Effect] = []

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if world.factions[self.faction].tax_was is None:
            yield TAX_UNCHANGED(who=world.who(self.faction))

    def describe(self, world: HaradWorld) -> Text:
        return say("The ORGA has weighed the new tax of {who}.", who=world.who(self.faction))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.factions[self.faction].tax_was = None
        news = send_message(world, self.text, self.faction) if self.text else None
        context.tell(
            self.describe(world), [self.faction] if self.text or self.effects else ONLY_THE_ORGA, news=news
        )
        HaradEffects(world, context, "answer", [self.faction]).play(self.effects)


class Convert(PlanningOrder):
    kind = "convert"
    heading = "convert"
    domestic = True
    title = say("Convert")
    roles = MERCHANT
    secret = True

    good: GoodKey
    count: Count = 1

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        return (cls.make(by, good=key) for key, good in world.catalogue.goods.items() if good.converts_to)

    def price(self, world: HaradWorld) -> Mapping[str, int]:
        return self.with_fee(world, {self.good: self.count})

    def gain(self, world: HaradWorld) -> Mapping[str, int]:
        return times(world.catalogue.goods[self.good].converts_to, self.count)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not world.catalogue.goods[self.good].converts_to:
            yield NOT_CONVERTIBLE
        elif not self.count:
            yield NOTHING_CHOSEN
        elif self.count > (held := world.stock(self.by, self.good)):
            yield NOT_IN_STOCK(goods=world.amount(self.good, held))

    def describe(self, world: HaradWorld) -> Text:
        spent, gained = world.amount(self.good, self.count), world.amounts(self.gain(world))
        return say("Convert {spent} into {gained}", spent=spent, gained=gained)

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        line = say("{who} converts {spent} into {gained}.", spent=world.amount(self.good, self.count))
        context.tell(line(who=world.who(self.by), gained=world.amounts(self.gain(world))), [self.by])
