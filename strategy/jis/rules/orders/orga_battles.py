"""The ORGA's orders that open, show and close a battle."""

from collections.abc import Iterator

from akeras.engine.order_context import ONLY_THE_ORGA, OrderContext
from akeras.engine.orders import OrgaOrder
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey, Square
from akeras.engine.text import Text, say

from ..state import Battle
from ..war.battle_context import BattleContext
from ..war.resolution import close_battle, open_battle, tell_sides
from ..world import JisWorld
from .move import NO_ENEMY, check_patrols
from .npcs import NpcOrder

NO_BATTLE_THERE = Refusal("no_battle_there", say("No battle is open at {square}."))


class OpenBattle(NpcOrder):
    """Opens a battle between enemies who already share a square."""

    kind = "open_battle"
    title = say("Open a battle")

    at: Square
    attacker: FactionKey

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        yield from check_patrols(world, self.attacker, self.at, 1)
        if not world.hostiles(self.at, self.attacker):
            yield NO_ENEMY(square=self.at)

    def describe(self, world: JisWorld) -> Text:
        return say("{who} attacks at {square}", who=world.who(self.attacker), square=self.at)

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        open_battle(world, self.at, Battle(attacker=self.attacker), context)


class OrgaBattleOrder(OrgaOrder[JisWorld]):
    at: Square

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        if self.at not in world.battles:
            yield NO_BATTLE_THERE(square=self.at)


class ShowBattle(OrgaBattleOrder):
    kind = "show_battle"
    title = say("Put the battle on the public screen")

    shown: bool = True

    def describe(self, world: JisWorld) -> Text:
        return self.title if self.shown else say("Take the battle off the public screen")

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        battle_context = BattleContext.on(world, self.at)
        was_secret = battle_context.witnesses is not None
        world.battles[self.at].public = self.shown
        context.tell(self.describe(world), ONLY_THE_ORGA)
        if self.shown and was_secret:
            tell_sides(battle_context, battle_context.battle.opponents, context)


class CloseBattle(OrgaBattleOrder):
    """Ends a battle at any stage. Every piece stays where it is."""

    kind = "close_battle"
    title = say("End the battle as it stands")

    def describe(self, world: JisWorld) -> Text:
        return self.title

    def apply(self, world: JisWorld, context: OrderContext) -> None:
        close_battle(BattleContext.on(world, self.at), "closed", context)
