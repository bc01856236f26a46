"""One sheet of a spreadsheet, whatever its format, and the limits on its size."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from akeras.engine.geometry import column_name
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import tidy
from akeras.engine.text import Text, say

from .job import short_list

Rows = list[list[str]]
Position = tuple[int, int]  # row and column, from 0
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 20_000, 400, 300_000
TOO_BIG = say(
    "A sheet has at most {rows} rows and {columns} columns, and a file {cells} cells. "
    "Copy the part that matters into a new file.",
    rows=MOST_ROWS,
    columns=MOST_COLUMNS,
    cells=MOST_CELLS,
)
NO_VALUE = say(
    "Formulas with no stored value: {cells}. Open the file in a spreadsheet program, and save it again."
)
ERRORS = ("#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NOM?", "#VALEUR!")
WHITE = "#ffffff"


@dataclass
class Budget:
    """The cells that a file may still fill. A few bytes can repeat or merge millions of them."""

    left: int = MOST_CELLS

    def spend(self, cells: int) -> None:
        self.left -= cells
        if self.left < 0:
            raise Malformed(TOO_BIG)


@dataclass
class Sheet:
    budget: Budget = field(default_factory=Budget)
    # Empty rows are kept, so that a message can name the row that people see.
    rows: Rows = field(default_factory=list)
    lines: dict[Position, list[str]] = field(default_factory=dict)  # of the cells that have several
    colours: dict[Position, str] = field(default_factory=dict)
    merged: list[tuple[range, range]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    without_value: set[Position] = field(default_factory=set)

    def text(self, y: int, x: int) -> str:
        return self.rows[y][x] if y < len(self.rows) and x < len(self.rows[y]) else ""

    def write(self, y: int, x: int, value: object) -> None:
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if value is None or not (text := tidy(value)):
            return
        if not (0 <= y < MOST_ROWS and x < MOST_COLUMNS):
            raise Malformed(TOO_BIG)
        self.budget.spend(1)
        if text in ERRORS:
            self.without_value.add((y, x))
            return
        self.rows += [[] for _ in range(y + 1 - len(self.rows))]
        self.rows[y] += [""] * (x + 1 - len(self.rows[y]))
        self.rows[y][x] = text
        if len(lines := [line for line in str(value).splitlines() if line.strip()]) > 1:
            self.lines[y, x] = list(map(tidy, lines))

    def paint(self, y: int, x: int, colour: str | None) -> None:
        if colour and colour != WHITE and y < MOST_ROWS and x < MOST_COLUMNS:
            self.colours[y, x] = colour

    def fill(self, rows: range, columns: range) -> None:
        """Gives each cell of a merged block the text and the colour of its first."""
        text, colour = self.text(rows[0], columns[0]), self.colours.get((rows[0], columns[0]))
        if text or colour:
            self.budget.spend(0 if text else len(rows) * len(columns))
            for y in rows:
                for x in columns:
                    self.write(y, x, text)
                    self.paint(y, x, colour)


def cell_name(y: int, x: int) -> str:
    return f"{column_name(x)}{y + 1}"


def no_value(cells: Iterable[Position]) -> Text:
    return NO_VALUE(cells=short_list(cell_name(*at) for at in sorted(cells)))
