"""Draws the land: coast, rivers, roads and woods, from the grid alone and the same every time."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import cast, get_args

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from akeras.engine.geometry import Grid, column_name, position, read_grid

from ..rules.entries import Look, Terrain
from ..rules.world import JisWorld
from .looks import TINTS, Style, noise, scattered, styles_of

CELL = 64
HALF = CELL // 2
MARGIN = 24
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))
WAYS: tuple[Look, ...] = ("road", "village", "harbour")
LANDMARKS = {"sea_or_peaks": "peaks", "mountains": "peaks", "village": "village", "harbour": "harbour"}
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
    styles = tuple(styles_of(world.catalogue).items())
    return _ground(world.grid, styles, names, world.backdrop.picture if world.backdrop else "")


@lru_cache(maxsize=16)
def _ground(
    drawing: str, styles: tuple[tuple[str, Style], ...], names: tuple[tuple[str, str], ...], picture: str
) -> Ground:
    grid = read_grid(drawing)
    land, width, height = Land(grid, dict(styles)), grid.width * CELL, grid.height * CELL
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


@lru_cache(maxsize=256)
def swatch(look: str | None, colour: str | None = None) -> SafeString:
    """One square of a terrain, for a legend or a picker."""
    drawn = cast(Look, look if look in get_args(Look) else "plain")
    style = Style(drawn, colour or TINTS.get(drawn, ""))
    features = list(Land(Grid(("x",)), {"x": style}).features(woods=True))
    fixed = {"woods": [("tree", 20, 22), ("fir", 44, 36), ("tuft", 20, 48)], "lake": [("waves", HALF, HALF)]}
    svg = render_to_string("jis/swatch.svg", {"style": style, "features": fixed.get(style.look, features)})
    # Its drawings need ids of their own, since the map and other swatches share the page.
    return mark_safe(re.sub(r'( id="|href="#)', rf"\1{style.look}{style.tint[1:]}-", svg))


def swatches(world: JisWorld) -> dict[str, SafeString]:
    """Each terrain as this map draws it."""
    styles = styles_of(world.catalogue)
    return {key: swatch(*styles[terrain.symbol]) for key, terrain in world.catalogue.terrains.items()}


def legend(world: JisWorld) -> list[tuple[SafeString, Terrain]]:
    """The terrains that are on the map."""
    drawn = swatches(world)
    return [(drawn[key], each) for key, each in world.catalogue.terrains.items() if each.symbol in world.grid]


class Land:
    def __init__(self, grid: Grid, styles: Mapping[str, Style]) -> None:
        self.grid = grid
        self.styles = {(x, y): styles[symbol] for x, y, symbol in grid.cells()}
        self.sea = self._find_sea() | set(self._of("lake"))

    def _look(self, x: int, y: int) -> Look | None:
        style = self.styles.get((x, y))
        return style.look if style else None

    def _of(self, *looks: Look) -> list[Cell]:
        return [cell for cell, style in self.styles.items() if style.look in looks]

    def _find_sea(self) -> set[Cell]:
        """The squares of sea or peaks that are connected to a port. The others are drawn as mountains."""
        sea: set[Cell] = set()
        shore = self._of("harbour")
        while shore:
            x, y = shore.pop()
            wet = {(x + dx, y + dy) for dx, dy in SIDES if self._look(x + dx, y + dy) == "sea_or_peaks"} - sea
            sea |= wet
            shore += wet
        return sea

    def lines(self) -> str:
        width, height = self.grid.width, self.grid.height
        columns = (f"M{x * CELL} 0V{height * CELL}" for x in range(1, width))
        return "".join([*columns, *(f"M0 {y * CELL}H{width * CELL}" for y in range(1, height))])

    def coast(self) -> str:
        return self._outline(self.sea)

    def patches(self) -> list[tuple[str, str]]:
        """Each tint with the outline of its land."""
        return self._tinted(self.styles.keys() - self.sea)

    def tinted_waters(self) -> list[tuple[str, str]]:
        return self._tinted(self.sea)

    def _tinted(self, cells: set[Cell]) -> list[tuple[str, str]]:
        areas: dict[str, set[Cell]] = {}
        for cell in cells:
            if tint := self.styles[cell].tint:
                areas.setdefault(tint, set()).add(cell)
        return [(tint, self._outline(area)) for tint, area in sorted(areas.items())]

    def _outline(self, area: set[Cell]) -> str:
        ring = ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))
        outlines = (
            [self._edge_point(area, 2 * x + dx, 2 * y + dy) for dx, dy in ring] for x, y in sorted(area)
        )
        return "".join(f"M{'L'.join(points)}Z" for points in outlines)

    def _edge_point(self, area: set[Cell], x: int, y: int) -> str:
        """A point of an outline, given in half squares. Corners are rounded, and neighbours share points."""
        around = {((x + dx) // 2, (y + dy) // 2) for dx in (-1, 0) for dy in (-1, 0)}
        on_edge = not all(self.grid.symbol(*cell) for cell in around)
        inside = around & area
        if on_edge or inside == around:
            return f"{x * HALF} {y * HALF}"
        lone = next(
            (part for part in (inside, around - inside) if len(around) == 4 and len(part) == 1), set()
        )
        shift = [(2 * column + 1 - x, 2 * row + 1 - y) for column, row in lone] or [(0, 0)]
        dx, dy = (11 * pull + noise(x, y, axis) % 9 - 4 for axis, pull in enumerate(shift[0]))
        return f"{x * HALF + dx} {y * HALF + dy}"

    def rivers(self) -> str:
        flowing = {*self._of("river"), *self.bridges()}
        return self._network(flowing, flowing | self.sea, sway=9)

    def roads(self) -> str:
        ways = set(self._of(*WAYS))
        return self._network(ways, ways, sway=5, leaves_the_map=set(self._of("road")))

    def bridges(self) -> dict[Cell, int]:
        """The road squares with water on both sides, each with the angle of its bridge."""

        def wet(x: int, y: int) -> bool:
            return self._look(x, y) == "river" or (x, y) in self.sea

        return {
            (x, y): angle
            for x, y in self._of("road")
            for angle, (dx, dy) in ((0, (0, 1)), (90, (1, 0)))
            if "river" in (self._look(x + dx, y + dy), self._look(x - dx, y - dy))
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
            middle = " ".join(str(at + noise(x, y, at) % (2 * bend + 1) - bend) for at in (cx, cy))
            if len(ends) == 2 and self._look(x, y) not in ("village", "harbour"):
                strokes.append(f"M{ends[0]}Q{middle} {ends[1]}")
            else:
                strokes += [f"M{middle}L{end}" for end in ends or [middle]]
        return "".join(strokes)

    def highlands(self) -> str:
        cells = (cell for cell in self._of("sea_or_peaks") if cell not in self.sea)
        return "".join(f"M{x * CELL} {y * CELL}h{CELL}v{CELL}h-{CELL}z" for x, y in cells)

    def features(self, woods: bool) -> Iterator[tuple[str, int, int]]:
        """Each drawing's name and place, the farthest first."""
        detailed, bridges = self.grid.width * self.grid.height <= DETAILED_UP_TO, self.bridges()
        for (x, y), (look, _) in self.styles.items():
            cx, cy = x * CELL + HALF, y * CELL + HALF
            if look == "woods":
                if woods:
                    yield from self._wilds(x, y, detailed)
            elif (x, y) in self.sea:
                if noise(y, x) < 60:
                    yield "waves", cx, cy + noise(x, y) % 20 - 10
            elif (x, y) in bridges:
                yield f"bridge-{bridges[x, y]}", cx, cy
            elif name := LANDMARKS.get(look):
                yield name, cx, cy
            else:
                yield from ((name, cx + dx, cy + dy) for name, dx, dy in scattered(look, x, y, detailed))

    def _wilds(self, x: int, y: int, detailed: bool) -> Iterator[tuple[str, int, int]]:
        # Neighbouring squares share part of their noise, so that trees form woods.
        wooded = (noise(x // 3, y // 2) + noise((x + 1) // 2, (y + 1) // 3, 1) + noise(x, y, 2)) // 3
        spots = [(-16, -12), (12, -15), (-2, 2), (18, 10), (-15, 17)] if detailed else [(0, 0)]
        tree = "fir" if noise(x // 4, y // 4, 3) < 45 else "tree"
        for index, (dx, dy) in enumerate(spots):
            pick = noise(x, y, index, 4)
            name = tree if pick < (wooded - 38) * 5 else "tuft" if pick > 78 and detailed else ""
            if name:
                yield name, x * CELL + HALF + dx + pick % 7 - 3, y * CELL + HALF + dy + pick // 7 % 7 - 3
