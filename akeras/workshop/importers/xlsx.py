"""Excel's workbooks."""

import re
from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache
from io import BytesIO
from typing import Any

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from akeras.engine.refusals import Malformed

from .cells import MOST_COLUMNS, TOO_BIG, Budget, Sheet

LAST_ROW_OF_EXCEL = 2**20
# In the order in which a cell numbers them, which is not that of the theme's file.
THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")


class _Parser(WorkSheetParser):
    """openpyxl's public readers either pad every row and merged range, or tell nothing of what is hidden."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        # A formula that gives an empty text is stored with the type "str".
        lacking = cell["value"] is None and element.get("t") != "str"
        return cell, lacking and element.find(FORMULA_TAG) is not None


def read_xlsx(raw: bytes) -> dict[str, Sheet]:
    book, budget = openpyxl.load_workbook(BytesIO(raw), read_only=True, data_only=True), Budget()
    return {each.title: _sheet(each, budget) for each in book.worksheets if each.sheet_state == "visible"}


def _sheet(source: Any, budget: Budget) -> Sheet:
    sheet, book = Sheet(budget), source.parent

    @cache
    def style(number: int) -> tuple[str | None, bool]:
        cell = ReadOnlyCell(source, 1, 1, None, style_id=number)
        return _colour(cell.fill, book), cell.number_format.endswith("%")

    parser: Any = _Parser(source._get_source(), source._shared_strings, True, book.epoch, book._date_formats)
    for number, cells in parser.parse():
        if number > LAST_ROW_OF_EXCEL:
            raise Malformed(TOO_BIG)
        for cell, lacks_value in cells:
            y, x, value = cell["row"] - 1, cell["column"] - 1, cell["value"]
            colour, is_percentage = style(cell["style_id"] or 0)
            sheet.write(y, x, f"{value * 100:g}%" if is_percentage and type(value) in (int, float) else value)
            sheet.paint(y, x, colour)
            if lacks_value:
                sheet.without_value.add((y, x))
    sheet.hidden_rows = {int(row) - 1 for row, given in parser.row_dimensions.items() if _is_hidden(given)}
    for given in filter(_is_hidden, parser.column_dimensions.values()):
        sheet.hidden_columns.update(
            range(max(0, int(given["min"]) - 1), min(int(given["max"]), MOST_COLUMNS))
        )
    for block in parser.merged_cells.mergeCell if parser.merged_cells else ():
        sheet.merged.append(
            (range(block.min_row - 1, block.max_row), range(block.min_col - 1, block.max_col))
        )
    return sheet


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")


def _colour(fill: Any, book: Any) -> str | None:
    if not getattr(fill, "patternType", None):
        return None
    colour, code = fill.fgColor, None
    if colour.type == "rgb":
        code = colour.rgb
    elif colour.type == "indexed" and colour.indexed < len(book._colors):
        code = book._colors[colour.indexed]
    elif colour.type == "theme" and colour.theme < len(THEME):
        pattern = f':{THEME[colour.theme]}>[^/]*?"([0-9A-Fa-f]{{6}})"'.encode()
        code = found[1].decode() if (found := re.search(pattern, book.loaded_theme or b"")) else None
    if not code:
        return None
    hue, light, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(code[-6:])))
    light += colour.tint * (light if colour.tint < 0 else 1 - light)
    return "#" + bytes(round(part * 255) for part in hls_to_rgb(hue, light, saturation)).hex()
