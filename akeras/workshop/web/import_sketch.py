"""The shapes of an imported map and the borders found between them, for the ORGA to check."""

from dataclasses import dataclass

import shapely

from akeras.engine.documents import Document
from akeras.engine.spelling import plain

from ..geometry.shapes import MAP_SIZE, area_of, as_outline, inner_point
from ..importers.job import Candidate, ImportJob

MARGIN = 40
MOST_LABELS = 60


@dataclass(frozen=True)
class SketchedShape:
    key: str
    name: str
    kept: bool
    outline: str
    x: int
    y: int
    neighbours: int
    kind: str


def _natural_sort_key(shape: SketchedShape) -> list[str]:
    """Province 9 comes before Province 10."""
    return [word.zfill(6) if word.isdigit() else word for word in plain(shape.name).split()]


def sketch_of(job: ImportJob) -> Document:
    borders = job.borders
    counts = dict.fromkeys((each.key for each in job.candidates), 0)
    for key in (key for pair in borders for key in pair):
        counts[key] += 1

    def sketched(each: Candidate) -> SketchedShape:
        outline = as_outline(area_of(each.shape.simplify(MAP_SIZE / 2000)))
        x, y = inner_point(each.shape) if each.shape.area else (0, 0)
        return SketchedShape(
            each.key, each.name, each.kept, outline, round(x), round(y), counts[each.key], each.kind
        )

    shapes = {each.key: sketched(each) for each in job.candidates}
    kept = [each.shape for each in job.candidates if each.kept]
    _, _, width, height = shapely.total_bounds(kept or [each.shape for each in job.candidates])
    # Large shapes first, so that a small one over them can still be seen and tapped.
    drawn = sorted(job.candidates, key=lambda each: -each.shape.area)
    return {
        "box": f"{-MARGIN} {-MARGIN} {width + 2 * MARGIN:.0f} {height + 2 * MARGIN:.0f}",
        "listed": sorted(shapes.values(), key=_natural_sort_key),
        "drawn": [shapes[each.key] for each in drawn],
        "links": "".join(f"M{shapes[a].x},{shapes[a].y} {shapes[b].x},{shapes[b].y}" for a, b in borders),
        "labelled": len(kept) <= MOST_LABELS,
    }
