"""The part of the map that no order changes: coasts, terrain, rivers, bridges and names."""

import math
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2s
from itertools import pairwise
from random import Random

import shapely
from django.template.loader import render_to_string
from shapely import LineString, MultiPolygon
from shapely.geometry.base import BaseGeometry

from akeras.workshop.geometry.shapes import polygons_of

from .map_layout import DrawnTerritory, MapLayout
from .svg_paths import line_through, lines_of, path_of
from .terrain_looks import TerrainLook

# For each ground: the distance between two of its drawings, and how far they keep from its edge.
SCATTER = {
    "forest": (17, 7), "mountain": (29, 9), "desert": (33, 13), "farmland": (44, 17),
    "wild": (34, 10), "sea": (74, 30), "swamp": (29, 12), "hills": (31, 12), "jungle": (20, 8),
    "snow": (36, 12), "ash": (30, 10), "ruins": (40, 14),
}  # fmt: skip
MOST_DRAWINGS = 90
# Shapes this close touch; up to the second figure, only a navigable river parts them.
HAIR, CHANNEL = 2, 30
LETTERS_A_LINE = 14
SMALL_AREA = 2500
Region = tuple[int, DrawnTerritory, str]  # its number, itself, and its path


@dataclass(frozen=True)
class Label:
    x: int
    y: int
    lines: list[str]
    classes: str
    angle: int = 0


def ground_look(plot: DrawnTerritory) -> TerrainLook:
    """Water and plains are drawn by their kind."""
    if plot.is_water:
        return TerrainLook(plot.kind)
    return plot.look._replace(name=plot.kind) if plot.look.name == "plain" else plot.look


class Ground:
    def __init__(self, layout: MapLayout) -> None:
        self.layout, self.shapes = layout, layout.shapes

    def _regions(self, water: bool) -> list[tuple[TerrainLook, list[Region]]]:
        groups: dict[TerrainLook, list[Region]] = {}
        for number, plot in enumerate(self.layout.plots):
            if plot.is_water == water:
                groups.setdefault(ground_look(plot), []).append(
                    (number, plot, path_of(self.shapes[plot.key]))
                )
        return sorted(groups.items())

    def waters(self) -> list[tuple[TerrainLook, list[Region]]]:
        return self._regions(water=True)

    def lands(self) -> list[tuple[TerrainLook, list[Region]]]:
        return self._regions(water=False)

    @cached_property
    def coast(self) -> str:
        def merged(water: bool) -> BaseGeometry:
            shapes = [self.shapes[plot.key] for plot in self.layout.plots if plot.is_water == water]
            return (
                shapely.union_all(shapely.buffer(shapes, HAIR if water else 0.5, quad_segs=1))
                if shapes
                else LineString()
            )

        land, water = merged(water=False), merged(water=True)
        if land.is_empty:
            return ""
        # A map with no sea is an island on its sheet.
        return path_of(_joined(land.boundary if water.is_empty else land.boundary & water).simplify(0.6))

    def scattered_looks(self) -> list[str]:
        return sorted({ground_look(plot).name for plot in self.layout.plots} & SCATTER.keys())

    def drawings(self) -> Iterator[tuple[str, str]]:
        """A path for each territory, whose corners CSS marks with trees, peaks or dunes."""
        for plot in self.layout.plots:
            if (kind := ground_look(plot).name) in SCATTER and (spots := self._scattered(plot, kind)):
                yield kind, line_through(spots)

    def _scattered(self, plot: DrawnTerritory, kind: str) -> list[tuple[float, float]]:
        (gap, edge), random, shape = SCATTER[kind], Random(plot.key), self.shapes[plot.key]
        left, top, right, bottom = shape.bounds
        gap = max(gap, round(math.sqrt((right - left) * (bottom - top) / MOST_DRAWINGS)))
        spots = [
            (x + gap * (row % 2 / 2 + random.uniform(-0.22, 0.22)), y + gap * random.uniform(-0.18, 0.18))
            for row, y in enumerate(range(round(top), round(bottom), round(gap * 0.72)))
            for x in range(round(left), round(right), gap)
        ]
        inside, (centre_x, centre_y) = shape.buffer(-edge, quad_segs=1), self.layout.centres[plot.key]
        # Woods and peaks run under the name; the lighter drawings leave it room.
        clearing = 0 if kind in ("forest", "jungle", "mountain", "hills") else 24
        kept = [
            (x, y)
            for x, y in spots
            if shapely.contains_xy(inside, x, y)
            and (abs(y - centre_y + 6) > clearing or abs(x - centre_x) > 1.7 * clearing)
        ]
        return sorted(kept, key=lambda spot: spot[1])

    def cities(self) -> list[tuple[int, int]]:
        return [self.layout.centres[plot.key] for plot in self.layout.plots if plot.kind == "city"]

    @cached_property
    def crossings(self) -> tuple[str, list[str], list[tuple[str, str]]]:
        """The rivers, each bridge's transform, and the borders between shapes that do not touch."""
        rivers: list[LineString] = []
        bridges, links = [], []
        for one, other, *kinds in self.layout.borders:
            kind, shape, neighbour = kinds[0] if kinds else "land", self.shapes[one], self.shapes[other]
            if (
                self.layout.is_laid_out(one)
                or self.layout.is_laid_out(other)
                or not shape.dwithin(neighbour, CHANNEL)
            ):
                link = LineString([self.layout.centres[one], self.layout.centres[other]])
                gap = max(lines_of(link - shape - neighbour), key=lambda line: line.length, default=link)
                links.append((kind, path_of(gap)))
                if kind == "bridge":
                    bridges.append(_bridge(gap, along=True))
            elif kind != "land":
                seam = _joined(shape.boundary & neighbour.buffer(HAIR, quad_segs=1))
                rivers += lines_of(seam)
                if kind == "bridge":
                    bridges.append(_bridge_between(shape, neighbour, seam))
        return "".join(path_of(river.simplify(0.6)) for river in rivers), bridges, links

    def labels(self) -> Iterator[Label]:
        for plot in self.layout.plots:
            (x, y), shape = self.layout.centres[plot.key], self.shapes[plot.key]
            if plot.kind == "river" and shape.area < shape.length * CHANNEL / 2:
                yield Label(x, y + 4, [plot.name], "water small", _slope(shape))
                continue
            lines = textwrap.wrap(plot.name, LETTERS_A_LINE, max_lines=3, placeholder="…")
            classes = "water" if plot.is_water else "town" if plot.kind == "city" else ""
            if shape.area < SMALL_AREA:
                classes += " small"
            yield Label(x, y - 12 - 14 * (len(lines) - 1), lines, classes.strip())

    def stretches(self) -> list[tuple[int, str]]:
        return [(number, plot.key) for number, plot in enumerate(self.layout.plots) if plot.kind == "river"]

    def compass(self) -> tuple[int, int] | None:
        """Where to draw the compass: in the open sea, when there is room."""
        seas = [plot.key for plot in self.layout.plots if plot.kind == "sea"]
        names = shapely.MultiPoint([self.layout.centres[key] for key in seas]).buffer(42, quad_segs=2)
        room = shapely.union_all([self.shapes[key].buffer(HAIR, quad_segs=1) for key in seas]) - names
        if (
            room.is_empty
            or (radius := shapely.maximum_inscribed_circle(MultiPolygon(list(polygons_of(room))), 4)).length
            < 60
        ):
            return None
        return round(radius.coords[0][0]), round(radius.coords[0][1])


def _slope(shape: BaseGeometry) -> int:
    """The angle of a shape's longer side, such that text along it is upright."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(shape)).tolist()
    (x, y), (to_x, to_y) = max(pairwise(corners), key=lambda side: math.dist(*side))
    return round((math.degrees(math.atan2(to_y - y, to_x - x)) + 90) % 180 - 90)


def _joined(lines: BaseGeometry) -> BaseGeometry:
    return shapely.line_merge(shapely.MultiLineString(list(lines_of(lines))))


def _bridge_between(shape: BaseGeometry, neighbour: BaseGeometry, seam: BaseGeometry) -> str:
    if seam.length > CHANNEL:
        return _bridge(max(lines_of(seam), key=lambda line: line.length), along=False)
    bank = _joined(shape.boundary & neighbour.buffer(CHANNEL + HAIR, quad_segs=2))
    start = shape if bank.is_empty else bank.interpolate(0.5, normalized=True)
    return _bridge(shapely.shortest_line(start, neighbour), along=True)


def _bridge(line: LineString, along: bool) -> str:
    before, middle, after = (line.interpolate(share, normalized=True) for share in (0.38, 0.5, 0.62))
    angle = math.degrees(math.atan2(after.y - before.y, after.x - before.x)) + (0 if along else 90)
    return f"translate({middle.x:.0f} {middle.y:.0f})rotate({angle:.0f})"


@lru_cache(maxsize=8)
def ground_of(layout: MapLayout) -> str:
    """The SVG of the ground, which is the same in every language and for every seat."""
    picture = layout.backdrop and [f"{side * layout.scale:.1f}" for side in layout.backdrop[1:]]
    context = {
        "layout": layout,
        "ground": Ground(layout),
        "unscale": f"{1 / layout.scale:.8g}",
        "picture": picture,
    }
    return render_to_string("harad/ground.svg", context).strip()


@lru_cache(maxsize=8)
def version_of(layout: MapLayout) -> str:
    """A hash of the drawing, so that a phone never keeps an old release's copy."""
    return blake2s(ground_of(layout).encode(), digest_size=8).hexdigest()
