"""The computer opponent. It is stateless and deterministic: a position always gives the same order."""

from ..orders.base import EmpireOrder, in_command
from ..orders.deploy import Ready
from ..orders.turn import EndTurn, pauses_after_combat
from ..world import EmpireWorld
from . import answers, attacks, commands
from .easy import easy_order
from .evaluator import Evaluator


def next_order(world: EmpireWorld, side: str) -> EmpireOrder:
    """The computer's order for a side that the game is waiting for."""
    evaluator = Evaluator(world, side)
    order = _wanted_order(evaluator)
    # House rules can put a price on the plainest orders.
    return order if evaluator.can_pay(order) else EndTurn.make(side)


def _wanted_order(evaluator: Evaluator) -> EmpireOrder:
    world, side, table = evaluator.world, evaluator.side, evaluator.world.table
    if table.phase == "deployment":
        return Ready.make(side)
    if evaluator.army.computer_level == "easy":
        return easy_order(evaluator)
    if table.combat:
        return answers.answer(evaluator, table.combat)
    order: EmpireOrder | None = commands.move(evaluator) if table.phase == "movement" else None
    if not order and in_command(world):
        order = commands.command(evaluator)
    return order or attacks.fight(evaluator) or EndTurn.make(side)


def computer_order(world: EmpireWorld) -> EmpireOrder | None:
    """The computer's next order, or None unless the game waits for a side that it plays."""
    sides = [key for key in world.awaited() if world.factions[key].computer and world.factions[key].units]
    return next_order(world, sides[0]) if sides and not pauses_after_combat(world) else None
