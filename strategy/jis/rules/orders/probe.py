from collections.abc import Iterator
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.story.missions import note_goal
from akeras.engine.text import Text, say

from ..reports import describe_report, make_report, update_reports_on
from ..world import JisWorld
from .move import FieldAction, check_patrols, check_step


class Probe(FieldAction):
    kind = "probe"
    title = say("Probe")

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        for origin in () if world.factions[by].npc else world.factions[by].units:
            for to in world.places.around(origin):
                if not any(check_step(world, origin, to)):
                    yield cls.make(by, {"from": origin, "to": to})

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        yield from check_patrols(world, self.by, self.origin, 1)
        yield from check_step(world, self.origin, self.to)

    def warnings(self, world: JisWorld) -> Iterator[Text]:
        if self._loses_the_patrol(world):
            yield say("The patrol will be lost.")

    def describe(self, world: JisWorld) -> Text:
        return say("Probe {to} from {origin}", origin=self.origin, to=world.place_name(self.to))

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        faction, side = world.factions[self.by], world.side_of(self.by)
        update_reports_on(world, [self.by], self.to)
        faction.reports[self.to] = report = make_report(world, self.to)
        # The square and the scout's fate would give a hidden force away.
        context.tell(say("{who} sends out a scout.", who=world.who(self.by)), world.witnesses([self.by]))
        words = {"square": world.place_name(self.to), "forces": describe_report(world, report)}
        context.tell(say("Report on {square}: {forces}.", **words), side)
        # An enemy found is news enough to rethink a plan, even when the scout comes back.
        context.surprise = bool(world.hostiles(self.to, self.by))
        if self._loses_the_patrol(world):
            faction.add_patrols(self.origin, -1)
            context.tell(say("The patrol does not come back."), side)
        note_goal(world, self.by, "probe", self.to)

    def _loses_the_patrol(self, world: JisWorld) -> bool:
        is_hostile = bool(world.hostiles(self.to, self.by))
        return is_hostile and not any(each.safe_probe for each in world.holdings(self.by))
