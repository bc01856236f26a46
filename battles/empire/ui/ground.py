"""Draws the battlefield's hexes and their terrain, the same every time."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import atan2, degrees
from typing import NamedTuple
from zlib import crc32

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from akeras.engine.geometry import column_name, position, square_name
from akeras.table.ui.arrows import Point

from ..rules.entries import Look
from ..rules.hexes import read_board
from ..rules.world import EmpireWorld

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
# The drawings that a look takes in turn. The others are drawn from hex to hex, or not at all.
FEATURES: dict[Look, tuple[str, ...]] = {
    "open": ("meadow", "", "", "furrows", "", ""),
    "wood": ("grove", "pinewood"),
    "village": ("hamlet",),
    "hill": ("knoll",),
    "water": ("waves",),
    "marsh": ("hex-reeds", "hex-pools"),
    "fields": ("hex-crops",),
    "sand": ("hex-dunes",),
    "rocks": ("hex-boulders",),
    "mountain": ("hex-summits",),
    "ruins": ("hex-ruins",),
    "redoubt": ("hex-earthwork",),
}
WET = ("water", "bridge")


class Paint(NamedTuple):
    """How a terrain is drawn."""

    symbol: str
    key: str
    look: Look
    colour: str | None
    icon: str | None = None


Land = dict[Point, Paint]


@dataclass(frozen=True)
class Ground:
    """`flipped` turns the board round, for the side whose edge is the north."""

    grid: str
    paints: tuple[Paint, ...]
    flipped: bool = False

    @classmethod
    def of(cls, world: EmpireWorld, flipped: bool = False) -> "Ground":
        used = (each for each in world.catalogue.terrains.values() if each.symbol in world.grid)
        return cls(
            world.grid,
            tuple(Paint(each.symbol, each.key, each.look, each.colour, each.icon) for each in used),
            flipped,
        )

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
    paints = {paint.symbol: paint for paint in ground.paints}
    land = {centres[place]: paints[symbol] for place, symbol in board.terrain.items()}
    context = {
        "ground": ground,
        "margin": MARGIN,
        "hexes": [(place, land[centre], *centre) for place, centre in centres.items()],
        **_scenery(land),
        "columns": [(column_name(x), centres[square_name(x, 0)][0]) for x in range(board.width)],
        "rows": [(y + 1, centres[square_name(0, y)][1] + 5) for y in range(board.height)],
    }
    return render_to_string("empire/ground.svg", context)


def swatch(look: Look, colour: str | None = None) -> SafeString:
    """One hex on its own, to choose a look by."""
    paint = Paint("", "", look, colour)
    return render_to_string("empire/swatch.svg", {"paint": paint, **_scenery({(0, 0): paint})})


def _scenery(land: Land) -> dict[str, object]:
    dyes = dict.fromkeys(paint for paint in land.values() if paint.look == "water" and paint.colour)
    return {
        "outline": OUTLINE,
        "tints": [
            (paint.colour, *at) for at, paint in land.items() if paint.colour and paint.look != "water"
        ],
        "waters": _joined(land, [at for at in land if land[at].look in WET], WET),
        "dyes": [(dye.colour, _joined(land, [at for at in land if land[at] == dye], WET)) for dye in dyes],
        "roads": _joined(land, [at for at in land if land[at].look == "road"], ("road", "bridge", "village")),
        "signs": [
            (paint.icon, x - 16, y - 16)
            for (x, y), paint in land.items()
            if paint.look == "plain" and paint.icon
        ],
        "features": list(_features(land)),
    }


def _toward(land: Land, x: int, y: int, looks: Container[str]) -> list[Point]:
    return [(dx, dy) for dx, dy in AROUND if (paint := land.get((x + dx, y + dy))) and paint.look in looks]


def _joined(land: Land, centres: Iterable[Point], looks: Container[str]) -> str:
    """An SVG path from these hexes toward their neighbours of these looks. A wide stroke makes it a river."""
    path: list[str] = []
    for x, y in centres:
        links = _toward(land, x, y, looks)
        path += (f"M{x} {y}l{dx // 2} {dy // 2}" for dx, dy in links)
        # What comes to the table's edge runs off it.
        path += (f"M{x} {y}l{-dx} {-dy}" for dx, dy in links if (x - dx, y - dy) not in land)
        if not links:
            path.append(f"M{x} {y}l0 0" if "water" in looks else f"M{x - 26} {y}h52")
    return "".join(path)


def _features(land: Land) -> Iterator[tuple[str, int, int, int]]:
    """Yields each terrain drawing with its position and angle, from back to front."""
    for (x, y), paint in sorted(land.items(), key=lambda pair: pair[0][1]):
        names = FEATURES.get(paint.look, ("",))
        if paint.look == "bridge":
            dx, dy = next(iter(_toward(land, x, y, WET)), (WIDTH, 0))
            yield "span", x, y, round(degrees(atan2(dy, dx))) + 90
        elif name := names[crc32(f"{x} {y}".encode()) % len(names)]:
            yield name, x, y, 0
