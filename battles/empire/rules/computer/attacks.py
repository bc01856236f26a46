"""The computer's combat phase: the best attack with the orders worth their price, and what follows it."""

from collections.abc import Iterator
from itertools import product

from ..combat import lead_dice
from ..constants import CAVALRY, INFANTRY
from ..field import Field, Unit
from ..odds import combat_odds
from ..orders.attack import Advance, Attack, has_pursuit, may_attack
from ..orders.base import EmpireOrder
from ..orders.generals import Intervene
from ..orders.interventions import Initiative
from ..state import Opening
from .evaluator import Evaluator, balance

Option = tuple[float, EmpireOrder]
ELITE = {INFANTRY: "grenadiers", CAVALRY: "carabiniers"}
# A second activation spends a general on many units: it must promise this many times his worth.
INITIATIVE = 3


def fight(evaluator: Evaluator) -> EmpireOrder | None:
    table = evaluator.world.table
    if table.phase == "command":
        return None
    if table.opening and (order := _best(evaluator, _follow_ups(evaluator, table.opening))):
        return order
    units = filter(may_attack, evaluator.field.of(evaluator.side))
    attack = _best(
        evaluator, (option for unit in units for option in _attacks(evaluator, evaluator.field, unit))
    )
    return attack or (_best(evaluator, _initiatives(evaluator)) if table.phase == "combat" else None)


def _best(evaluator: Evaluator, options: Iterator[Option]) -> EmpireOrder | None:
    ranked = sorted(options, key=lambda option: -option[0])
    return next((order for gain, order in ranked if gain > 0 and evaluator.can_pay(order)), None)


def _attacks(
    evaluator: Evaluator, field: Field, unit: Unit, *forced: str, led: bool = True
) -> Iterator[Option]:
    """Yields the best attack on each target, and the option of having a general lead it."""
    world = evaluator.world
    elite = [(), (ELITE[unit.type],)] if unit.type in ELITE else [()]
    worth, general = evaluator.cheapest_general(unit.at)
    for enemy in field.targets(unit):
        charge = [()] if field.is_supported(unit, enemy) else [(), ("charge",)]

        def gain(tactic: list[str], more_dice: int = 0, enemy: Unit = enemy) -> float:
            striker = unit.with_status("charging") if "charge" in tactic else unit
            extra = sum(map(world.catalogue.bonus, tactic)) + lead_dice(world, unit) + more_dice
            odds = combat_odds(field, striker, enemy, extra, lead_dice(world, enemy))
            return balance(odds, unit, enemy) - evaluator.price(Attack.kind, *tactic)

        tactic = max(([*forced, *one, *other] for one, other in product(elite, charge)), key=gain)
        yield gain(tactic), Attack.make(evaluator.side, {"from": unit.at, "to": enemy.at, "tactic": tactic})
        if led and general and "led" not in unit.status:
            lead = Intervene.make(evaluator.side, general=general, name="lead", unit=unit.at)
            yield gain(tactic, world.numbers.lead_dice.value) - worth, lead


def _follow_ups(evaluator: Evaluator, opening: Opening) -> Iterator[Option]:
    unit = evaluator.field.units[opening.unit]
    field = evaluator.field.with_move(unit.at, opening.to)
    ahead = field.units[opening.to]
    ground = evaluator.position_value(unit, opening.to) - evaluator.position_value(unit, unit.at)
    if not opening.advanced:
        yield ground, Advance.make(evaluator.side)
    free = may_attack(unit) or has_pursuit(unit)
    for gain, attack in _attacks(evaluator, field, ahead, *([] if free else ["breakthrough"]), led=False):
        yield gain + ground, attack
    worth, general = evaluator.cheapest_general(unit.at)
    if general and not free:
        pursuit = max(evaluator.attack_values(field, ahead), default=0) + ground
        yield (
            pursuit - worth,
            Intervene.make(evaluator.side, general=general, name="attack_order", unit=unit.at),
        )


def _initiatives(evaluator: Evaluator) -> Iterator[Option]:
    gains: dict[str, float] = {}
    for general in evaluator.army.generals:
        units_in_reach = [
            evaluator.field.units[place]
            for place in Initiative.units_in_reach(evaluator.world, evaluator.side, general)
        ]
        for unit in units_in_reach:
            if unit.at not in gains:
                near = evaluator.steps_to_enemy.get(unit.at, 0) <= unit.figures.move + unit.figures.range
                gains[unit.at] = evaluator.best_moves(unit, evaluator.field.pace(unit))[0].gain if near else 0
        gain = sum(gains[unit.at] for unit in units_in_reach) - INITIATIVE * evaluator.general_value(general)
        yield gain, Intervene.make(evaluator.side, general=general, name="initiative")
