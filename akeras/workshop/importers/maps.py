"""Tells from its content what kind of map a file is, and reads it."""

import gzip
import io
import re
import warnings
import zlib

from akeras.engine.documents import Document
from akeras.engine.encodings import decode
from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from .geojson import read_geojson
from .job import LARGEST_UPLOAD, ImportJob, check_size
from .other_formats import refuse_binary_formats, refuse_text_formats
from .painted_grid import Legend, read_painted_grid
from .regions import RegionLegend
from .sheets import is_workbook, read_sheets
from .svg import read_svg

NOT_A_GRID_GAME = say("This game is played on regions, and this file holds a grid.")
PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")


def is_picture(raw: bytes) -> bool:
    return raw.startswith(PICTURE_MARKS)


def read_map(raw: bytes, job: ImportJob, grid: Legend | None, regions: RegionLegend) -> Document:
    """Returns `territories` and `borders`, or a `grid`. Without a legend for grids, it refuses them."""
    check_size(raw)
    if is_picture(raw):
        raise Malformed(say("This is a picture. Lay it under the map in the editor, and trace it there."))
    if raw.startswith(b"\x1f\x8b"):
        raw = _unpacked(raw)
    refuse_binary_formats(raw)
    text = "" if is_workbook(raw) else decode(raw)
    refuse_text_formats(text)
    if re.search(r'^[ {]*"?akeras"? ?:', text[:2000], re.MULTILINE):
        raise Malformed(say("This is a campaign file. Upload it under New campaign."))
    opening = text.lstrip()[:1]
    if opening == "<":
        # An infinite coordinate makes numpy warn before the shape is refused.
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            return read_svg(text, job)
    if opening in ("{", "[") or '"features"' in text[:2000]:
        return read_geojson(text, job, regions)
    sheets = read_sheets(raw, job)
    if not grid:
        raise Malformed(NOT_A_GRID_GAME)
    return read_painted_grid(sheets, job, grid)


def _unpacked(raw: bytes) -> bytes:
    """Inkscape and Illustrator both offer compressed SVG."""
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(LARGEST_UPLOAD + 1)
    except (OSError, EOFError, zlib.error):
        raise Malformed(say("This compressed file is damaged.")) from None
    check_size(unpacked)
    return unpacked
