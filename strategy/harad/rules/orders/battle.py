"""An instance battle: count the players, then propose or enter the result."""

from collections.abc import Collection, Iterator
from typing import Annotated

from akeras.engine.order_context import ONLY_THE_ORGA, OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, Counts, FactionKey, Keyed, Name, Place, Remark, Widget
from akeras.engine.text import Text, say

from ..battle_sides import forces_of
from ..constants import Side
from ..counts import minus, without
from ..state import BattleResult, Goods, Headcount, Units
from ..war.fighters import losses_for
from ..war.results import end_battle, roll_result
from ..world import HaradWorld
from .base import OrgaOrder
from .decline import NO_BATTLE, NOT_IN_BATTLE

TOO_EARLY = Refusal("too_early", say("Battles are settled once the instances have begun."))
NOT_ENGAGED = Refusal("not_engaged", say("{who} has only {units} in this battle."))
BATTLE_OVER = Refusal("battle_over", say("The battle of {place} is over."))
ALREADY_REPORTED = Refusal(
    "already_reported", say("{who} was first to give a result for {place}."), waivable=True
)
TOO_MANY_FALLEN = Refusal(
    "too_many_fallen", say("More have fallen than were fielded. Enter how many fought.")
)
NO_PROPOSAL = Refusal("no_proposal", say("No result is proposed for this battle."))


class BattleOrder(OrgaOrder):
    guards = ("at",)

    at: Place

    def places(self) -> tuple[str, ...]:
        return (self.at,)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.at not in world.battles:
            yield NO_BATTLE(place=world.place_name(self.at))


class CountFighters(BattleOrder, Headcount):
    kind = "muster"
    title = say("Count the people at hand")

    def describe(self, world: HaradWorld) -> Text:
        return say("The fighters for {place} are counted.", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.battles[self.at].muster = Headcount(
            attacker=self.attacker, defender=self.defender, npcs=self.npcs
        )
        context.tell(self.describe(world), ONLY_THE_ORGA)


def reference_of(world: HaradWorld, at: str) -> str:
    """Tells a battle from a later one in the same place."""
    battle = world.battles[at]
    return f"{world.turn}/{battle.attacker}/{battle.defender}"


class SettlingOrder(BattleOrder):
    reference: Annotated[Remark, Widget("hidden")] = ""

    def _is_open(self, world: HaradWorld) -> bool:
        return self.at in world.battles and self.reference in ("", reference_of(world, self.at))

    def check_turn(self, world: HaradWorld) -> Iterator[Refusal]:
        if world.table.phase not in ("instances", "resolution"):
            yield TOO_EARLY

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.reference and not self._is_open(world):
            yield BATTLE_OVER(place=world.place_name(self.at))
        else:
            yield from super().check(world)

    def check_no_report(self, world: HaradWorld) -> Iterator[Refusal]:
        proposal = world.battles[self.at].proposal if self._is_open(world) else None
        if proposal and proposal.referee:
            yield ALREADY_REPORTED(who=proposal.referee, place=world.place_name(self.at))

    def preempted_by(self, world: HaradWorld) -> Collection[str]:
        return () if self._is_open(world) else (SettleBattle.kind, AutoResolve.kind)

    def describe(self, world: HaradWorld) -> Text:
        return say("Settle the battle of {place}", place=world.place_name(self.at))


class ResultOrder(SettlingOrder):
    winner: FactionKey
    losses: Keyed[FactionKey, Units] = {}

    def may_lose(self, world: HaradWorld, key: str) -> dict[str, int]:
        return forces_of(world, self.at, world.battles[self.at], key)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from super().check(world)
        if self._is_open(world):
            for key in dict.fromkeys([self.winner, *(key for key, lost in self.losses.items() if lost)]):
                if key not in world.battles[self.at].parties:
                    yield NOT_IN_BATTLE(who=world.who(key))
                elif minus(self.losses.get(key, {}), engaged := self.may_lose(world, key)):
                    yield NOT_ENGAGED(who=world.who(key), units=world.amounts(engaged))


class ProposeResult(ResultOrder):
    """Puts a result before the ORGA, and settles nothing."""

    kind = "propose_result"
    title = say("Propose a result")
    for_referee = True

    fielded: Counts[Side] = {}
    fallen: Counts[Side] = {}
    referee: Annotated[Name | None, Widget("hidden")] = None

    def may_lose(self, world: HaradWorld, key: str) -> dict[str, int]:
        """A refusal must not tell a referee of the scouts."""
        engaged = super().may_lose(world, key)
        return without(engaged, world.catalogue.unseen) if self.referee else engaged

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from self.check_no_report(world)
        earlier = world.battles[self.at].proposal if self._is_open(world) else None
        # What was played on the field replaces a roll of the dice, and nothing else.
        if self.referee and earlier and not (earlier.referee or earlier.faces):
            yield ALREADY_REPORTED(who=say("ORGA"), place=world.place_name(self.at))
        yield from super().check(world)
        if any(count > self.fielded.get(side, 0) for side, count in self.fallen.items()):
            yield TOO_MANY_FALLEN

    def describe(self, world: HaradWorld) -> Text:
        return say("A result is proposed for {place}.", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        losses: dict[str, dict[str, int]] = {}
        for side, count in self.fallen.items():
            losses |= losses_for(world, self.at, side, count, self.fielded[side])
        world.battles[self.at].proposal = BattleResult(
            winner=self.winner,
            losses=losses | self.losses,
            referee=self.referee,
            fielded=self.fielded,
            fallen=self.fallen,
        )
        context.tell(self.describe(world), ONLY_THE_ORGA)


class DismissResult(BattleOrder):
    """Lets a referee send another."""

    kind = "dismiss_result"
    title = say("Send the result back")

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from super().check(world)
        if self.at in world.battles and not world.battles[self.at].proposal:
            yield NO_PROPOSAL

    def describe(self, world: HaradWorld) -> Text:
        return say("The result proposed for {place} is sent back.", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.battles[self.at].proposal = None
        context.tell(self.describe(world), ONLY_THE_ORGA)


class SettleBattle(ResultOrder):
    kind = "settle_battle"
    title = say("Enter the result")

    spoils: Goods | None = None
    prisoners: Count | None = None

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        result = BattleResult(winner=self.winner, losses=self.losses)
        end_battle(world, self.at, result, context, self.spoils, self.prisoners)


class AutoResolve(SettlingOrder):
    kind = "auto_resolve"
    title = say("Resolve with dice")

    propose: bool = False  # only show the result, for the ORGA to change and enter

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from super().check(world)
        yield from self.check_no_report(world)

    def describe(self, world: HaradWorld) -> Text:
        return self._cast(world) if self.propose else super().describe(world)

    def _cast(self, world: HaradWorld) -> Text:
        return say("The dice are cast for {place}.", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        result = roll_result(world, self.at, context)
        context.tell(self._cast(world), ONLY_THE_ORGA if self.propose else None, context.dice.rolled[-2:])
        if self.propose:
            world.battles[self.at].proposal = result
        else:
            end_battle(world, self.at, result, context)
