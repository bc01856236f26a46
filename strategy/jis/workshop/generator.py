"""Generates a map. The same seed and size give the same map."""

from itertools import pairwise
from random import Random

from akeras.engine.drawings import as_drawing
from akeras.workshop.geometry.patches import paint_patch

# The rulebook's symbols.
WILD, ROAD, RIVER, PORT, VILLAGE, CLOSED = ".=~PV#"


def countryside(seed: int, columns: int, rows: int) -> str:
    """A southern coast with two ports, a river, and roads that join every settlement."""
    random, cells = Random(seed), [[WILD] * columns for _ in range(rows)]
    for _ in range(columns * rows // 60):
        paint_patch(cells, random, CLOSED, random.randrange(columns), random.randrange(2), 3)
    cells[-1] = [CLOSED] * columns
    for x, y in _river_course(random, columns // 2, (columns // 3, 2 * columns // 3), rows - 1):
        cells[y][x] = RIVER
    ports = [
        (random.randrange(columns // 3), rows - 2),
        (columns - 1 - random.randrange(columns // 4), rows - 2),
    ]
    dry = [(x, y) for y in range(2, rows - 3) for x in range(columns) if cells[y][x] == WILD]
    villages = sorted(random.sample(dry, min(len(dry), 2 + columns * rows // 150)))
    stops = [ports[0], *villages, ports[1]]
    for (x, y), (to_x, to_y) in pairwise(stops):
        bend = min(y, to_y)
        way = [(x, step) for step in range(bend, y + 1)] + [(to_x, step) for step in range(bend, to_y + 1)]
        for at_x, at_y in way + [(step, bend) for step in range(min(x, to_x), max(x, to_x) + 1)]:
            cells[at_y][at_x] = ROAD
    for symbol, sites in ((VILLAGE, villages), (PORT, ports)):
        for x, y in sites:
            cells[y][x] = symbol
    return as_drawing(cells)


def _river_course(random: Random, x: int, banks: tuple[int, int], length: int) -> list[tuple[int, int]]:
    course = []
    for y in range(length):
        course.append((x, y))
        if y % 2:
            x = min(max(x + random.choice([-1, 0, 1]), banks[0]), banks[1])
            course.append((x, y))
    return course
