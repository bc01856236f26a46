"""Requests and missions in a game that has effects. It gives each class its type of effect and its runner."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Generic, cast

from ..catalogue.effects import E, Effects
from ..documents import Document
from ..order_context import OrderContext, key_for
from ..refusals import Refusal
from ..schema import Name
from ..story_state import Mission, MissionWithEffects
from ..world import AnyWorld
from .corrections import Edits, apply_edits, check_edits
from .effects import AnyRunner
from .missions import CompleteMission, SetMission
from .requests import Answer, Request


class AnswerWithEffects(Answer, Generic[E]):
    effects: Effects[E] = []
    keep_as: Name | None = None  # the name of a new action, with this price and these effects


class RequestWithEffects(Request):
    """`self` is the asker, and the target is whoever owns the place that the request names."""

    runner: ClassVar[type[AnyRunner]]

    ruling: AnswerWithEffects[Any]

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        yield from super().check(world)
        if kept := self._as_an_action(world):
            yield from check_edits(world, kept)

    def _as_an_action(self, world: AnyWorld) -> Edits:
        ruling = self.ruling
        if not (ruling.keep_as and ruling.granted):
            return {}
        effects = [effect.model_dump(exclude_defaults=True) for effect in ruling.effects]
        is_aimed = any(
            each.needs_a_target or each.needs_a_place or (each.units and self.at) for each in ruling.effects
        )
        fields = {
            "name": ruling.keep_as,
            "cost": ruling.price,
            "target": "place" if is_aimed else None,
            "effects": [*([{"goods": ruling.gain}] if ruling.gain else []), *effects],
        }
        taken = {*world.house_rules.document.get("actions", ()), *world.catalogue.section("actions")}
        path = f"house_rules.actions.{key_for(ruling.keep_as, taken)}"
        return {f"{path}.{name}": value for name, value in fields.items() if value}

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        super().apply(world, context)
        # The ruling's own changes may have removed either.
        if self.ruling.effects and self.by in world.factions:
            at = self.at if self.at in world.places else None
            self.runner(world, context, "answer", [self.by], at, secret=True).play(self.ruling.effects)
        if kept := self._as_an_action(world):
            # The log tells every change of the rules already.
            apply_edits(world, kept, OrderContext(context.dice))


class SetMissionWithEffects(SetMission, Generic[E]):
    mission_type: ClassVar[type[Mission]]

    effects: Effects[E] = []

    def new_mission(self, fields: Mapping[str, Any]) -> Mission:
        return self.mission_type.read({**fields, "effects": self.effects})


class CompleteMissionWithEffects(CompleteMission, Generic[E]):
    """`self` is each faction that is paid."""

    runner: ClassVar[type[AnyRunner]]

    effects: Effects[E] | None = None  # instead of those promised

    @classmethod
    def form_values(cls, world: AnyWorld, given: Mapping[str, Any]) -> Document:
        mission = world.missions.get(given.get("mission", ""))
        promised = mission.model_dump(include={"effects"}, exclude_defaults=True) if mission else {}
        return super().form_values(world, given) | promised

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        super().apply(world, context)
        promised = cast(MissionWithEffects[E], world.missions[self.mission]).effects
        if effects := promised if self.effects is None else self.effects:
            self.runner(world, context, "reward", self.paid).play(effects)
