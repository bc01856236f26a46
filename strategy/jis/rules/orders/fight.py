"""What every order inside a battle shares, and the rounds themselves."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from typing import ClassVar, Literal, Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, FactionKey, cap_counts
from akeras.engine.text import Text, say

from ..labels import patrols
from ..state import BattleStage
from ..war.clash import Clash, strength
from ..war.course import fight_round
from ..world import JisWorld
from .base import JisOrder

LONGEST_RUN = 500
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


def step_of(clash: Clash) -> str:
    battle = clash.battle
    parts = clash.world.moment, battle.attacker, battle.origin, clash.at, battle.defender, battle.rounds
    return "/".join(map(str, [*parts, battle.outcome or battle.stage]))


class BattleOrder(JisOrder):
    """Free, and applied at once: the battle was approved when it opened."""

    urgent = True
    side: ClassVar[Literal["attacker", "defender", "either"]]
    stages: ClassVar[tuple[BattleStage, ...]] = ("fighting",)

    @abstractmethod
    def resolve(self, clash: Clash, context: OrderContext) -> None: ...

    def check_battle(self, clash: Clash) -> Iterator[Refusal]:
        return iter(())

    @classmethod
    def options(cls, clash: Clash, by: str) -> Iterator[dict[str, object]]:
        yield {}

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        if at := world.battle_of(by):
            clash = Clash.on(world, at)
            if by in cls.deciders(clash) and clash.battle.stage in cls.stages:
                yield from (cls.make(by, cap_counts(arguments)) for arguments in cls.options(clash, by))

    @classmethod
    def deciders(cls, clash: Clash) -> list[str]:
        leaders = {"attacker": clash.battle.attacker, "defender": clash.battle.defender}
        return [key for side, key in leaders.items() if cls.side in (side, "either")]

    @classmethod
    def current_step(cls, world: JisWorld, by: str) -> str:
        at = world.battle_of(by)
        return step_of(Clash.on(world, at)) if at else ""

    def clash(self, world: JisWorld) -> Clash:
        return Clash.on(world, world.battle_of(self.by) or "")

    def needs_approval(self, world: JisWorld) -> bool:
        return world.settings.approve_battle_orders and super().needs_approval(world)

    def due(self, world: JisWorld, closed: Collection[int]) -> int | None:
        return world.moment

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        if not world.battle_of(self.by):
            yield NO_BATTLE(who=world.who(self.by))
            return
        clash = self.clash(world)
        if self.by not in self.deciders(clash):
            yield NOT_YOUR_CALL(who=world.who_all(self.deciders(clash)))
        elif clash.battle.stage not in self.stages:
            yield WRONG_STAGE(state=STAGES[clash.battle.stage])

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        return self.check_battle(self.clash(world))

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        self.resolve(self.clash(world), context)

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
    def options(cls, clash: Clash, by: str) -> Iterator[dict[str, object]]:
        yield {"round": clash.battle.rounds + 1}

    def check_battle(self, clash: Clash) -> Iterator[Refusal]:
        attackers = strength(clash.attack_ranks())
        if self.round is not None and self.round != clash.battle.rounds + 1:
            yield ROUND_FOUGHT(number=self.round)
        if self.front and self.front not in clash.contingents:
            yield NOT_A_CONTINGENT(who=clash.world.who(self.front))
        if self.until is not None and self.until >= attackers:
            yield ALREADY_DOWN(patrols=patrols(attackers))

    def describe(self, world: JisWorld) -> Text:
        return (
            self.title
            if self.until is None
            else say("Fight on, down to {patrols}", patrols=patrols(self.until))
        )

    def resolve(self, clash: Clash, context: OrderContext) -> None:
        clash.battle.front = self.front or clash.battle.front
        for _ in range(LONGEST_RUN):
            fight_round(clash, context)
            if not self._goes_on(clash):
                break

    def _goes_on(self, clash: Clash) -> bool:
        battle = clash.battle
        # New defenders end the run too: a truce is possible again.
        undecided = not battle.outcome and battle.stage == "fighting" and battle.blooded
        return undecided and self.until is not None and strength(clash.attack_ranks()) > self.until

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        context.dice.roll_groups(*self.clash(world).dice())
