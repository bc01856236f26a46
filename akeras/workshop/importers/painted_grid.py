"""A grid painted in a spreadsheet, with a symbol, a letter, a word or a colour in each cell."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from akeras.engine.documents import Document
from akeras.engine.geometry import LARGEST_GRID, column_name, square_name
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import Text, listed, say

from .cells import Rows, Sheet, no_value
from .job import LONGEST_NAME, AnswerNeeded, ImportJob, short_list
from .painted_colours import is_colour, shade_of, with_colours

# Past this many unknown words, the sheet is something else than a map.
MOST_QUESTIONS = 20
MOST_COLOURS = 40


@dataclass(frozen=True)
class Legend:
    """A game's terrains. The first is that of an empty cell."""

    symbols: Mapping[str, str]  # each terrain's, in the campaign file
    titles: Mapping[str, Text]
    words: Mapping[str, str]
    # The terrains whose cell may go on with a name, as in "Port Royal".
    landmarks: Sequence[str] = ()

    def terrain_of(self, cell: str) -> str | None:
        written = {symbol.casefold(): terrain for terrain, symbol in self.symbols.items()}
        if not cell:
            return next(iter(self.symbols))
        words = plain(cell)
        first = self.words.get(words.partition(" ")[0])
        exact = written.get(cell.lstrip("'").casefold()) or self.words.get(words)
        return (
            exact or self.words.get(words.removesuffix("s")) or (first if first in self.landmarks else None)
        )


@dataclass
class Area:
    """The part of a sheet that is the map."""

    cells: Rows
    left_out: list[str] = field(default_factory=list)
    key: Mapping[str, str] = field(default_factory=dict)  # the terrain that the sheet gives to a colour


def read_painted_grid(sheets: Mapping[str, Sheet], job: ImportJob, legend: Legend) -> Document:
    painted = {name: area for name, sheet in sheets.items() if (area := _painted_area(sheet, legend)).cells}
    if not painted:
        lacking = next((each.without_value for each in sheets.values() if each.without_value), None)
        empty = say("No cell is filled in. Type a letter or a word in each, or give it a colour.")
        raise Malformed(no_value(lacking) if lacking else empty)
    name = next(iter(painted))
    if len(painted) > 1 or "sheet" in job.answers:
        maps = [name for name, area in painted.items() if _is_mostly_terrain(area.cells, legend)]
        question, options = say("Which sheet holds the map?"), {name: name for name in painted}
        name = job.choose("sheet", question, options, maps[0] if len(maps) == 1 else None)
    area = painted[name]
    _remark_on(sheets[name], area, job)
    cells = _resolve_blank_rows(area.cells, job)
    if max(len(cells), len(cells[0])) > LARGEST_GRID:
        raise Malformed(say("A grid is at most {size} × {size}.", size=LARGEST_GRID))
    terrains = _terrains(cells, area.key, job, legend)
    names = {
        square_name(x, y): {"name": cell[:LONGEST_NAME]}
        for y, row in enumerate(cells)
        for x, cell in enumerate(row)
        if terrains[cell] in legend.landmarks and " " in plain(cell)
    }
    grid = "".join("".join(legend.symbols[terrains[cell]] for cell in row) + "\n" for row in cells)
    return {"grid": grid} | ({"territories": names} if names else {})


def _remark_on(sheet: Sheet, area: Area, job: ImportJob) -> None:
    if area.left_out:
        texts = short_list(text[:40] for text in area.left_out)
        job.remarks.append(say("Not taken as part of the map: {texts}.", texts=texts))
    if sheet.without_value:
        job.remarks.append(no_value(sheet.without_value))
    used = {*sheet.colours, *((y, x) for y, row in enumerate(sheet.rows) for x in range(len(row)))}
    bottom, right = (max(at[axis] for at in used) for axis in (0, 1))
    hidden = [str(y + 1) for y in sorted(sheet.hidden_rows) if y <= bottom]
    hidden += [column_name(x) for x in sorted(sheet.hidden_columns) if x <= right]
    if hidden:
        job.remarks.append(say("Hidden rows or columns were read too: {which}.", which=short_list(hidden)))


def _resolve_blank_rows(cells: Rows, job: ImportJob) -> Rows:
    """Keeps blank rows as plain ground. If all other rows are full, they may be spacing instead."""
    filled = [row for row in cells if any(row)]
    if len(filled) in (0, len(cells)) or not all(map(all, filled)):
        return cells
    double_spaced = len(filled) > 2 and filled == cells[::2]
    options = {"ground": say("Plain ground"), "layout": say("Only spacing")}
    question = say("What are the blank rows inside the map?")
    if job.choose("blank rows", question, options, "layout" if double_spaced else "ground") == "layout":
        job.remarks.append(say("The blank rows were taken for spacing, and left out."))
        return filled
    rows = short_list(y + 1 for y, row in enumerate(cells) if not any(row))
    job.remarks.append(say("Blank rows of the map, kept as plain ground: {rows}.", rows=rows))
    return cells


def _is_mostly_terrain(cells: Rows, legend: Legend) -> bool:
    written = [cell for row in cells for cell in row if cell]
    return 2 * sum(bool(is_colour(cell) or legend.terrain_of(cell)) for cell in written) > len(written)


def _terrains(cells: Rows, key: Mapping[str, str], job: ImportJob, legend: Legend) -> dict[str, str]:
    first_seen: dict[str, str] = {}
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            first_seen.setdefault(cell, square_name(x, y))
    known = {cell: terrain for cell in first_seen if (terrain := legend.terrain_of(cell))}
    unknown = [cell for cell in first_seen if cell not in known]
    words = [cell for cell in unknown if not is_colour(cell)]
    if len(unknown) - len(words) > MOST_COLOURS:
        raise Malformed(say("A painted map has at most {most} colours.", most=MOST_COLOURS))
    if len({cell.casefold() for cell in words}) > MOST_QUESTIONS:
        problem = say("This sheet does not look like a map: “{word}” and many other cells name no terrain.")
        raise Malformed(problem(word=words[0][:40]), first_seen[words[0]])
    options = {terrain: legend.titles[terrain] for terrain in legend.symbols}
    counts, doubts = Counter(cell for row in cells for cell in row), []
    for cell in unknown:
        if is_colour(cell):
            question = say("Which terrain is {shade} ({colour}, × {count}), first seen at {square}?")
            question = question(shade=shade_of(cell), colour=cell, count=counts[cell])
        else:
            question = say("Which terrain is “{word}”, first seen at {square}?", word=cell[:40])
        try:
            question = question(square=first_seen[cell])
            known[cell] = job.choose(cell.casefold(), question, options, key.get(cell))
        except AnswerNeeded as doubt:  # the page asks them all at once
            doubts.append(doubt)
    if doubts:
        raise doubts[0]
    if keyed := [f"{cell} = {options[known[cell]]}" for cell in unknown if known[cell] == key.get(cell)]:
        job.remarks.append(say("Read from the key beside the map: {colours}.", colours=listed(keyed)))
    return known


def _painted_area(sheet: Sheet, legend: Legend) -> Area:
    """Without the title, the margins and the letters and numbers that people write around a map."""
    _fill_merged(sheet, legend)
    rows, key, left_out = with_colours(sheet, legend.terrain_of)
    if max(map(len, rows), default=0) == 1 and not sheet.colours:
        rows = _from_lines([row[0] for row in rows if row], legend)
    rows = _trimmed(rows)
    for end in (0, -1):
        while len(rows) > 1 and _is_title(rows[end], legend):
            left_out.append("".join(rows.pop(end)))
            rows = _trimmed(rows)
    if not rows:
        return Area([])
    lettered = _is_ruler(rows[0])
    rows = rows[1:] if lettered else rows
    numbered = _is_ruler([row[0] for row in rows if row])
    rows = _transposed(_transposed(rows)[1 if numbered else 0 :])
    return Area(rows if lettered or numbered else _trimmed(rows), left_out, key)


def _fill_merged(sheet: Sheet, legend: Legend) -> None:
    """All but a title merged above or below the map."""
    used = {y for y, row in enumerate(sheet.rows) if row} | {y for y, _ in sheet.colours}
    top, bottom = min(used, default=0), max(used, default=0)
    for rows, columns in sheet.merged:
        at_an_end = top in rows or bottom in rows
        if at_an_end and sheet.text(rows[0], columns[0]) and _is_title([*sheet.rows[rows[0]], ""], legend):
            sheet.colours.pop((rows[0], columns[0]), None)
        else:
            sheet.fill(rows, columns)


def _from_lines(lines: Sequence[str], legend: Legend) -> Rows:
    """A drawing in plain text: a square is a character, or a word between spaces."""
    rows = []
    for line in lines:
        words, characters = line.split(), list("".join(line.split()))
        if all(map(legend.terrain_of, words)) or (len(words) > 1 and max(map(len, words)) == 1):
            rows.append(words)
        else:
            rows.append(characters if len(words) == 1 or all(map(legend.terrain_of, characters)) else [line])
    return rows


def _transposed(rows: Rows) -> Rows:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _trimmed(rows: Rows) -> Rows:
    for _ in ("rows", "columns"):
        used = [index for index, row in enumerate(rows) if any(row)]
        rows = _transposed(rows[used[0] : used[-1] + 1]) if used else []
    return rows


def _is_title(row: Sequence[str], legend: Legend) -> bool:
    written = [cell for cell in row if cell]
    alone = len(written) == 1 < len(row) and len(written[0]) > 3
    return alone and not is_colour(written[0]) and not legend.terrain_of(written[0])


def _is_ruler(cells: Sequence[str]) -> bool:
    """A, B, C… or 1, 2, 3…, perhaps after a corner cell."""
    marks = [cell.upper() for cell in cells]
    rulers = [[name(index) for index in range(len(marks))] for name in (column_name, lambda n: str(n + 1))]
    return len(marks) > 1 and any(
        marks == ruler or (len(marks) > 2 and marks[1:] == ruler[:-1]) for ruler in rulers
    )
