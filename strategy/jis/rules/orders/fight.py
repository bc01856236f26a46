"""The base class of orders given inside a battle, and the order to fight a round."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator
from typing import ClassVar, Literal, Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionKey, cap_counts
from akeras.engine.text import Text, say

from ..labels import patrols
from ..state import BattleStage
from ..war.battle_context import BattleContext, strength
from ..war.resolution import fight_round
from ..world import JisWorld
from .base import JisOrder

MAX_ROUNDS = 500
NO_BATTLE = Refusal("no_battle", say("{who} is in no battle."))
NOT_YOUR_CALL = Refusal("not_your_call", say("In this battle, that is for {who} to decide."))
WRONG_STAGE = Refusal("wrong_stage", say("Not now. {state}"))
ROUND_FOUGHT = Refusal("round_fought", say("Round {number} is not the next one."))
NOT_A_CONTINGENT = Refusal("not_a_contingent", say("{who} has no patrols on the attacking side."))
ALREADY_DOWN = Refusal("already_down", say("The attackers are already down to {patrols}."))
STAGES: dict[str, Text] = {
    "fighting": say("The battle waits for the attacker's next round."),
    "choosing": say("The defender is choosing its losses."),
    "retreat": say("The defender must answer the retreat."),
    "pillage": say("The battle is won: only the pillage is left."),
}


def step_of(battle_context: BattleContext) -> str:
    battle = battle_context.battle
    parts = (
        battle_context.world.moment,
        battle.attacker,
        battle.origin,
        battle_context.at,
        battle.defender,
        battle.rounds,
    )
    return "/".join(map(str, [*parts, battle.outcome or battle.stage]))


class BattleOrder(JisOrder):
    """An order inside a battle. By default it is free, and needs no approval."""

    urgent = True
    side: ClassVar[Literal["attacker", "defender", "either"]]
    stages: ClassVar[tuple[BattleStage, ...]] = ("fighting",)

    @abstractmethod
    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None: ...

    def check_battle(self, battle_context: BattleContext) -> Iterator[Refusal]:
        return iter(())

    @classmethod
    def options(cls, battle_context: BattleContext, by: str) -> Iterator[dict[str, object]]:
        yield {}

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        if at := world.battle_of(by):
            battle_context = BattleContext.on(world, at)
            if by in cls.deciders(battle_context) and battle_context.battle.stage in cls.stages:
                yield from (
                    cls.make(by, cap_counts(arguments)) for arguments in cls.options(battle_context, by)
                )

    @classmethod
    def deciders(cls, battle_context: BattleContext) -> list[str]:
        leaders = {"attacker": battle_context.battle.attacker, "defender": battle_context.battle.defender}
        return [key for side, key in leaders.items() if cls.side in (side, "either")]

    @classmethod
    def current_step(cls, world: JisWorld, by: str) -> str:
        at = world.battle_of(by)
        return step_of(BattleContext.on(world, at)) if at else ""

    def battle_context(self, world: JisWorld) -> BattleContext:
        return BattleContext.on(world, world.battle_of(self.by) or "")

    def needs_approval(self, world: JisWorld) -> bool:
        return world.settings.approve_battle_orders and super().needs_approval(world)

    def due(self, world: JisWorld, closed: Collection[int]) -> int | None:
        return world.moment

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        if not world.battle_of(self.by):
            yield NO_BATTLE(who=world.who(self.by))
            return
        battle_context = self.battle_context(world)
        if self.by not in self.deciders(battle_context):
            yield NOT_YOUR_CALL(who=world.who_all(self.deciders(battle_context)))
        elif battle_context.battle.stage not in self.stages:
            yield WRONG_STAGE(state=STAGES[battle_context.battle.stage])

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        return self.check_battle(self.battle_context(world))

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        self.resolve(self.battle_context(world), context)

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        context.surprise = True


class Fight(BattleOrder):
    kind = "fight"
    title = say("Fight a round")
    side = "attacker"
    guards = ("round",)

    front: FactionKey | None = None
    until: Count | None = None  # rounds go on while the attackers have more patrols than this
    round: Count | None = None

    @classmethod
    def options(cls, battle_context: BattleContext, by: str) -> Iterator[dict[str, object]]:
        yield {"round": battle_context.battle.rounds + 1}

    def check_battle(self, battle_context: BattleContext) -> Iterator[Refusal]:
        attackers = strength(battle_context.attack_stacks())
        if self.round is not None and self.round != battle_context.battle.rounds + 1:
            yield ROUND_FOUGHT(number=self.round)
        if self.front and self.front not in battle_context.contingents:
            yield NOT_A_CONTINGENT(who=battle_context.world.who(self.front))
        if self.until is not None and self.until >= attackers:
            yield ALREADY_DOWN(patrols=patrols(attackers))

    def describe(self, world: JisWorld) -> Text:
        return (
            self.title
            if self.until is None
            else say("Fight on, down to {patrols}", patrols=patrols(self.until))
        )

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        battle_context.battle.front = self.front or battle_context.battle.front
        fight_round(battle_context, context)

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        battle_context, further_price = self.battle_context(world), Counter[str]()
        self.resolve(battle_context, context)
        for _ in range(MAX_ROUNDS - 1):
            if not self._continues(battle_context) or self.shortfall(world):
                break
            self.apply_price_and_gain(world)
            further_price.update(self.price(world))
            fight_round(battle_context, context)
        if further_price:
            paid = say("Paid for the further rounds: {goods}.", goods=world.amounts(further_price))
            context.tell(paid, [self.by])

    def _continues(self, battle_context: BattleContext) -> bool:
        battle = battle_context.battle
        # New defenders end the run too: a truce is possible again.
        undecided = not battle.outcome and battle.stage == "fighting" and battle.blooded
        return undecided and self.until is not None and strength(battle_context.attack_stacks()) > self.until

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        context.dice.roll_groups(*self.battle_context(world).dice())
