"""Finds borders from shapes. A shared corner is no border; a gap of a hair, for the map's size, is one."""

import math
from collections.abc import Collection, Mapping
from statistics import median

import shapely
from shapely.geometry.base import BaseGeometry

from .shapes import span

Pair = tuple[str, str]
# A hair is the smaller of these two shares: of the whole map, and of a usual territory's width.
SHARE_OF_MAP = 0.004
SHARE_OF_TERRITORY = 0.015
# In hairs: the shortest border between shapes that fit exactly, and between shapes that do not.
SHORTEST_SEAM = 0.05
SHORTEST_NEAR_MISS = 4


def hair_of(shapes: Collection[BaseGeometry]) -> float:
    usual_width = math.sqrt(median(shape.area for shape in shapes))
    return min(span(shapes) * SHARE_OF_MAP, usual_width * SHARE_OF_TERRITORY)


def find_borders(shapes: Mapping[str, BaseGeometry], around: Collection[str] | None = None) -> list[Pair]:
    """Every pair that shares a border, each in key order; with `around`, only those territories' pairs."""
    if len(shapes) < 2:
        return []
    keys, geometries = list(shapes), list(shapes.values())
    hair, tree = hair_of(geometries), shapely.STRtree(geometries)
    close: set[Pair] = set()
    for key in keys if around is None else [key for key in around if key in shapes]:
        for index in tree.query(shapes[key], predicate="dwithin", distance=hair):
            if (other := keys[index]) != key:
                close.add((min(key, other), max(key, other)))
    return sorted((one, other) for one, other in close if _adjoin(shapes[one], shapes[other], hair))


def _adjoin(one: BaseGeometry, other: BaseGeometry, hair: float) -> bool:
    if one.boundary.intersection(other.boundary).length > SHORTEST_SEAM * hair:
        return True
    return _runs_along(one, other, hair) or _runs_along(other, one, hair)


def _runs_along(one: BaseGeometry, other: BaseGeometry, hair: float) -> bool:
    """Past a corner, twice the reach takes in twice the length of outline. Along a side it adds little."""
    left, top, right, bottom = one.bounds
    nearby = other & shapely.box(left - 3 * hair, top - 3 * hair, right + 3 * hair, bottom + 3 * hair)
    near, farther = ((one.boundary & nearby.buffer(reach, quad_segs=4)).length for reach in (hair, 2 * hair))
    return bool(2 * near - farther > min(SHORTEST_NEAR_MISS * hair, one.length / 4))
