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
from .other_formats import refuse_binary_formats, refuse_text_formats
from .painted_grid import JIS_LEGEND, Legend, read_painted_grid
from .reading import LARGEST_UPLOAD, Reading, check_size
from .sheets import is_workbook, read_sheets
from .svg import read_svg

PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")


def is_picture(raw: bytes) -> bool:
    return raw.startswith(PICTURE_MARKS)


def read_map(raw: bytes, reading: Reading, legend: Legend = JIS_LEGEND) -> Document:
    """`territories` and `borders`, or a `grid`."""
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
            return read_svg(text, reading)
    if opening in ("{", "[") or '"features"' in text[:2000]:
        return read_geojson(text, reading)
    return read_painted_grid(read_sheets(raw), reading, legend)


def _unpacked(raw: bytes) -> bytes:
    """Inkscape and Illustrator both offer compressed SVG."""
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(LARGEST_UPLOAD + 1)
    except (OSError, EOFError, zlib.error):
        raise Malformed(say("This compressed file is damaged.")) from None
    check_size(unpacked)
    return unpacked
