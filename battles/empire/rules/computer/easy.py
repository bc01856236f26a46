"""The easy level: two units a turn walk up, one attacks every other turn, and no order or general helps."""

from ..field import Unit
from ..orders.activate import Activate, Limits, idle_units
from ..orders.attack import Attack, may_attack
from ..orders.base import EmpireOrder
from ..orders.defend import Defend, Retreat
from ..orders.move import Move, may_move, pace_of
from ..orders.turn import EndTurn
from .evaluator import Evaluator

UNITS_A_TURN = 2


def easy_order(evaluator: Evaluator) -> EmpireOrder:
    world, side, table = evaluator.world, evaluator.side, evaluator.world.table
    if table.combat:
        return next(Retreat.choices(world, side), None) or Defend.make(side)
    if table.phase == "command":
        return _activation(evaluator) or EndTurn.make(side)
    order = (_move(evaluator) or _attack(evaluator)) if table.phase == "movement" else None
    return order or EndTurn.make(side)


def _activation(evaluator: Evaluator) -> Activate | None:
    """Activates the units nearest the enemy. On a turn with no attack, those with no target go first."""

    def rank(unit: Unit) -> tuple[bool, int]:
        return _holds_fire(evaluator) and any(evaluator.field.targets(unit)), _gap(evaluator, unit.at)

    limits, group = Limits.under(evaluator.world, evaluator.world.table.manoeuvre), list[Unit]()
    for unit in sorted(idle_units(evaluator.world, evaluator.side), key=rank):
        fits = len(group) < min(UNITS_A_TURN, limits.size)
        if fits and all(limits.go_together(unit, other) for other in group):
            group.append(unit)
    return Activate.make(evaluator.side, units=[unit.at for unit in group]) if group else None


def _move(evaluator: Evaluator) -> Move | None:
    for unit in filter(may_move, evaluator.field.of(evaluator.side)):
        pace, steps = pace_of(evaluator.world, evaluator.field, unit), evaluator.steps_for(unit)
        reach = evaluator.field.reach(unit, pace.fighting) or evaluator.field.reach(unit, pace.marching)
        goal = min([unit.at, *reach], key=lambda place: steps.get(place, len(steps)))
        if goal != unit.at and not any(evaluator.field.targets(unit)):
            return Move.make(evaluator.side, {"from": unit.at, "to": goal})
    return None


def _holds_fire(evaluator: Evaluator) -> bool:
    return evaluator.world.turn % 2 == 1


def _gap(evaluator: Evaluator, place: str) -> int:
    return evaluator.steps_to_enemy.get(place, len(evaluator.steps_to_enemy))


def _attack(evaluator: Evaluator) -> Attack | None:
    """Attacks the strongest target, so that a beginner's weakened unit has time to get away."""
    if _holds_fire(evaluator):
        return None
    for unit in filter(may_attack, evaluator.field.of(evaluator.side)):
        if target := max(evaluator.field.targets(unit), key=lambda enemy: enemy.elements, default=None):
            return Attack.make(evaluator.side, {"from": unit.at, "to": target.at})
    return None
