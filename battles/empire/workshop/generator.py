"""Generates a battlefield. The same seed and size give the same one."""

from random import Random

from akeras.engine.drawings import as_drawing
from akeras.workshop.geometry.patches import paint_patch

from ..rules import constants as field


def battlefield(seed: int, columns: int, rows: int) -> str:
    """Woods, hills and villages between the two edges, and at times a bridged stream."""
    random, cells = Random(seed), [[field.OPEN] * columns for _ in range(rows)]
    features = [(field.WOOD, 3), (field.HILL, 2), (field.VILLAGE, 1)]
    for symbol, size in features * max(1, columns * rows // 50):
        paint_patch(cells, random, symbol, random.randrange(columns), random.randrange(2, rows - 2), size)
    if random.random() < 0.4:
        cells[rows // 2] = [field.BRIDGE if (x + seed) % 4 == 0 else field.WATER for x in range(columns)]
    return as_drawing(cells)
