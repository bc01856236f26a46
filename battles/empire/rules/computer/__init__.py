"""The computer opponent. It keeps no memory and rolls nothing: a position gives one order."""

from ..orders.base import EmpireOrder, in_command
from ..orders.deploy import Ready
from ..orders.turn import EndTurn, shows_its_dice
from ..world import EmpireWorld
from . import answers, attacks, commands
from .easy import easy_order
from .judgement import Judge


def next_order(world: EmpireWorld, side: str) -> EmpireOrder:
    """For a side that the game is waiting for."""
    table, judge = world.table, Judge(world, side)
    if table.phase == "deployment":
        return Ready.make(side)
    if judge.army.computer_level == "easy":
        return easy_order(judge)
    if table.combat:
        return answers.answer(judge, table.combat)
    order: EmpireOrder | None = commands.move(judge) if table.phase == "movement" else None
    if not order and in_command(world):
        order = commands.command(judge)
    return order or attacks.fight(judge) or EndTurn.make(side)


def computers_order(world: EmpireWorld) -> EmpireOrder | None:
    """None unless the game waits for a side that the computer plays."""
    sides = [key for key in world.awaited() if world.factions[key].computer and world.factions[key].units]
    return next_order(world, sides[0]) if sides and not shows_its_dice(world) else None
