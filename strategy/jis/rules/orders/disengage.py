"""Ending a battle before one side is destroyed: truce, retreat and withdrawal."""

from collections.abc import Collection, Iterator

from akeras.engine.geometry import adjacent
from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Square
from akeras.engine.text import Text, say

from ..war.battle_context import BattleContext
from ..war.resolution import apply_truce, complete_retreat, continue_battle, fight_round
from ..world import JisWorld
from .fight import BattleOrder
from .move import CLOSED_SQUARE, check_step

BLOOD_SPILT = Refusal("blood_spilt", say("A truce is possible only before the first round."), waivable=True)
TRUCE_OFFERED = Refusal("truce_offered", say("The truce is already offered. The others must answer."))
HOSTILE_SQUARE = Refusal("hostile_square", say("{square} is held by an enemy."))
HOLDS_THE_CAMP = Refusal("holds_the_camp", say("Patrols do not abandon their own standing camp."))


def _check_way_out(
    battle_context: BattleContext, faction: str, friends: Collection[str], to: str
) -> Iterator[Refusal]:
    # The attackers may go back the way they came, even along a diagonal or by boat.
    if to != battle_context.battle.origin or faction != battle_context.battle.attacker:
        yield from check_step(battle_context.world, battle_context.at, to)
    elif battle_context.world.terrain_at(to).impassable:
        yield CLOSED_SQUARE(square=to)
    if to != battle_context.at and battle_context.world.hostiles(to, faction, friends):
        yield HOSTILE_SQUARE(square=to)


def _adjacent_squares(battle_context: BattleContext) -> list[str]:
    world = battle_context.world
    return [
        square
        for square in world.places.around(battle_context.at)
        if adjacent(square, battle_context.at) and not world.terrain_at(square).impassable
    ]


class Truce(BattleOrder):
    kind = "truce"
    title = say("Offer a truce")
    side = "either"

    @classmethod
    def deciders(cls, battle_context: BattleContext) -> list[str]:
        return battle_context.combatants

    def check_battle(self, battle_context: BattleContext) -> Iterator[Refusal]:
        if battle_context.battle.blooded:
            yield BLOOD_SPILT
        if self.by in battle_context.battle.truce:
            yield TRUCE_OFFERED

    def describe(self, world: JisWorld) -> Text:
        offered = world.battle_of(self.by) and set(self.battle_context(world).battle.truce) - {self.by}
        return say("Accept the truce") if offered else self.title

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        battle = battle_context.battle
        battle.truce = sorted([*battle.truce, self.by])
        context.tell(
            say("{who} agrees not to fight.", who=battle_context.world.who(self.by)), battle_context.witnesses
        )
        apply_truce(battle_context, context)


class Retreat(BattleOrder):
    kind = "retreat"
    title = say("Retreat")
    side = "attacker"

    to: Square

    @classmethod
    def options(cls, battle_context: BattleContext, by: str) -> Iterator[dict[str, object]]:
        return (
            {"to": square}
            for square in dict.fromkeys([battle_context.battle.origin, *_adjacent_squares(battle_context)])
            if square
        )

    def places(self) -> tuple[str, ...]:
        return (self.to,)

    def check_battle(self, battle_context: BattleContext) -> Iterator[Refusal]:
        return _check_way_out(battle_context, self.by, battle_context.battle.partners, self.to)

    def describe(self, world: JisWorld) -> Text:
        return say("Retreat to {square}", square=self.to)

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        battle_context.battle.stage, battle_context.battle.retreat_to = "retreat", self.to
        line = say(
            "{who} sounds the retreat to {square}.", who=battle_context.world.who(self.by), square=self.to
        )
        context.tell(line, battle_context.witnesses)


class LetGo(BattleOrder):
    kind = "let_go"
    title = say("Let them go")
    side = "defender"
    stages = ("retreat",)

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        complete_retreat(battle_context, context)


class PartingRoll(BattleOrder):
    kind = "parting_roll"
    title = say("Take a parting roll")
    side = "defender"
    stages = ("retreat",)

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        fight_round(battle_context, context)

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        context.dice.roll_groups(*self.battle_context(world).dice())


class Withdraw(BattleOrder):
    """Withdraws the whole defending side if the first defender gives it, or else only the giver's patrols."""

    kind = "withdraw"
    title = say("Withdraw")
    side = "defender"

    to: Square

    @classmethod
    def deciders(cls, battle_context: BattleContext) -> list[str]:
        return battle_context.defenders or [battle_context.battle.defender]

    @classmethod
    def options(cls, battle_context: BattleContext, by: str) -> Iterator[dict[str, object]]:
        return ({"to": square} for square in _adjacent_squares(battle_context))

    def places(self) -> tuple[str, ...]:
        return (self.to,)

    def check_battle(self, battle_context: BattleContext) -> Iterator[Refusal]:
        if battle_context.world.factions[self.by].walls_at(battle_context.at):
            yield HOLDS_THE_CAMP
        else:
            yield from _check_way_out(battle_context, self.by, battle_context.defenders, self.to)

    def describe(self, world: JisWorld) -> Text:
        return say("Withdraw to {square}", square=self.to)

    def resolve(self, battle_context: BattleContext, context: OrderContext) -> None:
        world = battle_context.world
        for key in battle_context.defenders if self.by == battle_context.battle.defender else [self.by]:
            faction = world.factions[key]
            if not faction.walls_at(battle_context.at):
                faction.march(battle_context.at, self.to, faction.patrols_at(battle_context.at))
        news = News(NewsKind.RETREAT, battle_context.at, (self.by,))
        context.tell(say("{who} withdraws.", who=world.who(self.by)), battle_context.witnesses, news=news)
        continue_battle(battle_context, context)
