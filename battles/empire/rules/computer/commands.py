"""The computer's command and movement phases: which order, which units, and where they go."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..constants import CHIEF, ManoeuvreName
from ..field import Unit
from ..hexes import distance
from ..orders.activate import Activate, Limits, idle_units
from ..orders.base import EmpireOrder
from ..orders.generals import Intervene, Ride
from ..orders.manoeuvre import Manoeuvre
from ..orders.move import Move, may_move, pace_of
from .evaluator import STRENGTH, Evaluator

Gains = Mapping[str, float]
# Units that are weighed one by one get in each other's way, so what more of them add is discounted.
CROWDING = 0.8
# Of the worth of the elements regained: a rallied unit is far from the fight.
RALLIED = 1.1
# For each unit that a general assault brings up from the rear: it is a turn nearer to being of use.
REAR_UNIT_VALUE = 0.06


class Group(NamedTuple):
    gain: float
    units: list[str]


def command(evaluator: Evaluator) -> EmpireOrder | None:
    table = evaluator.world.table
    if order := _rally_by_general(evaluator) or _ride(evaluator):
        return order
    idle = idle_units(evaluator.world, evaluator.side)
    if table.manoeuvre:
        bonus = evaluator.world.catalogue.bonus("forward_march") if table.manoeuvre == "forward_march" else 0
        paces = {
            unit.at: evaluator.field.pace(unit, bonus)
            if bonus
            else pace_of(evaluator.world, evaluator.field, unit)
            for unit in idle
        }
        gains = {unit.at: evaluator.best_moves(unit, paces[unit.at])[0].gain for unit in idle}
        group = _best_group(evaluator, gains, table.manoeuvre)
    else:
        bonus = evaluator.world.catalogue.bonus("forced_march")
        both = {
            unit.at: evaluator.best_moves(unit, evaluator.field.pace(unit), evaluator.field.pace(unit, bonus))
            for unit in idle
        }
        gains, hastened = ({at: pair[index].gain for at, pair in both.items()} for index in (0, 1))
        group = _best_group(evaluator, gains, None)
        options = sorted(_manoeuvres(evaluator, gains, hastened, group), key=lambda option: -option[0])
        worthwhile = (order for gain, order in options if gain > group.gain)
        if manoeuvre := next((order for order in worthwhile if not order.refusals(evaluator.world)), None):
            return manoeuvre
    return (
        Activate.make(evaluator.side, units=group.units)
        if group.units or table.manoeuvre == "courier"
        else None
    )


def move(evaluator: Evaluator) -> Move | None:
    best, chosen = 0.001 + evaluator.price(Move.kind), None
    for unit in filter(may_move, evaluator.field.of(evaluator.side)):
        best_move = evaluator.best_moves(unit, pace_of(evaluator.world, evaluator.field, unit))[0]
        # The unit with the most to gain picks its hex first.
        if best_move.place != unit.at and best_move.gain > best:
            best, chosen = best_move.gain, {"from": unit.at, "to": best_move.place}
    return Move.make(evaluator.side, chosen) if chosen else None


def _best_group(evaluator: Evaluator, gains: Gains, manoeuvre: ManoeuvreName | None) -> Group:
    limits = Limits.under(evaluator.world, manoeuvre)
    ranked = [evaluator.field.units[place] for place in sorted(gains, key=lambda place: -gains[place])]
    best = Group(-1, [])
    for leader in ranked:
        group = [leader]
        for unit in ranked:
            fits = len(group) < limits.size and unit is not leader
            if fits and all(limits.go_together(unit, other) for other in group):
                group.append(unit)
        if (gain := sum(gains[unit.at] for unit in group)) > best.gain:
            best = Group(gain, [unit.at for unit in group])
    return best


def _manoeuvres(
    evaluator: Evaluator, gains: Gains, hastened: Gains, plain: Group
) -> Iterator[tuple[float, Manoeuvre]]:
    """Yields each manoeuvre order with the gain of the turn that it allows, less its price."""

    def option(name: ManoeuvreName, gain: float, unit: str | None = None) -> tuple[float, Manoeuvre]:
        extra = gain - plain.gain
        worth = plain.gain + min(extra, extra * CROWDING) - evaluator.price(Manoeuvre.kind, name)
        return worth, Manoeuvre.make(evaluator.side, name=name, unit=unit)

    if not plain.units:
        return
    scouting, order = option("reconnaissance", max(gains.values()))
    yield scouting + evaluator.army.command_level * evaluator.point_value, order
    runner = max(plain.units, key=lambda place: hastened[place] - gains[place])
    yield option("forced_march", plain.gain + hastened[runner] - gains[runner], runner)
    yield option("forward_march", _best_group(evaluator, hastened, None).gain)
    yield option("combined_attack", _best_group(evaluator, gains, "combined_attack").gain)
    yield option("wide_manoeuvre", _best_group(evaluator, gains, "wide_manoeuvre").gain)
    if others := {place: gain for place, gain in gains.items() if place not in plain.units}:
        fifth = max(others, key=lambda place: others[place])
        yield option("courier", plain.gain + others[fifth], fifth)
        second = _best_group(evaluator, others, None)
        yield option("general_assault", plain.gain + second.gain + REAR_UNIT_VALUE * len(second.units))
    for unit in evaluator.field.of(evaluator.side):
        for count in range(1, unit.missing + 1):
            rally = Manoeuvre.make(evaluator.side, name="rally", unit=unit.at, elements=count)
            yield (
                plain.gain
                + _regained(unit, count)
                - sum(rally.price(evaluator.world).values()) * evaluator.point_value,
                rally,
            )


def _regained(unit: Unit, count: int) -> float:
    return RALLIED * count * STRENGTH / unit.figures.elements


def _rally_by_general(evaluator: Evaluator) -> Intervene | None:
    for unit in evaluator.field.of(evaluator.side):
        if unit.missing:
            worth, general = evaluator.cheapest_general(unit.at)
            if _regained(unit, unit.missing) > worth:
                order = Intervene.make(evaluator.side, general=general, name="rally", unit=unit.at)
                if not order.refusals(evaluator.world):
                    return order
    return None


def _ride(evaluator: Evaluator) -> Ride | None:
    """Moves a general to a healthier unit or one nearer the front, when that is clearly better."""

    def post(unit: Unit) -> float:
        behind = max(0, evaluator.steps_to_enemy.get(unit.at, 0) - 3)
        return (
            -behind
            - 2 * unit.missing
            - (3 if unit.elements == 1 else 0)
            - len(evaluator.army.generals_at(unit.at))
        )

    reach = evaluator.world.numbers.general_reach.value
    for name in sorted(evaluator.army.generals, key=lambda name: name == CHIEF):
        own = evaluator.field.units[evaluator.army.generals[name]]
        best = max(
            (unit for unit in evaluator.field.of(evaluator.side) if distance(unit.at, own.at) <= reach),
            key=post,
        )
        if name not in evaluator.world.table.ridden and post(best) > post(own) + 2:
            ride = Ride.make(evaluator.side, general=name, to=best.at)
            return ride if evaluator.can_pay(ride) else None
    return None
