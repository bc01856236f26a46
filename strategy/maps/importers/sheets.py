"""Spreadsheets, as xlsx or as text with any usual separator and encoding, turned into rows of text."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable

import openpyxl

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from .reading import check_size, tidy

Rows = list[list[str]]
SEPARATORS = "\t;,|"
MOST_ROWS, MOST_COLUMNS = 20_000, 400
LAST_ROW_OF_EXCEL = 2**20  # empty rows are let through, but a damaged file can name endless ones
LARGEST_UNPACKED = 300 * 2**20
OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
NOT_A_SHEET = say("This is neither an xlsx workbook nor a CSV file. Save it in one of those two forms.")
TOO_BIG = say("A sheet has at most {rows} rows and {columns} columns.", rows=MOST_ROWS, columns=MOST_COLUMNS)
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Windows, the old Mac and the DOS form that Excel still offers.
_ONE_BYTE = ("cp1252", "mac_roman", "cp850")
_LIKELY_IN_A_WORD = re.compile(r"(?<=[A-Za-z])[éèêëàâçîïôöùûüœæñáíóúä’]|\b[ÉÈÀÇŒÎéèàœ]|(?<=[A-Z])[ÉÈÊ]")


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((b"PK\x03\x04", OLD_WORKBOOK))


def read_sheets(raw: bytes) -> dict[str, Rows]:
    """Each sheet by its name. Empty rows are kept, so that a message can name the row that people see."""
    check_size(raw)
    return _read_workbook(raw) if is_workbook(raw) else {"": _read_text(decode(raw))}


def decode(raw: bytes) -> str:
    marked = [encoding for mark, encoding in _MARKS.items() if raw.startswith(mark)]
    if not marked and raw[:200].count(0) > len(raw[:200]) / 3:
        marked = ["utf-16-le" if raw[0] else "utf-16-be"]
    texts = _decodings(raw, marked[:1] or ["utf-8"]) or ([] if marked else _decodings(raw, _ONE_BYTE))
    if not texts or "\0" in texts[0].rstrip("\0"):
        raise Malformed(say("This is not a text file."))
    text = max(texts, key=lambda text: len(_LIKELY_IN_A_WORD.findall(text[:200_000])))
    return text.rstrip("\x1a\0").lstrip("\ufeff")


def _decodings(raw: bytes, encodings: Iterable[str]) -> list[str]:
    texts = []
    for encoding in encodings:
        try:
            texts.append(raw.decode(encoding))
        except UnicodeDecodeError:
            continue
    return texts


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
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise Malformed(TOO_BIG)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    # Some programs write a wrong size, which would cut the sheet short.
                    sheet.reset_dimensions()
                    sheets[sheet.title] = _bounded(sheet.iter_rows(values_only=True))
            return sheets
    except Malformed:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise on a damaged file
        raise Malformed(NOT_A_SHEET) from None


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
