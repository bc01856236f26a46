"""A grid painted in a spreadsheet, with a symbol, a letter or a word in each cell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from akeras.engine.documents import Document
from akeras.engine.geometry import LARGEST_GRID, column_name, square_name
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import Text, say

from ...rules.jis.figures import TERRAINS
from ...rules.jis.glossary import GLOSSARY
from .reading import LONGEST_NAME, Reading, vocabulary
from .sheets import Rows

# Past this many unknown words, the sheet is something else than a map.
MOST_QUESTIONS = 20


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


# No R: it is a road or a river, in both languages, so the reader asks.
JIS_LEGEND = Legend(
    symbols={terrain: symbol for symbol, terrain in TERRAINS.items()},
    titles=GLOSSARY,
    words=vocabulary(
        wild="wild, wilderness, wild land, sauvage, terre sauvage, terres sauvages, territoire sauvage, "
        "plain, plaine, forest, forêt, woods, bois, field, champ, grass, herbe, prairie",
        road="road, route, chemin, path, bridge, pont",
        river="river, rivière, fleuve, stream, ruisseau, water, eau",
        port="port, harbour, harbor",
        village="village, town, ville, hamlet, hameau",
        impassable="impassable, infranchissable, inaccessible, closed, interdit, mountain, montagne, "
        "sea, mer, ocean, lake, lac, x",
    ),
    landmarks=("port", "village"),
)


def read_painted_grid(sheets: Mapping[str, Rows], reading: Reading, legend: Legend = JIS_LEGEND) -> Document:
    painted = {name: cells for name, rows in sheets.items() if (cells := _painted_area(rows, legend))}
    if not painted:
        raise Malformed(say("No cell is filled in. Type a letter or a word in each: colours are not read."))
    sheet = next(iter(painted))
    if len(painted) > 1 or "sheet" in reading.answers:
        maps = [name for name, cells in painted.items() if _is_mostly_terrain(cells, legend)]
        question, options = say("Which sheet holds the map?"), {name: name for name in painted}
        sheet = reading.choose("sheet", question, options, maps[0] if len(maps) == 1 else None)
    cells = painted[sheet]
    if max(len(cells), len(cells[0])) > LARGEST_GRID:
        raise Malformed(say("A grid is at most {size} × {size}.", size=LARGEST_GRID))
    terrains = _terrains(cells, reading, legend)
    names = {
        square_name(x, y): {"name": cell[:LONGEST_NAME]}
        for y, row in enumerate(cells)
        for x, cell in enumerate(row)
        if terrains[cell] in legend.landmarks and " " in plain(cell)
    }
    grid = "".join("".join(legend.symbols[terrains[cell]] for cell in row) + "\n" for row in cells)
    return {"grid": grid} | ({"territories": names} if names else {})


def _is_mostly_terrain(cells: Rows, legend: Legend) -> bool:
    written = [cell for row in cells for cell in row if cell]
    return 2 * sum(bool(legend.terrain_of(cell)) for cell in written) > len(written)


def _terrains(cells: Rows, reading: Reading, legend: Legend) -> dict[str, str]:
    first_seen: dict[str, str] = {}
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            first_seen.setdefault(cell, square_name(x, y))
    known = {cell: terrain for cell in first_seen if (terrain := legend.terrain_of(cell))}
    unknown = [cell for cell in first_seen if cell not in known]
    if len({cell.casefold() for cell in unknown}) > MOST_QUESTIONS:
        problem = say("This sheet does not look like a map: “{word}” and many other cells name no terrain.")
        raise Malformed(problem(word=unknown[0][:40]), first_seen[unknown[0]])
    options = {terrain: legend.titles[terrain] for terrain in legend.symbols}
    for cell in unknown:
        question = say(
            "Which terrain is “{word}”, first seen at {square}?", word=cell[:40], square=first_seen[cell]
        )
        known[cell] = reading.choose(cell.casefold(), question, options)
    return known


def _painted_area(rows: Rows, legend: Legend) -> Rows:
    """Without the title, the margins and the letters and numbers that people write around a map."""
    if max(map(len, rows), default=0) == 1:
        rows = _from_lines([row[0] for row in rows if row], legend)
    rows = _trimmed(rows)
    while len(rows) > 1 and _is_title(rows[0], legend):
        rows = _trimmed(rows[1:])
    while len(rows) > 1 and _is_title(rows[-1], legend):
        rows = _trimmed(rows[:-1])
    if not rows:
        return []
    lettered = _is_ruler(rows[0])
    rows = rows[lettered:]
    numbered = _is_ruler([row[0] for row in rows if row])
    rows = _trimmed(_turned(_turned(rows)[numbered:])) if not lettered else _turned(_turned(rows)[numbered:])
    # Where every square is spelled out, a blank row is only layout.
    filled = [row for row in rows if any(row)]
    return filled if all(all(row) for row in filled) else rows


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


def _turned(rows: Rows) -> Rows:
    return [list(column) for column in zip_longest(*rows, fillvalue="")]


def _trimmed(rows: Rows) -> Rows:
    for _ in ("rows", "columns"):
        used = [index for index, row in enumerate(rows) if any(row)]
        rows = _turned(rows[used[0] : used[-1] + 1]) if used else []
    return rows


def _is_title(row: Sequence[str], legend: Legend) -> bool:
    written = [cell for cell in row if cell]
    return len(written) == 1 < len(row) and len(written[0]) > 3 and not legend.terrain_of(written[0])


def _is_ruler(cells: Sequence[str]) -> bool:
    """A, B, C… or 1, 2, 3…, perhaps after a corner cell."""
    marks = [cell.upper() for cell in cells]
    rulers = [[name(index) for index in range(len(marks))] for name in (column_name, lambda n: str(n + 1))]
    return len(marks) > 1 and any(
        marks == ruler or (len(marks) > 2 and marks[1:] == ruler[:-1]) for ruler in rulers
    )
