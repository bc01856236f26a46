"""Draws the land: coast, rivers, roads and woods, from the grid alone and the same every time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

from django.template.loader import render_to_string

from akeras.engine.geometry import Grid, column_name, position, read_grid

from ..rules.constants import CLOSED, PORT, RIVER, ROAD, VILLAGE, WILD
from ..rules.world import JisWorld

CELL = 64
HALF = CELL // 2
MARGIN = 24
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
WAYS = (ROAD, VILLAGE, PORT)
# Past this many squares, each has one tree at most, or the page would be mostly trees.
DETAILED_UP_TO = 900

Cell = tuple[int, int]


@dataclass(frozen=True)
class Ground:
    svg: str
    view_box: str


def centre(square: str) -> Cell:
    column, row = position(square)
    return column * CELL + HALF, row * CELL + HALF


def ground_of(world: JisWorld) -> Ground:
    names = tuple((square, landmark.name) for square, landmark in world.territories.items())
    return _ground(world.grid, names, world.backdrop.picture if world.backdrop else "")


@lru_cache(maxsize=16)
def _ground(drawing: str, names: tuple[tuple[str, str], ...], picture: str) -> Ground:
    grid = read_grid(drawing)
    land, width, height = Land(grid), grid.width * CELL, grid.height * CELL
    view_box = f"{-MARGIN} {-MARGIN} {width + 2 * MARGIN} {height + 2 * MARGIN}"
    context = {
        "land": land,
        "picture": picture,
        "features": list(land.features(woods=not picture)),
        "cell": CELL,
        "margin": MARGIN,
        "view_box": view_box,
        "width": width,
        "height": height,
        "outer": (width + 2 * MARGIN, height + 2 * MARGIN),
        "columns": [(column_name(x), x * CELL + HALF) for x in range(grid.width)],
        "rows": [(y + 1, y * CELL + HALF + 5) for y in range(grid.height)],
        "names": [(name, centre(square)[0], centre(square)[1] + HALF - 2) for square, name in names],
    }
    return Ground(render_to_string("jis/ground.svg", context), view_box)


def _noise(*seed: object) -> int:
    """A stable pseudo-random number from 0 to 99."""
    return crc32(repr(seed).encode()) // 7 % 100


class Land:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.sea = self._find_sea()

    def _of(self, *symbols: str) -> list[Cell]:
        return [(x, y) for x, y, symbol in self.grid.cells() if symbol in symbols]

    def _find_sea(self) -> set[Cell]:
        """The impassable squares connected to a port. The others are drawn as mountains."""
        sea: set[Cell] = set()
        shore = self._of(PORT)
        while shore:
            x, y = shore.pop()
            wet = {(x + dx, y + dy) for dx, dy in SIDES if self.grid.symbol(x + dx, y + dy) == CLOSED} - sea
            sea |= wet
            shore += wet
        return sea

    def lines(self) -> str:
        width, height = self.grid.width, self.grid.height
        columns = (f"M{x * CELL} 0V{height * CELL}" for x in range(1, width))
        return "".join([*columns, *(f"M0 {y * CELL}H{width * CELL}" for y in range(1, height))])

    def coast(self) -> str:
        ring = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))
        outlines = (
            [self._coast_point(2 * x + dx, 2 * y + dy) for dx, dy in ring] for x, y in sorted(self.sea)
        )
        return "".join(f"M{'L'.join(points)}Z" for points in outlines)

    def _coast_point(self, x: int, y: int) -> str:
        """A point of the coast, given in half squares. Corners are rounded, and neighbours share points."""
        around = {((x + dx) // 2, (y + dy) // 2) for dx in (-1, 0) for dy in (-1, 0)}
        on_edge = not all(self.grid.symbol(*cell) for cell in around)
        wet = around & self.sea
        if on_edge or wet == around:
            return f"{x * HALF} {y * HALF}"
        lone = next((part for part in (wet, around - wet) if len(around) == 4 and len(part) == 1), set())
        shift = [(2 * column + 1 - x, 2 * row + 1 - y) for column, row in lone] or [(0, 0)]
        dx, dy = (11 * pull + _noise(x, y, axis) % 9 - 4 for axis, pull in enumerate(shift[0]))
        return f"{x * HALF + dx} {y * HALF + dy}"

    def rivers(self) -> str:
        flowing = {*self._of(RIVER), *self.bridges()}
        return self._network(flowing, flowing | self.sea, sway=9)

    def roads(self) -> str:
        ways = set(self._of(*WAYS))
        return self._network(ways, ways, sway=5, leaves_the_map=set(self._of(ROAD)))

    def bridges(self) -> dict[Cell, int]:
        """The road squares with water on both sides, each with the angle of its bridge."""

        def wet(x: int, y: int) -> bool:
            return self.grid.symbol(x, y) == RIVER or (x, y) in self.sea

        return {
            (x, y): angle
            for x, y in self._of(ROAD)
            for angle, (dx, dy) in ((0, (0, 1)), (90, (1, 0)))
            if RIVER in (self.grid.symbol(x + dx, y + dy), self.grid.symbol(x - dx, y - dy))
            and all(
                wet(*cell) or not self.grid.symbol(*cell) for cell in ((x + dx, y + dy), (x - dx, y - dy))
            )
        }

    def _network(
        self, cells: set[Cell], joins: set[Cell], sway: int, leaves_the_map: set[Cell] | None = None
    ) -> str:
        """A curve through each cell, from the middle of one side to the middle of another."""
        strokes, straight = [], self.bridges()
        for x, y in sorted(cells):
            sides = [(dx, dy) for dx, dy in SIDES if (x + dx, y + dy) in joins]
            sides += [
                (dx, dy)
                for dx, dy in CORNERS
                if (x + dx, y + dy) in cells and not {(x + dx, y), (x, y + dy)} & joins
            ]
            if len(sides) == 1 and (x, y) in (cells if leaves_the_map is None else leaves_the_map):
                sides += [(dx, dy) for dx, dy in SIDES if not self.grid.symbol(x + dx, y + dy)][:1]
            cx, cy = x * CELL + HALF, y * CELL + HALF
            ends = [f"{cx + dx * HALF} {cy + dy * HALF}" for dx, dy in sides]
            bend = 0 if (x, y) in straight else sway
            middle = " ".join(str(at + _noise(x, y, at) % (2 * bend + 1) - bend) for at in (cx, cy))
            if len(ends) == 2 and self.grid.symbol(x, y) not in (VILLAGE, PORT):
                strokes.append(f"M{ends[0]}Q{middle} {ends[1]}")
            else:
                strokes += [f"M{middle}L{end}" for end in ends or [middle]]
        return "".join(strokes)

    def highlands(self) -> str:
        cells = (cell for cell in self._of(CLOSED) if cell not in self.sea)
        return "".join(f"M{x * CELL} {y * CELL}h{CELL}v{CELL}h-{CELL}z" for x, y in cells)

    def features(self, woods: bool) -> Iterator[tuple[str, int, int]]:
        """Each drawing's name and place, the farthest first."""
        detailed, bridges = self.grid.width * self.grid.height <= DETAILED_UP_TO, self.bridges()
        for x, y, symbol in self.grid.cells():
            cx, cy = x * CELL + HALF, y * CELL + HALF
            if symbol == WILD:
                if woods:
                    yield from self._wilds(x, y, detailed)
            elif (x, y) in self.sea:
                if _noise(y, x) < 60:
                    yield "waves", cx, cy + _noise(x, y) % 20 - 10
            elif (x, y) in bridges:
                yield f"bridge-{bridges[x, y]}", cx, cy
            elif name := {CLOSED: "peaks", VILLAGE: "village", PORT: "harbour"}.get(symbol):
                yield name, cx, cy

    def _wilds(self, x: int, y: int, detailed: bool) -> Iterator[tuple[str, int, int]]:
        # Neighbouring squares share part of their noise, so that trees form woods.
        wooded = (_noise(x // 3, y // 2) + _noise((x + 1) // 2, (y + 1) // 3, 1) + _noise(x, y, 2)) // 3
        spots = [(-16, -12), (12, -15), (-2, 2), (18, 10), (-15, 17)] if detailed else [(0, 0)]
        tree = "fir" if _noise(x // 4, y // 4, 3) < 45 else "tree"
        for index, (dx, dy) in enumerate(spots):
            noise = _noise(x, y, index, 4)
            name = tree if noise < (wooded - 38) * 5 else "tuft" if noise > 78 and detailed else ""
            if name:
                yield name, x * CELL + HALF + dx + noise % 7 - 3, y * CELL + HALF + dy + noise // 7 % 7 - 3
