"""Draws the battlefield's hexes and their terrain, from the grid alone and the same every time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, degrees
from zlib import crc32

from django.template.loader import render_to_string

from akeras.engine.geometry import column_name, position, square_name
from akeras.table.ui.arrows import Point

from ..rules.constants import BRIDGE, HILL, OPEN, TERRAINS, VILLAGE, WATER, WOOD
from ..rules.hexes import read_board

# A hex stands on a point. Whole numbers keep the drawing short, and are within 1% of a regular one.
WIDTH, HEIGHT, ROW = 64, 74, 55
OUTLINE = "M0-37L32-18V18L0 37L-32 18V-18Z"
MARGIN = 22
AROUND = (
    (WIDTH, 0),
    (WIDTH // 2, ROW),
    (-WIDTH // 2, ROW),
    (-WIDTH, 0),
    (-WIDTH // 2, -ROW),
    (WIDTH // 2, -ROW),
)
FEATURES = {
    WOOD: ("grove", "pinewood"),
    VILLAGE: ("hamlet",),
    HILL: ("knoll",),
    WATER: ("waves",),
    OPEN: ("meadow", "", "", "furrows", "", ""),
}


@dataclass(frozen=True)
class Ground:
    """`flipped` turns the board round, for the side whose edge is the north."""

    grid: str
    flipped: bool = False

    @property
    def size(self) -> Point:
        board = read_board(self.grid)
        return board.width * WIDTH + WIDTH // 2, (board.height - 1) * ROW + HEIGHT

    @property
    def outer_size(self) -> Point:
        return self.size[0] + 2 * MARGIN, self.size[1] + 2 * MARGIN

    @property
    def view_box(self) -> str:
        return f"{-MARGIN} {-MARGIN} {self.outer_size[0]} {self.outer_size[1]}"

    @property
    def svg(self) -> str:
        return _render(self)

    def centre(self, place: str) -> Point:
        (column, row), (width, height) = position(place), self.size
        x, y = column * WIDTH + WIDTH // 2 * (1 + row % 2), row * ROW + HEIGHT // 2
        return (width - x, height - y) if self.flipped else (x, y)


@lru_cache(maxsize=16)
def _render(ground: Ground) -> str:
    board = read_board(ground.grid)
    centres = {place: ground.centre(place) for place in board.terrain}
    land = {centres[place]: symbol for place, symbol in board.terrain.items()}
    context = {
        "ground": ground,
        "margin": MARGIN,
        "outline": OUTLINE,
        "hexes": [(place, TERRAINS[symbol], *centres[place]) for place, symbol in board.terrain.items()],
        "waters": "".join(_waters(land)),
        "features": list(_features(land)),
        "columns": [(column_name(x), centres[square_name(x, 0)][0]) for x in range(board.width)],
        "rows": [(y + 1, centres[square_name(0, y)][1] + 5) for y in range(board.height)],
    }
    return render_to_string("empire/ground.svg", context)


def _wet(land: dict[Point, str], x: int, y: int) -> list[Point]:
    return [(dx, dy) for dx, dy in AROUND if land.get((x + dx, y + dy)) in (WATER, BRIDGE)]


def _waters(land: dict[Point, str]) -> Iterator[str]:
    """SVG paths between neighbouring water hexes. A wide stroke turns them into rivers and ponds."""
    for (x, y), symbol in land.items():
        if symbol in (WATER, BRIDGE):
            wet = _wet(land, x, y)
            # A river that comes to the table's edge flows off it.
            outlets = [(-dx, -dy) for dx, dy in wet if (x - dx, y - dy) not in land]
            yield from (f"M{x} {y}l{dx // 2} {dy // 2}" for dx, dy in wet or [(0, 0)])
            yield from (f"M{x} {y}l{dx} {dy}" for dx, dy in outlets)


def _features(land: dict[Point, str]) -> Iterator[tuple[str, int, int, int]]:
    """Yields each terrain drawing with its position and angle, from back to front."""
    for (x, y), symbol in sorted(land.items(), key=lambda pair: pair[0][1]):
        if symbol == BRIDGE:
            dx, dy = next(iter(_wet(land, x, y)), (WIDTH, 0))
            yield "span", x, y, round(degrees(atan2(dy, dx))) + 90
        elif name := FEATURES[symbol][crc32(f"{x} {y}".encode()) % len(FEATURES[symbol])]:
            yield name, x, y, 0
