"""Whether the defender has a possible reaction. The game waits for it only then."""

from .constants import DefenceTactic
from .field import Field, Unit
from .hexes import distance
from .state import Roll
from .volleys import Harm
from .world import EmpireWorld


def defence_orders(field: Field, attacker: Unit, defender: Unit) -> list[DefenceTactic]:
    """The defence tactics that the unit could be given, whatever they cost."""
    possible: dict[DefenceTactic, bool] = {
        "sacrifice": "sacrificed" not in defender.status,
        "hold": "holding" not in defender.status,
        "fall_back": bool(field.fall_backs(defender)),
        "ambush": field.may_riposte(defender, attacker),
    }
    return [name for name, legal in possible.items() if legal]


def can_react(world: EmpireWorld, origin: str, to: str) -> bool:
    field = world.field
    attacker, defender = field.units[origin], field.units[to]
    if any(world.can_pay(defender.side, name) for name in defence_orders(field, attacker, defender)):
        return True
    may_be_led = distance(origin, to) == 1 and "led" not in defender.status
    return _general_at_hand(world, defender.side, to) and (may_be_led or "holding" not in defender.status)


def can_set_example(world: EmpireWorld, roll: Roll, harm: Harm) -> bool:
    """Whether a general can cancel a die: only of an attack roll that harms the unit."""
    harmful = roll.kind == "attack" and bool(harm.lost or harm.rows)
    return harmful and _general_at_hand(world, world.enemy_of(roll.by), roll.to)


def _general_at_hand(world: EmpireWorld, side: str, place: str) -> bool:
    return bool(world.generals_near(side, place)) and world.can_pay(side, "intervene")
