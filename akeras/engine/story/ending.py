"""The ORGA's orders that award points, end the campaign and play its finale."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ..catalogue.effects import Signed, points_in_words
from ..news import News, NewsKind
from ..order_context import ONLY_THE_ORGA, OrderContext, random_key
from ..orders import CAMPAIGN_ENDED, AnyOrder, OrgaOrder
from ..refusals import Refusal
from ..schema import Count, FactionKey, Keyed, Prose, Remark
from ..score import scores
from ..story_state import Award, Ending
from ..text import Text, listed, say
from ..world import AnyWorld
from .corrections import NOTHING_CHANGES

NOT_ENDED = Refusal("not_ended", say("The campaign has not ended yet."))


class AwardPoints(OrgaOrder[AnyWorld]):
    kind = "award"
    title = say("Award points")

    faction: FactionKey
    points: Signed
    reason: Remark = ""

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if not self.points:
            yield NOTHING_CHANGES

    def describe(self, world: AnyWorld) -> Text:
        line = say("{who} gains {pieces}.") if self.points > 0 else say("{who} loses {pieces}.")
        return line(who=world.who(self.faction), pieces=points_in_words(abs(self.points)))

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        world.add_points(self.faction, self.points)
        award = Award(points=self.points, reason=self.reason, turn=world.turn)
        world.factions[self.faction].awards[random_key()] = award
        context.tell(listed(filter(None, [self.describe(world), self.reason]), " "), [self.faction])
        if world.ending:
            context.tell(say("The standings are final: undo the end to count these points."), ONLY_THE_ORGA)


class WriteEpilogue(OrgaOrder[AnyWorld]):
    kind = "write_epilogue"
    title = say("Write an epilogue")
    guards = ("faction",)

    faction: FactionKey
    text: Prose | None = None  # none removes it

    def describe(self, world: AnyWorld) -> Text:
        return say("The epilogue of {who} is changed.", who=world.who(self.faction))

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        if self.text:
            world.finale.epilogues[self.faction] = self.text
        else:
            world.finale.epilogues.pop(self.faction, None)
        context.tell(self.describe(world), ONLY_THE_ORGA)


class EndCampaign(OrgaOrder[AnyWorld]):
    kind = "end_campaign"
    title = say("End the campaign")

    epilogues: Keyed[FactionKey, Prose] = {}  # beside those already written

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if world.ending:
            yield CAMPAIGN_ENDED

    def describe(self, world: AnyWorld) -> Text:
        return say("The campaign ends.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        world.ending = Ending(turn=world.turn, standings=scores(world))
        world.finale.epilogues |= self.epilogues
        world.finale.step, world.finale.fog_lifted = 0, False
        # The finale reveals the winner.
        context.tell(self.describe(world), news=News(NewsKind.END))


class FinaleOrder(OrgaOrder[AnyWorld]):
    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if not world.ending:
            yield NOT_ENDED


class ShowFinale(FinaleOrder):
    kind = "show_finale"
    title = say("Play the finale")

    # The table reads `step` in every request as the name of what is being answered.
    slide: Annotated[Count, Field(le=10_000)]

    def describe(self, world: AnyWorld) -> Text:
        return say("The finale goes to step {number}.", number=self.slide)

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        world.finale.step = self.slide


class LiftFog(FinaleOrder):
    kind = "lift_fog"
    title = say("Lift the fog")

    lifted: bool = True

    def describe(self, world: AnyWorld) -> Text:
        return say("The fog is lifted: every secret can be seen.") if self.lifted else say("The fog returns.")

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        world.finale.fog_lifted = self.lifted
        context.tell(self.describe(world))


ENDING_ORDERS: tuple[type[AnyOrder], ...] = (AwardPoints, WriteEpilogue, EndCampaign, ShowFinale, LiftFog)
