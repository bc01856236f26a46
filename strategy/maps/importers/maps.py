"""Tells from its content what kind of map a file is, and reads it."""

import re
import warnings

from akeras.engine.documents import Document
from akeras.engine.encodings import decode
from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from .geojson import read_geojson
from .painted_grid import JIS_LEGEND, Legend, read_painted_grid
from .reading import Reading, check_size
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
    if raw.startswith((b"%PDF", b"\x1f\x8b")):
        raise Malformed(say("A map is read from GeoJSON, plain SVG, xlsx or CSV, and this is none of them."))
    text = "" if is_workbook(raw) else decode(raw)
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
