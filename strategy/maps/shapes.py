"""A territory's shape, between the campaign file's outline and shapely."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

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
    """Its surfaces alone, mended where they cross themselves."""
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


@lru_cache(maxsize=2 * MOST_TERRITORIES)
def read_outline(outline: str) -> BaseGeometry:
    rings = (ring.lstrip("M").split() for ring in outline.split("Z") if ring)
    return filled([(float(x), float(y)) for x, y in (pair.split(",") for pair in ring)] for ring in rings)


def as_outline(geometry: BaseGeometry) -> str:
    """Empty when nothing is left of it. A speck keeps more decimals, and a huge coast fewer corners."""
    for decimals in (DECIMALS, 6):
        outline, tolerance = _spelled(geometry, decimals), 10.0**-decimals
        while len(outline) > LONGEST_OUTLINE:
            tolerance *= 2
            outline = _spelled(area_of(geometry.simplify(tolerance, preserve_topology=False)), decimals)
        if outline:
            return outline
    return ""


def _spelled(geometry: BaseGeometry, decimals: int) -> str:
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


def heart_of(geometry: BaseGeometry) -> Point:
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


def fitted(geometries: Sequence[BaseGeometry], stretch: Point = (1, 1)) -> list[BaseGeometry]:
    """Moved to the origin and scaled to `MAP_SIZE`, whatever the units they came in."""
    stretched = shapely.transform(list(geometries), lambda points: points * stretch)
    corner, scale = shapely.total_bounds(stretched)[:2], MAP_SIZE / span(stretched)
    return list(map(area_of, shapely.transform(stretched, lambda points: (points - corner) * scale)))
