"""Finds borders from shapes. A shared corner is no border, and a gap within the tolerance is one."""

import math
from collections.abc import Collection, Mapping
from statistics import median

import shapely
from shapely.geometry.base import BaseGeometry

from .shapes import span

Pair = tuple[str, str]
# The tolerance is the smaller of these two shares: of the whole map, and of a usual territory's width.
SHARE_OF_MAP = 0.004
SHARE_OF_TERRITORY = 0.015
# In tolerances: the shortest border between shapes that fit exactly, and between shapes that do not.
SHORTEST_SEAM = 0.05
SHORTEST_NEAR_MISS = 4


def border_tolerance(shapes: Collection[BaseGeometry]) -> float:
    usual_width = math.sqrt(median(shape.area for shape in shapes))
    return min(span(shapes) * SHARE_OF_MAP, usual_width * SHARE_OF_TERRITORY)


def find_borders(
    shapes: Mapping[str, BaseGeometry],
    around: Collection[str] | None = None,
    margins: Mapping[str, float] | None = None,
    gap: float = 0,
) -> list[Pair]:
    """Every pair that shares a border, each in key order; with `around`, only those territories' pairs.

    A border also crosses `gap`, or the `margins` of both shapes: the outer halves of their strokes.
    """
    if len(shapes) < 2:
        return []
    keys, geometries, margins = list(shapes), list(shapes.values()), margins or {}
    tolerance, tree = border_tolerance(geometries), shapely.STRtree(geometries)
    widest = max(margins.values(), default=0)
    close: set[Pair] = set()
    for key in keys if around is None else [key for key in around if key in shapes]:
        distance = max(gap, tolerance + margins.get(key, 0) + widest)
        for index in tree.query(shapes[key], predicate="dwithin", distance=distance):
            if (other := keys[index]) != key:
                close.add((min(key, other), max(key, other)))

    def is_border(pair: Pair) -> bool:
        one, other = shapes[pair[0]], shapes[pair[1]]
        reach = max(gap, tolerance + sum(margins.get(key, 0) for key in pair))
        if _adjoin(one, other, tolerance):
            return True
        return (
            reach > tolerance
            and _faces(one, other, reach, tolerance, tree)
            and _faces(other, one, reach, tolerance, tree)
        )

    return sorted(filter(is_border, close))


def _faces(
    one: BaseGeometry, other: BaseGeometry, reach: float, tolerance: float, tree: shapely.STRtree
) -> bool:
    """Whether a stretch of its outline looks across a gap at the other, with no third shape between."""
    if (distance := one.distance(other)) > reach:
        return False
    left, top, right, bottom = one.bounds
    room = reach + 2 * tolerance
    nearby = other & shapely.box(left - room, top - room, right + room, bottom + room)
    near, farther = (
        one.boundary & nearby.buffer(reach + step * tolerance, quad_segs=8) for step in (0.01, 1.01)
    )
    if not near.length:
        return False
    # What a longer reach adds at the two ends is taken off, which leaves of a corner under 0.6 of its gap.
    along = near.length - (farther.length - near.length) / tolerance * (reach - distance)
    if along <= min(tolerance + 0.7 * distance, one.length / 4):
        return False
    lines = shapely.multilinestrings([part for part in shapely.get_parts(near) if part.length])
    starts = shapely.line_interpolate_point(lines, [step / 16 for step in range(1, 16)], normalized=True)
    crossings = shapely.shortest_line(starts, other)
    hits = tree.query(shapely.centroid(crossings), predicate="within").T
    blocked = {line for line, index in hits if not any(tree.geometries[index] is end for end in (one, other))}
    return len(blocked) < len(crossings) / 2


def _adjoin(one: BaseGeometry, other: BaseGeometry, tolerance: float) -> bool:
    if one.boundary.intersection(other.boundary).length > SHORTEST_SEAM * tolerance:
        return True
    return _runs_along(one, other, tolerance) or _runs_along(other, one, tolerance)


def _runs_along(one: BaseGeometry, other: BaseGeometry, tolerance: float) -> bool:
    """Past a corner, twice the reach takes in twice the length of outline. Along a side it adds little."""
    left, top, right, bottom = one.bounds
    nearby = other & shapely.box(
        left - 3 * tolerance, top - 3 * tolerance, right + 3 * tolerance, bottom + 3 * tolerance
    )
    near, farther = (
        (one.boundary & nearby.buffer(reach, quad_segs=4)).length for reach in (tolerance, 2 * tolerance)
    )
    return bool(2 * near - farther > min(SHORTEST_NEAR_MISS * tolerance, one.length / 4))
