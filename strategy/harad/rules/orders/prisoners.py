"""Prisoners of war, freed or put to death. A ransom is an offer."""

from collections.abc import Iterator
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionKey, add
from akeras.engine.text import Text, say

from ..constants import Cause
from ..world import HaradWorld
from .base import GENERAL, NOTHING_CHOSEN, PlanningOrder

TOO_FEW_PRISONERS = Refusal("too_few_prisoners", say("{who} holds {prisoners} from {other}."))


def check_prisoners(world: HaradWorld, holder: str, home: str, count: int) -> Iterator[Refusal]:
    if count > (held := world.factions[holder].prisoners.get(home, 0)):
        yield TOO_FEW_PRISONERS(
            who=world.who(holder), prisoners=world.amount("prisoners", held), other=world.who(home)
        )


def remove_prisoners(
    world: HaradWorld, holder: str, home: str, count: int, cause: Cause, context: OrderContext
) -> None:
    add(world.factions[holder].prisoners, home, -count)
    world.book(holder, cause, {"prisoners": -count}, other=home)
    if cause == "execute":
        line = say("{who} puts to death {prisoners} from {other}.")
    else:
        line = say("{who} frees {prisoners}, who go back to live among {other}.")
    words = {
        "who": world.who(holder),
        "prisoners": world.amount("prisoners", count),
        "other": world.who(home),
    }
    context.tell(line(**words), [holder, home])


class PrisonerOrder(PlanningOrder):
    roles = GENERAL
    secret = True

    of: FactionKey
    count: Count = 1

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        return (cls.make(by, of=key, count=count) for key, count in world.factions[by].prisoners.items())

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from check_prisoners(world, self.by, self.of, self.count) if self.count else [NOTHING_CHOSEN]

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        remove_prisoners(world, self.by, self.of, self.count, self.heading, context)


class Release(PrisonerOrder):
    kind = "release"
    heading = "release"
    title = say("Free prisoners")

    def describe(self, world: HaradWorld) -> Text:
        sentence = say("Free {prisoners} from {who}")
        return sentence(prisoners=world.amount("prisoners", self.count), who=world.who(self.of))


class Execute(PrisonerOrder):
    kind = "execute"
    heading = "execute"
    title = say("Execute prisoners")

    def describe(self, world: HaradWorld) -> Text:
        sentence = say("Execute {prisoners} from {who}")
        return sentence(prisoners=world.amount("prisoners", self.count), who=world.who(self.of))
