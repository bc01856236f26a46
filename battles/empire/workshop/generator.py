"""Generates a battlefield. The same seed and size give the same one."""

from random import Random

from akeras.engine.drawings import as_drawing
from akeras.workshop.geometry.patches import paint_patch

from ..rules.catalogue import EmpireCatalogue

# The hexes in a patch of each look. Any other makes small patches.
PATCHES = {"wood": 3, "hill": 2, "village": 1, "ruins": 1, "redoubt": 1}
MOST_FEATURES = 6
LINES = ("water", "bridge", "road")


def battlefield(catalogue: EmpireCatalogue, seed: int, columns: int, rows: int) -> str:
    """Patches of the catalogue's terrains between the two edges, and at times a bridged stream."""
    ground, random = catalogue.plain_ground, Random(seed)
    cells = [[ground.symbol] * columns for _ in range(rows)]
    terrains = [each for each in catalogue.terrains.values() if each is not ground and not each.hidden]
    features = [(each.symbol, PATCHES.get(each.look, 2)) for each in terrains if each.look not in LINES]
    features = sorted(features, key=lambda feature: -feature[1])
    features = random.sample(features, MOST_FEATURES) if len(features) > MOST_FEATURES else features
    for symbol, size in features * max(1, columns * rows // 50):
        paint_patch(cells, random, symbol, random.randrange(columns), random.randrange(2, rows - 2), size)
    by_look = {each.look: each.symbol for each in reversed(terrains)}
    if "water" in by_look and random.random() < 0.4:
        crossing = by_look.get("bridge", ground.symbol)
        cells[rows // 2] = [crossing if (x + seed) % 4 == 0 else by_look["water"] for x in range(columns)]
    return as_drawing(cells)
