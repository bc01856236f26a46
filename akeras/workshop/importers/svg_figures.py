"""The shapes that an SVG draws, each placed on the page as a browser would place it."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

import numpy
import shapely
import svgelements
from shapely.geometry.base import BaseGeometry
from svgelements import Matrix

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ..geometry.shapes import Point, area_of, wound
from .svg_document import (
    DEEPEST,
    INKSCAPE,
    MOST_ELEMENTS,
    TOO_MANY,
    XLINK,
    Name,
    Style,
    is_lettering,
    name_of,
    styles_of,
    tag_of,
)

GROUPS = ("svg", "g", "a", "switch")
SHAPES = {
    "rect": svgelements.Rect,
    "circle": svgelements.Circle,
    "ellipse": svgelements.Ellipse,
    "polygon": svgelements.Polygon,
    "polyline": svgelements.Polyline,
    "line": svgelements.SimpleLine,
}
ACROSS, DOWN = ("x", "cx", "rx", "width", "x1", "x2"), ("y", "cy", "ry", "height", "y1", "y2")
NOT_INHERITED = ("clip-path", "display", "mask", "opacity", "transform", "vector-effect")
PIXELS = {
    "": 1,
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96,
    "em": 16,
    "ex": 8,
}
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)
NO_COLOUR = re.compile(r"none|transparent|#[0-9a-f]{6}00|(rgb|hsl)a\(([^,]+,){3} *0(\.0*)? *\)")
POINTS_PER_CURVE = 12
FARTHEST = 1e12


@dataclass(frozen=True, eq=False)
class Group:
    name: Name
    is_layer: bool


@dataclass(frozen=True, eq=False)
class Figure:
    name: Name
    groups: tuple[Group, ...]
    # A surface, or the points of an open line.
    shape: BaseGeometry
    # How far its stroke reaches beyond it.
    margin: float
    is_round: bool
    hidden: bool
    painted: bool


@dataclass(frozen=True)
class _Context:
    """What an element takes from those around it."""

    matrix: Matrix = field(default_factory=Matrix)
    viewport: Point = (1000, 1000)
    style: Style = field(default_factory=dict)
    groups: tuple[Group, ...] = ()
    clips: tuple[BaseGeometry, ...] = ()
    hidden: bool = False
    depth: int = 0

    def length(self, text: str, measure: str) -> float:
        width, height = self.viewport
        whole = (
            width if measure in ACROSS else height if measure in DOWN else math.hypot(width, height) / 2**0.5
        )
        number, unit = re.findall(r"(?s)^(.*?)([a-z]{2}|%|)$", text.strip().lower())[0]
        return float(number) * (whole / 100 if unit == "%" else PIXELS[unit])

    def measure(self, element: Element, name: str, default: str = "0") -> float:
        text = element.get(name, "").strip()
        return self.length(default if text in ("", "auto") else text, name)


class Drawing:
    def __init__(self, root: Element) -> None:
        self.styles = styles_of(root)
        self.by_id = {f"#{element.get('id')}": element for element in reversed(list(root.iter()))}
        # A clone counts each time that it is used, so a small file cannot unfold into a huge one.
        self.visited = 0
        context, box = self._styled(root, _Context()), _view_box(root)
        try:
            size = context.measure(root, "width", "100%"), context.measure(root, "height", "100%")
        except UNREADABLE:
            size = context.viewport
        context = replace(context, viewport=(box[2], box[3]) if box else size)
        self.page = shapely.box(box[0], box[1], box[0] + box[2], box[1] + box[3]) if box else None
        self.figures = [each for child in root for each in self._walk(child, name_of(child), context)]

    def _styled(self, element: Element, outer: _Context) -> _Context:
        style = {name: value for name, value in outer.style.items() if name not in NOT_INHERITED}
        style |= self.styles[element]
        hidden = outer.hidden or style.get("display", "").lower() == "none" or _is_zero(style.get("opacity"))
        return replace(outer, style=style, hidden=hidden, depth=outer.depth + 1)

    def _walk(
        self, element: Element, name: Name, outer: _Context, use: Element | None = None
    ) -> Iterator[Figure]:
        tag = tag_of(element)
        self.visited += 1
        if self.visited > MOST_ELEMENTS or outer.depth > DEEPEST:
            raise Malformed(TOO_MANY)
        if tag not in (*GROUPS, *SHAPES, "path", "use") and not (tag == "symbol" and use is not None):
            return
        if is_lettering(element):
            return
        try:
            context = self._placed(element, self._styled(element, outer), use)
        except UNREADABLE:
            raise Malformed(say("Its transform cannot be read."), name.text or tag) from None
        if tag == "use":
            original = self.by_id.get(element.get("href") or element.get(f"{XLINK}href") or "")
            if original is not None:
                name = name if name.source else max(name, name_of(original), key=lambda each: each.source)
                yield from self._walk(original, name, context, element)
        elif tag == "path" or tag in SHAPES:
            # Figma draws an inner stroke as a second, masked shape.
            if not re.search(r"#path-\d+-inside-", context.style.get("mask", "")):
                yield _figure(element, name, context)
        else:
            group = Group(name, element.get(f"{INKSCAPE}groupmode") == "layer")
            context = replace(context, groups=(*context.groups, group))
            for child in element:
                inner = name_of(child)
                # Every clone of a symbol has the same names inside it.
                if use is not None and name.source and len(element) == 1:
                    inner = Name()
                yield from self._walk(child, inner, context)

    def _placed(self, element: Element, context: _Context, use: Element | None) -> _Context:
        tag = tag_of(element)
        context = replace(context, matrix=Matrix(context.style.get("transform", "")) * context.matrix)
        if tag in ("use", "svg", "symbol"):
            shift = Matrix.translate(context.measure(element, "x"), context.measure(element, "y"))
            context = replace(context, matrix=shift * context.matrix)
        if tag in ("svg", "symbol"):
            width, height = (
                context.measure(use if use is not None and use.get(side) else element, side, "100%")
                for side in ("width", "height")
            )
            context = replace(context, viewport=(width, height))
            if box := _view_box(element):
                fit = _fit(box, width, height, element.get("preserveAspectRatio", ""))
                context = replace(context, matrix=fit * context.matrix, viewport=(box[2], box[3]))
        return replace(context, clips=(*context.clips, *self._clip(context)))

    def _clip(self, context: _Context) -> Iterator[BaseGeometry]:
        link = re.search(r"#[^)'\"\s]+", context.style.get("clip-path", ""))
        clip = self.by_id.get(link[0]) if link else None
        if clip is None or tag_of(clip) != "clipPath" or clip.get("clipPathUnits") == "objectBoundingBox":
            return
        matrix = Matrix(clip.get("transform", "")) * context.matrix
        inner = _Context(matrix, context.viewport, depth=context.depth + 1)
        figures = [each for child in clip for each in self._walk(child, Name(), inner)]
        if surfaces := [figure.shape for figure in figures if figure.shape.area]:
            yield shapely.union_all(surfaces)


def _is_zero(opacity: str | None) -> bool:
    return bool(re.fullmatch(r"(0+\.?0*|\.0+)%?", opacity or ""))


def _view_box(element: Element) -> list[float]:
    try:
        box = [float(number) for number in element.get("viewBox", "").replace(",", " ").split()]
    except ValueError:
        return []
    return box if len(box) == 4 and box[2] > 0 and box[3] > 0 else []


def _fit(box: list[float], width: float, height: float, aspect: str) -> Matrix:
    left, top, across, down = box
    x_scale, y_scale = width / across, height / down
    if "none" not in aspect:
        x_scale = y_scale = (max if "slice" in aspect else min)(x_scale, y_scale)
    x_share, y_share = (
        0 if f"{axis}Min" in aspect else 1 if f"{axis}Max" in aspect else 0.5 for axis in "xY"
    )
    x = (width - across * x_scale) * x_share - left * x_scale
    y = (height - down * y_scale) * y_share - top * y_scale
    return Matrix(x_scale, 0, 0, y_scale, x, y)


def _paints(style: Style, paint: str, default: str) -> bool:
    colour = style.get(paint, default).lower()
    return not NO_COLOUR.fullmatch(colour) and not _is_zero(style.get(f"{paint}-opacity"))


def _stroke_width(context: _Context) -> float:
    try:
        return abs(context.length(context.style["stroke-width"], "stroke-width"))
    except UNREADABLE:
        return 1


def _figure(element: Element, name: Name, context: _Context) -> Figure:
    style, tag = context.style, tag_of(element)
    is_filled, is_stroked = _paints(style, "fill", "black"), _paints(style, "stroke", "none")
    hidden = context.hidden or style.get("visibility", "").lower() in ("hidden", "collapse")
    try:
        lines = [_on_page(line, context.matrix) for line in _lines(_path(element, context))]
        width = _stroke_width(context) if is_stroked else 0
        if style.get("vector-effect") != "non-scaling-stroke":
            width *= math.sqrt(abs(context.matrix.determinant))
        if not width < FARTHEST:
            raise ValueError
    except UNREADABLE:
        if not hidden:
            raise Malformed(say("Its outline cannot be read."), name.text or tag) from None
        lines, width = [], 0
    rings = [line for line in lines if is_filled or _is_closed(line)]
    shape = wound(
        rings, even_odd=not is_filled or "evenodd" in (style.get("fill-rule"), style.get("clip-rule"))
    )
    # A straight line that was turned encloses a rounding error.
    if shape.area <= shape.length**2 * 1e-9:
        shape = shapely.MultiPoint([point for line in lines for point in line])
    else:
        for clip in context.clips:
            clipped = shape if clip.covers(shape) else area_of(shape & clip)
            shape, hidden = (clipped, hidden) if clipped.area else (shape, True)
    is_round = tag in ("circle", "ellipse")
    return Figure(name, context.groups, shape, width / 2, is_round, hidden, is_filled or is_stroked)


def _path(element: Element, context: _Context) -> svgelements.Path:
    tag = tag_of(element)
    if tag == "path":
        return svgelements.Path(element.get("d", ""))
    measures = {name: context.measure(element, name) for name in (*ACROSS, *DOWN, "r") if element.get(name)}
    if tag == "rect" and not (measures.get("width") and measures.get("height")):
        return svgelements.Path()
    return svgelements.Path(SHAPES[tag]({**measures, "points": element.get("points", "")}))


def _lines(path: svgelements.Path) -> list[list[svgelements.Point]]:
    lines: list[list[svgelements.Point]] = []
    closed = False
    for segment in path:
        if isinstance(segment, svgelements.Move):
            lines.append([])
        elif closed:
            lines.append([segment.start])
        if isinstance(segment, svgelements.Curve):
            lines[-1] += [segment.point(step / POINTS_PER_CURVE) for step in range(1, POINTS_PER_CURVE)]
        lines[-1].append(segment.end)
        closed = isinstance(segment, svgelements.Close)
    return lines


def _on_page(line: list[svgelements.Point], matrix: Matrix) -> list[Point]:
    points = numpy.array([(point.x, point.y) for point in line], dtype=float)
    placed = points @ [[matrix.a, matrix.b], [matrix.c, matrix.d]] + [float(matrix.e), float(matrix.f)]
    if not (abs(placed) < FARTHEST).all():
        raise ValueError
    return [(x, y) for x, y in placed.tolist()]


def _is_closed(line: list[Point]) -> bool:
    """A line that ends where it began is closed, whether or not it says so."""
    return math.dist(line[0], line[-1]) <= max(math.dist(line[0], point) for point in line) / 100
