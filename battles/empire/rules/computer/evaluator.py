"""Scores combats, hexes, command points and generals. Destroying a unit is worth 1."""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

from akeras.engine.catalogue.modifiers import total

from ..constants import CHIEF, SIDES
from ..field import Field, Pace, Unit
from ..hexes import distance
from ..odds import HarmOdds, Odds, combat_odds
from ..orders.base import EmpireOrder
from ..world import EmpireWorld

# Beside the kill itself, a whole unit's elements are worth this much.
STRENGTH = 0.9
DRIVEN_BACK = 0.03
# The share of the enemy's possible attacks that one unit should expect to receive.
THREAT_SHARE = 0.3
SUPPORT = 0.05
GOOD_GROUND = 0.02
# For each hex nearer to the enemy. It grows with each turn, so that no stand-off lasts.
ADVANCE_VALUE, ADVANCE_VALUE_PER_TURN = 0.02, 0.005
POINT_VALUE, GENERAL_VALUE, CHIEF_VALUE = 0.075, 0.33, 0.45
# It saves for a general assault once it holds this share of the price, and spends freely once it has it all.
SAVING_THRESHOLD, SAVING_FACTOR, SPENDING_FACTOR = 0.4, 1.6, 0.15
# Savings are meant for the expensive orders, so a point spent on one of those weighs less.
EXPENSIVE_COST, EXPENSIVE_FACTOR = 5, 0.7


class BestMove(NamedTuple):
    gain: float
    place: str


def damage(odds: HarmOdds, unit: Unit) -> float:
    elements = odds.mean_loss * STRENGTH / unit.figures.elements
    return odds.destroyed + elements + odds.driven_back * DRIVEN_BACK


def balance(odds: Odds, attacker: Unit, defender: Unit) -> float:
    """The attacker's expected damage dealt, less the damage received."""
    return damage(odds.defender, defender) - (damage(odds.attacker, attacker) if odds.riposte else 0)


class Evaluator:
    """Scores one position for one side."""

    def __init__(self, world: EmpireWorld, side: str) -> None:
        self.world, self.side, self.field = world, side, world.field
        self.army, self.enemies = world.factions[side], self.field.against(side)
        self.advance_value = ADVANCE_VALUE + ADVANCE_VALUE_PER_TURN * world.turn
        self._threats: dict[tuple[str, int], float] = {}
        self._routes: dict[str, dict[str, int]] = {}

    def price(self, *orders: str) -> float:
        """The value of what these orders cost, with a good as a point. Infinite if the side cannot pay."""
        catalogue = self.field.catalogue
        if not self.world.can_pay(self.side, *orders):
            return float("inf")
        cost = sum(catalogue.price(*orders).values())
        is_expensive = any(catalogue.points(order) >= EXPENSIVE_COST for order in orders)
        return cost * (
            min(self.point_value, POINT_VALUE * EXPENSIVE_FACTOR) if is_expensive else self.point_value
        )

    def can_pay(self, order: EmpireOrder) -> bool:
        return all(
            self.world.stock(self.side, key) >= count for key, count in order.price(self.world).items()
        )

    @property
    def point_value(self) -> float:
        points, assault = self.army.command_points, self.field.catalogue.points("general_assault")
        if points >= assault:
            return POINT_VALUE * SPENDING_FACTOR
        return POINT_VALUE * (SAVING_FACTOR if points >= assault * SAVING_THRESHOLD else 1)

    def cheapest_general(self, place: str) -> tuple[float, str]:
        """The value and the name of the least valuable general within reach of the hex."""
        near = (
            self.world.generals_near(self.side, place) if self.world.can_pay(self.side, "intervene") else []
        )
        return min(((self.general_value(name), name) for name in near), default=(float("inf"), ""))

    def general_value(self, general: str) -> float:
        near_the_end = any(
            self.world.breaking_point(side) - side.losses <= 1 for side in self.world.factions.values()
        )
        doomed = self.field.units[self.army.generals[general]].elements == 1
        return (CHIEF_VALUE if general == CHIEF else GENERAL_VALUE) * (
            0.5 if near_the_end else 0.8 if doomed else 1
        )

    @cached_property
    def steps_to_enemy(self) -> dict[str, int]:
        """Steps from each hex to the nearest enemy, around impassable terrain."""
        return self._steps(self.field.board.passable)

    def steps_for(self, unit: Unit) -> dict[str, int]:
        """Like `steps_to_enemy`, but also around what this kind of unit cannot enter."""
        if unit.kind not in self._routes:
            field, longest = self.field, max(unit.figures.move, unit.figures.march, 1)
            barred = {
                symbol
                for symbol, terrain in field.catalogue.by_symbol.items()
                if terrain.extra_cost >= longest or not field.catalogue.admits(terrain, unit.kind)
            }
            usable = {place for place, symbol in field.board.terrain.items() if symbol not in barred}
            own = {} if usable == field.board.passable else self._steps(usable)
            # With no way through, it still comes as near as it can.
            self._routes[unit.kind] = own if unit.at in own else self.steps_to_enemy
        return self._routes[unit.kind]

    def _steps(self, usable: Container[str]) -> dict[str, int]:
        steps = {enemy.at: 0 for enemy in self.enemies}
        front = list(steps)
        for origin in front:
            for place in self.field.board.beside(origin):
                if place not in steps and place in usable:
                    steps[place] = steps[origin] + 1
                    front.append(place)
        return steps

    def threat(self, place: str, cover: int) -> float:
        """The hits that the three most dangerous enemies could score on this hex next turn."""
        if (place, cover) not in self._threats:
            dice = [
                max(1, enemy.figures.dice - cover) / (1 if length <= enemy.figures.range else 1.5)
                for enemy in self.enemies
                if (length := distance(enemy.at, place)) <= enemy.figures.move + enemy.figures.range
            ]
            self._threats[place, cover] = sum(sorted(dice)[-3:]) * 1.5 / SIDES
        return self._threats[place, cover]

    def position_value(self, unit: Unit, place: str) -> float:
        """The value of ending the turn on this hex."""
        field = self.field
        friends = sum(other.side == unit.side and other.at != unit.at for other in field.neighbours(place))
        hit = STRENGTH / unit.figures.elements + 1 / unit.elements**2
        cover = -total(field.bonuses(unit._replace(at=place), "enemy_dice", defending=True))
        danger = THREAT_SHARE * self.threat(place, cover) * hit * (0.7 if friends > 1 else 1)
        ground = GOOD_GROUND if cover > 0 or field.terrain(place).high_ground else 0
        gap = max(0, self.steps_for(unit).get(place, 0) - min(unit.figures.range, 3))
        advance_value = self.advance_value * unit.elements / unit.figures.elements
        return SUPPORT * min(friends, 2) + ground - danger - advance_value * gap

    def best_attack_value(self, unit: Unit, place: str) -> float:
        """The value of the unit's best attack from this hex, with no order."""
        if all(distance(place, enemy.at) > unit.figures.range for enemy in self.enemies):
            return 0
        field = self.field.with_move(unit.at, place)
        return max([0, *self.attack_values(field, field.units[place])])

    @staticmethod
    def attack_values(field: Field, unit: Unit) -> Iterator[float]:
        return (balance(combat_odds(field, unit, enemy), unit, enemy) for enemy in field.targets(unit))

    def best_moves(self, unit: Unit, *paces: Pace) -> list[BestMove]:
        """For each pace, what activating the unit would gain, and where it would go."""
        idle = self.position_value(unit, unit.at)
        reach = {unit.at: 0} | self.field.reach(unit, max(pace.marching for pace in paces))
        fighting = max(pace.fighting for pace in paces)
        hexes = [
            (
                place,
                steps,
                self.position_value(unit, place) - idle,
                self.best_attack_value(unit, place) if steps <= fighting else 0,
            )
            for place, steps in reach.items()
        ]
        return [
            max(
                (
                    BestMove(gain + (attack_value if steps <= pace.fighting else 0), place)
                    for place, steps, gain, attack_value in hexes
                    if steps <= pace.marching
                ),
                key=lambda best_move: best_move.gain,
            )
            for pace in paces
        ]
