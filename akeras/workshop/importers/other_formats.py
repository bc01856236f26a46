"""Map formats that are recognised but not read, each with the way to one that is."""

import re

from akeras.engine.refusals import Malformed
from akeras.engine.text import Text, say

TO_GEOJSON = say("Open it in QGIS or on mapshaper.org, and export it as GeoJSON.")
TO_SVG = say("Open it in the program that made it, or in Inkscape, and save it as SVG.")
TO_PICTURE = say("Export it as a PNG or JPEG picture, and trace that in the map editor.")
TO_CELLS = say("In Azgaar's generator, choose Export, then the cells in GeoJSON.")
TO_CSV = say("Export its layer as CSV, or export a picture and trace that in the map editor.")
UNZIP = say("Unpack it, and choose the map that it holds.")
NOT_READ = say(
    "This format is not read: {format}. {way} Maps are read from GeoJSON, SVG, and spreadsheets of a grid."
)
ZIP = r"^PK\x03\x04.*"
XML = r"^\s*(?:<[?!][^>]*>\s*)*<"
JSON = r'^\s*\{(?!.*"FeatureCollection")'

# Patterns for the first bytes, each byte as one character.
BINARY: list[tuple[str, object, Text]] = [
    (r"^%PDF", "PDF, Illustrator (.ai)", TO_SVG),
    (r"^(%!PS|\xc5\xd0\xd3\xc6)", "PostScript (.eps, .ai)", TO_SVG),
    (r"^fig-kiwi|" + ZIP + r"canvas\.fig", "Figma (.fig)", TO_SVG),
    (r"^\x00\xffKA", "Affinity", TO_SVG),
    (r"^AC10\d\d\x00", "AutoCAD (.dwg)", TO_SVG),
    (ZIP + r"opendocument\.graphics", "LibreOffice Draw (.odg)", TO_SVG),
    (ZIP + r"ppt/", "PowerPoint", TO_SVG),
    (r"^\x00\x00\x27\x0a|" + ZIP + r"\.(shp|shx|dbf|prj)", "Shapefile", TO_GEOJSON),
    (r"^SQLite format 3\x00.{52}GP", "GeoPackage", TO_GEOJSON),
    (ZIP + r"\.kml", "Google Earth (.kmz)", TO_GEOJSON),
    (ZIP + r"\.qgs", "QGIS (.qgz)", TO_GEOJSON),
    (r"^8BPS", "Photoshop", TO_PICTURE),
    (r"^gimp xcf", "GIMP (.xcf)", TO_PICTURE),
    (ZIP + r"x-krita", "Krita", TO_PICTURE),
    (r"^(II\*\x00|MM\x00\*)", "TIFF", TO_PICTURE),
    (r"^BM.{4}\x00{4}", "BMP", TO_PICTURE),
    (r"^.{4}ftyp(hei|mif1|avif)", "HEIC, AVIF", TO_PICTURE),
    (r"^GCPF", "Wonderdraft", TO_PICTURE),
    (r"^PK\x03\x04.{26}[\w /.-]+\.(svg|geojson|json)", "ZIP", UNZIP),
]
TEXTUAL: list[tuple[str, object, Text]] = [
    (JSON + r'(?=.*"info"\s*:).*Azgaar', say("Azgaar's whole map, in JSON"), TO_CELLS),
    (r"^[\d.]+\|[^\n]*[Aa]zgaar", say("Azgaar's saved map (.map)"), TO_CELLS),
    (r"^[^\n<]+<\s*\(-?\d+, ?-?\d+\)\s*\(", "TripleA (polygons.txt)", TO_PICTURE),
    (r"^([^\n(,;]+ \(\d+,\d+\)\s*\n){2}", "TripleA (centers.txt)", TO_PICTURE),
    (XML + r"game\b.*<territory", "TripleA (XML)", TO_PICTURE),
    (JSON + r'.*"type"\s*:\s*"Topology"', "TopoJSON", TO_GEOJSON),
    (JSON + r'.*"esriGeometry', "Esri JSON", TO_GEOJSON),
    (XML + r"kml\b", "Google Earth (.kml)", TO_GEOJSON),
    (XML + r"gpx\b", "GPX", TO_GEOJSON),
    (XML + r"osm\b", "OpenStreetMap (.osm)", TO_GEOJSON),
    (XML + r"\w+:FeatureCollection\b", "GML", TO_GEOJSON),
    (r"^([^<{\n][^\n]*\n)?[^<{\n]*POLYGON ?\(\(", "WKT", TO_GEOJSON),
    (XML + r"mxfile\b", "draw.io", TO_SVG),
    (r"^\s*0\s+SECTION\s", "AutoCAD (.dxf)", TO_SVG),
    (XML + r"map\b[^>]*tilewidth|" + JSON + r'.*"tiledversion"', "Tiled", TO_CSV),
    (XML + r"map\b[^>]*hexWidth", "Worldographer", TO_PICTURE),
    (XML + r"html\b", "HTML", say("Save the map itself as SVG, not the page that shows it.")),
]
OPENING = 4000


def refuse_binary_formats(raw: bytes) -> None:
    _refuse(raw[:OPENING].decode("latin-1"), BINARY)


def refuse_text_formats(text: str) -> None:
    _refuse(text[:OPENING], TEXTUAL)


def _refuse(opening: str, formats: list[tuple[str, object, Text]]) -> None:
    for pattern, name, way in formats:
        if re.match(pattern, opening, re.DOTALL):
            raise Malformed(NOT_READ(format=name, way=way))
