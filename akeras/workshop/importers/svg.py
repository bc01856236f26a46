"""SVG as drawing programs save it. Only shapes and their names are taken; the file itself is never kept."""

from collections import Counter
from collections.abc import Sequence

import shapely

from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import say, say_count

from .job import ImportJob, short_list
from .regions import Region, as_map
from .svg_document import parse_svg, unescaped
from .svg_figures import Drawing, Figure
from .svg_territories import Sorting, only_marks, ornaments, sort_figures, underlays

GROUPINGS = {
    "auto": say("As they seem meant"),
    "merge": say("One territory for each group"),
    "split": say("One territory for each shape"),
}
MARKS = {"skip": say("Leave them out"), "keep": say("Make territories of them")}


def read_svg(text: str, job: ImportJob) -> Document:
    drawing = Drawing(parse_svg(text))
    figures = [figure for figure in drawing.figures if not figure.shape.is_empty]
    if not _surfaces(figures):
        problem = say(
            "This drawing has no closed shape, only lines or pictures. Close each territory's outline, or "
            "export the drawing as a picture and trace it in the map editor."
        )
        raise Malformed(problem)
    sorting = _sorted(figures, job)
    if layer := _choose_layer(figures, sorting, job):
        figures = [figure for figure in figures if layer in _layers(figure)]
        sorting = _sorted(figures, job)
    lines = [figure for figure in figures if not figure.shape.area and not figure.hidden]
    _ask_about_marks(sorting, lines, job)
    _ask_about_groups(sorting, job)
    if hidden := len(_surfaces(figures)) - len(_visible(figures)):
        remark = say_count("{n} hidden shape is left out.", "{n} hidden shapes are left out.", hidden)
        job.remarks.append(remark)
    if lines:
        remark = say_count("{n} open line is left out.", "{n} open lines are left out.", len(lines))
        job.remarks.append(remark)
        if len(sorting.territories) == 1:
            job.warn(say("There is only one closed shape. Lines do not cut it into territories."))
    backdrops = dict.fromkeys([*underlays(sorting.territories), *sorting.backdrops])
    # Backdrops come last, so that they take no number from a nameless territory.
    listed = [*(each for each in sorting.territories if each not in backdrops), *backdrops]
    regions = [
        Region(each.name.text, each.shape, margin=each.margin, is_backdrop=each in backdrops)
        for each in listed
    ]
    board = as_map(regions, job)
    kept = {figure: each.name for figure, each in zip(listed, job.candidates, strict=True) if each.kept}
    outside = [name for each, name in kept.items() if drawing.page and drawing.page.disjoint(each.shape)]
    if 0 < len(outside) < len(kept) / 2:
        job.warn(say("Outside the drawing's page: {names}.", names=short_list(outside)), "leave-out")
    marks = set(sorting.marks)
    odd = [kept[each] for each in ornaments([*kept]) if each not in marks]
    # Another warning of these two kinds is often about the same shapes.
    if odd and not any(flag in ("layer", "leave-out") for _, flag in job.warnings):
        doubt = say("Perhaps a town, a legend or an ornament, and no territory: {names}.")
        job.warn(doubt(names=short_list(odd)), "leave-out")
    return board


def _surfaces(figures: Sequence[Figure]) -> list[Figure]:
    return [figure for figure in figures if figure.shape.area]


def _visible(figures: Sequence[Figure]) -> list[Figure]:
    """Unpainted shapes count where nothing is painted, as over a picture; hidden ones where nothing shows."""
    shown = [figure for figure in _surfaces(figures) if not figure.hidden]
    return [figure for figure in shown if figure.painted] or shown or _surfaces(figures)


def _sorted(figures: Sequence[Figure], job: ImportJob) -> Sorting:
    grouping, marks = (plain(job.answers.get(key, "")) for key in ("groups", "marks"))
    return sort_figures(_visible(figures), grouping, keep_marks=marks == "keep")


def _layers(figure: Figure) -> list[str]:
    """From the outermost. Where a program has no layers, outer groups and named groups stand for them."""
    return [
        group.name.text
        for depth, group in enumerate(figure.groups)
        if group.name.text and (group.is_layer or group.name.source or depth < 2)
    ]


def _choose_layer(figures: Sequence[Figure], sorting: Sorting, job: ImportJob) -> str:
    answer = job.answers.get("layer")
    counts = Counter(layer for figure in _surfaces(figures) for layer in dict.fromkeys(_layers(figure)))
    if answer and answer not in counts:
        job.answers = {**job.answers, "layer": (answer := unescaped(answer))}
    shown = {layer for figure in _surfaces(figures) if not figure.hidden for layer in _layers(figure)}
    merged = {group.name.text for group in sorting.merged}
    options = {
        layer: f"{layer} ({count})" if layer in shown else say("{layer} ({n}, hidden)", layer=layer, n=count)
        for layer, count in counts.items()
        if layer not in merged or plain(layer) == plain(answer or "")
    }
    if not any(not figure.hidden for figure in _surfaces(figures)) and not answer:
        job.warn(say("Every shape of this drawing is hidden."))
    if not options and not answer:
        return ""
    homes = [next(reversed(_layers(figure)), "") for figure in sorting.territories]
    default = None if _stacked(sorting.territories, homes) else ""
    question = say("Which layer holds the territories?")
    layer = job.choose("layer", question, {"": say("Every layer"), **options}, default)
    # A group that stands beside a layer, such as a legend, may be another layer.
    beside = [each.name.text for each, home in zip(sorting.territories, homes, strict=True) if not home]
    used = list(dict.fromkeys([*filter(None, homes), *(name for name in beside if name in merged)]))
    if answer is None and any(homes) and len(used) > 1:
        doubt = say("The shapes come from several layers: {layers}. Are they all territories?")
        job.warn(doubt(layers=short_list(used)), "layer")
    return layer


def _stacked(figures: Sequence[Figure], homes: Sequence[str]) -> bool:
    """Whether one layer of several shapes lies mostly over another, as provinces do over kingdoms."""
    sizes = Counter(homes)
    layered = [(home, each.shape) for home, each in zip(homes, figures, strict=True) if sizes[home] > 1]
    tree = shapely.STRtree([shape for _, shape in layered])
    balance = dict.fromkeys(sizes, 0.0)
    for home, shape in layered:
        others = (layered[index] for index in tree.query(shape))
        balance[home] += (
            sum((shape & other).area for layer, other in others if layer != home) - shape.area / 2
        )
    return any(excess > 0 for excess in balance.values())


def _ask_about_marks(sorting: Sorting, lines: Sequence[Figure], job: ImportJob) -> None:
    if only_marks(sorting.territories, lines):
        question = say(
            "This drawing has only lines and small marks, such as towns. Close each territory's outline, or "
            "trace a picture of it in the map editor. Or are the marks the territories?"
        )
        job.choose("marks", question, {"keep": MARKS["keep"]})
    elif count := len(sorting.marks):
        question = say("Small marks on the territories, such as towns or letters")
        if job.choose("marks", question, MARKS, "skip") == "skip":
            remark = say_count("{n} small mark is left out.", "{n} small marks are left out.", count)
            job.remarks.append(remark)


def _ask_about_groups(sorting: Sorting, job: ImportJob) -> None:
    named = any(group.name.source for figure in sorting.territories for group in figure.groups)
    if sorting.merged or named or "groups" in job.answers:
        job.choose("groups", say("Named groups of shapes"), GROUPINGS, "auto")
    if sorting.uncertain:
        doubt = say("Each of these groups makes one territory, though it could be several: {names}.")
        job.warn(doubt(names=short_list([group.name.text for group in sorting.uncertain])), "groups")
