"""Spreadsheets: xlsx, ods, or text with any usual separator and encoding."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter

from akeras.engine.encodings import ONE_BYTE, PADDING, decode
from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from .cells import MOST_CELLS, TOO_BIG, Sheet
from .job import ImportJob, check_size
from .ods import read_ods
from .xlsx import read_xlsx

SEPARATORS = "\t;,|"
FEW_ACCENTS = 6
LARGEST_UNPACKED = 100 * 2**20
# What opens a cell, a row or a shared text, in either kind of workbook.
ELEMENTS = (b"<c ", b"<c>", b":c ", b"<si>", b"<row", b"<table:table-cell", b"<table:table-row")
OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
NOT_A_SHEET = say("This is not a CSV, xlsx or ods file, or it is damaged. Save it in one of those forms.")
OLD_OR_LOCKED = say("This is an old .xls workbook, or it has a password. Save it as xlsx, with no password.")
NUMBERS = say("This is a file of Apple's Numbers. Export it to Excel or CSV.")


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((b"PK\x03\x04", OLD_WORKBOOK))


def read_sheets(raw: bytes, job: ImportJob | None = None) -> dict[str, Sheet]:
    """Each sheet that is not hidden, by its name."""
    check_size(raw)
    if is_workbook(raw):
        return _read_workbook(raw)
    try:
        text = decode(raw)
    except Malformed:
        raise Malformed(NOT_A_SHEET) from None
    if re.match(r'\s*(%PDF|<[?!a-z]|[{[]\s*["{])', text):
        raise Malformed(NOT_A_SHEET)
    return {"": _read_text(_with_accents_confirmed(raw, text, job) if job else text)}


def _with_accents_confirmed(raw: bytes, text: str, job: ImportJob) -> str:
    """A few accents are too little to tell one-byte encodings apart, so the user sees each reading."""
    readings = {name: raw.decode(name, "replace").rstrip(PADDING) for name in ONE_BYTE}
    accented = re.search(r"\w*[^\x00-\x7f]\w*", text)
    if not accented or not (guess := next((name for name in readings if readings[name] == text), None)):
        return text
    words = {name: reading[accented.start() : accented.end()] for name, reading in readings.items()}
    if guess != ONE_BYTE[0] and len(re.findall(r"[^\x00-\x7f]", text)) < FEW_ACCENTS:
        doubt = say("The file has too few accents to be sure of them. One word was read as “{word}”.")
        if "encoding" not in job.answers:
            job.warn(doubt(word=words[guess]), "encoding")
    return readings[job.choose("encoding", say("Which spelling is right?"), words, guess)]


def _read_text(text: str) -> Sheet:
    text = re.sub("\r\r?\n|\r", "\n", text)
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


def _split(text: str, separator: str) -> Sheet:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    sheet, start, odd_quotes = Sheet(), 1, text.count('"') % 2
    try:
        for y, row in enumerate(reader):
            # A quote that is never closed swallows every row after it, without a word.
            if odd_quotes and row and "\n" in row[-1] and separator in row[-1]:
                raise csv.Error
            for x, cell in enumerate(row):
                if cell:
                    sheet.write(y, x, cell)
            start = reader.line_num + 1
    except csv.Error:
        place = str(say("row {number}", number=start))
        raise Malformed(say("A quotation mark is opened and never closed."), place) from None
    return sheet


def _read_workbook(raw: bytes) -> dict[str, Sheet]:
    if raw.startswith(OLD_WORKBOOK):
        raise Malformed(OLD_OR_LOCKED)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings(action="ignore"):
            if "Index/Document.iwa" in archive.namelist():
                raise Malformed(NUMBERS)
            _measure(archive)
            return read_ods(raw) if "content.xml" in archive.namelist() else read_xlsx(raw)
    except Malformed:
        raise
    except Exception:  # both libraries let through whatever their parsers raise on a damaged file
        raise Malformed(NOT_A_SHEET) from None


def _measure(archive: zipfile.ZipFile) -> None:
    """Counting takes a hundredth of the time of parsing."""
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        raise Malformed(TOO_BIG)
    counts: Counter[bytes] = Counter()
    for name in archive.namelist():
        if name.endswith(".xml"):
            part = archive.read(name)
            counts.update({element: part.count(element) for element in ELEMENTS})
            if max(counts.values()) > MOST_CELLS:
                raise Malformed(TOO_BIG)
