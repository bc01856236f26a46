"""The easy level: two units a turn walk up, one attacks every other turn, and no order or general helps."""

from ..field import Unit
from ..orders.activate import Activate, Limits, idle_units
from ..orders.attack import Attack, may_attack
from ..orders.base import EmpireOrder
from ..orders.defend import Defend, Retreat
from ..orders.move import Move, may_move, pace_of
from ..orders.turn import EndTurn
from .judgement import Judge

UNITS_A_TURN = 2


def easy_order(judge: Judge) -> EmpireOrder:
    world, side, table = judge.world, judge.side, judge.world.table
    if table.combat:
        return next(Retreat.choices(world, side), None) or Defend.make(side)
    if table.phase == "command":
        return _activation(judge) or EndTurn.make(side)
    order = (_move(judge) or _attack(judge)) if table.phase == "movement" else None
    return order or EndTurn.make(side)


def _activation(judge: Judge) -> Activate | None:
    """The units nearest to the enemy. On a turn with no attack, those that still have to walk come first."""

    def rank(unit: Unit) -> tuple[bool, int]:
        return _holds_fire(judge) and any(judge.field.targets(unit)), _gap(judge, unit.at)

    limits, group = Limits.under(judge.world, judge.world.table.manoeuvre), list[Unit]()
    for unit in sorted(idle_units(judge.world, judge.side), key=rank):
        fits = len(group) < min(UNITS_A_TURN, limits.size)
        if fits and all(limits.go_together(unit, other) for other in group):
            group.append(unit)
    return Activate.make(judge.side, units=[unit.at for unit in group]) if group else None


def _move(judge: Judge) -> Move | None:
    for unit in filter(may_move, judge.field.of(judge.side)):
        reach = judge.field.reach(unit, max(1, pace_of(judge.world, unit).fighting))
        goal = min([unit.at, *reach], key=lambda place: _gap(judge, place))
        if goal != unit.at and not any(judge.field.targets(unit)):
            return Move.make(judge.side, {"from": unit.at, "to": goal})
    return None


def _holds_fire(judge: Judge) -> bool:
    return judge.world.turn % 2 == 1


def _gap(judge: Judge, place: str) -> int:
    return judge.marches.get(place, len(judge.marches))


def _attack(judge: Judge) -> Attack | None:
    """At the strongest target, so that a beginner's weakened unit has time to get away."""
    if _holds_fire(judge):
        return None
    for unit in filter(may_attack, judge.field.of(judge.side)):
        if target := max(judge.field.targets(unit), key=lambda enemy: enemy.elements, default=None):
            return Attack.make(judge.side, {"from": unit.at, "to": target.at})
    return None
