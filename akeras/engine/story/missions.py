"""Missions. The rules only notice that a goal was met; the ORGA completes the mission and pays."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..documents import Document
from ..news import News, NewsKind
from ..order_context import ONLY_THE_ORGA, OrderContext, random_key
from ..orders import OrgaOrder, check_resources
from ..refusals import Refusal
from ..schema import FactionKey, FactionSet, Key, Place, Prose
from ..story_state import POINTS, Goal, Mission, Reward
from ..text import Text, say
from ..world import AnyWorld

UNKNOWN_MISSION = Refusal("unknown_mission", say("There is no open mission “{key}”."))
NOT_THEIR_MISSION = Refusal("not_their_mission", say("This mission was not given to {who}."), waivable=True)
SHARES_A_MISSION = say("{who} is a partner in the mission.")


def _check_reward(world: AnyWorld, reward: Mapping[str, int]) -> Iterator[Refusal]:
    return check_resources(world, (key for key in reward if key != POINTS))


def note_goal(world: AnyWorld, faction: str, goal: Goal, place: str) -> None:
    if world.factions[faction].npc:
        return
    for mission in world.missions.values():
        concerned = not mission.audience or faction in mission.audience
        if concerned and not mission.done and (mission.at, mission.goal) == (place, goal):
            mission.claims = sorted({*mission.claims, faction})


class SetMission(OrgaOrder[AnyWorld]):
    kind = "set_mission"
    title = say("Give a mission")
    guards = ("mission",)

    mission: Key | None = None  # rewrites that one
    text: Prose
    at: Place | None = None
    goal: Goal = "reach"
    audience: FactionSet = []
    reward: Reward = {}

    @classmethod
    def form_values(cls, world: AnyWorld, given: Mapping[str, Any]) -> Document:
        mission = world.missions.get(given.get("mission", ""))
        return mission.model_dump() if mission else {}

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        return _check_reward(world, self.reward)

    def describe(self, world: AnyWorld) -> Text:
        return say("A mission is offered.")

    def new_mission(self, fields: Mapping[str, Any]) -> Mission:
        return Mission(**fields)

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        mission = self.new_mission(self.model_dump(include={"text", "at", "goal", "audience", "reward"}))
        key = self.mission or random_key()
        if (old := world.missions.get(key)) and (old.at, old.goal) == (self.at, self.goal):
            mission.claims = old.claims
        world.missions[key] = mission
        context.tell(
            self.describe(world), mission.readers, news=News(NewsKind.MISSION, self.at or "", scene=key)
        )


class MissionOrder(OrgaOrder[AnyWorld]):
    guards = ("mission",)

    mission: Key

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if self.mission not in world.missions or world.missions[self.mission].done:
            yield UNKNOWN_MISSION(key=self.mission)


class CompleteMission(MissionOrder):
    kind = "complete_mission"
    title = say("Complete the mission and pay")

    faction: FactionKey
    partners: FactionSet = []  # each gets the whole reward too
    reward: Reward | None = None  # instead of the one promised

    @property
    def paid(self) -> list[str]:
        return list(dict.fromkeys([self.faction, *self.partners]))

    @classmethod
    def form_values(cls, world: AnyWorld, given: Mapping[str, Any]) -> Document:
        if not (mission := world.missions.get(given.get("mission", ""))):
            return {}
        likely = mission.claims or mission.audience
        return {"reward": mission.reward, "faction": likely[0] if len(likely) == 1 else None}

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        yield from super().check(world)
        yield from _check_reward(world, self.reward or {})
        mission = world.missions.get(self.mission)
        if mission and mission.audience and self.faction not in mission.audience:
            yield NOT_THEIR_MISSION(who=world.who(self.faction))

    def describe(self, world: AnyWorld) -> Text:
        return say("{who} completes a mission.", who=world.who(self.faction))

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        mission = world.missions[self.mission]
        mission.done, mission.done_by, mission.claims = True, self.faction, []
        mission.partners = self.paid[1:]
        reward = mission.reward if self.reward is None else self.reward
        for key in self.paid:
            told = self.describe(world) if key == self.faction else SHARES_A_MISSION(who=world.who(key))
            readers = mission.readers and [*mission.readers, key]
            # A partner from outside its audience has not read it.
            has_read = not mission.audience or key in mission.audience
            news = News(NewsKind.MISSION, "", (key,), self.mission if has_read else "")
            context.tell(told, ONLY_THE_ORGA if world.factions[key].npc else readers, news=news)
            world.give(key, reward)
            if reward:
                context.tell(say("Reward: {goods}.", goods=world.amounts(reward)), [key])


class DismissClaims(MissionOrder):
    kind = "dismiss_claims"
    title = say("Not yet")

    def describe(self, world: AnyWorld) -> Text:
        return say("A mission stays open.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        world.missions[self.mission].claims = []
        context.tell(self.describe(world), ONLY_THE_ORGA)


class DropMission(MissionOrder):
    kind = "drop_mission"
    title = say("Withdraw the mission")

    def describe(self, world: AnyWorld) -> Text:
        return say("A mission is withdrawn.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        context.tell(self.describe(world), world.missions.pop(self.mission).readers)
