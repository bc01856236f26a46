"""A countdown that the ORGA starts, pauses and extends. Nothing ends when it runs out."""

from abc import abstractmethod
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Annotated, Generic, Literal, Protocol

from pydantic import AfterValidator, Field, StrictInt

from .order_context import OrderContext
from .orders import OrgaOrder
from .refusals import Refusal
from .text import Text, say, say_count
from .validation_errors import Invalid
from .world import W

CLOCK_RUNNING = Refusal("clock_running", say("The clock is already running."))
CLOCK_STOPPED = Refusal("clock_stopped", say("The clock is not running."))


def _check_instant(text: str) -> str:
    try:
        if datetime.fromisoformat(text).tzinfo:
            return text
    except ValueError:
        pass
    raise Invalid(say("A date and time with its zone is expected, such as 2030-06-01T14:00:00+02:00."))


Instant = Annotated[str, AfterValidator(_check_instant)]
Minutes = Annotated[StrictInt, Field(ge=1, le=1440)]


class Countdown(Protocol):
    """It runs while there is a deadline, and is paused while there are seconds left."""

    deadline: str | None
    seconds_left: int | None


def deadline_in(seconds: int) -> str:
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat(timespec="seconds")


def seconds_left(countdown: Countdown, allowed_minutes: int) -> int:
    if countdown.deadline:
        return max(0, round((datetime.fromisoformat(countdown.deadline) - datetime.now(UTC)).total_seconds()))
    return allowed_minutes * 60 if countdown.seconds_left is None else countdown.seconds_left


class ClockOrder(OrgaOrder[W], Generic[W]):
    kind = "clock"
    title = say("Clock")

    action: Literal["start", "pause", "extend"]
    minutes: Minutes = 5

    @abstractmethod
    def countdown(self, world: W) -> Countdown: ...

    @abstractmethod
    def allowed_minutes(self, world: W) -> int: ...

    def check(self, world: W) -> Iterator[Refusal]:
        running = self.countdown(world).deadline
        if self.action == "start" and running:
            yield CLOCK_RUNNING
        elif self.action == "pause" and not running:
            yield CLOCK_STOPPED

    def describe(self, world: W) -> Text:
        if self.action == "extend":
            return say_count("{n} more minute is granted.", "{n} more minutes are granted.", self.minutes)
        return say("The clock starts.") if self.action == "start" else say("The clock is paused.")

    def apply(self, world: W, context: OrderContext) -> None:
        countdown = self.countdown(world)
        left = seconds_left(countdown, self.allowed_minutes(world))
        if self.action == "extend":
            left += self.minutes * 60
        if self.action == "start" or (self.action == "extend" and countdown.deadline):
            countdown.deadline, countdown.seconds_left = deadline_in(left), None
        else:
            countdown.deadline, countdown.seconds_left = None, left
        context.tell(self.describe(world))
