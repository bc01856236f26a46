from collections.abc import Iterator
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say

from ..labels import patrols
from ..world import JisWorld
from .base import CampAction

PATROL_LIMIT = Refusal(
    "patrol_limit", say("The limit of {limit} is reached. Fortify the camp to raise it."), waivable=True
)


class Train(CampAction):
    kind = "train"
    title = say("Train a patrol")

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        yield cls.make(by)

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if world.factions[self.by].patrol_count >= (limit := world.patrol_limit(self.by)):
            yield PATROL_LIMIT(limit=patrols(limit))

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        world.factions[self.by].add_patrols(self.camp(world).at, 1)
        context.tell(say("{who} trains a patrol.", who=world.who(self.by)), world.witnesses([self.by]))
