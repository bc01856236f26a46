"""SVG as drawing programs write it, and the doubts that a map raises."""

import gzip
import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from akeras.engine.refusals import Malformed
from akeras.workshop.geometry.shapes import polygons_of
from akeras.workshop.importers.job import AnswerNeeded, ImportJob
from tests.maps.readers import read_map

from .samples import feature, geojson, square, svg
from .test_map_importers import names, read, shape

FILES = Path(__file__).with_name("files")


def tile(x, y=0, more="", side=100):
    return f'<path d="M{x},{y}h{side}v{side}h-{side}z" {more}/>'


def layer(name, *content, more=""):
    return f'<g inkscape:groupmode="layer" inkscape:label="{name}" {more}>{"".join(content)}</g>'


def doubts(raw, **answers):
    read_map(raw, reading := ImportJob(answers))
    return [flag for _, flag in reading.warnings]


ISLE = 'id="isle"'
A, B, C = (tile(100 * index, more=f'id="{name}"') for index, name in enumerate("abc"))


@pytest.mark.parametrize(
    ("file", "expected", "borders"),
    [
        ("gaps", ["Ouest", "Centre", "Est"], 2),
        ("background", ["Ouest", "Centre", "Est"], 2),
        ("named-groups", ["Ouest", "Centre", "Est"], 2),
        ("figma-accents", ["Forêt Noire", "Le Gué"], 1),
        ("name-attribute", ["Val de Brume", "Le Gué"], 1),
        ("illustrator-doctype", ["Ouest", "Est"], 1),
    ],
)
def test_real_kinds_of_drawing_are_read_without_a_doubt(file, expected, borders):
    raw = (FILES / f"svg-{file}.svg").read_bytes()
    assert (names(board := read(raw)), len(board["borders"]), doubts(raw)) == (expected, borders, [])
    assert read(gzip.compress(raw)) == board


@pytest.mark.parametrize(
    "second",
    [
        '<path id="b" d="M100,0H200V100H100"/>',
        '<polyline id="b" points="100,0 200,0 200,100 100,100"/>',
        '<rect id="b" x="25%" width="25%" height="50%"/>',
        '<rect id="b" x="75pt" width="75pt" height="100px"/>',
        '<svg x="100" width="100" height="100" viewBox="5 5 10 10"><rect id="b" x="5" y="5" width="100%" '
        'height="100%"/></svg>',
        '<svg x="50" width="200" height="100" viewBox="0 0 1 1"><rect id="b" width="1" height="1"/></svg>',
        '<svg x="100" width="100" height="100" viewBox="0 0 1 4" preserveAspectRatio="none">'
        '<rect id="b" width="1" height="4"/></svg>',
        '<symbol id="s" viewBox="0 0 1 1"><rect id="cell" width="1" height="1"/></symbol>'
        '<use id="b" href="#s" x="100" width="100" height="100"/>',
        f'<defs>{B}</defs><use href="#b"/>',
        tile(0, more='id="b" style="transform: translate(100px, 0)"'),
        tile(100, more='id="path12" inkscape:label="b"'),
        tile(100, more='id="x" title="b"'),
        f'<g id="b"><g id="Group 4">{B.replace("b", "Vector_2")}</g></g>',
        f'<g id="g7"><title>b</title>{B.replace("b", "FR-21")}</g>',
        layer("b", tile(100)),
        B + tile(100, more='fill="none" stroke="red"'),
        '<clipPath id="k"><rect width="200" height="100"/></clipPath>'
        + tile(100, more='id="b" clip-path="url(#k)"', side=150),
        B + tile(200, more='id="c" display="none"'),
        B + tile(200, more='id="c" opacity="0"'),
        B + tile(200, more='id="c" fill="none"'),
        B + f'<g style="visibility:hidden">{C}</g>',
        B + layer("Draft", C, more='style="display:none"'),
        B
        + "<style>.st0{display:none !important} #c{display:inline}</style>"
        + C.replace("id", 'class="st0" id'),
        B + '<path id="road" d="M0,50 100,20 200,50" style="fill:none;stroke:red"/>',
        B + '<circle id="Paris" cx="50" cy="50" r="3"/>' + tile(150, 50, side=4),
        B + '<rect width="100%" height="100%"/><rect id="Mer" x="-9" y="-9" width="300" height="150"/>',
        B + '<path fill-rule="evenodd" d="M-5,-5H205V105H-5ZM0,0H200V100H0Z"/>',
    ],
    ids=lambda text: text[-40:],
)
def test_the_same_two_territories_drawn_in_other_ways(second):
    raw = svg(A + second).replace(b"<svg ", b'<svg viewBox="0 0 400 200" ', 1)
    board, plain = read(raw), read(svg(A + B))
    assert (names(board), board["borders"], doubts(raw)) == (["a", "b"], [["a", "b"]], [])
    assert (shape(board, "b") ^ shape(plain, "b")).area < 1


@pytest.mark.parametrize(
    ("rule", "inner", "holes"),
    [("nonzero", "h20v20h-20z", 0), ("nonzero", "v20h20v-20z", 1), ("evenodd", "h20v20h-20z", 1)],
)
def test_the_fill_rule_decides_on_holes(rule, inner, holes):
    board = read(svg(f'<g fill-rule="{rule}"><path id="a" d="M0,0H100V100H0ZM40,40{inner}"/></g>'))
    assert len(shape(board, "a").interiors) == holes


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Val_d_x27_Or", "Val d'Or"),
        ("_x31_er_Fief_1_", "1er Fief"),
        ("For_xEA_t_00000012345678901234567890000001234567890123456789_", "Forêt"),
        ("C&#197;&#147;ur &#195;&#160; prendre", "Cœur à prendre"),
        ("Été", "Été"),
    ],
)
def test_escapes_in_ids_are_undone(written, name):
    assert names(read(svg(tile(0, more=f'id="{written}"')))) == [name]


@pytest.mark.parametrize(("width", "count"), [(2, 0), (12, 4), (30, 4)])
def test_strokes_that_touch_make_borders_but_not_at_corners(width, count):
    tiles = "".join(tile(x, y) for x in (0, 112) for y in (0, 112))
    raw = svg(f'<style>path{{stroke:#000;stroke-width:{width}px}}</style><g transform="scale(9)">{tiles}</g>')
    assert len(read(raw)["borders"]) == count


def test_a_group_is_a_territory_with_its_islands_or_a_layer_of_territories():
    board = read((FILES / "svg-named-groups.svg").read_bytes())
    assert len(list(polygons_of(shape(board, "ouest")))) == 2
    assert len(names(read(svg(f'<g id="Harad">{tile(0)}{tile(100)}{tile(200)}</g>')))) == 3
    assert names(read(svg(f'<g id="Nord">{A}{B}</g>{C}'))) == ["a", "b", "c"]
    assert names(read(svg(f'<g id="Nord">{A}{B}</g>{C}'), groups="merge")) == ["Nord", "c"]
    halves = svg(f'<g id="Nord">{tile(0)}{tile(100)}</g>{C}')
    assert (names(read(halves)), doubts(halves)) == (["Nord", "c"], ["groups"])
    assert len(names(read(halves, groups="split"))) == 3


def test_layers_side_by_side_are_doubted_and_stacked_ones_are_asked():
    assert doubts(svg(layer("Terres", A, B) + layer("Mers", C))) == ["layer"]
    fiefs = [tile(x, y, side=50) for x in range(0, 200, 50) for y in (0, 50)]
    stacked = svg(layer("Royaumes", A, B) + layer("Fiefs", *fiefs) + layer("Old", C, more='display="none"'))
    with pytest.raises(AnswerNeeded, match="Which layer"):
        read(stacked)
    assert [len(names(read(stacked, layer=name))) for name in ("Royaumes", "Fiefs", "Old")] == [2, 8, 1]


@pytest.mark.parametrize(
    ("body", "expected", "doubted"),
    [
        (f'<g id="a">{tile(0)}</g><g id="e">{tile(40, 40, side=9)}</g>{B}', ["a", "e", "b"], ["leave-out"]),
        (f'<g id="Ouest">{tile(0)}{tile(0, 120, side=9)}</g>', ["Ouest"], []),
        (f'<g id="Ouest">{A}{tile(0, 120, ISLE, side=9)}</g>{B}', ["Ouest", "b"], ["groups"]),
        (
            f'<g id="Terres">{A}{B}</g><g id="Légende">{tile(0, 150, side=30)}</g>',
            ["a", "b", "Légende"],
            ["layer"],
        ),
        (f'<rect id="Grande Bleue" x="-99" y="-99" width="900" height="900"/>{A}{B}', ["a", "b"], []),
        (A + B + tile(900, more=ISLE), ["a", "b", "isle"], ["leave-out"]),
    ],
    ids=["enclave", "lone group", "named island", "legend", "named backdrop", "off the page"],
)
def test_what_could_be_read_in_two_ways_is_said(body, expected, doubted):
    raw = svg(body).replace(b"<svg ", b'<svg viewBox="0 0 400 200" ', 1)
    assert (names(read(raw)), doubts(raw)) == (expected, doubted)


def test_lines_and_dots_are_no_map_unless_the_orga_says_so():
    raw = (FILES / "svg-lines-and-dots.svg").read_bytes()
    for drawing in (raw, raw.replace(b"<g ", b'<rect width="300" height="100"/><g ')):
        with pytest.raises(AnswerNeeded, match="only lines and small marks"):
            read(drawing)
    assert len(names(read(raw, marks="keep"))) == 3


def test_a_wide_gap_does_not_jump_over_a_territory():
    strip = '<rect id="strip" x="100" width="8" height="100"/>'
    board = read(svg(A + strip + tile(108, more='id="b"')), gap="6")
    assert board["borders"] == [["a", "strip"], ["b", "strip"]]


@pytest.mark.parametrize(
    "declared",
    ['<!ENTITY a SYSTEM "other.txt">', '<!ENTITY % a "b">', f'<!ENTITY a "{"b" * 9000}">'],
    ids=["outside", "parameter", "repeated"],
)
def test_entities_are_neither_fetched_nor_multiplied(declared):
    with pytest.raises(Malformed, match="entities"):
        read(f"<!DOCTYPE svg [{declared}]><svg>{'&a;' * 1000}</svg>")


def test_the_command_says_its_doubts_and_takes_the_answers(tmp_path):
    def run(*flags):
        call_command(
            "import_map", file, "--json", *flags, stdout=(out := StringIO()), stderr=(err := StringIO())
        )
        return json.loads(out.getvalue()), err.getvalue()

    tiles = [feature(square(x, 0), name=f"t{x}") for x in (0, 11, 22)]
    (file := tmp_path / "map.json").write_bytes(geojson(*tiles, feature(square(-5, -5, 50), name="La Mer")))
    assert "La Mer covers other territories. Is it a backdrop? See --leave-out." in run()[1]
    assert "no neighbour. A gap of 4% may join them. See --gap." in run("--leave-out", "la mer")[1]
    board, said = run("--leave-out", "la_mer", "--gap", "4")
    assert (board["borders"], said) == ([["t0", "t11"], ["t11", "t22"]], "")
    for flags, cause in [(["--gap", "wide"], "from 0 to 10"), (["--keep", "Lac"], "No shape is named “Lac”")]:
        with pytest.raises(CommandError, match=cause):
            run(*flags)
    file = FILES / "svg-background.svg"
    assert names(run("--keep", "Backdrop")[0]) == ["Ouest", "Centre", "Est", "Backdrop"]


@pytest.mark.parametrize("coordinates", [[], [[]], [[[]]], None])
def test_a_feature_with_empty_coordinates_is_skipped_with_a_remark(coordinates):
    empty = {"properties": {"name": "Vide"}, "geometry": {"type": "MultiPolygon", "coordinates": coordinates}}
    board = read_map(geojson(feature(square(0, 0), [], name="a"), empty), reading := ImportJob())
    assert names(board) == ["a"]
    assert list(map(str, reading.remarks)) == ["Left out, with empty coordinates: feature 2 (Vide)."]


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        ((FILES / "azgaar-full.json").read_bytes(), "Azgaar.*cells in GeoJSON"),
        (b"1.97|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2024", "Azgaar.*cells"),
        ((FILES / "triplea-polygons.txt").read_bytes(), "not read: TripleA.*GeoJSON, SVG"),
        (b'<?xml version="1.0"?>\n<kml xmlns="k"/>', "Google Earth.*export it as GeoJSON"),
        (b"\x00\x00\x27\x0a\x00", "Shapefile"),
        (b"PK\x03\x04" + bytes(26) + b"fiefs.shp", "Shapefile"),
        (b"%PDF-1.7", "PDF.*save it as SVG"),
        (b"8BPS\x00\x01", "Photoshop.*trace"),
        (b'<map version="1" tilewidth="32"/>', "Tiled"),
        (b"\x1f\x8b cut", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_known_format_is_named_with_the_way_to_one_that_is_read(raw, message):
    with pytest.raises(Malformed, match=message):
        read(raw)


LETTERS = 'd="M10,40h4v9h-4zM20,40h4v9h-4zM30,40h4v9h-4z"'


@pytest.mark.parametrize(
    "scenery",
    [
        f'<path id="text12" aria-label="Le Nord" transform="translate(0,90)" {LETTERS}/>',
        f'<path id="Le Nord" {LETTERS}/>',
        '<symbol id="tour"><rect width="5" height="5"/></symbol>'
        '<use href="#tour" x="50" y="50"/><use href="#tour" x="150" y="50"/>',
        '<path fill-rule="evenodd" d="M-50,-50h400v200h-400zM0,0h300v100h-300z"/>',
        tile(300, more='id="d" fill="rgba(0, 0, 0, 0)"'),
        "<style>@media screen{#d{display:none}} @media print{#a{display:none}}</style>"
        + tile(300, more='id="d"'),
    ],
)
def test_lettering_symbols_and_a_cut_out_page_are_no_territories(scenery):
    raw = svg(A + B + C + scenery)
    assert (names(read(raw)), doubts(raw)) == (["a", "b", "c"], [])


@pytest.mark.parametrize(
    ("ornament", "name"),
    [
        (f'<g id="Légende">{tile(0, 120, side=30)}{tile(40, 120, side=30)}</g>', "Légende"),
        (tile(0, 120, side=12), "Territory 4"),
        (tile(40, 40, 'id="Bourg"', side=4), "Bourg"),
    ],
)
def test_a_likely_ornament_is_doubted_until_it_is_left_out(ornament, name):
    raw = svg(A + B + C + ornament)
    assert doubts(raw) == ["leave-out"]
    assert doubts(raw, **{"leave-out": name}) == []


def test_a_layer_for_each_territory_keeps_its_islands_and_its_name():
    island = tile(0, 120, 'id="uuid-0f1e2d3c-aaaa-bbbb-cccc-1234567890ab"', side=20)
    raw = svg(layer("Ouest", tile(0), island) + layer("Est", tile(100)))
    assert (names(read(raw)), doubts(raw)) == (["Ouest", "Est"], [])
