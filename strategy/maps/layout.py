"""Gives a shape to the regions that have none: a hexagon, near those of its neighbours."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

import numpy
from numpy.typing import NDArray
from shapely import Point, Polygon

Links = Mapping[str, Iterable[str]]
PIVOTS = 24
# Of the distance between two centres. The gap says that touching proves nothing: borders are drawn as lines.
RADIUS = 0.47
SPREAD = 1.15
ROW_HEIGHT = math.sqrt(3) / 2


def laid_out(
    keys: Sequence[str], links: Links, width: float, corner: tuple[float, float]
) -> dict[str, Polygon]:
    """Cells about `width` across, to the right of `corner` and below it."""
    if not keys:
        return {}
    free_cells = _Cells()
    centres = numpy.array([free_cells.take_near(x, y) for x, y in _positions(keys, links) * SPREAD])
    centres = (centres - centres.min(axis=0) + 0.6) * width + corner
    return {key: _hexagon(Point(centre), width * RADIUS) for key, centre in zip(keys, centres, strict=True)}


def _positions(keys: Sequence[str], links: Links) -> NDArray[numpy.float64]:
    """Pivot multidimensional scaling of the number of steps between regions. A step is about 1."""
    index = {key: number for number, key in enumerate(keys)}
    around = [[index[other] for other in links.get(key, ()) if other in index] for key in keys]
    columns = [_steps_from(0, around)]
    while len(columns) < min(PIVOTS, len(keys)):
        columns.append(_steps_from(int(numpy.min(columns, axis=0).argmax()), around))
    squares = numpy.array(columns).T ** 2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1, keepdims=True) + squares.mean()
    axes, weights, _ = numpy.linalg.svd(centred, full_matrices=False)
    points = numpy.zeros((len(keys), 2))
    points[:, : len(weights)] = axes[:, :2] * numpy.sqrt(weights[:2])
    points *= numpy.where(points[0] > 0, -1, 1)  # an axis may come out either way round
    lengths = [math.dist(points[one], points[other]) for one, near in enumerate(around) for other in near]
    step = float(numpy.mean(lengths)) if lengths else 0
    return (points / step if step > 1e-9 else points * 0).round(3)


def _steps_from(start: int, around: Sequence[Sequence[int]]) -> list[int]:
    steps, waiting = {start: 0}, deque([start])
    while waiting:
        here = waiting.popleft()
        for other in around[here]:
            if other not in steps:
                steps[other] = steps[here] + 1
                waiting.append(other)
    beyond = max(steps.values()) + 1
    return [steps.get(number, beyond) for number in range(len(around))]


class _Cells:
    def __init__(self) -> None:
        self.taken: set[tuple[int, int]] = set()
        # Each search goes on where the last one from the same cell stopped.
        self.searches: dict[tuple[int, int], Iterator[tuple[int, int]]] = {}

    def take_near(self, x: float, y: float) -> tuple[float, float]:
        row = round(y / ROW_HEIGHT)
        wanted = round(x - row / 2), row
        column, row = next(
            cell for cell in self.searches.setdefault(wanted, _spiral(*wanted)) if cell not in self.taken
        )
        self.taken.add((column, row))
        return column + row / 2, row * ROW_HEIGHT


def _spiral(column: int, row: int) -> Iterator[tuple[int, int]]:
    yield column, row
    for ring in count(1):
        column += 1
        for right, down in ((-1, 1), (-1, 0), (0, -1), (1, -1), (1, 0), (0, 1)):
            for _ in range(ring):
                yield column, row
                column, row = column + right, row + down


def _hexagon(centre: Point, radius: float) -> Polygon:
    angles = (math.tau * (side + 0.5) / 6 for side in range(6))
    return Polygon(
        [(centre.x + radius * math.cos(angle), centre.y + radius * math.sin(angle)) for angle in angles]
    )
