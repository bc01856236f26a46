"""The orders by which a defender chooses to lose patrols or fortifications."""

from collections.abc import Iterator
from typing import Self, get_args

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count
from akeras.engine.text import Text, say

from ..constants import Stance
from ..labels import LABELS
from ..war.battle_context import BattleContext, Stack, split_losses
from ..war.resolution import take_losses
from ..world import JisWorld
from .base import JisOrder
from .fight import BattleOrder

MAX_OPTIONS = 10  # a round owes a few losses, but a file may give any number
WRONG_LOSSES = Refusal(
    "wrong_losses", say("Between {least} and {most} of these losses can be fortifications.")
)


class ChooseLosses(BattleOrder):
    kind = "choose_losses"
    title = say("Choose the losses")
    side = "defender"
    stages = ("choosing",)

    fortifications: Count  # the rest of the round's losses are patrols

    @classmethod
    def options(cls, battle_context: BattleContext, by: str) -> Iterator[dict[str, object]]:
        return ({"fortifications": count} for count in _wall_losses(battle_context)[:MAX_OPTIONS])

    def check_battle(self, battle_context: BattleContext) -> Iterator[Refusal]:
        if self.fortifications not in (possible := _wall_losses(battle_context)):
            yield WRONG_LOSSES(least=possible[0], most=possible[-1])

    def describe(self, world: JisWorld) -> Text:
        if not world.battle_of(self.by):
            return self.title
        counts = {
            "patrol": self.battle_context(world).battle.owed - self.fortifications,
            "fortification": self.fortifications,
        }
        return say("Lose {pieces}", pieces=world.amounts({what: n for what, n in counts.items() if n > 0}))

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        walls = [Stack(self.by, self.fortifications, walls=True)] if self.fortifications else []
        others = [stack for stack in battle_context.defence_stacks() if not stack.walls]
        take_losses(
            battle_context,
            [*split_losses(others, battle_context.battle.owed - self.fortifications)[0], *walls],
            context,
        )


def _wall_losses(battle_context: BattleContext) -> range:
    defender, owed = battle_context.world.factions[battle_context.battle.defender], battle_context.battle.owed
    most = min(owed, defender.walls_at(battle_context.at))
    return range(min(most, max(0, owed - defender.patrols_at(battle_context.at))), most + 1)


class SetStance(JisOrder):
    kind = "stance"
    title = say("Choose what the camp gives up first")
    urgent = True

    lose_first: Stance

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        return (cls.make(by, lose_first=stance) for stance in get_args(Stance))

    def check_turn(self, world: JisWorld) -> Iterator[Refusal]:
        return iter(())

    def needs_approval(self, world: JisWorld) -> bool:
        in_approved_battle = world.battle_of(self.by) and not world.settings.approve_battle_orders
        return not in_approved_battle and super().needs_approval(world)

    def describe(self, world: JisWorld) -> Text:
        return say("When attacked, give up first: {what}", what=LABELS[self.lose_first])

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        world.factions[self.by].stance = self.lose_first

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        self.apply_in_forecast(world, context)
        line = say("{who} will give up first: {what}.", who=world.who(self.by), what=LABELS[self.lose_first])
        context.tell(line, [self.by])
        if (at := world.battle_of(self.by)) and self.lose_first != "ask":
            battle_context = BattleContext.on(world, at)
            if battle_context.battle.stage == "choosing" and battle_context.battle.defender == self.by:
                take_losses(
                    battle_context,
                    split_losses(battle_context.defence_stacks(), battle_context.battle.owed)[0],
                    context,
                )
