"""Ending a battle before one side is destroyed: truce, retreat and withdrawal."""

from collections.abc import Collection, Iterator

from akeras.engine.geometry import adjacent
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Square
from akeras.engine.text import Text, say

from ..constants import CLOSED
from ..war.clash import Clash
from ..war.course import carry_on, fight_round, leave, settle_truce
from ..world import JisWorld
from .fight import BattleOrder
from .travel import CLOSED_SQUARE, check_step

BLOOD_SPILT = Refusal("blood_spilt", say("A truce is possible only before the first round."), waivable=True)
TRUCE_OFFERED = Refusal("truce_offered", say("The truce is already offered. The others must answer."))
HOSTILE_SQUARE = Refusal("hostile_square", say("{square} is held by an enemy."))
HOLDS_THE_CAMP = Refusal("holds_the_camp", say("Patrols do not abandon their own standing camp."))


def _check_way_out(clash: Clash, faction: str, friends: Collection[str], to: str) -> Iterator[Refusal]:
    # The attackers may go back the way they came, even along a diagonal or by boat.
    if to != clash.battle.origin or faction != clash.battle.attacker:
        yield from check_step(clash.world, clash.at, to)
    elif clash.world.places[to] == CLOSED:
        yield CLOSED_SQUARE(square=to)
    if to != clash.at and clash.world.hostiles(to, faction, friends):
        yield HOSTILE_SQUARE(square=to)


def _ways_out(clash: Clash) -> list[str]:
    grid = clash.world.places
    return [
        square for square in grid.around(clash.at) if adjacent(square, clash.at) and grid[square] != CLOSED
    ]


class Truce(BattleOrder):
    kind = "truce"
    title = say("Offer a truce")
    side = "either"

    @classmethod
    def deciders(cls, clash: Clash) -> list[str]:
        return clash.combatants

    def check_battle(self, clash: Clash) -> Iterator[Refusal]:
        if clash.battle.blooded:
            yield BLOOD_SPILT
        if self.by in clash.battle.truce:
            yield TRUCE_OFFERED

    def describe(self, world: JisWorld) -> Text:
        offered = world.battle_of(self.by) and set(self.clash(world).battle.truce) - {self.by}
        return say("Accept the truce") if offered else self.title

    def resolve(self, clash: Clash, context: OrderContext) -> None:
        battle = clash.battle
        battle.truce = sorted([*battle.truce, self.by])
        context.tell(say("{who} agrees not to fight.", who=clash.world.who(self.by)), clash.witnesses)
        settle_truce(clash, context)


class Retreat(BattleOrder):
    kind = "retreat"
    title = say("Retreat")
    side = "attacker"

    to: Square

    @classmethod
    def options(cls, clash: Clash, by: str) -> Iterator[dict[str, object]]:
        return (
            {"to": square} for square in dict.fromkeys([clash.battle.origin, *_ways_out(clash)]) if square
        )

    def places(self) -> tuple[str, ...]:
        return (self.to,)

    def check_battle(self, clash: Clash) -> Iterator[Refusal]:
        return _check_way_out(clash, self.by, clash.battle.partners, self.to)

    def describe(self, world: JisWorld) -> Text:
        return say("Retreat to {square}", square=self.to)

    def resolve(self, clash: Clash, context: OrderContext) -> None:
        clash.battle.stage, clash.battle.retreat_to = "retreat", self.to
        line = say("{who} sounds the retreat to {square}.", who=clash.world.who(self.by), square=self.to)
        context.tell(line, clash.witnesses)


class LetGo(BattleOrder):
    kind = "let_go"
    title = say("Let them go")
    side = "defender"
    stages = ("retreat",)

    def resolve(self, clash: Clash, context: OrderContext) -> None:
        leave(clash, context)


class PartingRoll(BattleOrder):
    kind = "parting_roll"
    title = say("Take a parting roll")
    side = "defender"
    stages = ("retreat",)

    def resolve(self, clash: Clash, context: OrderContext) -> None:
        fight_round(clash, context)

    def apply_in_forecast(self, world: JisWorld, context: OrderContext) -> None:
        context.dice.roll_groups(*self.clash(world).dice())


class Withdraw(BattleOrder):
    """The first defender takes its whole side along; an ally beside it takes only its own patrols."""

    kind = "withdraw"
    title = say("Withdraw")
    side = "defender"

    to: Square

    @classmethod
    def deciders(cls, clash: Clash) -> list[str]:
        return clash.defenders or [clash.battle.defender]

    @classmethod
    def options(cls, clash: Clash, by: str) -> Iterator[dict[str, object]]:
        return ({"to": square} for square in _ways_out(clash))

    def places(self) -> tuple[str, ...]:
        return (self.to,)

    def check_battle(self, clash: Clash) -> Iterator[Refusal]:
        if clash.world.factions[self.by].walls_at(clash.at):
            yield HOLDS_THE_CAMP
        else:
            yield from _check_way_out(clash, self.by, clash.defenders, self.to)

    def describe(self, world: JisWorld) -> Text:
        return say("Withdraw to {square}", square=self.to)

    def resolve(self, clash: Clash, context: OrderContext) -> None:
        world = clash.world
        for key in clash.defenders if self.by == clash.battle.defender else [self.by]:
            faction = world.factions[key]
            if not faction.walls_at(clash.at):
                faction.march(clash.at, self.to, faction.patrols_at(clash.at))
        context.tell(say("{who} withdraws.", who=world.who(self.by)), clash.witnesses)
        carry_on(clash, context)
