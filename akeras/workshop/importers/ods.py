"""LibreOffice's workbooks, in which one element stands for a run of equal rows or cells."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from io import BytesIO
from itertools import product
from typing import Any

from odfdo import Document

from .cells import MOST_COLUMNS, MOST_ROWS, Budget, Sheet

ColourOf = Callable[[str | None], str | None]


def read_ods(raw: bytes) -> dict[str, Sheet]:
    document: Any = Document(BytesIO(raw))
    budget = Budget()

    @cache
    def colour_of(name: str | None) -> str | None:
        if not name or (style := document.get_style("table-cell", name)) is None:
            return None
        colour = (style.get_properties("table-cell") or {}).get("fo:background-color")
        if colour is None:
            return colour_of(style.parent_style)
        return str(colour).lower() if colour.startswith("#") else None

    shown = (table for table in document.body.tables if document.get_table_displayed(table.name))
    return {table.name: _sheet(table, colour_of, budget) for table in shown}


def _runs(elements: Iterable[Any], axis: str) -> Iterator[tuple[range, Any]]:
    start = 0
    for element in elements:
        run = range(start, start + max(1, int(element.get_attribute(f"table:number-{axis}-repeated") or 1)))
        yield run, element
        start = run.stop


def _is_hidden(element: Any) -> bool:
    return element.get_attribute("table:visibility") in ("collapse", "filter")


def _sheet(table: Any, colour_of: ColourOf, budget: Budget) -> Sheet:
    sheet = Sheet(budget)
    # A cell with no style of its own has that of its column.
    column_colours: dict[int, str] = {}
    for run, column in _runs(table.get_elements("descendant::table:table-column"), "columns"):
        xs = range(run.start, min(run.stop, MOST_COLUMNS))
        if _is_hidden(column):
            sheet.hidden_columns.update(xs)
        if colour := colour_of(column.get_attribute("table:default-cell-style-name")):
            column_colours |= dict.fromkeys(xs, colour)
    for ys, row in _runs(table.get_elements("descendant::table:table-row"), "rows"):
        if _is_hidden(row):
            sheet.hidden_rows.update(range(ys.start, min(ys.stop, MOST_ROWS)))
        for xs, cell in _runs(row.get_elements("table:table-cell|table:covered-table-cell"), "columns"):
            if cell.is_covered():
                continue
            _read_cell(sheet, cell, ys, xs)
            # A colour that runs to the edge of the sheet is a background.
            if ys.stop > MOST_ROWS or (cell.style and xs.stop > MOST_COLUMNS):
                continue
            if cell.style:
                colours = dict.fromkeys(xs, colour) if (colour := colour_of(cell.style)) else {}
            else:
                colours = {x: colour for x, colour in column_colours.items() if x in xs}
            budget.spend(len(ys) * len(colours))
            for x, y in product(colours, ys if colours else ()):
                sheet.paint(y, x, colours[x])
    return sheet


def _read_cell(sheet: Sheet, cell: Any, ys: range, xs: range) -> None:
    if (value := _value(cell)) not in (None, ""):
        sheet.budget.spend(0 if str(value).strip() else len(ys) * len(xs))
        for y in ys:
            for x in xs:
                sheet.write(y, x, value)
    elif cell.formula and not cell.type and not cell.get_elements("text:p"):
        sheet.without_value.add((ys[0], xs[0]))
    down, across = (
        int(cell.get_attribute(f"table:number-{axis}-spanned") or 1) for axis in ("rows", "columns")
    )
    if min(down, across) > 0 and down * across > 1:
        sheet.merged.append((range(ys[0], ys[0] + down), range(xs[0], xs[0] + across)))


def _value(cell: Any) -> object:
    if cell.type == "percentage":
        return f"{cell.float * 100:g}%"
    if cell.type in ("float", "currency"):
        return cell.float
    # Its own paragraphs, and not those of a comment pinned to it.
    return "\n".join(line.inner_text.rstrip("\n") for line in cell.get_elements("text:p")) or cell.value
