"""What a combat, a hex, a command point and a general are worth. The scale: destroying a unit is 1."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..constants import CHIEF, COVER, HILL, SIDES, WATER
from ..field import Field, Unit
from ..hexes import distance
from ..odds import Fate, Odds, combat_odds
from ..orders.move import Pace
from ..world import EmpireWorld

# Beside the kill itself, a whole unit's elements are worth this much.
STRENGTH = 0.9
DRIVEN_BACK = 0.03
# The share of the enemy's possible blows that one unit should expect to receive.
CAUTION = 0.3
SUPPORT = 0.05
GOOD_GROUND = 0.02
# For each hex nearer to the enemy. It grows with the hour, so that no stand-off lasts.
EAGERNESS, IMPATIENCE = 0.02, 0.005
POINT, GENERAL, THE_CHIEF = 0.075, 0.33, 0.45
# It saves for a general assault once it holds this share of the price, and spends freely once it has it all.
NEARLY, THRIFT, LARGESSE = 0.4, 1.6, 0.15
# Savings are meant for the dear orders, so a point spent on one of those weighs less.
DEAR, BULK = 5, 0.7


class Prospect(NamedTuple):
    gain: float
    place: str


def damage(fate: Fate, unit: Unit) -> float:
    elements = fate.mean_loss * STRENGTH / unit.figures.elements
    return fate.destroyed + elements + fate.driven_back * DRIVEN_BACK


def balance(odds: Odds, attacker: Unit, defender: Unit) -> float:
    """For the attacker."""
    return damage(odds.defender, defender) - (damage(odds.attacker, attacker) if odds.riposte else 0)


class Judge:
    """One side's opinion of one position."""

    def __init__(self, world: EmpireWorld, side: str) -> None:
        self.world, self.side, self.field = world, side, world.field
        self.army, self.enemies = world.factions[side], self.field.against(side)
        self.eagerness = EAGERNESS + IMPATIENCE * world.turn
        self._threats: dict[str, float] = {}

    def price(self, *orders: str) -> float:
        """Infinite when the side cannot pay."""
        cost, purse = sum(map(self.world.figures.cost, orders)), self.army.command_points
        if cost > purse:
            return float("inf")
        is_dear = any(self.world.figures.cost(order) >= DEAR for order in orders)
        return cost * (min(self.point, POINT * BULK) if is_dear else self.point)

    @property
    def point(self) -> float:
        purse, assault = self.army.command_points, self.world.figures.cost("general_assault")
        if purse >= assault:
            return POINT * LARGESSE
        return POINT * (THRIFT if purse >= assault * NEARLY else 1)

    def spare_general(self, place: str) -> tuple[float, str]:
        """The cheapest one in reach, and the gain that would justify his leaving."""
        near = self.world.generals_near(self.side, place)
        return min(((self.worth_of(name), name) for name in near), default=(float("inf"), ""))

    def worth_of(self, general: str) -> float:
        closing = any(side.breaking_point - side.losses <= 1 for side in self.world.factions.values())
        doomed = self.field.units[self.army.generals[general]].elements == 1
        return (THE_CHIEF if general == CHIEF else GENERAL) * (0.5 if closing else 0.8 if doomed else 1)

    @cached_property
    def marches(self) -> dict[str, int]:
        """Steps from each hex to the nearest enemy, around the water."""
        board, steps = self.field.board, {enemy.at: 0 for enemy in self.enemies}
        front = list(steps)
        for origin in front:
            for place in board.beside(origin):
                if place not in steps and board.terrain[place] != WATER:
                    steps[place] = steps[origin] + 1
                    front.append(place)
        return steps

    def threat(self, place: str) -> float:
        """The hits that the three most dangerous enemies could score on this hex next turn."""
        if place not in self._threats:
            cover = self.field.board.terrain[place] in COVER
            dice = [
                max(1, enemy.figures.dice - cover) / (1 if length <= enemy.figures.range else 1.5)
                for enemy in self.enemies
                if (length := distance(enemy.at, place)) <= enemy.figures.move + enemy.figures.range
            ]
            self._threats[place] = sum(sorted(dice)[-3:]) * 1.5 / SIDES
        return self._threats[place]

    def standing(self, unit: Unit, place: str) -> float:
        """The worth of ending the turn on this hex."""
        field = self.field
        friends = sum(other.side == unit.side and other.at != unit.at for other in field.neighbours(place))
        hit = STRENGTH / unit.figures.elements + 1 / unit.elements**2
        danger = CAUTION * self.threat(place) * hit * (0.7 if friends > 1 else 1)
        ground = GOOD_GROUND * (field.board.terrain[place] in (*COVER, HILL))
        gap = max(0, self.marches.get(place, 0) - min(unit.figures.range, 3))
        eagerness = self.eagerness * unit.elements / unit.figures.elements
        return SUPPORT * min(friends, 2) + ground - danger - eagerness * gap

    def best_blow(self, unit: Unit, place: str) -> float:
        """The worth of its best attack from this hex, with no order."""
        if all(distance(place, enemy.at) > unit.figures.range for enemy in self.enemies):
            return 0
        field = self.field.with_move(unit.at, place)
        return max([0, *self.blows(field, field.units[place])])

    @staticmethod
    def blows(field: Field, unit: Unit) -> Iterator[float]:
        return (balance(combat_odds(field, unit, enemy), unit, enemy) for enemy in field.targets(unit))

    def prospects(self, unit: Unit, *paces: Pace) -> list[Prospect]:
        """For each pace, what activating the unit would gain, and where it would go."""
        idle = self.standing(unit, unit.at)
        reach = {unit.at: 0} | self.field.reach(unit, max(pace.marching for pace in paces))
        fighting = max(pace.fighting for pace in paces)
        hexes = [
            (
                place,
                steps,
                self.standing(unit, place) - idle,
                self.best_blow(unit, place) if steps <= fighting else 0,
            )
            for place, steps in reach.items()
        ]
        return [
            max(
                (
                    Prospect(gain + blow * (steps <= pace.fighting), place)
                    for place, steps, gain, blow in hexes
                    if steps <= pace.marching
                ),
                key=lambda prospect: prospect.gain,
            )
            for pace in paces
        ]
