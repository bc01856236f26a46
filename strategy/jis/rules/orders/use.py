from collections.abc import Iterator, Mapping
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, listed, say

from ..constants import INFLUENCE, KIOSK_COST, KIOSK_FLORINS_PER_PIP, PRODUCE, Good, Specialisation
from ..labels import LABELS
from ..world import JisWorld
from .base import CampAction

KIOSK = "trade_kiosk"
KIOSK_DIE = 6
NOT_HELD = Refusal(
    "specialisation_not_held", say("The camp lacks this specialisation: {name}."), waivable=True
)
PASSIVE = Refusal("passive_specialisation", say("This specialisation works by itself: {name}."))
WRONG_PRODUCE = Refusal("wrong_produce", say("{name} gives one of: {goods}."))


class Use(CampAction):
    kind = "use"
    title = say("Use a specialisation")

    specialisation: Specialisation
    take: Good | None = None

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        camp = world.factions[by].camp
        for name in camp.specialisations if camp else ():
            if name == KIOSK:
                yield cls.make(by, specialisation=name)
            for good in PRODUCE.get(name, ()):
                yield cls.make(by, specialisation=name, take=good)

    def cost(self, world: JisWorld) -> Mapping[str, int]:
        return {INFLUENCE: KIOSK_COST if self.specialisation == KIOSK else 1}

    def gain(self, world: JisWorld) -> Mapping[str, int]:
        return {
            good: count for good, count in PRODUCE.get(self.specialisation, {}).items() if good == self.take
        }

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        name = LABELS[self.specialisation]
        if self.specialisation not in self.camp(world).specialisations:
            yield NOT_HELD(name=name)
        if self.specialisation == KIOSK:
            if self.take not in (None, "florin"):
                yield WRONG_PRODUCE(name=name, goods=LABELS["florin"])
        elif self.specialisation not in PRODUCE:
            yield PASSIVE(name=name)
        elif not self.gain(world):
            yield WRONG_PRODUCE(
                name=name, goods=listed(LABELS[good] for good in PRODUCE[self.specialisation])
            )

    def describe(self, world: JisWorld) -> Text:
        name = LABELS[self.specialisation]
        if self.specialisation == KIOSK:
            return say("{name}: 0 to {most} florins", name=name, most=(KIOSK_DIE - 1) * KIOSK_FLORINS_PER_PIP)
        return say("{name}: {goods}", name=name, goods=world.amounts(self.gain(world)))

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        context.tell(
            say(
                "{who} uses a specialisation: {name}.",
                who=world.who(self.by),
                name=LABELS[self.specialisation],
            )
        )
        self.tell_gain(world, context, self.gain(world))
        if self.specialisation == KIOSK:
            # The face would tell the takings, so it is as private as they are.
            die = context.roll(KIOSK_DIE, say("{what}: {who}", what=LABELS[KIOSK], who=world.who(self.by)))
            florins = (die.face - 1) * KIOSK_FLORINS_PER_PIP
            world.adjust(self.by, "florin", florins)
            context.tell(say("Received: {goods}.", goods=world.amount("florin", florins)), [self.by], [die])
