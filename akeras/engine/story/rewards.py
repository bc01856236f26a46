"""Requests and missions in a game that has effects. It gives each class its type of effect and its runner."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, cast

from ..catalogue.effects import E, Effects
from ..order_context import OrderContext
from ..story_state import Mission, MissionWithEffects
from ..world import AnyWorld
from .effects import AnyRunner
from .missions import CompleteMission, SetMission
from .requests import Answer, Request


class AnswerWithEffects(Answer, Generic[E]):
    effects: Effects[E] = []


class RequestWithEffects(Request):
    """`self` is the asker, and the target is whoever owns the place that the request names."""

    runner: ClassVar[type[AnyRunner]]

    ruling: AnswerWithEffects[Any]

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        super().apply(world, context)
        # The ruling's own changes may have removed either.
        if self.ruling.effects and self.by in world.factions:
            at = self.at if self.at in world.places else None
            self.runner(world, context, "answer", [self.by], at, secret=True).play(self.ruling.effects)


class SetMissionWithEffects(SetMission, Generic[E]):
    mission_type: ClassVar[type[Mission]]

    effects: Effects[E] = []

    def new_mission(self, fields: Mapping[str, Any]) -> Mission:
        return self.mission_type(**fields, effects=self.effects)


class CompleteMissionWithEffects(CompleteMission, Generic[E]):
    """`self` is each faction that is paid."""

    runner: ClassVar[type[AnyRunner]]

    effects: Effects[E] | None = None  # instead of those promised

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        super().apply(world, context)
        promised = cast(MissionWithEffects[E], world.missions[self.mission]).effects
        if effects := promised if self.effects is None else self.effects:
            self.runner(world, context, "reward", self.paid).play(effects)
