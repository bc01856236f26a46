"""The orders that end a turn, concede the battle, and resume the computer's play."""

from collections.abc import Iterator
from typing import Self

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count
from akeras.engine.text import Text, say, say_count

from ..turns import GIVES_UP, end_turn, finish
from ..world import EmpireWorld
from .attack import may_attack
from .base import EmpireOrder, TurnOrder, activation_given_up, in_command

OTHER_TURN = Refusal("other_turn", say("Turn {number} is not the one being played."))
NOT_THE_COMPUTER = Refusal("not_the_computer", say("The game is not waiting for the computer."))


class EndTurn(TurnOrder):
    kind = "end_turn"
    title = say("End the turn")
    closes_turn = True
    guards = ("turn",)

    turn: Count | None = None

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        yield cls.make(by, turn=world.turn)

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if self.turn not in (None, world.turn):
            yield OTHER_TURN(number=self.turn)

    def warnings(self, world: EmpireWorld) -> Iterator[Text]:
        field = world.field
        if world.table.phase == "command":
            yield say("No unit has been activated.")
        elif in_command(world):
            yield activation_given_up(world)
        elif idle := sum(may_attack(unit) and any(field.targets(unit)) for unit in field.of(self.by)):
            yield say_count("{n} unit could still attack.", "{n} units could still attack.", idle)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        context.tell(say("{who} ends the turn.", who=world.who(self.by)))
        end_turn(world, context)


class Concede(EmpireOrder):
    kind = "concede"
    title = say("Concede the battle")
    urgent = True

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        yield cls.make(by)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        context.tell(GIVES_UP(who=world.who(self.by)), news=News(NewsKind.RETREAT, factions=(self.by,)))
        finish(world, world.enemy_of(self.by), context)


def pauses_after_combat(world: EmpireWorld) -> bool:
    """Whether the computer pauses, as it does after each combat so that the player can see the dice."""
    table = world.table
    return table.phase == "combat" and bool(table.rolls) and not table.combat


class WakeComputer(EmpireOrder):
    """Resumes the computer's play after one of its combats or after an undo."""

    kind = "wake_computer"
    title = say("Let the computer play")
    urgent = True

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        if any(world.factions[key].computer for key in world.awaited()):
            yield cls.make(by)

    def needs_approval(self, world: EmpireWorld) -> bool:
        return False

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if not any(self.choices(world, self.by)):
            yield NOT_THE_COMPUTER

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        """Only ends the pause: the table asks for the computer's move after any order."""
        if pauses_after_combat(world):
            world.table.rolls = []
