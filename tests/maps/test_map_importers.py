import json
import math
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from akeras.engine.refusals import Malformed
from akeras.workshop.geometry.shapes import inner_point, polygons_of, read_outline
from akeras.workshop.importers.job import LARGEST_UPLOAD, AnswerNeeded, ImportJob
from strategy.harad.rules.world import HaradWorld
from tests.maps.readers import read_map

from .samples import TWO_LAYERS, feature, geojson, square, svg, workbook


def read(raw, **answers):
    return read_map(raw.encode() if isinstance(raw, str) else raw, ImportJob(answers))


def names(board):
    return [territory["name"] for territory in board["territories"].values()]


def shape(board, key):
    return read_outline(board["territories"][key]["shape"])


@pytest.mark.parametrize("scale", [0.0005, 1, 40_000])
@pytest.mark.parametrize("gap", [0, 0.02, -0.02])
def test_sides_are_borders_and_corners_are_not_whatever_the_scale(scale, gap):
    def tile(name, x, y):
        return feature(square(x * (10 + gap) * scale, y * (10 + gap) * scale, 10 * scale), name=name)

    board = read(geojson(tile("a", 0, 0), tile("b", 1, 0), tile("c", 0, 1), tile("d", 1, 1)))
    assert board["borders"] == [["a", "b"], ["a", "c"], ["b", "d"], ["c", "d"]]


def test_a_strait_is_no_border():
    assert read(geojson(feature(square(0, 0), name="a"), feature(square(11, 0), name="b")))["borders"] == []


def test_thin_wedges_that_meet_at_their_tips_share_no_border():
    def wedge(index):
        rim = [
            [100 * math.cos(a * math.pi / 12), 100 * math.sin(a * math.pi / 12)] for a in (index, index + 1)
        ]
        return feature([[0, 0], *rim, [0, 0]], name=f"w{index}")

    assert len(read(geojson(*map(wedge, range(24))))["borders"]) == 24


def test_holes_parts_and_crossed_outlines_are_kept_whole():
    islands = feature(name="Îles")
    islands["geometry"] = {"type": "MultiPolygon", "coordinates": [[square(40, 0)], [square(60, 0)]]}
    bow_tie = feature([[0, 40], [10, 50], [10, 40], [0, 50], [0, 40]], name="Nœud")
    ring = feature(square(0, 0, 30), square(10, 10), name="Anneau")
    board = read(geojson(ring, feature(square(10, 10), name="Enclave"), islands, bow_tie))
    assert board["borders"] == [["anneau", "enclave"]]
    assert [len(list(polygons_of(shape(board, key)))) for key in ("iles", "noeud")] == [2, 2]
    assert shape(board, "anneau").area == pytest.approx(8 * shape(board, "enclave").area, rel=0.01)
    assert inner_point(shape(board, "anneau")) != pytest.approx(inner_point(shape(board, "enclave")))


def test_north_is_up():
    board = read(geojson(feature(square(0, 0), name="south"), feature(square(0, 10), name="north")))
    assert inner_point(shape(board, "north"))[1] < inner_point(shape(board, "south"))[1]


def test_the_name_is_found_among_other_properties_and_may_repeat():
    raw = geojson(*(feature(square(x, 0), ISO="-99", SOVEREIGNT=f"S{x}", NAME="Congo") for x in (0, 10)))
    assert (list(read(raw)["territories"]), names(read(raw))) == (["congo", "congo_2"], ["Congo", "Congo"])


def test_it_asks_when_two_properties_could_be_the_name():
    raw = geojson(*(feature(square(x, 0), fief=f"Fief {x}", lord=f"Lord {x}") for x in (0, 10)))
    with pytest.raises(AnswerNeeded, match="Which property"):
        read(raw)
    assert names(read(raw, names="lord")) == ["Lord 0", "Lord 10"]


def test_azgaars_cells_are_merged_by_province_and_the_rest_is_cut_up():
    def cell(x, y):
        province = (1 if x < 3 else 2) if x < 6 and y < 3 else 0
        kind = "ocean" if y >= 10 else "island"
        return feature(square(x, y, 1), province=province, state=min(province, 1), type=kind, biome=1)

    board = read(geojson(*(cell(x, y) for x in range(20) for y in range(20))))
    kinds = [territory["kind"] for territory in board["territories"].values()]
    assert (kinds.count("farmland"), names(board)[:2]) == (2, ["Province 1", "Province 2"])
    assert 8 <= kinds.count("wild") <= 20 and 3 <= kinds.count("sea") <= 8
    assert ["province_1", "province_2"] in board["borders"]
    assert sum(shape(board, key).area for key in board["territories"]) == pytest.approx(1600**2)
    assert all(shape(board, key).geom_type == "Polygon" for key in board["territories"])


def test_five_thousand_territories_are_read():
    board = read(geojson(*(feature(square(x * 10, y * 10)) for x in range(100) for y in range(50))))
    assert (len(board["territories"]), len(board["borders"])) == (5000, 99 * 50 + 49 * 100)


def test_an_svg_gives_every_closed_shape_or_those_of_one_layer():
    assert names(read(TWO_LAYERS)) == ["rose", "Val d'Été", "marais", "Pointe"]
    board = read(TWO_LAYERS, layer="terres")
    assert names(board) == ["Val d'Été", "marais", "Pointe"]
    assert board["borders"] == [["marais", "val_d_ete"], ["pointe", "val_d_ete"]]


def test_a_clone_is_a_territory_where_it_is_placed():
    board = read(svg('<rect id="a" width="9" height="9"/><use id="b" href="#a" x="9"/>'))
    assert board["borders"] == [["a", "b"]]


def test_nothing_of_an_svg_but_shapes_and_names_comes_through():
    board = read(svg('<script>alert(1)</script><rect id="a" onclick="alert(2)" width="9" height="9"/>'))
    assert "alert" not in json.dumps(board)


@pytest.mark.parametrize(
    "raw",
    [
        ".=~P\n.=~V\n#=..\n",
        ". = ~ P\r\n. = ~ V\r\n# = . .\r\n",
        "Ma carte;;;\n;;;\nForêt;route;Rivière;port\n;PONT;rivière;v\nmontagnes;route;;\n".encode("cp1252"),
        ",A,B,C,D\n1,wild,road,river,port\n2,wild,bridge,river,village\n3,x,road,wild,wild\n",
        workbook(
            Notes=[["À finir avant samedi"], ["Voir Claire pour le port"]],
            Carte=[[], [None, ".", "route", "~", "P"], [None, ".", "=", "~", "V"], [None, "#", "="]],
            Vide=[],
        ),
    ],
)
def test_a_painted_grid_reads_the_same_however_it_was_saved(raw):
    assert read(raw) == {"grid": ".=~P\n.=~V\n#=..\n"}


def test_a_doubtful_letter_is_asked_and_a_port_keeps_its_name():
    with pytest.raises(AnswerNeeded, match="“R”, first seen at B1"):
        read(".,R\nPort Royal,r\n")
    assert read(".,R\nPort Royal,r\n", r="river") == {
        "grid": ".~\nP~\n",
        "territories": {"A2": {"name": "Port Royal"}},
    }


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b" \n", "empty"),
        (b"\x89PNG\r\n", "picture"),
        (b"PK\x03\x04 cut short", "not a CSV, xlsx or ods"),
        ('{"type": "FeatureCollection",\n"features": [', "line 2"),
        ('{"type": "Topology"}', "TopoJSON"),
        (
            geojson(feature(square(0, 0)), feature([[0, 0], [1, "x"], [2, 2]], name="Bad")),
            r"feature 2 \(Bad\)",
        ),
        (geojson(feature([[0, 0], [1, 1], [2, 2], [0, 0]])), "feature 1: Its outline holds no surface"),
        (geojson(feature(square(0, 0)), {"properties": {"nom": "Vide"}}), r"feature 2 \(Vide\) has no shape"),
        (geojson({"geometry": {"type": "Point", "coordinates": [0, 0]}}), "no polygon"),
        (svg('<path fill="none" d="M0,0 9,0 9,9"/>'), "no closed shape"),
        (svg('<path id="torn" d="M0,0 L9,0 L9 Z"/>'), "torn: Its outline"),
        (svg("<g>"), "line 2"),
        (svg('<g id="loop"><use href="#loop"/></g>'), "clone of itself"),
        ('<!DOCTYPE svg [<!ENTITY b "c"><!ENTITY a "&b;&b;">]><svg>&a;</svg>', "entities"),
        ("." * 201, "200 × 200"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(raw, cause):
    with pytest.raises(Malformed, match=cause):
        read(raw)


def test_the_size_limit_is_stated():
    with pytest.raises(Malformed, match="50 MB"):
        read(b"." * (LARGEST_UPLOAD + 1))


def test_the_command_prints_a_campaign_file_and_says_how_to_answer(tmp_path):
    (file := tmp_path / "Royaume.svg").write_bytes(TWO_LAYERS)
    call_command(
        "import_map", file, "--json", "--layer", "Terres", stdout=(out := StringIO()), stderr=StringIO()
    )
    world = HaradWorld.from_document(json.loads(out.getvalue()))
    assert (world.name, list(world.around("val_d_ete"))) == ("Royaume", ["marais", "pointe"])
    with pytest.raises(CommandError, match="--layer …, one of: Décor, Terres"):
        call_command("import_map", file, "--layer", "Mers")


@pytest.mark.parametrize("raw", ["akeras: 1\nrules: jis\n", '{\n  "akeras": 1\n}'])
def test_a_campaign_file_is_sent_to_its_own_page(raw):
    with pytest.raises(Malformed, match="Upload it under New campaign"):
        read(raw)
