"""Warns when an imported map of regions looks misread."""

import math
from collections.abc import Mapping, Sequence
from statistics import median

import shapely
from shapely.geometry.base import BaseGeometry

from akeras.engine.text import say, say_count

from ..geometry.shapes import MAP_SIZE, covered_by
from .job import WIDEST_GAP, ImportJob, short_list


def warn_about_map(shapes: Mapping[str, BaseGeometry], names: Mapping[str, str], job: ImportJob) -> None:
    keys, geometries = list(shapes), list(shapes.values())
    linked = {key for pair in job.borders for key in pair}
    alone = [shapes[key] for key in keys if key not in linked]
    if len(keys) > 1 and 2 * len(alone) > len(keys):
        warning = say(
            "{alone} of the {count} territories have no neighbour.", alone=len(alone), count=len(keys)
        )
        if job.gap < (gap := _usual_gap(alone, geometries)) <= WIDEST_GAP:
            warning = say("{doubt} A gap of {gap}% may join them.", doubt=warning, gap=_decimal(gap))
        job.warn(warning, "gap")
    covering = [
        names[keys[index]]
        for index, inside in covered_by(geometries).items()
        if len(inside) > 1 or len(keys) <= 3 or geometries[inside[0]].area > geometries[index].area / 2
    ]
    if covering:
        warning = say_count(
            "{names} covers other territories. Is it a backdrop?",
            "{names} cover other territories. Are they backdrops?",
            len(covering),
            names=short_list(covering),
        )
        job.warn(warning, "leave-out")


def _decimal(number: float) -> object:
    whole, tenths = divmod(round(number * 10), 10)
    return say("{whole}.{tenths}", whole=whole, tenths=tenths) if tenths else whole


def _usual_gap(alone: Sequence[BaseGeometry], shapes: Sequence[BaseGeometry]) -> float:
    """With room to spare, as a percentage of the map's longer side."""
    _, distances = shapely.STRtree(shapes).query_nearest(alone[:200], exclusive=True, return_distance=True)
    return math.ceil(1.25 * median(distances) / MAP_SIZE * 1000) / 10 if len(distances) else 0
