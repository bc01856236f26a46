"""From named shapes to a campaign file's `territories` and `borders`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2s

import shapely
from shapely.geometry.base import BaseGeometry

from akeras.engine.documents import Document
from akeras.engine.order_context import key_for
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import say

from ..geometry.neighbours import border_tolerance, find_borders
from ..geometry.shapes import MAP_SIZE, MOST_TERRITORIES, Point, area_of, as_outline, fitted, span
from .job import LONGEST_NAME, WIDEST_GAP, Candidate, ImportJob, short_list
from .map_warnings import warn_about_map

# More corners than this in all, and a phone pans the map in jerks.
MOST_CORNERS = 150_000


@dataclass(frozen=True)
class Region:
    name: str
    shape: BaseGeometry
    fields: Document = field(default_factory=dict)
    # How far its stroke reaches beyond its shape.
    margin: float = 0
    is_backdrop: bool = False


@dataclass(frozen=True)
class RegionLegend:
    """What a game lets an imported map say about a territory, beside its name and shape."""

    # The fields that a GeoJSON property may set, each with the value that each plain word stands for.
    choices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # The fields of the three sorts of territory made from an export of Azgaar's generator.
    province: Document = field(default_factory=dict)
    wilderness: Document = field(default_factory=dict)
    sea: Document = field(default_factory=dict)
    # The terrain of wilderness, by Azgaar's biome number.
    biomes: Mapping[int, str] = field(default_factory=dict)
    other_biomes: str = ""


def check_count(count: int) -> None:
    if count > MOST_TERRITORIES:
        problem = say("The file has {count} shapes, and a map at most {most} territories.")
        raise Malformed(problem(count=count, most=MOST_TERRITORIES))


def territory_key(name: str, taken: set[str]) -> str:
    """A name in another alphabet still gets a key."""
    return key_for(plain(name) if any(c.isascii() and c.isalnum() for c in plain(name)) else "land", taken)


def as_map(regions: Sequence[Region], job: ImportJob, stretch: Point = (1, 1)) -> Document:
    check_count(len(regions))
    names = [
        region.name[:LONGEST_NAME]
        or str(say("Backdrop") if region.is_backdrop else say("Territory {number}", number=number))
        for number, region in enumerate(regions, 1)
    ]
    keys = _keys(names)
    kept = _kept_shapes(regions, keys, names, job)
    frame = [region.shape for region, wanted in zip(regions, kept, strict=True) if wanted]
    placed = fitted([region.shape for region in regions], stretch, frame)
    kinds = [region.fields.get("kind", "") for region in regions]
    job.candidates = [Candidate(*each) for each in zip(keys, names, placed, kept, kinds, strict=True)]
    job.gap = _gap(job)
    if not frame:
        raise Malformed(say("Every shape is left out. Keep at least one."))
    by_key, name_of = dict(zip(keys, regions, strict=True)), dict(zip(keys, names, strict=True))
    shapes = {each.key: each.shape for each in job.candidates if each.kept}
    if backdrops := [name_of[key] for key in keys if by_key[key].is_backdrop and key not in shapes]:
        job.remarks.append(say("Left out as a backdrop: {names}.", names=short_list(backdrops)))
    if repeated := [name for name, count in Counter(map(name_of.__getitem__, shapes)).items() if count > 1]:
        job.remarks.append(say("Several territories share a name: {names}.", names=short_list(repeated)))
    territories = {}
    for key, shape in zip(shapes, _simplified([*shapes.values()]), strict=True):
        if not (outline := as_outline(shape)):
            raise Malformed(say("This shape is too small to be seen beside the others."), name_of[key])
        territories[key] = {"name": name_of[key], **by_key[key].fields, "shape": outline}
    scale = MAP_SIZE / span(frame)
    margins = {key: by_key[key].margin * scale for key in shapes}
    job.borders = find_borders(shapes, margins=margins, gap=job.gap / 100 * MAP_SIZE)
    warn_about_map(shapes, name_of, job)
    return {"territories": territories, "borders": [list(pair) for pair in job.borders]}


def _kept_shapes(
    regions: Sequence[Region], keys: Sequence[str], names: Sequence[str], job: ImportJob
) -> list[bool]:
    """The page sends a tick for each shape of the list that it showed. The command names the exceptions."""
    listing = [(key, region.shape.bounds) for key, region in zip(keys, regions, strict=True)]
    job.candidates_digest = blake2s(repr(listing).encode()).hexdigest()
    if job.answers.get("shapes") == job.candidates_digest:
        return [f"shape:{key}" in job.answers for key in keys]
    kept = [not region.is_backdrop for region in regions]
    for answer, wanted in (("leave-out", False), ("keep", True)):
        for word in job.answers.get(answer, "").splitlines():
            named = [index for index, name in enumerate(names) if plain(name) == plain(word)]
            if not (found := [keys.index(word)] if word in keys else named):
                problem = say("No shape is named “{name}”. The file has: {names}.")
                raise Malformed(problem(name=word, names=short_list(names)))
            for index in found:
                kept[index] = wanted
    return kept


def _gap(job: ImportJob) -> float:
    with suppress(ValueError):
        gap = float(job.answers.get("gap", "0").replace(",", ".").removesuffix("%"))
        if 0 <= gap <= WIDEST_GAP:
            return gap
    raise Malformed(say("The gap is a percentage of the map's size, from 0 to {most}.", most=WIDEST_GAP))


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


def _simplified(shapes: list[BaseGeometry]) -> list[BaseGeometry]:
    """Simplifies very detailed shapes, moving no border by more than the tolerance."""
    if shapely.get_num_coordinates(shapes).sum() <= MOST_CORNERS:
        return shapes
    tolerance = border_tolerance(shapes) / 2
    if shapely.coverage_is_valid(shapes):
        return list(map(area_of, shapely.coverage_simplify(shapes, 2 * tolerance)))
    return [area_of(shape.simplify(tolerance)) for shape in shapes]
