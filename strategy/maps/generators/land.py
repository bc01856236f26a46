"""The generator's geography: wavy cells, a coast, seas, and rivers that follow the borders."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

import numpy
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from akeras.workshop.geometry.shapes import Point, polygons_of

Side = tuple[Point, Point]
Pair = tuple[int, int]

# A cell is about this wide, whatever the size of the map.
CELL = 120
ASPECT = 1.45
SHARE_OF_SEA = 0.27
CELLS_PER_SEA = 3.5
RIVER_WIDTH = 20
SIDES_PER_STRETCH = 2


class Noise:
    """Smooth hills and hollows, from about −1 to 1: a sum of waves."""

    def __init__(self, random: Random, wavelength: float, waves: int = 7) -> None:
        self.waves = [
            (
                random.uniform(0, math.tau),
                math.tau / wavelength * random.uniform(0.7, 1.4),
                random.uniform(0, math.tau),
            )
            for _ in range(waves)
        ]

    def __call__(self, point: Point) -> float:
        return float(self.over(numpy.array([point]))[0])

    def over(self, points: NDArray[numpy.float64]) -> NDArray[numpy.float64]:
        heights = [
            numpy.sin(points @ (math.cos(angle), math.sin(angle)) * pitch + phase)
            for angle, pitch, phase in self.waves
        ]
        return numpy.asarray(numpy.sum(heights, axis=0) / math.sqrt(len(heights)), dtype=numpy.float64)


@dataclass
class Geography:
    """Areas by number: the lands first, then the seas, then the river's stretches from its mouth."""

    width: int
    height: int
    shapes: list[BaseGeometry] = field(default_factory=list)
    lands: range = range(0)
    seas: range = range(0)
    stretches: range = range(0)
    borders: dict[Pair, str] = field(default_factory=dict)

    def around(self, area: int) -> list[int]:
        return [one + other - area for one, other in self.borders if area in (one, other)]

    def position(self, area: int) -> Point:
        """From 0 to 1, eastward and southward."""
        centre = self.shapes[area].centroid
        return centre.x / self.width, centre.y / self.height


def generate_geography(random: Random, territories: int) -> Geography:
    """About that many areas."""
    count = round(territories * 0.96 / (1 - SHARE_OF_SEA + SHARE_OF_SEA / CELLS_PER_SEA))
    height = round(CELL * math.sqrt(count / ASPECT))
    geography = Geography(round(height * ASPECT), height)
    cells = _cells(random, count, geography)
    sides = _shared_sides(cells)
    wet = _place_ocean(random, cells, sides, geography)
    dry = [cell for cell in range(count) if cell not in wet]
    seas = _group_seas(cells, sorted(wet), sides.values())
    areas = [*([cell] for cell in dry), *seas]
    area_of_cell = {cell: area for area, members in enumerate(areas) for cell in members}
    geography.lands, geography.seas = range(len(dry)), range(len(dry), len(areas))
    between = {side: _pair(area_of_cell[one], area_of_cell[other]) for side, (one, other) in sides.items()}
    # A side of a few units would be a border that nobody can see.
    geography.borders = {
        pair: "land" for side, pair in between.items() if pair[0] != pair[1] and math.dist(*side) > CELL / 12
    }
    warp = _Warp(random, geography)
    geography.shapes = [warp(shapely.union_all([cells[cell] for cell in members])) for members in areas]
    _add_rivers(random, geography, between, warp)
    geography.shapes = [_largest(shapely.set_precision(shape.simplify(0), 1)) for shape in geography.shapes]
    return geography


def _pair(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)


def _largest(shape: BaseGeometry) -> Polygon:
    return max(polygons_of(shape), key=lambda part: part.area)


def _cells(random: Random, count: int, geography: Geography) -> list[BaseGeometry]:
    """Voronoi cells, evened out by Lloyd's relaxation."""
    frame = shapely.box(0, 0, geography.width, geography.height)
    sites = [
        shapely.Point(random.uniform(0, geography.width), random.uniform(0, geography.height))
        for _ in range(count)
    ]
    for _ in range(7):
        diagram = shapely.voronoi_polygons(shapely.MultiPoint(sites), extend_to=frame, ordered=True)
        cells = [cell & frame for cell in diagram.geoms]
        sites = [cell.centroid for cell in cells]
    return [shapely.set_precision(cell, 1) for cell in cells]


def _shared_sides(cells: Sequence[BaseGeometry]) -> dict[Side, Pair]:
    owners: dict[Side, list[int]] = {}
    for index, cell in enumerate(cells):
        for one, other in pairwise((x, y) for x, y in shapely.get_coordinates(cell).tolist()):
            owners.setdefault((min(one, other), max(one, other)), []).append(index)
    return {side: (both[0], both[1]) for side, both in sorted(owners.items()) if len(both) == 2}


def _neighbours(pairs: Iterable[Pair]) -> dict[int, set[int]]:
    around: dict[int, set[int]] = {}
    for one, other in pairs:
        around.setdefault(one, set()).add(other)
        around.setdefault(other, set()).add(one)
    return around


def reached(start: int, pairs: Iterable[Pair], allowed: set[int]) -> set[int]:
    around, found, waiting = _neighbours(pairs), {start}, [start]
    while waiting:
        fresh = (around.get(waiting.pop(), set()) & allowed) - found
        found |= fresh
        waiting += fresh
    return found


def _place_ocean(
    random: Random, cells: Sequence[BaseGeometry], sides: dict[Side, Pair], geography: Geography
) -> set[int]:
    """One ocean, which comes in from the west and digs a gulf. Whatever it cuts off sinks too."""
    noise, gulf = Noise(random, geography.height * 0.55), random.uniform(0.42, 0.55)

    def altitude(cell: int) -> float:
        centre = cells[cell].centroid
        x, y = centre.x / geography.width, centre.y / geography.height
        return x - 0.3 * math.exp(-(((y - gulf) / 0.13) ** 2)) - 0.14 * y + 0.06 * noise((centre.x, centre.y))

    everything = set(range(len(cells)))
    pairs = [pair for side, pair in sides.items() if math.dist(*side) > CELL / 12]
    ranked = sorted(everything, key=altitude)
    wet = reached(ranked[0], pairs, set(ranked[: round(len(cells) * SHARE_OF_SEA)]))
    return everything - reached(ranked[-1], pairs, everything - wet)


def _group_seas(cells: Sequence[BaseGeometry], wet: list[int], pairs: Iterable[Pair]) -> list[list[int]]:
    """Seas of a few cells each, grown from sites far apart."""
    around, sites = _neighbours(pairs), wet[:1]
    while len(sites) < len(wet) / CELLS_PER_SEA:
        sites.append(
            max(
                wet,
                key=lambda cell: min(cells[cell].centroid.distance(cells[site].centroid) for site in sites),
            )
        )
    seas, left = [[site] for site in sites], set(wet) - set(sites)
    while left:
        growing = [sea for sea in seas if any(around[cell] & left for cell in sea)]
        if not growing:
            seas.append([min(left)])
            left.remove(min(left))
            continue
        sea = min(growing, key=len)
        shore = sorted({other for cell in sea for other in around[cell] & left})
        sea.append(min(shore, key=lambda cell: cells[cell].centroid.distance(cells[sea[0]].centroid)))
        left.remove(sea[-1])
    return seas


class _Warp:
    """Bends every line by where it is, so that neighbours still fit. The frame stays straight."""

    def __init__(self, random: Random, geography: Geography) -> None:
        self.size = numpy.array([geography.width, geography.height])
        octaves = ((CELL * 2.4, 11), (CELL * 0.75, 4.2), (CELL * 0.27, 1.7))
        self.waves = [(Noise(random, length), Noise(random, length), height) for length, height in octaves]

    def __call__(self, shape: BaseGeometry) -> BaseGeometry:
        bent = shapely.transform(shapely.segmentize(shape, 9.01), self._bend)
        return bent if bent.is_valid else shapely.make_valid(bent)

    def _bend(self, points: NDArray[numpy.float64]) -> NDArray[numpy.float64]:
        shift = sum(
            numpy.column_stack([x.over(points), y.over(points)]) * height for x, y, height in self.waves
        )
        freedom = numpy.clip(numpy.minimum(points, self.size - points) / (CELL / 2), 0, 1)
        return numpy.asarray(points + shift * freedom, dtype=numpy.float64)


def _add_rivers(random: Random, geography: Geography, between: dict[Side, Pair], warp: _Warp) -> None:
    """A navigable river from the head of the gulf, and lesser ones that are only borders."""
    inland = {side: pair for side, pair in between.items() if pair[1] in geography.lands}
    corners = {corner for side in inland for corner in side}
    shore = {corner for side, pair in between.items() if pair[1] in geography.seas for corner in side}
    mouths = sorted(shore & corners)
    taken = set(shore)
    geography.stretches = range(len(geography.shapes), len(geography.shapes))
    for number in range(max(2, len(geography.lands) // 28)):
        free = [
            mouth
            for mouth in mouths
            if all(math.dist(mouth, corner) > CELL * 1.5 for corner in taken - shore)
        ]
        if not free:
            break
        mouth = random.choice(free) if number else free[-1]
        bearing = random.uniform(-0.5, 0.5) if number else random.uniform(-0.75, -0.45)
        length = geography.height * (0.3 if number else 0.62)
        goal = mouth[0] + length * math.cos(bearing), mouth[1] + length * math.sin(bearing)
        course = _course(mouth, goal, inland, taken)
        taken |= set(course)
        banks = [inland[min(one, other), max(one, other)] for one, other in pairwise(course)]
        for index, pair in enumerate(pair for pair in banks if pair in geography.borders):
            geography.borders[pair] = "bridge" if index % 3 == 1 else "river"
        if not number and len(course) > 1:
            sea = next(
                pair[1] for side, pair in between.items() if mouth in side and pair[1] in geography.seas
            )
            _widen(geography, course[: max(2, len(course) * 2 // 3 + 1)], banks, sea, warp)


def _course(mouth: Point, goal: Point, sides: Iterable[Side], taken: set[Point]) -> list[Point]:
    """The shortest way along borders to the corner nearest the goal."""
    around: dict[Point, list[Point]] = {}
    for one, other in sides:
        around.setdefault(one, []).append(other)
        around.setdefault(other, []).append(one)
    ways, waiting = {mouth: [mouth]}, deque([mouth])
    while waiting:
        here = waiting.popleft()
        for corner in around[here]:
            if corner not in ways and corner not in taken:
                ways[corner] = [*ways[here], corner]
                waiting.append(corner)
    return ways[min(ways, key=lambda corner: math.dist(corner, goal))]


def _widen(geography: Geography, course: list[Point], banks: list[Pair], sea: int, warp: _Warp) -> None:
    """Carves stretches that galleys can sail out of the land on both banks."""
    shapes, downstream = geography.shapes, sea
    starts = range(0, max(1, len(course) - 2), SIDES_PER_STRETCH)
    for start, end in pairwise([*starts, len(course) - 1]):
        width = RIVER_WIDTH * (1.25 - 0.55 * start / len(course))
        channel = warp(LineString(course[start : end + 1])).buffer(width / 2, quad_segs=3)
        touched = [land for land in geography.lands if shapes[land].intersects(channel)]
        shapes.append(_largest(channel & shapely.union_all([shapes[land].buffer(0.01) for land in touched])))
        for land in touched:
            shapes[land] = _largest(shapes[land] - channel)
        stretch = len(shapes) - 1
        for area in {downstream, *(land for pair in banks[start:end] for land in pair)}:
            geography.borders[area, stretch] = "land"
        downstream = stretch
    geography.stretches = range(geography.seas.stop, len(shapes))
