"""The defender's say in what it loses: patrols or walls."""

from collections.abc import Iterator
from typing import Self, get_args

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count
from akeras.engine.text import Text, say

from ..constants import Stance
from ..labels import LABELS
from ..war.clash import Clash, Rank, split
from ..war.course import take_losses
from ..world import JisWorld
from .base import JisOrder
from .fight import BattleOrder

MOST_OFFERED = 10  # a round owes a few losses, but a file may give any number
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
    def options(cls, clash: Clash, by: str) -> Iterator[dict[str, object]]:
        return ({"fortifications": count} for count in _wall_losses(clash)[:MOST_OFFERED])

    def check_battle(self, clash: Clash) -> Iterator[Refusal]:
        if self.fortifications not in (possible := _wall_losses(clash)):
            yield WRONG_LOSSES(least=possible[0], most=possible[-1])

    def describe(self, world: JisWorld) -> Text:
        if not world.battle_of(self.by):
            return self.title
        counts = {
            "patrol": self.clash(world).battle.owed - self.fortifications,
            "fortification": self.fortifications,
        }
        return say("Lose {pieces}", pieces=world.amounts({what: n for what, n in counts.items() if n > 0}))

    def resolve(self, clash: Clash, context: OrderContext) -> None:
        walls = [Rank(self.by, self.fortifications, walls=True)] * bool(self.fortifications)
        others = [rank for rank in clash.defence_ranks() if not rank.walls]
        take_losses(clash, [*split(others, clash.battle.owed - self.fortifications)[0], *walls], context)


def _wall_losses(clash: Clash) -> range:
    defender, owed = clash.world.factions[clash.battle.defender], clash.battle.owed
    most = min(owed, defender.walls_at(clash.at))
    return range(min(most, max(0, owed - defender.patrols_at(clash.at))), most + 1)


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
            clash = Clash.on(world, at)
            if clash.battle.stage == "choosing" and clash.battle.defender == self.by:
                take_losses(clash, split(clash.defence_ranks(), clash.battle.owed)[0], context)
