from collections.abc import Iterator, Mapping
from typing import Annotated, Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Counts, FactionKey, Key, Ref, Widget
from akeras.engine.text import Text, say

from ..constants import INFLUENCE, PATROL
from ..world import JisWorld
from .base import JisOrder

ONLY_GOODS = Refusal("only_goods", say("Only goods change hands, never PI or patrols."))
NOTHING_GIVEN = Refusal("nothing_given", say("Choose at least one good to give."))
TO_ONESELF = Refusal("to_oneself", say("Choose somebody else."))


class Give(JisOrder):
    kind = "give"
    title = say("Give goods")

    to: FactionKey
    # PI and patrols are understood, so that the answer is the rule that forbids them.
    goods: Annotated[
        Counts[Annotated[Key, Ref(("goods",), also=(INFLUENCE, PATROL, "patrols"))]], Widget("goods")
    ]

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        for good in world.factions[by].treasury:
            yield from (cls.make(by, to=key, goods={good: 1}) for key in world.participants() if key != by)

    def extra_cost(self, world: JisWorld) -> Mapping[str, int]:
        return {good: count for good, count in self.goods.items() if good in world.catalogue.goods}

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if self.to == self.by:
            yield TO_ONESELF
        elif not self.goods:
            yield NOTHING_GIVEN
        elif any(good not in world.catalogue.goods for good in self.goods):
            yield ONLY_GOODS

    def describe(self, world: JisWorld) -> Text:
        return say(
            "Give {goods} to {who}", goods=world.amounts(self.extra_cost(world)), who=world.who(self.to)
        )

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        for good, count in self.goods.items():
            world.adjust(self.to, good, count)
        parties = [self.by, self.to]
        secret = any(world.factions[key].hidden for key in parties)
        gift = say("{who} makes a gift to {other}.", who=world.who(self.by), other=world.who(self.to))
        context.tell(gift, parties if secret else None)
        context.tell(say("Given: {goods}.", goods=world.amounts(self.goods)), parties)
