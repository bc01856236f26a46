from collections.abc import Iterator, Mapping
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.text import Text, say

from ..constants import FLORINS_PER_LEVEL, INFLUENCE
from ..world import JisWorld
from .base import CampAction


class Tax(CampAction):
    kind = "tax"
    title = say("Levy taxes")

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        yield cls.make(by)

    def cost(self, world: JisWorld) -> Mapping[str, int]:
        return {INFLUENCE: world.factions[self.by].levies + 1}

    def gain(self, world: JisWorld) -> Mapping[str, int]:
        level = self.camp(world).level
        return {"florin": FLORINS_PER_LEVEL * level} if level else {}

    def warnings(self, world: JisWorld) -> Iterator[Text]:
        if not self.camp(world).level:
            yield say("A ruin yields no tax.")

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        world.factions[self.by].levies += 1
        context.tell(say("{who} levies taxes.", who=world.who(self.by)))
        self.tell_gain(world, context, self.gain(world))
