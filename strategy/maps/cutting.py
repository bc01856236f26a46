"""Changes of shape. Each takes the map's shapes and returns those that changed; an empty one is gone."""

from collections.abc import Mapping, Sequence

import shapely
from shapely import LineString, MultiPoint, Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points, polygonize

from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.workshop.geometry.neighbours import border_tolerance
from akeras.workshop.geometry.shapes import DECIMALS, Point, area_of, polygons_of

Shapes = Mapping[str, BaseGeometry]
# Corners closer than this are one corner: outlines are rounded when they are written.
SAME_SPOT = 3 * 10.0**-DECIMALS
CUTS_NOTHING = say("This line cuts nothing. Draw it from one edge of a territory to another.")


def voronoi(seeds: Mapping[str, Point], frame: BaseGeometry) -> dict[str, BaseGeometry]:
    """Each point of the frame goes to the nearest seed."""
    if len(set(seeds.values())) < len(seeds):
        raise Malformed(say("A territory already starts from this very spot."))
    if len(seeds) == 1:
        return dict.fromkeys(seeds, frame)
    cells = shapely.voronoi_polygons(MultiPoint(list(seeds.values())), extend_to=frame, ordered=True)
    return {key: area_of(cell & frame) for key, cell in zip(seeds, cells.geoms, strict=True)}


def carve(shapes: Shapes, key: str, surface: BaseGeometry) -> dict[str, BaseGeometry]:
    """A new territory takes this surface from whoever had it."""
    surface = area_of(surface)
    if surface.area < SAME_SPOT:
        raise Malformed(say("This outline holds nothing. Draw all the way round the territory."))
    taken = {
        other: _without_slivers(shape - surface)
        for other, shape in shapes.items()
        if shape.intersects(surface)
    }
    return _with_shared_corners(shapes, {**taken, key: surface})


def split(shapes: Shapes, stroke: Sequence[Point], new_key: str) -> tuple[str, dict[str, BaseGeometry]]:
    """Cuts the territory that the stroke crosses most. The larger side keeps its key, returned first."""
    line = _line(stroke)
    crossed = {key: (shape & line).length for key, shape in shapes.items() if shape.intersects(line)}
    if not crossed:
        raise Malformed(CUTS_NOTHING)
    key = max(crossed, key=crossed.__getitem__)
    offcuts = _offcuts(shapes[key], _extended_outside(line, shapes[key]))
    if not offcuts:
        raise Malformed(CUTS_NOTHING)
    offcut = max(offcuts, key=lambda piece: piece.area)
    return key, _with_shared_corners(shapes, {key: _without_slivers(shapes[key] - offcut), new_key: offcut})


def merge(shapes: Shapes, heir: str, other: str) -> dict[str, BaseGeometry]:
    whole = _joined([shapes[heir], shapes[other]], border_tolerance(list(shapes.values())))
    return {heir: whole, other: Polygon()}


def redraw(shapes: Shapes, stroke: Sequence[Point]) -> dict[str, BaseGeometry]:
    """The stroke becomes the border: what lies between it and the old one changes hands."""
    line = _line(stroke)
    if not shapes:
        raise Malformed(CUTS_NOTHING)
    line = _extended_to_borders(line, list(shapes.values()))
    near = {key: shape for key, shape in shapes.items() if shape.intersects(line)}
    tolerance = border_tolerance(list(shapes.values()))
    lost = {key: _offcuts(shape, line) for key, shape in near.items()}
    moving = [(key, piece) for key, pieces in lost.items() for piece in pieces]
    moving += [("", piece) for piece in _enclosed_voids(shapes, near, line)]
    if not moving:
        raise Malformed(say("Draw the new border from one point of the old one to another."))
    changed = {
        key: _without_slivers(near[key] - shapely.union_all(pieces)) for key, pieces in lost.items() if pieces
    }
    for loser, piece in moving:
        if winner := _across_the_old_border(shapes, loser, piece, line, tolerance):
            changed[winner] = _joined([changed.get(winner, shapes[winner]), piece], SAME_SPOT)
    return _with_shared_corners(shapes, changed)


def move_corner(shapes: Shapes, corner: Point, to: Point) -> dict[str, BaseGeometry]:
    """Moves it in every territory that has it. A point in the middle of a side becomes a corner first."""
    spot = shapely.Point(corner)
    reach = max(SAME_SPOT, border_tolerance(list(shapes.values())) / 4) if shapes else 0
    moved = {}
    for key, shape in shapes.items():
        if shape.dwithin(spot, reach) and shape.boundary.dwithin(spot, reach):
            moved[key] = shapely.transform(
                shapely.snap(shape, spot, reach),
                lambda points: points + (points == corner).all(axis=1)[:, None] * (to - points),
            )
    if not moved:
        raise Malformed(say("There is no corner here."))
    if not all(shape.is_valid and shape.area for shape in moved.values()) or _overlap(shapes, moved):
        raise Malformed(say("The corner cannot go that far: two borders would cross."))
    return moved


def _overlap(shapes: Shapes, moved: Shapes) -> bool:
    gained = shapely.union_all([shape - shapes[key] for key, shape in moved.items()])
    trodden = sum((gained & shape).area for key, shape in shapes.items() if key not in moved)
    return bool(trodden > SAME_SPOT * gained.length)


def _line(stroke: Sequence[Point]) -> LineString:
    if len(set(stroke)) < 2:
        raise Malformed(CUTS_NOTHING)
    return shapely.remove_repeated_points(LineString(stroke))


def _beyond(origin: Point, through: Point, distance: float) -> Point:
    step = distance / LineString([origin, through]).length
    return through[0] + (through[0] - origin[0]) * step, through[1] + (through[1] - origin[1]) * step


def _extended_outside(line: LineString, shape: BaseGeometry) -> LineString:
    """An end that stops short goes straight on, out of the shape."""
    points = [(x, y) for x, y in line.coords]
    for _ in ("end", "start"):
        if shape.intersects(shapely.Point(points[-1])):
            points.append(_beyond(points[-2], points[-1], shape.length))
        points.reverse()
    return LineString(points)


def _extended_to_borders(line: LineString, shapes: Sequence[BaseGeometry]) -> LineString:
    """Each end goes on to the nearest border, and just across it."""
    points, edges = [(x, y) for x, y in line.coords], [shape.boundary for shape in shapes]
    for _ in ("end", "start"):
        end = shapely.Point(points[-1])
        foot = nearest_points(min(edges, key=end.distance), end)[0]
        if foot.distance(end) > SAME_SPOT:
            points.append((foot.x, foot.y))
        points.append(_beyond(points[-2], points[-1], 2 * SAME_SPOT))
        points.reverse()
    return LineString(points)


def _offcuts(shape: BaseGeometry, line: LineString) -> list[Polygon]:
    """What the line cuts off each part, whose largest piece stays."""
    offcuts: list[Polygon] = []
    for part in polygons_of(shape):
        if part.intersects(line):
            faces = polygonize(part.boundary | line)
            pieces = [face for face in faces if part.contains(face.representative_point())]
            offcuts += sorted(pieces, key=lambda piece: piece.area)[:-1]
    return [piece for piece in offcuts if not _is_sliver(piece)]


def _enclosed_voids(shapes: Shapes, near: Shapes, line: LineString) -> list[Polygon]:
    faces = polygonize(shapely.union_all([line, *(shape.boundary for shape in near.values())]))
    tree = shapely.STRtree(list(shapes.values()))
    return [
        face
        for face in faces
        if face.dwithin(line, SAME_SPOT)
        and not _is_sliver(face)
        and not tree.query(face.representative_point(), predicate="within").size
    ]


def _across_the_old_border(
    shapes: Shapes, loser: str, piece: Polygon, line: LineString, tolerance: float
) -> str:
    """Who has most of the piece's old edge. Nobody, when that is mostly the edge of the map."""
    edge = piece.boundary - line.buffer(SAME_SPOT)
    shared = {
        key: (edge & shape.buffer(tolerance)).length
        for key, shape in shapes.items()
        if key != loser and shape.dwithin(piece, tolerance)
    }
    return max(shared, key=shared.__getitem__) if sum(shared.values()) > edge.length / 4 else ""


def _is_sliver(piece: Polygon) -> bool:
    return bool(piece.area < SAME_SPOT * piece.length / 2)


def _without_slivers(geometry: BaseGeometry) -> BaseGeometry:
    """Removes the slivers that rounding leaves along a cut."""
    opened = geometry.buffer(-SAME_SPOT / 2, join_style="mitre").buffer(SAME_SPOT / 2, join_style="mitre")
    return area_of(shapely.snap(opened, geometry, SAME_SPOT))


def _joined(parts: Sequence[BaseGeometry], gap: float) -> BaseGeometry:
    """Their union, closed over a seam that does not quite fit."""
    whole = shapely.union_all(parts)
    swollen = [part.buffer(gap, join_style="mitre") for part in parts]
    seam = shapely.intersection_all(swollen) & shapely.union_all(swollen).buffer(-gap, join_style="mitre")
    solid = [
        Polygon(part.exterior, [hole for hole in part.interiors if not _is_sliver(Polygon(hole))])
        for part in polygons_of(whole if (seam - whole).area < SAME_SPOT**2 / 1000 else whole | seam)
    ]
    return area_of(shapely.MultiPolygon(solid))


def _with_shared_corners(shapes: Shapes, changed: Shapes) -> dict[str, BaseGeometry]:
    """A new corner on a side becomes a corner of the neighbour too, so that both move together."""
    corners = shapely.extract_unique_points(shapely.GeometryCollection(list(changed.values())))
    knitted = dict(changed)
    for key, shape in {**shapes, **changed}.items():
        if not shape.is_empty and shape.dwithin(corners, SAME_SPOT):
            snapped = shapely.snap(shape, corners, SAME_SPOT)
            if shapely.get_num_coordinates(snapped) > shapely.get_num_coordinates(shape):
                knitted[key] = area_of(snapped)
    return knitted
