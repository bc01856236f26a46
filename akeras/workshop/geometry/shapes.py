"""A territory's shape, between the campaign file's outline and shapely."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy
import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
# The longer side of an imported or traced map, in the file's units.
MAP_SIZE = 1600
DECIMALS = 2
LONGEST_OUTLINE = 200_000
MOST_TERRITORIES = 10_000


def polygons_of(geometry: BaseGeometry) -> Iterator[Polygon]:
    if isinstance(geometry, Polygon):
        if not geometry.is_empty:
            yield geometry
    else:
        for part in getattr(geometry, "geoms", ()):
            yield from polygons_of(part)


def area_of(geometry: BaseGeometry) -> BaseGeometry:
    """Keeps only the polygons, and repairs those that cross themselves."""
    if not geometry.is_valid:
        geometry = shapely.make_valid(geometry, method="structure")
    parts = list(polygons_of(geometry))
    return parts[0] if len(parts) == 1 else MultiPolygon(parts)


def filled(rings: Iterable[Sequence[Point]]) -> BaseGeometry:
    """As SVG's even-odd rule fills them: a ring inside another is a hole."""
    surfaces = [area_of(Polygon(ring)) for ring in rings if len(set(ring)) >= 3]
    while len(surfaces) > 1:
        # In pairs, or an archipelago would cost the square of its islands.
        paired = [one ^ other for one, other in zip(surfaces[::2], surfaces[1::2], strict=False)]
        surfaces = [*map(area_of, paired), *surfaces[2 * len(paired) :]]
    return surfaces[0] if surfaces else Polygon()


def wound(rings: Iterable[Sequence[Point]], even_odd: bool) -> BaseGeometry:
    """Filled by one of SVG's two rules, from how many times the rings turn around each point."""
    loops = [shapely.LinearRing(ring) for ring in rings if len(set(ring)) >= 3]
    if not loops or (len(loops) == 1 and loops[0].is_simple):
        return Polygon(loops[0] if loops else None)
    lines = shapely.get_parts(shapely.union_all(loops))
    faces = list(shapely.get_parts(shapely.polygonize(lines)))
    tree, inside = shapely.STRtree(loops), []
    for face in faces:
        point = face.point_on_surface()
        turns = sum(_turns(loops[index], point) for index in tree.query(point))
        if turns % 2 if even_odd else turns:
            inside.append(face)
    return area_of(shapely.union_all(inside))


def _turns(loop: BaseGeometry, point: shapely.Point) -> int:
    x, y = (shapely.get_coordinates(loop) - (point.x, point.y)).T
    angles = numpy.arctan2(x[:-1] * y[1:] - y[:-1] * x[1:], x[:-1] * x[1:] + y[:-1] * y[1:])
    return round(float(angles.sum()) / math.tau)


@lru_cache(maxsize=2 * MOST_TERRITORIES)
def read_outline(outline: str) -> BaseGeometry:
    rings = (ring.lstrip("M").split() for ring in outline.split("Z") if ring)
    return filled([(float(x), float(y)) for x, y in (pair.split(",") for pair in ring)] for ring in rings)


def as_outline(geometry: BaseGeometry) -> str:
    """Empty when nothing is left of it. A speck keeps more decimals, and a huge coast fewer corners."""
    for decimals in (DECIMALS, 6):
        outline, tolerance = _path_data(geometry, decimals), 10.0**-decimals
        while len(outline) > LONGEST_OUTLINE:
            tolerance *= 2
            outline = _path_data(area_of(geometry.simplify(tolerance, preserve_topology=False)), decimals)
        if outline:
            return outline
    return ""


def _path_data(geometry: BaseGeometry, decimals: int) -> str:
    def number(value: float) -> str:
        return f"{round(value, decimals) + 0.0:.{decimals}f}".rstrip("0").rstrip(".")

    rings = []
    for polygon in polygons_of(geometry):
        # Holes run the other way, so that either of SVG's fill rules leaves them open.
        oriented = shapely.orient_polygons(polygon)
        for ring in (oriented.exterior, *oriented.interiors):
            pairs = [f"{number(x)},{number(y)}" for x, y in shapely.get_coordinates(ring).tolist()]
            corners = [pair for pair, following in pairwise(pairs) if pair != following]
            if len(set(corners)) >= 3:
                rings.append(f"M{' '.join(corners)}Z")
    return "".join(rings)


def inner_point(geometry: BaseGeometry) -> Point:
    """A point well inside its largest part, which a centroid need not be."""
    largest = max(polygons_of(geometry), key=lambda part: part.area)
    point = largest.centroid
    if not largest.contains(point.buffer(math.sqrt(largest.area) / 5, quad_segs=2)):
        circle = shapely.maximum_inscribed_circle(largest, math.sqrt(largest.area) / 20)
        point = shapely.Point(circle.coords[0])
    return point.x, point.y


def span(geometries: Iterable[BaseGeometry]) -> float:
    """The longer side of what holds them all."""
    left, top, right, bottom = shapely.total_bounds(list(geometries))
    return float(max(right - left, bottom - top))


def fitted(
    geometries: Sequence[BaseGeometry], stretch: Point = (1, 1), frame: Sequence[BaseGeometry] = ()
) -> list[BaseGeometry]:
    """Moved and scaled so that `frame`, or else all of them, start at the origin and span `MAP_SIZE`."""
    stretched = shapely.transform(list(frame or geometries), lambda points: points * stretch)
    corner, scale = shapely.total_bounds(stretched)[:2], MAP_SIZE / span(stretched)
    placed = shapely.transform(list(geometries), lambda points: (points * stretch - corner) * scale)
    return list(map(area_of, placed))


def covered_by(shapes: Sequence[BaseGeometry], share: float = 0.8) -> dict[int, list[int]]:
    """By index, each shape that holds this share of some shapes no larger than itself, and those shapes."""
    covered: dict[int, list[int]] = {}
    if shapes:
        points = shapely.STRtree(shapely.point_on_surface(list(shapes)))
        for host, index in points.query(list(shapes), predicate="intersects").T.tolist():
            outer, inner = shapes[host], shapes[index]
            if (inner.area, host) < (outer.area, index) and (outer & inner).area >= share * inner.area:
                covered.setdefault(host, []).append(index)
    return covered
