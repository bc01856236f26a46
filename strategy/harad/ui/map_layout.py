"""A map's geometry, computed once and scaled so that a typical territory is as wide on every map."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from statistics import median
from typing import NamedTuple
from weakref import WeakKeyDictionary

import shapely
from shapely.geometry.base import BaseGeometry

from akeras.workshop.geometry.shapes import inner_point, read_outline
from strategy.maps.layout import laid_out

from ..rules.board import BorderList, Geography
from ..rules.world import HaradWorld
from .terrain_looks import TerrainLook

USUAL_WIDTH = 120
LONGEST_SIDE = 16_000
EMPTY_MAP = (0, 0, 1200, 800)
MARGIN = 16
Spot = tuple[int, int]


class DrawnTerritory(NamedTuple):
    """The fields of a territory that are drawn and that no order changes."""

    key: str
    name: str
    kind: str
    look: TerrainLook
    shape: str | None

    @property
    def is_water(self) -> bool:
        return self.kind in ("sea", "river")


class Picture(NamedTuple):
    key: str
    width: int
    height: int


@dataclass(eq=False)
class MapLayout:
    plots: tuple[DrawnTerritory, ...]
    borders: tuple[tuple[str, ...], ...]
    backdrop: Picture | None

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        """Each territory's number. Its SVG path has the id `t<number>`."""
        return {plot.key: number for number, plot in enumerate(self.plots)}

    @cached_property
    def _drawn(self) -> Mapping[str, BaseGeometry]:
        shapes = {plot.key: read_outline(plot.shape) for plot in self.plots if plot.shape}
        return {key: shape for key, shape in shapes.items() if shape.area}

    @cached_property
    def _usual_width(self) -> float:
        return math.sqrt(median(shape.area for shape in self._drawn.values())) if self._drawn else USUAL_WIDTH

    @cached_property
    def outlines(self) -> Mapping[str, BaseGeometry]:
        """Each territory's shape in the file's units. Those with none are laid out below the others."""
        shapeless = [plot.key for plot in self.plots if plot.key not in self._drawn]
        left, _, _, bottom = (
            self._bounds(self._drawn.values()) if self._drawn or self.backdrop else (0, 0, 0, 0)
        )
        links = BorderList(map(list, self.borders)).links if shapeless else {}
        return {**self._drawn, **laid_out(shapeless, links, self._usual_width * 1.4, (left, bottom))}

    def is_laid_out(self, place: str) -> bool:
        return place not in self._drawn

    def _bounds(self, shapes: Iterable[BaseGeometry]) -> tuple[float, ...]:
        picture = [shapely.box(0, 0, self.backdrop.width, self.backdrop.height)] if self.backdrop else []
        everything = [*shapes, *picture]
        return tuple(shapely.total_bounds(everything).tolist()) if everything else EMPTY_MAP

    @cached_property
    def scale(self) -> float:
        """Drawing units for one of the file's."""
        left, top, right, bottom = self._bounds(self.outlines.values())
        return min(USUAL_WIDTH / self._usual_width, LONGEST_SIDE / max(right - left, bottom - top))

    @cached_property
    def frame(self) -> tuple[int, int, int, int]:
        """Left, top, width and height, within the margin."""
        left, top, right, bottom = (round(side * self.scale) for side in self._bounds(self.outlines.values()))
        return left, top, right - left, bottom - top

    @cached_property
    def sheet(self) -> tuple[int, int, int, int]:
        left, top, width, height = self.frame
        return left - MARGIN, top - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN

    @cached_property
    def view_box(self) -> str:
        return " ".join(map(str, self.sheet))

    @cached_property
    def own_view_box(self) -> str:
        """The view box in the file's units."""
        return " ".join(f"{side / self.scale:.8g}" for side in self.sheet)

    @cached_property
    def shapes(self) -> Mapping[str, BaseGeometry]:
        scaled = shapely.transform(list(self.outlines.values()), lambda points: points * self.scale)
        return dict(zip(self.outlines, scaled, strict=True))

    @cached_property
    def centres(self) -> Mapping[str, Spot]:
        points = {key: inner_point(shape) for key, shape in self.shapes.items()}
        return {key: (round(x), round(y)) for key, (x, y) in points.items()}


_cached_layout = lru_cache(maxsize=8)(MapLayout)


_known: WeakKeyDictionary[Geography, tuple[object, MapLayout]] = WeakKeyDictionary()


def layout_of(world: HaradWorld) -> MapLayout:
    """The map's cached layout, found without reading the territories when the map has not changed."""
    geography, rest = world.places.geography, (world.borders, world.backdrop, world.house_rules)
    if geography not in _known or _known[geography][0] != rest:
        _known[geography] = rest, _layout_by_content(world)
    return _known[geography][1]


def _layout_by_content(world: HaradWorld) -> MapLayout:
    plots = tuple(
        DrawnTerritory(key, each.name, each.kind, TerrainLook.of(world.terrain(key)), each.shape)
        for key, each in world.territories.items()
    )
    backdrop = world.backdrop and Picture(world.backdrop.picture, world.backdrop.width, world.backdrop.height)
    return _cached_layout(plots, tuple(map(tuple, world.borders)), backdrop)
