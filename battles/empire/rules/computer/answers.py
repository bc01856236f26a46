"""The computer under attack: defence orders, generals, and where to retreat."""

from collections.abc import Iterator
from itertools import combinations

from ..combat import lead_dice, refuges_of, volley_of
from ..field import Unit
from ..odds import Fate, combat_odds
from ..orders.base import EmpireOrder
from ..orders.defend import LEAVES, Defend, Retreat
from ..orders.generals import Intervene
from ..orders.interventions import Example
from ..state import Combat
from .judgement import Judge, balance, damage

Option = tuple[float, EmpireOrder]


def answer(judge: Judge, combat: Combat) -> EmpireOrder:
    if combat.stage == "retreat":
        unit = judge.field.units[judge.world.table.rolls[-1].to]
        refuge = max(refuges_of(judge.world, combat), key=lambda place: judge.standing(unit, place))
        return Retreat.make(judge.side, to=refuge)
    options = _defences(judge, combat) if combat.stage == "defence" else _examples(judge)
    ranked = sorted(options, key=lambda option: -option[0])
    return next(order for _, order in ranked if not order.refusals(judge.world))


def _defences(judge: Judge, combat: Combat) -> Iterator[Option]:
    world, field = judge.world, judge.field
    attacker, unit = field.units[combat.origin], field.units[combat.to]

    def outcome(defender: Unit, ambush: bool = False) -> float:
        extra = combat.extra_dice + lead_dice(world, attacker)
        odds = combat_odds(field, attacker, defender, extra, lead_dice(world, defender), ambush)
        return -balance(odds, attacker, defender)

    for size in range(3):
        for tactic in combinations(("hold", "sacrifice", "ambush"), size):
            if (price := judge.price(*tactic)) < float("inf"):
                braced = unit.given(*(LEAVES[name] for name in tactic if name in LEAVES))
                yield (
                    outcome(braced, "ambush" in tactic) - price,
                    Defend.make(judge.side, tactic=list(tactic)),
                )
    if refuges := field.fall_backs(unit):
        refuge = max(refuges, key=lambda place: judge.standing(unit, place))
        yield -judge.price("fall_back"), Defend.make(judge.side, tactic="fall_back", to=refuge)
    worth, general = judge.spare_general(unit.at)
    if general:
        for name, helped in (("defence_order", unit.given("holding")), ("lead", unit.given("led"))):
            yield (
                outcome(helped) - worth,
                Intervene.make(judge.side, general=general, name=name, unit=unit.at),
            )


def _examples(judge: Judge) -> Iterator[Option]:
    roll = judge.world.table.rolls[-1]
    unit, volley = judge.field.units[roll.to], volley_of(judge.world, roll)

    def suffered(faces: list[int]) -> float:
        return damage(Fate(unit.elements, {volley.harm_of(faces): 1}), unit)

    yield -suffered(roll.standing()), Defend.make(judge.side)
    worth, general = judge.spare_general(unit.at)
    for number in Example.dice_that_count(judge.world, roll)[:1] if general else []:
        faces = roll.standing()
        faces.remove(roll.dice[number - 1])
        yield (
            -suffered(faces) - worth,
            Intervene.make(judge.side, general=general, name="example", die=number),
        )
