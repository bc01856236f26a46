"""The shared orders that play effects, with Harad's own."""

from collections.abc import Collection, Iterator

from akeras.engine.orders import AnyOrder
from akeras.engine.refusals import Refusal
from akeras.engine.story import actions, events, rewards
from akeras.engine.story.ending import ENDING_ORDERS
from akeras.engine.text import listed, say

from ..constants import PHASES
from ..labels import LABELS, ROLES
from ..state import Mission
from ..story_entries import Effect
from ..turns import end_turn_early
from ..world import HaradWorld
from .base import NOT_PLANNING, HaradOrder
from .effects import HaradEffects

WRONG_PHASE = Refusal("wrong_phase", say("This belongs to another phase: {phases}."), timing=True)


class HouseAction(actions.HouseAction[HaradWorld], HaradOrder):
    heading = "action"
    roles = tuple(ROLES)
    runner = HaradEffects

    def _phases(self, world: HaradWorld) -> list[str]:
        return self.entry(world).phases or ["planning"]

    def check_turn(self, world: HaradWorld) -> Iterator[Refusal]:
        if world.table.phase in (phases := self._phases(world)):
            return
        yield NOT_PLANNING if phases == ["planning"] else WRONG_PHASE(phases=listed(map(LABELS.get, phases)))

    def due(self, world: HaradWorld, closed: Collection[int]) -> int | None:
        ahead = range(world.moment, world.moment + len(PHASES))
        return next(moment for moment in ahead if PHASES[moment % len(PHASES)] in self._phases(world))

    def skip_ahead(self, world: HaradWorld, due: int) -> None:
        if due // len(PHASES) > world.turn:
            end_turn_early(world)
        if due > world.moment:
            world.table.phase = PHASES[due % len(PHASES)]

    @classmethod
    def places_within(cls, world: HaradWorld, by: str, steps: int | None) -> Collection[str]:
        if steps is None:
            return world.territories
        reached = edge = {*world.factions[by].units, *world.lands_of(by)}
        for _ in range(steps):
            edge = {near for place in edge for near in world.around(place)} - reached
            reached = reached | edge if edge else reached
        return reached

    def witnesses(self, world: HaradWorld) -> Collection[str] | None:
        return world.witnesses(self.by, *self.places())


class FireEvent(events.FireEvent):
    runner = HaradEffects


class SetMission(rewards.SetMissionWithEffects[Effect]):
    mission_type = Mission


class CompleteMission(rewards.CompleteMissionWithEffects[Effect]):
    runner = HaradEffects


EFFECT_ORDERS: tuple[type[AnyOrder], ...] = (
    HouseAction,
    FireEvent,
    SetMission,
    CompleteMission,
    *ENDING_ORDERS,
)
