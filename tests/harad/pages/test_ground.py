"""Any map of regions can be drawn, and a phone keeps the drawing."""

import gzip
import html
import re
from itertools import combinations

import pytest

from akeras.table.campaigns import create_campaign
from akeras.table.files import read_file
from strategy.harad.game import HARAD
from strategy.harad.rules.world import HaradWorld
from strategy.harad.ui.ground import ground_of
from strategy.harad.ui.map_layout import layout_of

from ...campaigns import correct, order, seat_of
from .samples import COAST

SQUARE = [[0, 0], [1, 0], [1, 1], [0, 1]]
BESIDE = [[1, 0], [2, 0], [2, 1], [1, 1]]
MAPS = {
    "empty": {},
    "a picture alone": {"backdrop": {"picture": "k", "width": 800, "height": 600}},
    "one region": {"territories": {"a": {}}},
    "only water": {"territories": {"a": {"kind": "sea", "shape": SQUARE}}},
    "no shapes": {key: COAST[key] for key in ("territories", "borders", "factions")},
    "no borders": {"territories": {f"t{number}": {} for number in range(30)}},
    "tiny units": {
        "territories": {"a": {"shape": SQUARE}, "b": {"shape": BESIDE}},
        "borders": [["a", "b", "bridge"]],
    },
    "some shapes": {
        "territories": {"a": {"shape": SQUARE}, "b": {}, "c": {}},
        "borders": [["a", "b"], ["b", "c", "bridge"]],
    },
    "a flat shape": {"territories": {"a": {"shape": [[0, 0], [1, 1], [2, 2]]}, "b": {"shape": SQUARE}}},
    "a speck far away": {
        "territories": {"a": {"shape": SQUARE}, "b": {"shape": [[9e5, 0], [9e5, 0.01], [9e5 + 0.01, 0]]}}
    },
}


def source_of(page, layer):
    return html.unescape(re.search(f'data-{layer}="([^"]+)"', page.text)[1])


@pytest.mark.parametrize("name", MAPS)
def test_every_territory_gets_a_place_of_its_own(name):
    world = HaradWorld.from_document({"akeras": 1, "rules": "harad", **MAPS[name]})
    layout = layout_of(world)
    assert set(re.findall(r'<path id="t\d+" data-at="(\w+)"', ground_of(layout))) == set(world.territories)
    assert all((one & other).area < 1 for one, other in combinations(layout.shapes.values(), 2))
    assert 0 < max(layout.sheet[2:]) < 17_000


def test_regions_with_no_shape_lie_near_their_neighbours():
    demo = read_file(HARAD.demo)
    bare = {key: {**land, "shape": None} for key, land in demo["territories"].items()}
    world = HaradWorld.from_document(demo | {"territories": bare})
    shapes = layout_of(world).shapes
    gaps = sorted(shapes[one].distance(shapes[other]) for one, other, *_ in world.borders)
    assert gaps[len(gaps) // 2] < 150
    assert gaps[-1] < 700


def test_the_ground_is_kept_until_the_map_changes_and_the_yields_until_they_do(sit, campaign):
    north = sit("north")
    ground, yields = (source_of(north(), layer) for layer in ("ground", "yields"))
    assert "immutable" in north(ground).headers["Cache-Control"]
    assert north(ground).text == sit("south", language="fr")(ground).text
    assert "&lt;b&gt;Keep" in north(ground).text
    order(campaign, order="convert", by="north", good="horse")
    assert source_of(north(), "yields") == yields
    order(campaign, order="breed", by="north", at="field")
    assert (source_of(north(), "ground"), source_of(north(), "yields") == yields) == (ground, False)
    correct(campaign, {"territories.heath.terrain": "desert"})
    assert source_of(north(), "ground") != ground
    assert north(ground).status_code == 404


def test_a_phone_that_returns_to_the_demo_fetches_under_30_kb(db, client):
    seat = seat_of(create_campaign(read_file(HARAD.demo)), "gondor")
    assert len(gzip.compress(client.get(seat.link, follow=True).content)) < 30_000


def test_a_map_with_no_sea_has_a_coast_all_round():
    square = [[0, 0], [90, 0], [90, 90], [0, 90]]
    world = HaradWorld.from_document(
        {"akeras": 1, "name": "Dry", "rules": "harad", "territories": {"moor": {"shape": square}}}
    )
    assert re.search(r'id="coast" d="M[^"]+z"', ground_of(layout_of(world)))
