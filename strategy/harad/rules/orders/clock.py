"""The clock of a step."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say, say_count

from ..state import Table
from ..world import HaradWorld
from .base import OrgaOrder

CLOCK_RUNNING = Refusal("clock_running", say("The clock is already running."))
CLOCK_STOPPED = Refusal("clock_stopped", say("The clock is not running."))


def seconds_left(table: Table, allowed_minutes: int, now: datetime) -> int:
    if table.deadline:
        return max(0, round((datetime.fromisoformat(table.deadline) - now).total_seconds()))
    return allowed_minutes * 60 if table.seconds_left is None else table.seconds_left


class Clock(OrgaOrder):
    """Controls the step's timer. Nothing ends when it runs out."""

    kind = "clock"
    title = say("Clock")

    action: Literal["start", "pause", "extend"]
    minutes: Annotated[StrictInt, Field(ge=1, le=1440)] = 5

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.action == "start" and world.table.deadline:
            yield CLOCK_RUNNING
        elif self.action == "pause" and not world.table.deadline:
            yield CLOCK_STOPPED

    def describe(self, world: HaradWorld) -> Text:
        if self.action == "extend":
            return say_count("{n} more minute is granted.", "{n} more minutes are granted.", self.minutes)
        return say("The clock starts.") if self.action == "start" else say("The clock is paused.")

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        table, now = world.table, datetime.now(UTC)
        left = seconds_left(table, world.settings.minutes_of(table.phase), now)
        if self.action == "extend":
            left += self.minutes * 60
        if self.action == "start" or (self.action == "extend" and table.deadline):
            table.deadline, table.seconds_left = (
                (now + timedelta(seconds=left)).isoformat(timespec="seconds"),
                None,
            )
        else:
            table.deadline, table.seconds_left = None, left
        context.tell(self.describe(world))
