"""Queries on the units and the terrain: support, moves, retreats and lines of fire."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from .constants import COVER, FRIENDS_FOR_SUPPORT, INFANTRY, SCREENS, TYPE_OF, VILLAGE, Edge, Kind, Status
from .hexes import Board, distance, lines_between
from .state import UnitFigures

Obstacle = Literal["out_of_range", "engaged", "no_line"]


class Unit(NamedTuple):
    side: str
    edge: Edge
    at: str
    kind: Kind
    elements: int
    figures: UnitFigures
    status: Collection[Status] = ()

    @property
    def type(self) -> str:
        return TYPE_OF[self.kind]

    @property
    def missing(self) -> int:
        return self.figures.elements - self.elements

    def with_status(self, *statuses: Status) -> "Unit":
        return self._replace(status=(*self.status, *statuses))


@dataclass(frozen=True)
class Field:
    board: Board
    units: Mapping[str, Unit]

    def of(self, side: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def against(self, side: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side != side]

    def with_move(self, origin: str, to: str) -> "Field":
        """A copy of the field with one unit moved."""
        units = dict(self.units)
        units[to] = units.pop(origin)._replace(at=to)
        return replace(self, units=units)

    def neighbours(self, place: str) -> list[Unit]:
        return [self.units[each] for each in self.board.beside(place) if each in self.units]

    def is_supported(self, unit: Unit, defending: bool = False) -> bool:
        if "holding" in unit.status or "charging" in unit.status:
            return True
        if defending and unit.type == INFANTRY and self.board.terrain[unit.at] == VILLAGE:
            return True
        return sum(other.side == unit.side for other in self.neighbours(unit.at)) >= FRIENDS_FOR_SUPPORT

    def may_riposte(self, defender: Unit, attacker: Unit) -> bool:
        return distance(defender.at, attacker.at) == 1 and self.is_supported(defender, defending=True)

    def enemy_within(self, unit: Unit, hexes: int) -> bool:
        return any(distance(unit.at, enemy.at) <= hexes for enemy in self.against(unit.side))

    def depth(self, unit: Unit, place: str) -> int:
        """How many rows lie between a hex and the unit's own edge."""
        return self.board.rows_from(unit.edge, place)

    def reach(self, unit: Unit, hexes: int, backward: bool = False) -> dict[str, int]:
        """Where a move of that length can end, with the fewest steps that lead there."""
        steps, front = {unit.at: 0}, [unit.at]
        for step in range(1, hexes + 1):
            entered = []
            for origin in front:
                for place in self.board.beside(origin):
                    if place in steps or place in self.units:
                        continue
                    if backward and self.depth(unit, place) > self.depth(unit, origin):
                        continue
                    steps[place] = step
                    if self.board.terrain[place] not in COVER:
                        entered.append(place)
            front = entered
        del steps[unit.at]
        return steps

    def fall_backs(self, unit: Unit) -> list[str]:
        reach = self.reach(unit, max(unit.figures.move, unit.figures.march), backward=True)
        return [place for place in reach if self.depth(unit, place) < self.depth(unit, unit.at)]

    def retreats(self, unit: Unit, rows: int) -> tuple[int, list[str]]:
        """How many of those rows the unit can give up, and the hexes where it may then stand."""
        front = [unit.at]
        for taken in range(rows):
            row = self.depth(unit, unit.at) - taken - 1
            behind = {
                place
                for origin in front
                for place in self.board.beside(origin)
                if place not in self.units and self.depth(unit, place) == row
            }
            if not behind:
                return taken, front
            front = sorted(behind)
        return rows, front

    def obstacle(self, unit: Unit, target: str) -> Obstacle | None:
        """Why the unit cannot attack this hex, or None."""
        length = distance(unit.at, target)
        if length == 1:
            return None
        if length > unit.figures.range:
            return "out_of_range"
        if any(other.side != unit.side for other in self.neighbours(unit.at)):
            return "engaged"
        clear = any(not any(map(self._screens, line)) for line in lines_between(unit.at, target))
        return None if clear else "no_line"

    def targets(self, unit: Unit) -> Iterator[Unit]:
        near = self.neighbours(unit.at) if unit.figures.range == 1 else self.units.values()
        return (other for other in near if other.side != unit.side and not self.obstacle(unit, other.at))

    def _screens(self, place: str) -> bool:
        return place in self.units or self.board.terrain.get(place) in SCREENS
