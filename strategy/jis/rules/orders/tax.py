from collections.abc import Iterator, Mapping
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.text import Text, say

from ..constants import INFLUENCE
from ..world import JisWorld
from .base import CampAction


class Tax(CampAction):
    kind = "tax"
    title = say("Levy taxes")

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        yield cls.make(by)

    def extra_cost(self, world: JisWorld) -> Mapping[str, int]:
        return {INFLUENCE: world.factions[self.by].levies * world.catalogue.numbers.tax_increase.value}

    def gain(self, world: JisWorld) -> Mapping[str, int]:
        numbers = world.catalogue.numbers
        takings = numbers.tax_per_level.value * self.camp(world).level
        return {numbers.tax_good.value: takings} if takings else {}

    def warnings(self, world: JisWorld) -> Iterator[Text]:
        if not self.camp(world).level:
            yield say("A ruin yields no tax.")

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        world.factions[self.by].levies += 1
        context.tell(say("{who} levies taxes.", who=world.who(self.by)))
        self.tell_gain(world, context, self.gain(world))
