"""GeoJSON: each feature with a surface is a territory."""

import json
import math
from collections.abc import Sequence
from typing import Any

import shapely
from shapely.errors import ShapelyError
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain, tidy
from akeras.engine.text import say, say_count

from ..geometry.shapes import Point, area_of, polygons_of
from . import azgaar
from .job import ImportJob, short_list
from .other_formats import NOT_READ, TO_CELLS, TO_GEOJSON
from .regions import Region, RegionLegend, as_map, check_count

# In order of preference.
NAMING = (
    "name",
    "nom",
    "name fr",
    "name en",
    "label",
    "libelle",
    "title",
    "titre",
    "territory",
    "territoire",
)
SURFACES = ("Polygon", "MultiPolygon", "GeometryCollection")
MARKS = ("Point", "MultiPoint", "LineString", "MultiLineString")
FARTHEST = 1e12


def read_geojson(text: str, job: ImportJob, legend: RegionLegend) -> Document:
    surfaces: list[tuple[Document, BaseGeometry]] = []
    features, empty = _features(text), []
    for number, feature in enumerate(features, 1):
        properties = _properties(feature)
        name = next((tidy(value) for key, value in properties.items() if plain(key) in NAMING and value), "")
        place = str(say("feature {number}", number=number)) + (f" ({name[:60]})" if name else "")
        if _is_empty(feature):
            empty.append(place)
        elif surface := _surface(feature, place, job):
            surfaces.append((properties, surface))
    if not surfaces:
        raise Malformed(say("This file has no polygon. A territory needs a closed shape."))
    if empty:
        job.remarks.append(say("Left out, with empty coordinates: {names}.", names=short_list(empty)))
    if left_out := len(features) - len(surfaces) - len(empty):
        job.remarks.append(
            say_count(
                "{n} feature has no surface and is left out.",
                "{n} features have no surface and are left out.",
                left_out,
            )
        )
    if azgaar.is_export([properties for properties, _ in surfaces]):
        return as_map(azgaar.regions_of(surfaces, job, legend), job, stretch=(1, -1))
    check_count(len(surfaces))
    naming = _naming_property([properties for properties, _ in surfaces], job)
    regions = [Region(_text(each.get(naming)), surface, _fields(each, legend)) for each, surface in surfaces]
    return as_map(regions, job, _projection([region.shape for region in regions]))


def _features(text: str) -> list[Any]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        place = str(say("line {number}", number=error.lineno))
        raise Malformed(say("This is not sound JSON ({cause}).", cause=error.msg), place) from None
    except (RecursionError, ValueError) as error:
        raise Malformed(say("This is not sound JSON ({cause}).", cause=str(error)[:80])) from None
    kind = document.get("type") if isinstance(document, dict) else None
    features = document.get("features") if isinstance(document, dict) else document
    if isinstance(features, list):
        return features
    if isinstance(document, dict) and "pack" in document and "info" in document:
        raise Malformed(NOT_READ(format=say("Azgaar's whole map, in JSON"), way=TO_CELLS))
    if kind == "Topology":
        raise Malformed(NOT_READ(format="TopoJSON", way=TO_GEOJSON))
    if kind == "Feature" or kind in SURFACES + MARKS:
        return [document if kind == "Feature" else {"geometry": document}]
    raise Malformed(say("This JSON file is not GeoJSON: it has no “features”."))


def _properties(feature: Any) -> Document:
    if not isinstance(feature, dict):
        return {}
    properties = feature.get("properties")
    return {"id": feature.get("id")} | (properties if isinstance(properties, dict) else {})


def _is_empty(feature: Any) -> bool:
    geometry = feature.get("geometry") if isinstance(feature, dict) else None
    if not isinstance(geometry, dict) or "coordinates" not in geometry:
        return geometry == {}
    return not _filled(geometry["coordinates"])


def _filled(coordinates: Any, depth: int = 3) -> Any:
    """Without its empty rings and parts."""
    if not depth or not isinstance(coordinates, list):
        return coordinates
    return [part for each in coordinates if (part := _filled(each, depth - 1)) != []]


def _pruned(geometry: Document) -> Document:
    if "coordinates" not in geometry:
        return geometry
    return geometry | {"coordinates": _filled(geometry["coordinates"])}


def _surface(feature: Any, place: str, job: ImportJob) -> BaseGeometry | None:
    if not isinstance(feature, dict):
        raise Malformed(say("This is not a GeoJSON feature."), place)
    geometry = feature.get("geometry")
    if geometry is None:
        question = say("{place} has no shape. Leave out the features that have none?", place=place)
        job.choose("shapeless", question, {"skip": say("Leave them out")})
        return None
    kind = geometry.get("type") if isinstance(geometry, dict) else None
    if kind in MARKS:
        return None
    if kind not in SURFACES:
        raise Malformed(say("Its geometry is of no known type."), place)
    try:
        drawn = shapely.force_2d(shape(_pruned(geometry)))
        if not (abs(shapely.get_coordinates(drawn)) < FARTHEST).all():
            raise ValueError
    except (ShapelyError, ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise Malformed(
            say("Its coordinates are not rings of at least three [x, y] points."), place
        ) from None
    surface = area_of(shapely.MultiPolygon(list(polygons_of(drawn))))
    if not surface.area and kind != "GeometryCollection":
        raise Malformed(say("Its outline holds no surface."), place)
    return surface if surface.area else None


def _text(value: object) -> str:
    return tidy(value) if isinstance(value, str | int | float) else ""


def _naming_property(records: Sequence[Document], job: ImportJob) -> str:
    keys = dict.fromkeys(key for record in records for key in record)
    values = {key: [text for record in records if (text := _text(record.get(key)))] for key in keys}
    options = {key: f"{key} ({', '.join(texts[:3])[:60]})" for key, texts in values.items() if texts}
    if not options:
        return ""
    known = [key for name in NAMING for key in options if plain(key) == name]
    # Failing a usual name: the properties whose values are words, and nearly all different.
    telling = [
        key
        for key in options
        if len(set(values[key])) >= 0.8 * len(records) and all(any(map(str.isalpha, v)) for v in values[key])
    ]
    hinted = [key for key in telling if "nam" in key.casefold() or "nom" in key.casefold()]
    likely = known[:1] or hinted or [key for key in telling if key != "id"] or telling or [""]
    question = say("Which property holds the names?")
    options[""] = str(say("None: number them"))
    return job.choose("names", question, options, likely[0] if len(likely) == 1 else None)


def _fields(properties: Document, legend: RegionLegend) -> Document:
    given = {name: plain(word) for name in legend.choices if isinstance(word := properties.get(name), str)}
    return {name: legend.choices[name][word] for name, word in given.items() if word in legend.choices[name]}


def _projection(shapes: Sequence[BaseGeometry]) -> Point:
    """North is up. Degrees of longitude shrink with the latitude, or France would look squat."""
    west, south, east, north = shapely.total_bounds(list(shapes))
    in_degrees = west >= -180.5 and east <= 180.5 and south >= -90.5 and north <= 90.5
    return max(0.3, math.cos(math.radians((south + north) / 2))) if in_degrees else 1, -1
