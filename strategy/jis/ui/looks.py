"""How each terrain is drawn: its look, its tint, and what is scattered over it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, cast, get_args
from zlib import crc32

from ..rules.catalogue import JisCatalogue
from ..rules.entries import Look, Terrain

TINTS: Mapping[Look, str] = {
    "plain": "#c3c77c",
    "forest": "#6f9150",
    "swamp": "#6f8a68",
    "hills": "#c9a05c",
    "mountains": "#9a8f7c",
    "desert": "#ecc66f",
    "snow": "#ffffff",
    "fields": "#d8bb55",
    "ruins": "#ab9c8c",
    "graves": "#857c94",
}
# For a terrain with no colour, whose look another already has.
SPARE_TINTS = ("#b5654a", "#7d6bb0", "#4f9a94", "#c9853f", "#b0608c", "#5f83b5")
# Drawings with their offsets from the middle of a square, the farthest first.
_SCATTERED: Mapping[Look, tuple[tuple[str, int, int], ...]] = {
    "plain": (("tuft", -14, -12), ("tuft", 15, -2), ("tuft", -6, 17)),
    "forest": (
        ("fir", -17, -16), ("tree", 1, -18), ("fir", 18, -13), ("tree", -9, -1), ("fir", 9, 2),
        ("fir", -19, 15), ("tree", 0, 18), ("tree", 19, 16),
    ),
    "swamp": (("pool", 9, -13), ("reeds", -15, -10), ("pool", -10, 14), ("reeds", 15, 13), ("tuft", 0, 2)),
    "hills": (("hill", -9, -10), ("hill", 10, 4), ("hill", -7, 18)),
    "desert": (("dune", -6, -13), ("dune", 7, 3), ("dune", -5, 18)),
    "snow": (("dune", -6, -14), ("fir", 15, -4), ("flake", -14, 3), ("dune", 4, 19)),
    "fields": (("furrows", -11, -11), ("furrows", 11, 13), ("sheaf", 16, -12), ("sheaf", -16, 15)),
    "ruins": (("columns", -8, -7), ("rubble", 11, 15), ("tuft", -16, 19)),
    "graves": (("grave", -14, -11), ("cross", 12, -12), ("cross", -9, 14), ("grave", 14, 13)),
}  # fmt: skip


class Style(NamedTuple):
    look: Look
    tint: str = ""


def noise(*seed: object) -> int:
    """A stable pseudo-random number from 0 to 99."""
    return crc32(repr(seed).encode()) // 7 % 100


def styles_of(catalogue: JisCatalogue) -> dict[str, Style]:
    """By symbol. No two terrains look alike unless the ORGA made them so."""
    styles: dict[str, Style] = {}
    for terrain in catalogue.terrains.values():
        look = _look_of(terrain)
        tints = (TINTS.get(look, ""), *SPARE_TINTS)
        free = (tint for tint in tints if Style(look, tint) not in styles.values())
        styles[terrain.symbol] = Style(look, terrain.colour or next(free, tints[0]))
    return styles


def _look_of(terrain: Terrain) -> Look:
    if terrain.look or terrain.key in get_args(Look):
        return terrain.look or cast(Look, terrain.key)
    return "mountains" if terrain.impassable else "harbour" if terrain.harbour else "plain"


def scattered(look: Look, x: int, y: int, detailed: bool) -> Iterator[tuple[str, int, int]]:
    """The drawings on one square, a little different on each."""
    drawings, mirror = _SCATTERED.get(look, ()), 1 if noise(x, y, 5) < 50 else -1
    if not detailed:
        yield from ((name, 0, 0) for name, _, _ in drawings[:1])
        return
    for index, (name, dx, dy) in enumerate(drawings):
        shift = noise(x, y, index, 4)
        yield name, mirror * dx + shift % 5 - 2, dy + shift // 5 % 5 - 2
