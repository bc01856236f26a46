"""The course of a turn: its steps, its clock, who has finished, and the ORGA's review of its end."""

from collections.abc import Collection, Iterator
from datetime import UTC, datetime, timedelta
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt

from akeras.engine.acts import ONLY_THE_ORGA, Act
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count
from akeras.engine.text import Text, say, say_count

from ..figures import GOODS, UNITS, Phase
from ..glossary import GLOSSARY
from ..state import Amendment, Table
from ..tallies import without
from ..turns import next_phase, reckoning
from ..world import HaradWorld
from .base import NOT_PLANNING, HaradOrder, OrgaOrder

STEP_OVER = Refusal("step_over", say("That step is already over."))
BATTLES_OPEN = Refusal("battles_open", say("Settle these battles first: {places}."))
CLOCK_RUNNING = Refusal("clock_running", say("The clock is already running."))
CLOCK_STOPPED = Refusal("clock_stopped", say("The clock is not running."))
NO_SUCH_LINE = Refusal("no_such_line", say("The end of this turn has no such line."))
WRONG_FIGURES = Refusal("wrong_figures", say("This line cannot count {items}."))

# What a line counts, when it is not goods.
_COUNTED: dict[str, Collection[str]] = {
    "annexation": ["territory"],
    "escort": UNITS,
    "famine": UNITS,
    "upkeep": ["food"],
    "captives": ["food"],
    "starved": ["prisoners"],
    "epidemic": ["prisoners"],
}


def counted_by(cause: str) -> Collection[str]:
    return _COUNTED.get(cause, GOODS)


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

    def describe(self, world: HaradWorld) -> Text:
        return say("End of the step: {phase}", phase=GLOSSARY[world.table.phase])

    def perform(self, world: HaradWorld, act: Act) -> None:
        next_phase(world, act)


def seconds_left(table: Table, allowed_minutes: int, now: datetime) -> int:
    if table.deadline:
        return max(0, round((datetime.fromisoformat(table.deadline) - now).total_seconds()))
    return allowed_minutes * 60 if table.seconds_left is None else table.seconds_left


class Clock(OrgaOrder):
    """The clock is advice: it ends nothing."""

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

    def perform(self, world: HaradWorld, act: Act) -> None:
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
        act.tell(self.describe(world))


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

    def perform(self, world: HaradWorld, act: Act) -> None:
        finished = set(world.table.finished) - {self.by}
        world.table.finished = sorted(finished | {self.by} if self.done else finished)
        line = say("{who} has finished.") if self.done else say("{who} has more to do.")
        act.tell(line(who=world.who(self.by)))


class AmendLine(OrgaOrder, Amendment):
    """Replaces the figures of one line of the end of the turn. The lines after it follow."""

    kind = "amend_line"
    title = say("Change a line")
    guards = ("faction", "cause", "at", "other")

    restore: bool = False

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        known: list[tuple[str, str, str | None, str | None]] = [
            (self.faction, line.cause, line.at, line.other) for line in reckoning(world).lines(self.faction)
        ]
        known += [amendment.line for amendment in world.amendments]
        # The ORGA may have a famine strike wherever the faction has units.
        known += [(self.faction, "famine", place, None) for place in world.factions[self.faction].units]
        if self.line not in known:
            yield NO_SUCH_LINE
        elif strange := without(self.counts, counted_by(self.cause)):
            yield WRONG_FIGURES(items=world.amounts(strange))

    def describe(self, world: HaradWorld) -> Text:
        sentence = say("The end of the turn is amended for {who}: {cause}.")
        return sentence(who=world.who(self.faction), cause=GLOSSARY[self.cause])

    def perform(self, world: HaradWorld, act: Act) -> None:
        world.amendments = [amendment for amendment in world.amendments if amendment.line != self.line]
        if not self.restore:
            world.amendments.append(Amendment.read(self.model_dump(include=set(Amendment.model_fields))))
        act.tell(self.describe(world), ONLY_THE_ORGA)
