"""Before an instance battle: its time and meeting place, the call, and each nation's answer."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, StrictInt

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Place
from akeras.engine.text import Text, listed, say, say_count

from ..state import Headcount, Schedule
from ..war.timetable import schedule_of
from ..world import HaradWorld
from .base import GENERAL, HaradOrder
from .battle import BattleOrder
from .decline import NO_BATTLE, NOT_IN_BATTLE

MOST_COMING = 999


def _with_appointment(sentence: Text, schedule: Schedule) -> Text:
    parts = [part for part in (schedule.time, schedule.meeting_place) if part]
    return say("{sentence} Meet: {when}.", sentence=sentence, when=listed(parts)) if parts else sentence


class ScheduleBattle(BattleOrder, Schedule):
    kind = "schedule_battle"
    title = say("Set the time and place")

    def describe(self, world: HaradWorld) -> Text:
        sentence = say("The timetable changes for the battle of {place}.", place=world.place_name(self.at))
        return _with_appointment(sentence, self)

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        schedule = Schedule(**{name: getattr(self, name) for name in Schedule.model_fields})
        world.battles[self.at].schedule = None if schedule == Schedule() else schedule
        context.tell(self.describe(world))


class CallPlayers(BattleOrder):
    kind = "call_players"
    title = say("Call the players")

    def describe(self, world: HaradWorld) -> Text:
        call = say("To arms: gather for the battle of {place}.", place=world.place_name(self.at))
        battle = world.battles.get(self.at)
        return _with_appointment(call, schedule_of(battle)) if battle else call

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        battle = world.battles[self.at]
        battle.reminders += battle.called
        battle.called = True
        news = News.between(NewsKind.CALL, self.at, battle.side("attacker"), battle.side("defender"))
        context.tell(self.describe(world), news=news)


class AnswerCall(HaradOrder):
    """Changes nothing on the map, so it needs no approval."""

    kind = "answer_call"
    title = say("Say how many are coming")
    roles = GENERAL
    urgent = True

    at: Place
    count: Annotated[StrictInt, Field(ge=0, le=MOST_COMING)]

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for at, battle in world.battles.items():
            if by in battle.parties and by not in battle.coming:
                yield cls.make(by, at=at, count=1)

    @classmethod
    def current_step(cls, world: HaradWorld, by: str) -> str:
        return str(world.turn) if any(by in battle.parties for battle in world.battles.values()) else ""

    def needs_approval(self, world: HaradWorld) -> bool:
        return False

    def places(self) -> tuple[str, ...]:
        return (self.at,)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.at not in world.battles:
            yield NO_BATTLE(place=world.place_name(self.at))
        elif self.by not in world.battles[self.at].parties:
            yield NOT_IN_BATTLE(who=world.who(self.by))

    def describe(self, world: HaradWorld) -> Text:
        told = say_count(
            "{who}: {n} player is coming for the battle of {place}.",
            "{who}: {n} players are coming for the battle of {place}.",
            self.count,
        )
        return told(who=world.who(self.by), place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        battle = world.battles[self.at]
        battle.coming = dict(sorted({**battle.coming, self.by: self.count}.items()))
        side = battle.side_of(self.by)
        total = sum(battle.coming.get(key, 0) for key in battle.side(side))
        battle.muster = (battle.muster or Headcount()).model_copy(update={side: total})
        context.tell(self.describe(world), [self.by])
