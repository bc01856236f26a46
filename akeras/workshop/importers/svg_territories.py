"""Which figures of a drawing are territories, alone or as a group, and which are scenery."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import median

import shapely
from shapely.geometry.base import BaseGeometry

from akeras.engine.spelling import plain

from ..geometry.neighbours import find_borders
from ..geometry.shapes import area_of, covered_by, polygons_of, span
from .svg_document import Name
from .svg_figures import Figure, Group

BACKDROP_WORDS = {"background", "backdrop", "bg", "fond", "arriere", "cadre", "frame", "parchemin", "paper"}
WATER_NAMES = {"mer", "sea", "ocean", "eau", "water"}
ORNAMENT_NAMES = {
    "boussole", "cartouche", "compass", "compass rose", "echelle", "legend", "legende", "logo",
    "rose des vents", "scale", "scale bar", "title", "titre",
}  # fmt: skip
# A group with one of these names holds territories, and is not one.
COLLECTIONS = {
    "baronnies", "carte", "communes", "comtes", "counties", "countries", "departements", "duches",
    "fiefs", "iles", "islands", "kingdoms", "lacs", "lakes", "lands", "map", "mers", "nations", "pays",
    "provinces", "regions", "districts", "royaumes", "seas", "shapes", "states", "terres", "territoires",
    "territories", "zones",
}  # fmt: skip
# Shares of an area: a mark of the territory under it, and all the marks of a drawing that has nothing else.
LARGEST_MARK = 0.02
LARGEST_ORNAMENT = 0.05
MOST_OF_IT = 0.8


@dataclass
class Sorting:
    territories: list[Figure] = field(default_factory=list)
    backdrops: list[Figure] = field(default_factory=list)
    marks: list[Figure] = field(default_factory=list)
    # Groups that became one territory, and those among them that could be several.
    merged: list[Group] = field(default_factory=list)
    uncertain: list[Group] = field(default_factory=list)


def sort_figures(figures: Sequence[Figure], grouping: str, keep_marks: bool) -> Sorting:
    """`grouping` is "auto", "merge" or "split"."""
    figures = _named_by_groups(figures)
    sorting = Sorting(backdrops=list(_backdrops(figures)))
    rest = _without_copies(_without(figures, sorting.backdrops))
    sorting.marks = _marks(rest)
    rest = rest if keep_marks else _without(rest, sorting.marks)
    sorting.territories = rest if grouping == "split" else _Grouper(rest, sorting, grouping).territories(rest)
    return sorting


def only_marks(figures: Sequence[Figure], lines: Sequence[Figure]) -> bool:
    """Specks far apart, among lines or all round, as on a map whose borders were drawn as strokes."""
    shapes = [figure.shape for figure in figures]
    whole = span([*shapes, *(line.shape for line in lines)])
    specks = all(part.area < (whole / 15) ** 2 for shape in shapes for part in polygons_of(shape))
    if not specks or not (lines or all(figure.is_round for figure in figures)):
        return False
    return sum(shape.area for shape in shapes) < LARGEST_MARK * whole**2 and not _borders(figures)


def underlays(figures: Sequence[Figure]) -> list[Figure]:
    """Nameless shapes that others hide, such as a land mass under its provinces."""
    return [
        figures[index]
        for index, inside in covered_by([figure.shape for figure in figures]).items()
        if not figures[index].name.source
        and len(inside) > 1
        and sum(figures[each].shape.area for each in inside) > MOST_OF_IT * figures[index].shape.area
    ]


def ornaments(figures: Sequence[Figure]) -> list[Figure]:
    """What may be a town, a legend or a compass, though it could be an enclave or an islet."""
    shapes = [figure.shape for figure in figures]
    whole = sum(shape.area for shape in shapes)
    # Weighted by area, since ornaments may outnumber the territories.
    usual = sum(shape.area**2 for shape in shapes) / whole
    is_named = sum(each.shape.area for each in figures if each.name.source) > MOST_OF_IT * whole
    over = {index for inside in covered_by(shapes).values() for index in inside}

    def is_ornament(index: int, figure: Figure) -> bool:
        names = [figure.name, *(group.name for group in figure.groups)]
        if any(plain(name.text) in ORNAMENT_NAMES for name in names):
            return True
        is_odd = index in over or (is_named and not figure.name.source)
        return is_odd and figure.shape.area < LARGEST_ORNAMENT * usual

    return [figure for index, figure in enumerate(figures) if is_ornament(index, figure)]


def _named_by_groups(figures: Sequence[Figure]) -> list[Figure]:
    """A nameless shape that is alone in a named group is as good as named."""
    sizes = Counter(group for figure in figures for group in figure.groups)

    def named(figure: Figure) -> Figure:
        names = [figure.name, *(group.name for group in reversed(figure.groups) if sizes[group] == 1)]
        return replace(figure, name=next((name for name in names if name.source), figure.name))

    return list(map(named, figures))


def _without(figures: Sequence[Figure], others: Sequence[Figure]) -> list[Figure]:
    unwanted = set(others)
    return [figure for figure in figures if figure not in unwanted]


def _backdrops(figures: Sequence[Figure]) -> Iterator[Figure]:
    """From the outside in: the page, a frame, the sea."""
    rest = sorted(figures, key=lambda figure: (figure.shape.envelope.area, not figure.name.source))
    for _ in range(8):
        if len(rest) < 2 or not _is_backdrop(largest := rest.pop(), rest):
            return
        yield largest


def _is_backdrop(figure: Figure, others: Sequence[Figure]) -> bool:
    shape, name = figure.shape, plain(figure.name.text)
    outline = shapely.union_all([shapely.Polygon(part.exterior) for part in polygons_of(shape)])
    is_frame = shape.area < outline.area / 4 and len(others) > 1
    is_rectangle = outline.area > 0.98 * outline.envelope.area
    # A page is often drawn with the land cut out of it.
    is_page = is_rectangle and not figure.name.source and len(others) > 1
    extent = outline if is_frame or is_page else shape
    shapely.prepare(extent)
    within = [each for each in others if extent.contains(each.shape.point_on_surface())]
    area = sum(each.shape.area for each in within)
    if area < MOST_OF_IT * sum(each.shape.area for each in others):
        return False
    if BACKDROP_WORDS & ({*name.split()} if len(within) > 1 else {name}):
        return True
    # A lone territory, with its towns or with a second copy of its outline.
    if len(within) == 1 and area > 0.9 * extent.area:
        return False
    if not figure.name.source:
        return is_rectangle or is_frame or area > extent.area / 10
    if is_frame or len(within) < 2:
        return False
    return is_rectangle or name in WATER_NAMES or area > 0.9 * extent.area


def _without_copies(figures: Sequence[Figure]) -> list[Figure]:
    """A shape is often drawn twice, for its fill and for its stroke. The named copy stays."""

    def rank(figure: Figure) -> tuple[int, int]:
        return figure.name.source, max((group.name.source for group in figure.groups), default=0)

    kept: dict[tuple[str, ...], Figure] = {}
    for figure in figures:
        spot = tuple(f"{number:.6g}" for number in (*figure.shape.bounds, *figure.shape.centroid.coords[0]))
        twin = kept.setdefault(spot, figure)
        if twin is figure:
            continue
        both_named = twin.name.source and figure.name.source and twin.name.text != figure.name.text
        if both_named or (twin.shape ^ figure.shape).area > figure.shape.area / 100:
            kept[(*spot, str(len(kept)))] = figure
        else:
            kept[spot] = replace(max(twin, figure, key=rank), margin=max(twin.margin, figure.margin))
    return list(kept.values())


def _marks(figures: Sequence[Figure]) -> list[Figure]:
    """Towns, trees and lettering: small, and drawn over a territory."""
    marks = set()
    hosts = covered_by([figure.shape for figure in figures], share=0.3)
    usual = median([figures[host].shape.area for host in hosts] or [0])
    names = Counter(figure.name.text for figure in figures)
    for host, inside in hosts.items():
        for index in inside:
            figure = figures[index]
            # Clones of a symbol share its name, and Figma names outlined letters after their word.
            is_named = figure.name.source and names[figure.name.text] == 1
            if figure.shape.area < LARGEST_MARK * max(usual, figures[host].shape.area) and (
                figure.is_round or not is_named or shapely.get_num_geometries(figure.shape) > 2
            ):
                marks.add(index)
    return [figures[index] for index in sorted(marks)]


def _borders(figures: Sequence[Figure]) -> list[tuple[str, str]]:
    shapes = {str(index): figure.shape for index, figure in enumerate(figures)}
    margins = {str(index): figure.margin for index, figure in enumerate(figures)}
    return find_borders(shapes, margins=margins)


def _union(figures: Sequence[Figure]) -> BaseGeometry:
    return area_of(shapely.union_all([figure.shape for figure in figures]))


class _Grouper:
    """A group is either one territory with its islands, or a layer of territories."""

    def __init__(self, figures: Sequence[Figure], sorting: Sorting, grouping: str) -> None:
        self.figures, self.sorting, self.forced = figures, sorting, grouping == "merge"
        self.area = sum(figure.shape.area for figure in figures)
        self.tree = shapely.STRtree([figure.shape for figure in figures])

    def territories(self, figures: Sequence[Figure], depth: int = 0) -> list[Figure]:
        siblings: dict[Group | Figure, list[Figure]] = {}
        for figure in figures:
            siblings.setdefault(figure.groups[depth] if depth < len(figure.groups) else figure, []).append(
                figure
            )
        found = []
        for group, members in siblings.items():
            if isinstance(group, Figure):
                found.append(group)
            elif self._is_territory(group, members, depth):
                self.sorting.merged.append(group)
                margin = max(member.margin for member in members)
                whole = replace(members[0], name=group.name, shape=_union(members), margin=margin)
                found.append(replace(whole, groups=whole.groups[:depth]))
            else:
                found += self.territories(members, depth + 1)
        return found

    def _is_territory(self, group: Group, members: Sequence[Figure], depth: int) -> bool:
        if not group.name.source or plain(group.name.text) in COLLECTIONS:
            return False
        area = sum(member.shape.area for member in members)
        share, largest = area / self.area, max(members, key=lambda member: member.shape.area)
        has_mainland = largest.shape.area > MOST_OF_IT * area
        if share > 0.98 and not has_mainland:
            return False
        if self.forced:
            return True
        names = {member: _own_name(member, group, depth) for member in members}
        if group.is_layer:
            has_islands = has_mainland and share <= 0.98 and not self._adjoin(members)
            return not names[largest].source and (len(members) == 1 or has_islands)
        if names[largest].source >= group.name.source:
            if len(members) == 1 or share > 0.98 or not has_mainland or self._adjoin(members):
                return False
            self.sorting.uncertain.append(group)
            return True
        if not self._adjoin(members):
            return True
        named = sum(bool(name.source) for name in names.values())
        if named > 1 or (len(members) > 2 and share > MOST_OF_IT) or self._overlaps_others(members):
            return False
        self.sorting.uncertain.append(group)
        return True

    def _adjoin(self, members: Sequence[Figure]) -> bool:
        """Whether they lie side by side, as provinces do and as islands and forests do not."""
        over = {index for inside in covered_by([each.shape for each in members]).values() for index in inside}
        apart = [member for index, member in enumerate(members) if index not in over]
        return 2 * len({key for pair in _borders(apart) for key in pair}) > len(apart)

    def _overlaps_others(self, members: Sequence[Figure]) -> bool:
        whole = _union(members)
        others = _without([self.figures[index] for index in self.tree.query(whole)], members)
        return bool((whole & _union(others)).area > whole.area / 2)


def _own_name(figure: Figure, group: Group, depth: int) -> Name:
    """Its best name inside the group. "Ouest island" in "Ouest" is no name of its own."""
    names = [figure.name, *(inner.name for inner in figure.groups[depth + 1 :])]
    own = [name for name in names if f" {plain(group.name.text)} " not in f" {plain(name.text)} "]
    if group.is_layer and figure.name.source and figure.name != group.name:
        return figure.name
    return max(own, key=lambda name: name.source, default=Name())
