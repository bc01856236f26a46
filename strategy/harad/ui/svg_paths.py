"""Writes SVG paths in whole, relative steps, which are a third of the size of absolute coordinates."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry


def line_through(points: Iterable[Sequence[float]]) -> str:
    corners = [(round(x), round(y)) for x, y in points]
    if not corners:
        return ""
    steps = [
        f"{x - last_x} {y - last_y}"
        for (last_x, last_y), (x, y) in pairwise(corners)
        if (x, y) != (last_x, last_y)
    ]
    return f"M{corners[0][0]} {corners[0][1]}l{' '.join(steps) or '0 0'}".replace(" -", "-")


def path_of(geometry: BaseGeometry) -> str:
    return "".join(
        line_through(shapely.get_coordinates(line).tolist()) + ("z" if line.is_closed else "")
        for line in lines_of(geometry)
    )


def lines_of(geometry: BaseGeometry) -> Iterator[LineString]:
    if geometry.is_empty:
        return
    if isinstance(geometry, Polygon):
        yield from (geometry.exterior, *geometry.interiors)
    elif isinstance(geometry, LineString):
        yield geometry
    else:
        for part in getattr(geometry, "geoms", ()):
            yield from lines_of(part)
