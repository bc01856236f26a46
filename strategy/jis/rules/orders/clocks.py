"""The session's clock, and the time allowed for each turn."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field, StrictInt

from akeras.engine.clock import ClockOrder, Countdown, Minutes
from akeras.engine.order_context import OrderContext
from akeras.engine.orders import OrgaOrder
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say

from ..state import Clocks
from ..world import JisWorld
from .base import NO_SESSION


class SessionClock(ClockOrder[JisWorld]):
    def countdown(self, world: JisWorld) -> Countdown:
        return world.table.clocks or Clocks()

    def allowed_minutes(self, world: JisWorld) -> int:
        return (world.table.clocks or Clocks()).session_minutes

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        if world.table.phase == "closed":
            yield NO_SESSION

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        world.table.clocks = world.table.clocks or Clocks()
        super().apply(world, context)


class SetClocks(OrgaOrder[JisWorld]):
    """A clock whose length changes goes back to its beginning."""

    kind = "set_clocks"
    title = say("Set the clocks")

    session_minutes: Minutes | None = None  # None leaves it as it is
    turn_minutes: Annotated[StrictInt, Field(ge=0, le=1440)] = 0

    def describe(self, world: JisWorld) -> Text:
        if self.turn_minutes:
            return say("The clocks are set. Each turn has {minutes} min.", minutes=self.turn_minutes)
        return say("The clocks are set. Turns are not timed.")

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        clocks = world.table.clocks = world.table.clocks or Clocks()
        if self.session_minutes and self.session_minutes != clocks.session_minutes:
            clocks.session_minutes, clocks.deadline, clocks.seconds_left = self.session_minutes, None, None
        if (minutes := self.turn_minutes or None) != clocks.turn_minutes:
            clocks.turn_minutes, clocks.timed_turn, clocks.turn_deadline = minutes, None, None
        context.tell(self.describe(world))
