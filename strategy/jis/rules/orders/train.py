from collections.abc import Iterator, Mapping
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say

from ..constants import PATROL_COST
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

    def cost(self, world: JisWorld) -> Mapping[str, int]:
        return PATROL_COST

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        faction = world.factions[self.by]
        if faction.patrol_count >= faction.patrol_limit:
            yield PATROL_LIMIT(limit=patrols(faction.patrol_limit))

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        world.factions[self.by].add_patrols(self.camp(world).at, 1)
        context.tell(say("{who} trains a patrol.", who=world.who(self.by)), world.witnesses([self.by]))
