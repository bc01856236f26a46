"""The ORGA's part in an instance battle: call the players, count them, and enter the result."""

from collections.abc import Iterator

from akeras.engine.order_context import ONLY_THE_ORGA, OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionKey, Keyed, Place
from akeras.engine.text import Text, say

from ..battle_sides import forces_of
from ..counts import minus
from ..state import BattleResult, Goods, Headcount, Units
from ..war.results import end_battle, roll_result
from ..world import HaradWorld
from .base import OrgaOrder
from .decline import NO_BATTLE, NOT_IN_BATTLE

TOO_EARLY = Refusal("too_early", say("Battles are settled once the instances have begun."))
NOT_ENGAGED = Refusal("not_engaged", say("{who} has only {units} in this battle."))


class BattleOrder(OrgaOrder):
    guards = ("at",)

    at: Place

    def places(self) -> tuple[str, ...]:
        return (self.at,)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.at not in world.battles:
            yield NO_BATTLE(place=world.place_name(self.at))


class CallPlayers(BattleOrder):
    kind = "call_players"
    title = say("Call the players")

    def describe(self, world: HaradWorld) -> Text:
        return say("To arms: gather for the battle of {place}.", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.battles[self.at].called = True
        context.tell(self.describe(world))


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


class SettlingOrder(BattleOrder):
    def check_turn(self, world: HaradWorld) -> Iterator[Refusal]:
        if world.table.phase not in ("instances", "resolution"):
            yield TOO_EARLY

    def describe(self, world: HaradWorld) -> Text:
        return say("Settle the battle of {place}", place=world.place_name(self.at))


class ResultOrder(SettlingOrder):
    winner: FactionKey
    losses: Keyed[FactionKey, Units] = {}

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from super().check(world)
        if battle := world.battles.get(self.at):
            for key in dict.fromkeys([self.winner, *(key for key, lost in self.losses.items() if lost)]):
                if key not in battle.parties:
                    yield NOT_IN_BATTLE(who=world.who(key))
                elif minus(self.losses.get(key, {}), engaged := forces_of(world, self.at, battle, key)):
                    yield NOT_ENGAGED(who=world.who(key), units=world.amounts(engaged))


class ProposeResult(ResultOrder):
    """Fills the result form in, and settles nothing."""

    kind = "propose_result"
    title = say("Propose a result")

    def describe(self, world: HaradWorld) -> Text:
        return say("A result is proposed for {place}.", place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        world.battles[self.at].proposal = BattleResult(winner=self.winner, losses=self.losses)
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
