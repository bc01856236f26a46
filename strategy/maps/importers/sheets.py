"""Spreadsheets, as xlsx or as text with any usual separator and encoding, turned into rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable
from typing import Any

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from akeras.engine.encodings import decode
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import tidy
from akeras.engine.text import say

from .reading import check_size

Rows = list[list[str]]
SEPARATORS = "\t;,|"
MOST_ROWS, MOST_COLUMNS = 20_000, 400
LAST_ROW_OF_EXCEL = 2**20  # empty rows are let through, but a damaged file can name endless ones
LARGEST_UNPACKED = 300 * 2**20
MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
NOT_A_SHEET = say("This is neither an xlsx workbook nor a CSV file. Save it in one of those two forms.")
TOO_BIG = say("A sheet has at most {rows} rows and {columns} columns.", rows=MOST_ROWS, columns=MOST_COLUMNS)


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((b"PK\x03\x04", OLD_WORKBOOK))


def read_sheets(raw: bytes) -> dict[str, Rows]:
    """Each sheet by its name. Empty rows are kept, so that a message can name the row that people see."""
    check_size(raw)
    if is_workbook(raw):
        return _read_workbook(raw)
    try:
        text = decode(raw)
    except Malformed:
        raise Malformed(NOT_A_SHEET) from None
    if re.match(r'\s*(%PDF|<[?!a-z]|[{[]\s*["{])', text):
        raise Malformed(NOT_A_SHEET)
    return {"": _read_text(text)}


def _read_text(text: str) -> Rows:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if hint := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):
        return _split(text[hint.end() :], hint[1])
    sample = "\n".join(text.split("\n", 200)[:200])
    return _split(text, max(SEPARATORS, key=lambda separator: _regularity(sample, separator)))


def _regularity(sample: str, separator: str) -> tuple[int, int]:
    """How many rows it cuts to the same width, and that width. A title above the table spoils neither."""
    try:
        widths = Counter(len(row) for row in csv.reader(io.StringIO(sample), delimiter=separator))
    except csv.Error:
        return 0, 0
    return max(((count, width) for width, count in widths.items() if width > 1), default=(0, 0))


def _split(text: str, separator: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, start = [], 1
    try:
        for row in reader:
            # A quote that is never closed swallows every row after it, without a word.
            if row and row[-1].count("\n") and row[-1].count(separator) and text.count('"') % 2:
                raise csv.Error
            rows.append(row)
            start = reader.line_num + 1
    except csv.Error:
        place = str(say("row {number}", number=start))
        raise Malformed(say("A quotation mark is opened and never closed."), place) from None
    return _bounded(rows)


def _read_workbook(raw: bytes) -> dict[str, Rows]:
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise Malformed(TOO_BIG)
            book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: _read_sheet(sheet, archive) for sheet in shown}
    except Malformed:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise on a damaged file
        raise Malformed(NOT_A_SHEET) from None


def _read_sheet(sheet: Any, archive: zipfile.ZipFile) -> Rows:
    # Some programs write a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    rows = _bounded(map(_as_shown, cells) for cells in sheet.iter_rows())
    # openpyxl gives the merged ranges only of a sheet that it loads whole, with no limit on their size.
    merged = [CellRange(found.decode()) for found in MERGED.findall(archive.read(sheet._worksheet_path))]
    _fill([block for block in merged if block.max_row > block.min_row], rows)
    return rows


def _as_shown(cell: Any) -> object:
    is_percentage = type(cell.value) in (int, float) and cell.number_format.endswith("%")
    return f"{cell.value * 100:g}%" if is_percentage else cell.value


def _fill(blocks: list[CellRange], rows: Rows) -> None:
    """A cell merged down several rows speaks for each of them, as a faction does for its members."""
    if sum(block.size["rows"] * block.max_col for block in blocks) > MOST_ROWS * MOST_COLUMNS:
        raise Malformed(TOO_BIG)
    for block in blocks:
        covered, left = rows[block.min_row - 1 : block.max_row], block.min_col - 1
        if covered and (text := "".join(covered[0][left : left + 1])):
            for row in covered:
                row += [""] * (left - len(row))
                row[left : block.max_col] = [text] * (block.max_col - left)


def _bounded(source: Iterable[Iterable[object]]) -> Rows:
    rows: Rows = []
    for number, values in enumerate(source):
        row = list(map(_cell, values))
        while row and not row[-1]:
            row.pop()
        if number >= LAST_ROW_OF_EXCEL or (row and (number >= MOST_ROWS or len(row) > MOST_COLUMNS)):
            raise Malformed(TOO_BIG)
        if number < MOST_ROWS:
            rows.append(row)
    return rows


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(value)
