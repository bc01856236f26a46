"""A board of hexes in rows, where even rows sit half a hex to the right."""

from functools import lru_cache

from akeras.engine.geometry import position, read_grid, square_name

from .constants import Edge

Cube = tuple[int, int, int]
_STEPS = ((1, 0), (-1, 0), (0, -1), (1, -1), (-1, 1), (0, 1))
_NUDGE = 1e-6


@lru_cache(maxsize=4096)
def _cube(place: str) -> Cube:
    column, row = position(place)
    slant = column - row // 2
    return slant, row, -slant - row


def _name(slant: int, row: int) -> str:
    column = slant + row // 2
    return square_name(column, row) if column >= 0 and row >= 0 else ""


def row_of(place: str) -> int:
    return _cube(place)[1]


@lru_cache(maxsize=65536)
def distance(one: str, other: str) -> int:
    return max(abs(a - b) for a, b in zip(_cube(one), _cube(other), strict=True))


@lru_cache(maxsize=16384)
def lines_between(one: str, other: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The hexes that the line crosses, leaning to each side. They differ when it runs along a hexside."""
    start, end, length = _cube(one), _cube(other), distance(one, other)

    def crossed(step: int, lean: float) -> str:
        exact = [
            a + (b - a) * step / length + lean * weight
            for a, b, weight in zip(start, end, (1, 2, -3), strict=True)
        ]
        whole = [round(value) for value in exact]
        worst = max(range(3), key=lambda axis: abs(whole[axis] - exact[axis]))
        whole[worst] -= sum(whole)
        return _name(whole[0], whole[1])

    steps = range(1, length)
    return tuple(crossed(step, _NUDGE) for step in steps), tuple(crossed(step, -_NUDGE) for step in steps)


class Board:
    def __init__(self, drawing: str, impassable: str) -> None:
        grid = read_grid(drawing)
        self.width, self.height = grid.width, grid.height
        self.terrain = {square_name(column, row): symbol for column, row, symbol in grid.cells()}
        self.passable = {place for place, symbol in self.terrain.items() if symbol not in impassable}
        self._beside: dict[str, tuple[str, ...]] = {}

    def __contains__(self, place: object) -> bool:
        return place in self.terrain

    def beside(self, place: str) -> tuple[str, ...]:
        """The adjacent hexes on which a unit can stand."""
        if place not in self._beside:
            slant, row, _ = _cube(place)
            around = (_name(slant + across, row + down) for across, down in _STEPS)
            self._beside[place] = tuple(each for each in around if each in self.passable)
        return self._beside[place]

    def rows_from(self, edge: Edge, place: str) -> int:
        return row_of(place) if edge == "north" else self.height - 1 - row_of(place)


@lru_cache(maxsize=32)
def read_board(drawing: str, impassable: str = "") -> Board:
    """`impassable` holds the symbols of the terrains that no unit can enter."""
    return Board(drawing, impassable)
