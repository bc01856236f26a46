"""The cells of Azgaar's Fantasy Map Generator, merged into territories of a size that can be played."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from statistics import mean

import shapely
from shapely.geometry.base import BaseGeometry

from akeras.engine.documents import Document
from akeras.engine.text import say

from ..geometry.neighbours import find_borders
from ..geometry.shapes import area_of
from .job import ImportJob
from .regions import Region, RegionLegend

WATERS = ("ocean", "lake", "sea")
# In provinces. Nobody lives in the wild, and ships go far.
WILD_SIZE, SEA_SIZE = 1.5, 4
FEWEST_SHARES, MOST_SHARES = 30, 300

Links = Mapping[int, Sequence[int]]


@dataclass(frozen=True)
class Cell:
    properties: Document
    shape: BaseGeometry

    @property
    def is_water(self) -> bool:
        return self.properties.get("type") in WATERS

    def number(self, name: str) -> int:
        value = self.properties.get(name)
        return value if isinstance(value, int) else 0


def is_export(records: Sequence[Document]) -> bool:
    return all(
        isinstance(record.get("province"), int) and isinstance(record.get("state"), int) and "type" in record
        for record in records
    ) and not any(record.get("name") for record in records)


def regions_of(
    surfaces: Sequence[tuple[Document, BaseGeometry]], job: ImportJob, legend: RegionLegend
) -> list[Region]:
    cells = [Cell(*surface) for surface in surfaces]
    # A map made without provinces still has its states.
    division = "province" if any(cell.number("province") for cell in cells) else "state"
    provinces: dict[int, list[Cell]] = {}
    rest: dict[bool, list[Cell]] = {False: [], True: []}
    for cell in cells:
        if cell.number(division) and not cell.is_water:
            provinces.setdefault(cell.number(division), []).append(cell)
        else:
            rest[cell.is_water].append(cell)
    regions = [
        Region(str(say("Province {number}", number=number)), _union(members), deepcopy(legend.province))
        for number, members in sorted(provinces.items())
    ]
    whole = sum(cell.shape.area for cell in cells)
    usual = mean(region.shape.area for region in regions) if regions else whole
    share = min(max(usual, whole / MOST_SHARES), whole / FEWEST_SHARES)
    for number, members in enumerate(_cut(rest[False], share * WILD_SIZE), 1):
        fields = {**deepcopy(legend.wilderness), "terrain": _terrain(members, legend)}
        regions.append(Region(str(say("Wild land {number}", number=number)), _union(members), fields))
    for number, members in enumerate(_cut(rest[True], share * SEA_SIZE), 1):
        regions.append(Region(str(say("Sea {number}", number=number)), _union(members), deepcopy(legend.sea)))
    merged = say(
        "An export of Azgaar's generator: {cells} cells make {provinces} provinces, wild land and seas."
    )
    job.remarks.append(merged(cells=len(cells), provinces=len(provinces)))
    return regions


def _union(cells: Sequence[Cell]) -> BaseGeometry:
    return area_of(shapely.union_all([cell.shape for cell in cells]))


def _terrain(cells: Sequence[Cell], legend: RegionLegend) -> str:
    terrains = Counter(legend.biomes.get(cell.number("biome"), legend.other_biomes) for cell in cells)
    return terrains.most_common(1)[0][0]


def _cut(cells: Sequence[Cell], size: float) -> Iterator[list[Cell]]:
    """Each connected stretch, in compact pieces of about this size."""
    links: dict[int, list[int]] = {index: [] for index in range(len(cells))}
    for one, other in find_borders({str(index): cell.shape for index, cell in enumerate(cells)}):
        links[int(one)].append(int(other))
        links[int(other)].append(int(one))
    centres = [(cell.shape.centroid.x, cell.shape.centroid.y) for cell in cells]
    left = set(links)
    while left:
        stretch = _grow([min(left)], links, centres)[0]
        left -= set(stretch)
        count = min(len(stretch), max(1, round(sum(cells[index].shape.area for index in stretch) / size)))
        pieces = _grow(_far_apart(stretch, count, centres), links, centres)
        for _ in range(3):
            pieces = _grow([_middle(piece, centres) for piece in pieces], links, centres)
        yield from ([cells[index] for index in piece] for piece in pieces)


def _far_apart(stretch: Sequence[int], count: int, centres: Sequence[Sequence[float]]) -> list[int]:
    seeds, distances = [stretch[0]], dict.fromkeys(stretch, math.inf)
    while len(seeds) < count:
        for index in stretch:
            distances[index] = min(distances[index], math.dist(centres[index], centres[seeds[-1]]))
        seeds.append(max(stretch, key=distances.__getitem__))
    return seeds


def _middle(piece: Sequence[int], centres: Sequence[Sequence[float]]) -> int:
    centre = [sum(centres[index][axis] for index in piece) / len(piece) for axis in (0, 1)]
    return min(piece, key=lambda index: math.dist(centres[index], centre))


def _grow(seeds: Sequence[int], links: Links, centres: Sequence[Sequence[float]]) -> list[list[int]]:
    """Every cell joins the seed that reaches it first, so each piece is in one part."""
    pieces: dict[int, list[int]] = {seed: [] for seed in seeds}
    frontier, taken = sorted((0.0, seed, seed) for seed in pieces), set()
    while frontier:
        distance, index, seed = heapq.heappop(frontier)
        if index not in taken:
            taken.add(index)
            pieces[seed].append(index)
            for other in links[index]:
                heapq.heappush(frontier, (distance + math.dist(centres[index], centres[other]), other, seed))
    return list(pieces.values())
