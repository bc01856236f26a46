"""The orders that end, delay or resume a participant's turn."""

from collections.abc import Collection, Iterator
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say

from ..constants import PLAYED_PHASES, Phase
from ..labels import LABELS
from ..turns import finish_turn, mark_played, pass_turn
from ..world import JisWorld
from .base import WRONG_PHASE, PhaseOrder

ALREADY_ACTED = Refusal(
    "already_acted", say("A turn cannot be split: it is too late to delay."), waivable=True
)
LAST_TO_PLAY = Refusal("cannot_delay_again", say("Only those who delayed are left: it is time to play."))
NOT_DELAYED = Refusal("not_delayed", say("{who} has no delayed turn to take up."))


class TurnOrder(PhaseOrder):
    phases = PLAYED_PHASES

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        yield cls.make(by)

    def describe(self, world: JisWorld) -> Text:
        return self.title


class EndTurn(TurnOrder):
    kind = "end_turn"
    title = say("End the turn")
    on_turn = True
    closes_turn = True
    guards = ("phase",)

    phase: Phase | None = None  # by default, the first whose turn the plan leaves open

    def due(self, world: JisWorld, closed: Collection[int]) -> int | None:
        if self.phase in PLAYED_PHASES and not world.factions[self.by].npc:
            return max(world.moment, world.planned_moment_of(self.phase))
        return super().due(world, closed)

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        yield from super().check_turn(world)
        if self.phase and self.phase != world.table.phase:
            yield WRONG_PHASE(phases=LABELS[self.phase])

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        world.aftermath = {}
        context.tell(say("{who} ends the turn.", who=world.who(self.by)))
        finish_turn(world, self.by, context)

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        mark_played(world, self.by)
        world.table.active = None


class Delay(TurnOrder):
    kind = "delay"
    title = say("Delay the turn")
    on_turn = True

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        table = world.table
        if self.by in table.delayed and all(key in table.delayed for key in world.still_to_play()):
            yield LAST_TO_PLAY
        elif table.acted and table.active == self.by:
            yield ALREADY_ACTED

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        self.apply_in_forecast(world, context)
        context.tell(say("{who} delays the turn.", who=world.who(self.by)))
        if world.table.active == self.by:
            pass_turn(world, context)

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        if self.by not in world.table.delayed:
            world.table.delayed.append(self.by)


class Resume(TurnOrder):
    kind = "resume"
    title = say("Play next")
    urgent = True

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        table = world.table
        if self.by not in table.delayed or self.by in table.resuming or self.by == table.active:
            yield NOT_DELAYED(who=world.who(self.by))
        else:
            yield from super().check_turn(world)

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        world.table.resuming.append(self.by)
        context.tell(say("{who} asks to play next.", who=world.who(self.by)))
