"""The colours of a painted sheet, and the key that people draw beside their map."""

import re
from collections.abc import Callable, Collection
from colorsys import rgb_to_hls

from akeras.engine.text import Text, say

from .cells import Position, Rows, Sheet

TerrainOf = Callable[[str], str | None]
# Each up to this hue, in degrees.
SHADES = (
    (15, say("red")),
    (45, say("orange or brown")),
    (70, say("yellow")),
    (170, say("green")),
    (255, say("blue")),
    (335, say("purple or pink")),
    (361, say("red")),
)


def is_colour(cell: str) -> bool:
    return bool(re.fullmatch("#[0-9a-f]{6}", cell))


def shade_of(colour: str) -> Text:
    hue, light, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    if saturation < 0.12:
        return say("black") if light < 0.15 else say("grey")
    return next(shade for limit, shade in SHADES if hue * 360 < limit)


def with_colours(sheet: Sheet, terrain_of: TerrainOf) -> tuple[Rows, dict[str, str], list[str]]:
    """Its rows, where a cell with no text holds its colour; the key's terrains; the texts left out."""
    texts = {(y, x): cell for y, row in enumerate(sheet.rows) for x, cell in enumerate(row) if cell}
    painted = {at: colour for at, colour in sheet.colours.items() if at not in texts}
    key: dict[str, str] = {}
    left_out: list[str] = []
    if len(painted) <= len(texts):
        # A map in words: the colour of its title or of its rulers is no terrain.
        trim = {sheet.colours.get(at) for at, text in texts.items() if not terrain_of(text)}
        inside = _surrounds([at for at, text in texts.items() if terrain_of(text)], 0)
        painted = {at: colour for at, colour in painted.items() if colour not in trim or inside(at)}
    if not painted:
        return sheet.rows, key, left_out
    samples = {(y, x) for y, x in painted if (y, x + 1) in texts and (y, x + 1) not in sheet.colours}
    if len(body := painted.keys() - samples) > len(texts) / 2:
        near = _surrounds(body, 1)
        for y, x in sorted(at for at in samples if not near(at)):
            colour, label = painted.pop((y, x)), texts.pop((y, x + 1))
            left_out.append(label)
            if terrain := terrain_of(label):
                key[colour] = terrain
        for at in sorted(at for at in texts if not near(at) and len(texts[at]) > 3):
            if (terrain := terrain_of(texts[at])) and sheet.colours.get(at) not in painted.values():
                continue  # a port or a village, out in the blank
            left_out.append(texts.pop(at))
            if terrain:
                key[sheet.colours[at]] = terrain
    redrawn = Sheet()
    for at, cell in (texts | painted).items():
        redrawn.write(*at, cell)
    return redrawn.rows, key, left_out


def _surrounds(cells: Collection[Position], margin: int) -> Callable[[Position], bool]:
    spans = [range(min(axis) - margin, max(axis) + margin + 1) for axis in zip(*cells, strict=True)]
    return lambda at: bool(spans) and at[0] in spans[0] and at[1] in spans[1]
