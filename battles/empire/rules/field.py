"""Queries on the units and the terrain: support, moves, retreats and lines of fire."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from akeras.engine.catalogue.modifiers import Bonus, Facts, bonuses, total

from .catalogue import EmpireCatalogue
from .constants import ARTILLERY, Edge, Status
from .entries import Good, Terrain, UnitKind
from .hexes import Board, distance, lines_between
from .modifiers import Effect, Modifier

Obstacle = Literal["out_of_range", "engaged", "no_line"]


class Unit(NamedTuple):
    side: str
    edge: Edge
    at: str
    kind: str
    elements: int
    figures: UnitKind
    type: str
    status: Collection[Status] = ()
    goods: Sequence[Good] = ()  # those that its side holds

    @property
    def missing(self) -> int:
        return self.figures.elements - self.elements

    def with_status(self, *statuses: Status) -> "Unit":
        return self._replace(status=(*self.status, *statuses))


class Pace(NamedTuple):
    fighting: int  # hexes after which the unit may still attack
    marching: int


@dataclass(frozen=True)
class Field:
    board: Board
    units: Mapping[str, Unit]
    catalogue: EmpireCatalogue

    def of(self, side: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side == side]

    def against(self, side: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side != side]

    def with_move(self, origin: str, to: str) -> "Field":
        """A copy of the field with one unit moved."""
        units = dict(self.units)
        units[to] = units.pop(origin)._replace(at=to)
        return Field(self.board, units, self.catalogue)

    def neighbours(self, place: str) -> list[Unit]:
        return [self.units[each] for each in self.board.beside(place) if each in self.units]

    def terrain(self, place: str) -> Terrain:
        return self.catalogue.by_symbol[self.board.terrain[place]]

    def admits(self, unit: Unit, place: str) -> bool:
        return self.catalogue.admits(self.terrain(place), unit.kind)

    def bonuses(
        self, unit: Unit, effect: Effect, enemy: Unit | None = None, defending: bool = False
    ) -> list[Bonus[Modifier]]:
        """The modifiers of its kind, its hex and its side's goods that apply to the unit."""
        bearers = [each for each in (unit.figures, self.terrain(unit.at), *unit.goods) if each.modifiers]
        return bonuses(bearers, effect, self._facts(unit, enemy, defending)) if bearers else []

    def _facts(self, unit: Unit, enemy: Unit | None, defending: bool) -> Facts:
        names, own = self.catalogue.names_of, self.terrain(unit.at)
        side = "defender" if defending else "attacker"
        facts: dict[str, Collection[str]] = {
            "unit": names[unit.kind],
            "terrain": own.key_and_tags,
            "side": [side],
        }
        if enemy:
            facts["against"] = names[enemy.kind]
            facts["distance"] = ["melee" if distance(unit.at, enemy.at) == 1 else "ranged"]
            if own.high_ground != self.terrain(enemy.at).high_ground:
                facts["height"] = ["above" if own.high_ground else "below"]
        return facts

    def is_supported(self, unit: Unit, enemy: Unit | None = None, defending: bool = False) -> bool:
        if "holding" in unit.status or "charging" in unit.status:
            return True
        if support := total(self.bonuses(unit, "support", enemy, defending)):
            return support > 0
        friends = sum(other.side == unit.side for other in self.neighbours(unit.at))
        return friends >= self.catalogue.numbers.friends_for_support.value

    def may_riposte(self, defender: Unit, attacker: Unit) -> bool:
        return distance(defender.at, attacker.at) == 1 and self.is_supported(
            defender, attacker, defending=True
        )

    def may_advance(self, unit: Unit, place: str) -> bool:
        return unit.type != ARTILLERY and self.admits(unit, place)

    def pace(self, unit: Unit, bonus: int = 0) -> Pace:
        """From the hex where the unit stands. `bonus` is what an order adds."""
        figures, bonus = unit.figures, bonus + total(self.bonuses(unit, "pace"))
        return Pace(max(0, figures.move + bonus), max(0, max(figures.move, figures.march) + bonus))

    def enemy_within(self, unit: Unit, hexes: int) -> bool:
        return any(distance(unit.at, enemy.at) <= hexes for enemy in self.against(unit.side))

    def depth(self, unit: Unit, place: str) -> int:
        """How many rows lie between a hex and the unit's own edge."""
        return self.board.rows_from(unit.edge, place)

    def reach(self, unit: Unit, hexes: int, backward: bool = False) -> dict[str, int]:
        """Where a move of that length can end, with the least of the move that it takes to get there."""
        spent, fronts = {unit.at: 0}, {0: [unit.at]}
        for so_far in range(hexes):
            for origin in fronts.get(so_far, ()):
                for place in self.board.beside(origin):
                    if place in spent or place in self.units:
                        continue
                    if backward and self.depth(unit, place) > self.depth(unit, origin):
                        continue
                    terrain = self.terrain(place)
                    cost = so_far + 1 + terrain.extra_cost
                    if cost <= hexes and self.catalogue.admits(terrain, unit.kind):
                        spent[place] = cost
                        if not terrain.ends_move:
                            fronts.setdefault(cost, []).append(place)
        del spent[unit.at]
        return spent

    def fall_backs(self, unit: Unit) -> list[str]:
        reach = self.reach(unit, self.pace(unit).marching, backward=True)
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
                if place not in self.units and self.depth(unit, place) == row and self.admits(unit, place)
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
        return place in self.units or (place in self.board and self.terrain(place).blocks_sight)
