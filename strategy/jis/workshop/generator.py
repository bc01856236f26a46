"""Generates a map. The same seed and size give the same map."""

from heapq import nsmallest
from itertools import pairwise
from math import dist
from random import Random

from akeras.engine.drawings import as_drawing
from akeras.engine.geometry import read_grid
from akeras.workshop.geometry.patches import paint_patch

from ..rules.catalogue import JisCatalogue
from ..rules.entries import Look

# The rulebook's symbols.
WILD, ROAD, RIVER, PORT, VILLAGE, CLOSED = ".=~PV#"
LOOKS: dict[str, Look] = {
    WILD: "woods",
    ROAD: "road",
    RIVER: "river",
    PORT: "harbour",
    VILLAGE: "village",
    CLOSED: "sea_or_peaks",
}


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


def in_catalogue(drawing: str, catalogue: JisCatalogue, ground: str, seed: int) -> str:
    """Redraws a generated map with the terrains that have its looks, and adds patches of the others."""
    terrains = catalogue.terrains.values()
    symbols = {
        old: next((each.symbol for each in terrains if each.look == look), ground)
        for old, look in LOOKS.items()
    }
    random, rows = Random(seed), read_grid(drawing).rows
    cells = [[symbols[old] for old in row] for row in rows]
    wilds = [(x, y) for y, row in enumerate(rows) for x, old in enumerate(row) if old == WILD]
    # Closed land could cut the map in two, and a secret is the ORGA's to place.
    others = [
        each
        for each in terrains
        if each.symbol not in symbols.values() and not (each.impassable or each.hidden)
    ]
    for terrain in others * min(8, 1 + len(wilds) // 100) if wilds else ():
        middle = random.choice(wilds)
        size = 1 if terrain.harbour else min(5, 1 + len(wilds) // (6 * len(others)))
        for x, y in nsmallest(size, wilds, key=lambda cell: dist(cell, middle) + random.random()):
            cells[y][x] = terrain.symbol
    return as_drawing(cells)


def _river_course(random: Random, x: int, banks: tuple[int, int], length: int) -> list[tuple[int, int]]:
    course = []
    for y in range(length):
        course.append((x, y))
        if y % 2:
            x = min(max(x + random.choice([-1, 0, 1]), banks[0]), banks[1])
            course.append((x, y))
    return course
