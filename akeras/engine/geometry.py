"""Boards of squares: columns A, B, C…, rows 1, 2, 3… from the top left."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

LARGEST_GRID = 200
SQUARE_PATTERN = r"([A-Z]{1,2})([1-9][0-9]{0,2})"


def column_name(column: int) -> str:
    first, last = divmod(column, 26)
    return (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + last)


def square_name(column: int, row: int) -> str:
    return f"{column_name(column)}{row + 1}"


def position(square: str) -> tuple[int, int]:
    """Column and row, from 0. Off every board when it is not a square's name."""
    match = re.fullmatch(SQUARE_PATTERN, square)
    if not match:
        return -1, -1
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1, int(match[2]) - 1


def offset(one: str, other: str) -> tuple[int, int]:
    """How many columns and rows lie between two squares."""
    (x, y), (other_x, other_y) = position(one), position(other)
    return abs(x - other_x), abs(y - other_y)


def adjacent(one: str, other: str) -> bool:
    return sum(offset(one, other)) == 1


def diagonal(one: str, other: str) -> bool:
    return offset(one, other) == (1, 1)


@dataclass(frozen=True)
class Grid:
    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    def symbol(self, column: int, row: int) -> str:
        """Empty when off the board."""
        inside = 0 <= row < self.height and 0 <= column < len(self.rows[row])
        return self.rows[row][column] if inside else ""

    def __getitem__(self, square: str) -> str:
        return self.symbol(*position(square))

    def __contains__(self, square: object) -> bool:
        return isinstance(square, str) and bool(self[square])

    def cells(self) -> Iterator[tuple[int, int, str]]:
        for row, symbols in enumerate(self.rows):
            for column, symbol in enumerate(symbols):
                yield column, row, symbol

    def squares(self, symbols: str = "") -> list[str]:
        return [square_name(x, y) for x, y, symbol in self.cells() if not symbols or symbol in symbols]

    def within(self, square: str, steps: int) -> Iterator[str]:
        """The squares at most so many steps away, by their sides."""
        x, y = position(square)
        for row in range(max(0, y - steps), min(self.height, y + steps + 1)):
            left = steps - abs(row - y)
            columns = range(max(0, x - left), min(self.width, x + left + 1))
            yield from (square_name(column, row) for column in columns)

    def around(self, square: str) -> list[str]:
        """The squares that touch this one by a side or a corner."""
        x, y = position(square)
        steps = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
        return [square_name(x + dx, y + dy) for dx, dy in steps if self.symbol(x + dx, y + dy)]


@lru_cache(maxsize=32)
def read_grid(drawing: str) -> Grid:
    """Spaces and blank lines are only layout."""
    return Grid(tuple(row for line in drawing.splitlines() if (row := "".join(line.split()))))
