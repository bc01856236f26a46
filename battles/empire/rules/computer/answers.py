"""The computer under attack: defence orders, generals, and where to retreat."""

from collections.abc import Iterator
from itertools import combinations

from ..combat import lead_dice, retreat_hexes, volley_of
from ..field import Unit
from ..odds import HarmOdds, combat_odds
from ..orders.base import EmpireOrder
from ..orders.defend import TACTIC_STATUS, Defend, Retreat
from ..orders.generals import Intervene
from ..orders.interventions import Example
from ..state import Combat
from .evaluator import Evaluator, balance, damage

Option = tuple[float, EmpireOrder]


def answer(evaluator: Evaluator, combat: Combat) -> EmpireOrder:
    if combat.stage == "retreat":
        unit = evaluator.field.units[evaluator.world.table.rolls[-1].to]
        destination = max(
            retreat_hexes(evaluator.world, combat), key=lambda place: evaluator.position_value(unit, place)
        )
        return Retreat.make(evaluator.side, to=destination)
    options = _defences(evaluator, combat) if combat.stage == "defence" else _examples(evaluator)
    ranked = sorted(options, key=lambda option: -option[0])
    return next(order for _, order in ranked if not order.refusals(evaluator.world))


def _defences(evaluator: Evaluator, combat: Combat) -> Iterator[Option]:
    world, field = evaluator.world, evaluator.field
    attacker, unit = field.units[combat.origin], field.units[combat.to]

    def outcome(defender: Unit, ambush: bool = False) -> float:
        extra = combat.extra_dice + lead_dice(world, attacker)
        odds = combat_odds(field, attacker, defender, extra, lead_dice(world, defender), ambush)
        return -balance(odds, attacker, defender)

    for size in range(3):
        for tactic in combinations(("hold", "sacrifice", "ambush"), size):
            if (price := evaluator.price(*tactic)) < float("inf"):
                prepared = unit.with_status(
                    *(TACTIC_STATUS[name] for name in tactic if name in TACTIC_STATUS)
                )
                yield (
                    outcome(prepared, "ambush" in tactic) - price,
                    Defend.make(evaluator.side, tactic=list(tactic)),
                )
    if hexes := field.fall_backs(unit):
        destination = max(hexes, key=lambda place: evaluator.position_value(unit, place))
        yield -evaluator.price("fall_back"), Defend.make(evaluator.side, tactic="fall_back", to=destination)
    worth, general = evaluator.cheapest_general(unit.at)
    if general:
        for name, helped in (
            ("defence_order", unit.with_status("holding")),
            ("lead", unit.with_status("led")),
        ):
            yield (
                outcome(helped) - worth,
                Intervene.make(evaluator.side, general=general, name=name, unit=unit.at),
            )


def _examples(evaluator: Evaluator) -> Iterator[Option]:
    roll = evaluator.world.table.rolls[-1]
    unit, volley = evaluator.field.units[roll.to], volley_of(evaluator.world, roll)

    def suffered(faces: list[int]) -> float:
        return damage(HarmOdds(unit.elements, {volley.harm_of(faces): 1}), unit)

    yield -suffered(roll.uncancelled_faces()), Defend.make(evaluator.side)
    worth, general = evaluator.cheapest_general(unit.at)
    for number in Example.dice_that_count(evaluator.world, roll)[:1] if general else []:
        faces = roll.uncancelled_faces()
        faces.remove(roll.dice[number - 1])
        yield (
            -suffered(faces) - worth,
            Intervene.make(evaluator.side, general=general, name="example", die=number),
        )
