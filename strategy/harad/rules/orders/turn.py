"""Orders that end a step, or say that a nation has finished."""

from collections.abc import Collection, Iterator
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count
from akeras.engine.text import Text, say

from ..constants import Phase
from ..economy.waylaying import holdups
from ..labels import LABELS
from ..turns import next_phase
from ..world import HaradWorld
from .base import NOT_PLANNING, HaradOrder, OrgaOrder

STEP_OVER = Refusal("step_over", say("That step is already over."))
BATTLES_OPEN = Refusal("battles_open", say("Settle these battles first: {places}."))
ROBBERIES_OPEN = Refusal(
    "robberies_open", say("Decide first what becomes of the caravans waylaid at {places}."), waivable=True
)


class NextPhase(OrgaOrder):
    kind = "next_phase"
    title = say("Next step")
    guards = ("phase", "turn")

    # The step to end.
    phase: Phase | None = None
    turn: Count | None = None

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.phase not in (None, world.table.phase) or self.turn not in (None, world.turn):
            yield STEP_OVER
        elif world.table.phase == "resolution" and world.battles:
            yield BATTLES_OPEN(places=world.place_names(world.battles))
        elif world.table.phase == "resolution" and (waiting := holdups(world)):
            yield ROBBERIES_OPEN(places=world.place_names(dict.fromkeys(each.at for each in waiting)))

    def describe(self, world: HaradWorld) -> Text:
        return say("End of the step: {phase}", phase=LABELS[world.table.phase])

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        next_phase(world, context)


class Finish(HaradOrder):
    """Tells the ORGA that no more orders are coming. It binds nobody."""

    kind = "finish"
    title = say("We have finished")
    roles = ("chief", "general", "merchant")
    urgent = True

    done: bool = True

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        yield cls.make(by, done=by not in world.table.finished)

    def needs_approval(self, world: HaradWorld) -> bool:
        return False

    def due(self, world: HaradWorld, closed: Collection[int]) -> int | None:
        return world.moment

    def check_turn(self, world: HaradWorld) -> Iterator[Refusal]:
        if world.table.phase != "planning":
            yield NOT_PLANNING

    def describe(self, world: HaradWorld) -> Text:
        return self.title if self.done else say("We have more to do")

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        finished = set(world.table.finished) - {self.by}
        world.table.finished = sorted(finished | {self.by} if self.done else finished)
        line = say("{who} has finished.") if self.done else say("{who} has more to do.")
        context.tell(line(who=world.who(self.by)))
