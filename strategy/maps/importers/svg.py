"""SVG as Inkscape saves it. Only closed shapes and their names are taken; the file itself is never kept."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

import svgelements
from defusedxml import DefusedXmlException, ElementTree

from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import tidy
from akeras.engine.text import say, say_count

from ..shapes import Point, filled
from .reading import Reading
from .regions import Region, as_map, check_count

INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
XLINK = "{http://www.w3.org/1999/xlink}"
GROUPS = ("svg", "g", "a", "switch")
FIGURES = {
    "rect": svgelements.Rect,
    "circle": svgelements.Circle,
    "ellipse": svgelements.Ellipse,
    "polygon": svgelements.Polygon,
    "polyline": svgelements.Polyline,
}
MEASURES = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "points")
POINTS_PER_CURVE = 12
# A clone counts each time that it is used, so a small file cannot unfold into a huge one.
MOST_ELEMENTS = 300_000
DEEPEST = 100
FARTHEST = 1e12


@dataclass(frozen=True)
class Figure:
    element: Element
    matrix: svgelements.Matrix
    layers: tuple[str, ...]
    name: str


def read_svg(text: str, reading: Reading) -> Document:
    figures = list(_Drawing(_parsed(text)).figures())
    outlines = [(figure, filled(_closed_rings(figure))) for figure in figures]
    closed = [(figure, surface) for figure, surface in outlines if surface.area]
    if not closed:
        problem = say(
            "This drawing has no closed shape, only lines or pictures. Close each territory's outline, or "
            "export the drawing as a picture and trace it in the map editor."
        )
        raise Malformed(problem)
    counts = Counter(layer for figure, _ in closed for layer in set(figure.layers))
    options = {"": say("Every layer"), **{layer: f"{layer} ({count})" for layer, count in counts.items()}}
    layer = ""
    if counts or reading.answers.get("layer"):
        layer = reading.choose("layer", say("Which layer holds the territories?"), options, "")
    chosen = [(figure, surface) for figure, surface in closed if not layer or layer in figure.layers]
    check_count(len(chosen))
    if lines := sum(not layer or layer in figure.layers for figure in figures) - len(chosen):
        reading.remarks.append(say_count("{n} open line is left out.", "{n} open lines are left out.", lines))
    return as_map([Region(figure.name, surface) for figure, surface in chosen], reading)


def _parsed(text: str) -> Element:
    try:
        # The text is already decoded, whatever its declaration says.
        root: Element = ElementTree.fromstring(re.sub(r"^\s*<\?xml[^>]*\?>", "", text))
    except DefusedXmlException:
        raise Malformed(say("This SVG declares entities. Save it from Inkscape as plain SVG.")) from None
    except ParseError as error:
        cause = str(error).split(":")[0]
        place = str(say("line {number}", number=error.position[0]))
        raise Malformed(say("This is not sound SVG ({cause}).", cause=cause), place) from None
    if _tag(root) != "svg":
        raise Malformed(say("This is XML, but not an SVG drawing."))
    return root


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _label(element: Element) -> str:
    titles = (child.text for child in element if _tag(child) == "title")
    labels = [element.get(f"{INKSCAPE}label"), *titles, element.get("data-name"), element.get("aria-label")]
    return next((tidy(label) for label in [*labels, element.get("id")] if label and tidy(label)), "")


class _Drawing:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.by_id = {f"#{element.get('id')}": element for element in root.iter()}
        self.has_layers = any(element.get(f"{INKSCAPE}groupmode") == "layer" for element in root.iter())
        self.visited = 0

    def figures(self) -> Iterator[Figure]:
        for child in self.root:
            yield from self._walk(Figure(child, svgelements.Matrix(), (), _label(child)), depth=0)

    def _walk(self, node: Figure, depth: int) -> Iterator[Figure]:
        element, tag, layers = node.element, _tag(node.element), node.layers
        self.visited += 1
        if self.visited > MOST_ELEMENTS or depth > DEEPEST:
            raise Malformed(say("This drawing has too many elements, or a clone of itself."))
        try:
            matrix = svgelements.Matrix(element.get("transform", "")) * node.matrix
            if tag in ("use", "svg"):
                x, y = (svgelements.Length(element.get(axis, "0")).value(ppi=96) for axis in "xy")
                matrix = svgelements.Matrix.translate(float(x), float(y)) * matrix
        except (ValueError, TypeError, LookupError):
            raise Malformed(say("Its transform cannot be read."), node.name or tag) from None
        if tag == "use":
            original = self.by_id.get(element.get("href") or element.get(f"{XLINK}href") or "")
            if original is not None:
                yield from self._walk(Figure(original, matrix, layers, node.name), depth + 1)
        elif tag in GROUPS:
            # Without Inkscape's layers, the outer groups stand for them.
            is_layer = element.get(f"{INKSCAPE}groupmode") == "layer" if self.has_layers else depth < 2
            layers += (node.name,) if is_layer and node.name else ()
            for child in element:
                yield from self._walk(Figure(child, matrix, layers, _label(child)), depth + 1)
        elif tag in ("path", "line", *FIGURES):
            yield Figure(element, matrix, layers, node.name)


def _closed_rings(figure: Figure) -> list[list[Point]]:
    tag, attributes = _tag(figure.element), figure.element.attrib
    try:
        if tag in FIGURES:
            measures = {name: attributes[name] for name in MEASURES if name in attributes}
            drawn = FIGURES[tag](measures)
            drawn.render(ppi=96, width=1000, height=1000)
            path = svgelements.Path(drawn)
        else:
            path = svgelements.Path(attributes.get("d", ""))
        rings = [[tuple(figure.matrix.point_in_matrix_space(p)) for p in ring] for ring in _rings(path)]
        if not all(abs(x) < FARTHEST and abs(y) < FARTHEST for ring in rings for x, y in ring):
            raise ValueError
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        raise Malformed(say("Its outline cannot be read."), figure.name or tag) from None
    return rings


def _rings(path: svgelements.Path) -> Iterator[list[svgelements.Point]]:
    """A line that ends where it began is closed, whether or not it says so."""
    lines: list[list[svgelements.Point]] = []
    for segment in path:
        if isinstance(segment, svgelements.Move):
            lines.append([])
        elif isinstance(segment, svgelements.Curve):
            lines[-1] += [segment.point(step / POINTS_PER_CURVE) for step in range(1, POINTS_PER_CURVE)]
        lines[-1].append(segment.end)
    for line in lines:
        if len(line) > 3 and abs(line[0] - line[-1]) <= max(abs(line[0] - point) for point in line) / 100:
            yield line
