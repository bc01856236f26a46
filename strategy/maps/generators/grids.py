"""Grids drawn from a seed: the same seed and size give the same one."""

from itertools import pairwise
from random import Random

from akeras.engine.drawings import as_drawing
from battles.empire.rules import constants as field
from strategy.jis.rules import constants as land

Rows = list[list[str]]


def countryside(seed: int, columns: int, rows: int) -> str:
    """For the JIS: a southern coast with two ports, a river, and roads that join every settlement."""
    chance, cells = Random(seed), [[land.WILD] * columns for _ in range(rows)]
    for _ in range(columns * rows // 60):
        _blot(cells, chance, land.CLOSED, chance.randrange(columns), chance.randrange(2), 3)
    cells[-1] = [land.CLOSED] * columns
    for x, y in _meander(chance, columns // 2, (columns // 3, 2 * columns // 3), rows - 1):
        cells[y][x] = land.RIVER
    ports = [
        (chance.randrange(columns // 3), rows - 2),
        (columns - 1 - chance.randrange(columns // 4), rows - 2),
    ]
    dry = [(x, y) for y in range(2, rows - 3) for x in range(columns) if cells[y][x] == land.WILD]
    villages = sorted(chance.sample(dry, min(len(dry), 2 + columns * rows // 150)))
    stops = [ports[0], *villages, ports[1]]
    for (x, y), (to_x, to_y) in pairwise(stops):
        bend = min(y, to_y)
        way = [(x, step) for step in range(bend, y + 1)] + [(to_x, step) for step in range(bend, to_y + 1)]
        for at_x, at_y in way + [(step, bend) for step in range(min(x, to_x), max(x, to_x) + 1)]:
            cells[at_y][at_x] = land.ROAD
    for symbol, sites in ((land.VILLAGE, villages), (land.PORT, ports)):
        for x, y in sites:
            cells[y][x] = symbol
    return as_drawing(cells)


def battlefield(seed: int, columns: int, rows: int) -> str:
    """For Tactique: woods, hills and villages between the two edges, and at times a bridged stream."""
    chance, cells = Random(seed), [[field.OPEN] * columns for _ in range(rows)]
    features = [(field.WOOD, 3), (field.HILL, 2), (field.VILLAGE, 1)]
    for symbol, size in features * max(1, columns * rows // 50):
        _blot(cells, chance, symbol, chance.randrange(columns), chance.randrange(2, rows - 2), size)
    if chance.random() < 0.4:
        cells[rows // 2] = [field.BRIDGE if (x + seed) % 4 == 0 else field.WATER for x in range(columns)]
    return as_drawing(cells)


def _blot(cells: Rows, chance: Random, symbol: str, x: int, y: int, size: int) -> None:
    for _ in range(size):
        if 0 <= y < len(cells) and 0 <= x < len(cells[y]):
            cells[y][x] = symbol
        dx, dy = chance.choice([(1, 0), (-1, 0), (0, -1)])
        x, y = x + dx, y + dy


def _meander(chance: Random, x: int, banks: tuple[int, int], length: int) -> list[tuple[int, int]]:
    course = []
    for y in range(length):
        course.append((x, y))
        if y % 2:
            x = min(max(x + chance.choice([-1, 0, 1]), banks[0]), banks[1])
            course.append((x, y))
    return course
