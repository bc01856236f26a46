"""The shared orders that play effects, with the JIS's own."""

from collections.abc import Collection, Sequence

from akeras.engine.order_context import OrderContext
from akeras.engine.orders import AnyOrder
from akeras.engine.story import actions, events, rewards
from akeras.engine.story.ending import ENDING_ORDERS

from ..constants import CAMP_PHASES, Phase
from ..effects import JisEffects
from ..state import Mission
from ..story_entries import Effect
from ..world import JisWorld
from .base import Action


class HouseAction(actions.HouseAction[JisWorld], Action):
    runner = JisEffects

    def phases_in(self, world: JisWorld) -> Sequence[Phase]:
        return self.entry(world).phases or CAMP_PHASES

    @classmethod
    def places_within(cls, world: JisWorld, by: str, steps: int | None) -> Collection[str]:
        faction = world.factions[by]
        origins = [*faction.units, *([faction.camp.at] if faction.camp else [])]
        if steps is None:
            return world.places.squares()
        return {square for origin in origins for square in world.places.within(origin, steps)}

    def witnesses(self, world: JisWorld) -> Collection[str] | None:
        return world.witnesses([self.by], *self.places())

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        # Everybody would see the last battle's dice leave the screen.
        aftermath = world.aftermath
        super().apply(world, context)
        if self.entry(world).secret:
            world.aftermath = world.aftermath or aftermath


class FireEvent(events.FireEvent):
    runner = JisEffects


class Answer(rewards.AnswerWithEffects[Effect]):
    pass


class Request(rewards.RequestWithEffects):
    runner = JisEffects

    ruling: Answer = Answer()


class SetMission(rewards.SetMissionWithEffects[Effect]):
    mission_type = Mission


class CompleteMission(rewards.CompleteMissionWithEffects[Effect]):
    runner = JisEffects


EFFECT_ORDERS: tuple[type[AnyOrder], ...] = (
    HouseAction, FireEvent, Request, SetMission, CompleteMission, *ENDING_ORDERS,
)  # fmt: skip
