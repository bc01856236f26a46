"""From named shapes to a campaign file's `territories` and `borders`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import shapely
from shapely.geometry.base import BaseGeometry

from akeras.engine.acts import key_for
from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import listed, say

from ..neighbours import find_borders, hair_of
from ..shapes import MOST_TERRITORIES, Point, area_of, as_outline, fitted
from .reading import LONGEST_NAME, Reading

# More corners than this in all, and a phone pans the map in jerks.
MOST_CORNERS = 150_000


@dataclass(frozen=True)
class Region:
    name: str
    shape: BaseGeometry
    fields: Document = field(default_factory=dict)


def check_count(count: int) -> None:
    if count > MOST_TERRITORIES:
        problem = say("The file has {count} shapes, and a map at most {most} territories.")
        raise Malformed(problem(count=count, most=MOST_TERRITORIES))


def territory_key(name: str, taken: set[str]) -> str:
    """A name in another alphabet still gets a key."""
    return key_for(plain(name) if any(c.isascii() and c.isalnum() for c in plain(name)) else "land", taken)


def as_map(regions: Sequence[Region], reading: Reading, stretch: Point = (1, 1)) -> Document:
    check_count(len(regions))
    names = [
        region.name[:LONGEST_NAME] or str(say("Territory {number}", number=number))
        for number, region in enumerate(regions, 1)
    ]
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        reading.remarks.append(say("Several territories share a name: {names}.", names=listed(repeated[:8])))
    shapes = dict(zip(_keys(names), fitted([region.shape for region in regions], stretch), strict=True))
    borders = find_borders(shapes)
    territories = {}
    for key, name, region, shape in zip(shapes, names, regions, _lightened([*shapes.values()]), strict=True):
        if not (outline := as_outline(shape)):
            raise Malformed(say("This shape is too small to be seen beside the others."), name)
        territories[key] = {"name": name, **region.fields, "shape": outline}
    return {"territories": territories, "borders": [list(pair) for pair in borders]}


def _keys(names: Sequence[str]) -> list[str]:
    keys: list[str] = []
    taken: set[str] = set()
    seen: Counter[str] = Counter()
    for name in names:
        stem = territory_key(name, set())
        seen[stem] += 1
        keys.append(key_for(stem if seen[stem] == 1 else f"{stem[:33]} {seen[stem]}", taken))
        taken.add(keys[-1])
    return keys


def _lightened(shapes: list[BaseGeometry]) -> list[BaseGeometry]:
    """Fewer corners, each border moving by less than a hair."""
    if shapely.get_num_coordinates(shapes).sum() <= MOST_CORNERS:
        return shapes
    tolerance = hair_of(shapes) / 2
    if shapely.coverage_is_valid(shapes):
        return list(map(area_of, shapely.coverage_simplify(shapes, 2 * tolerance)))
    return [area_of(shape.simplify(tolerance)) for shape in shapes]
