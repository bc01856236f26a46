"""Harad's workshop under an ORGA's own rules."""

import re
from collections import Counter
from typing import get_args

import pytest

from akeras.table.campaigns import create_campaign
from akeras.workshop.importers.job import ImportJob
from akeras.workshop.importers.maps import read_map
from akeras.workshop.importers.roster import read_roster
from akeras.workshop.registry import workshop_of
from strategy.harad.rules.entries import Look

from ..harad.pages.house_rules import OWN_RULES
from ..maps.samples import feature, geojson, square
from .entry_page import EntryPage
from .tables import stored


@pytest.fixture
def editor(bench, db):
    return bench(create_campaign(OWN_RULES))


def test_the_map_editor_paints_and_places_the_campaigns_own_entries(editor):
    page = editor.page("map")
    assert all(word in page for word in ("Swamp", "War elephants", "Silk", "--own-hue: #4f7a5a"))
    assert "Jade" not in page
    editor.edit("paint", places=["heath"], field="terrain", terrain="swamp")
    editor.edit("paint", places=["oasis"], field="yields", yields={"silk": 2})
    world = editor.edit("units", faction="south", places=["oasis"], kind="elephant", count=2)
    assert (world.places["heath"].terrain, world.places["oasis"].yields) == ("swamp", {"silk": 2})
    assert world.factions["south"].at("oasis") == {"elephant": 2}
    assert "jade" in editor.refusal("paint", places=["oasis"], field="yields", yields={"jade": 1})


def test_each_look_has_a_swatch_of_its_own(editor):
    swatch = workshop_of(editor.campaign).swatch
    drawings = {re.search(r'class="decor".*', swatch(look, None), re.S)[0] for look in get_args(Look)}
    assert len(drawings) == len(get_args(Look))
    assert "--by-day: #99ac8c" in swatch("swamp", "#4f7a5a")


def test_paper_names_the_campaigns_own_entries(editor, orga):
    state = orga(editor.campaign, "paper-state").text
    assert all(word in state for word in ("1 war elephant", "Swamp", "1 silk"))
    assert 'class="on-swamp"' in orga(editor.campaign, "paper-map").text


def test_the_check_names_the_good_that_every_recruit_needs(bench, db):
    rules = {"goods": {"iron": {"name": "bronze"}}}
    campaign = create_campaign(
        {"akeras": 1, "rules": "harad", "house_rules": rules, "territories": {"a": {}}}
    )
    assert "No territory yields bronze" in bench(campaign).page("check")


def test_a_generated_map_and_its_nations_use_only_what_the_catalogue_has(bench, db):
    rules = {
        "goods": {"silk": {"tags": ["luxury"]}, "grain": {}}
        | {key: {"removed": True} for key in ("amber", "wine", "lion_fur", "spices", "ivory", "pearls")},
        "numbers": {"rations": "grain"},
        "units": {"light_infantry": {"upkeep": {"grain": 0}}, "golem": {"hidden": True, "rank": 0}},
        "terrains": {"desert": {"removed": True}, "swamp": {"look": "swamp"}},
    }
    editor = bench(create_campaign({"akeras": 1, "rules": "harad", "house_rules": rules}))
    editor.post("generate", seed=7, keep="", territories=50)
    editor.edit("add_factions", names="a\nb\nc")
    world = editor.edit("give_homes")

    terrains = Counter(land.terrain for land in world.territories.values())
    assert set(terrains) == {"normal", "forest", "mountain", "swamp"} and terrains["swamp"] > 1
    yielded = {good for land in world.territories.values() for good in land.yields}
    assert {"grain", "silk"} <= yielded and "food" not in yielded
    for faction in world.factions.values():
        assert faction.count("light_infantry") and not faction.count("golem")


def test_importers_read_own_goods_and_terrains_by_their_names(editor):
    workshop, world = workshop_of(editor.campaign), stored(editor.campaign)
    sheet = b"Faction;Soie;Silk road;Jade;Couronnes\nEst;3;x;1;50\n"
    [east] = read_roster(sheet, ImportJob(), workshop.roster_format(world)).values()
    assert east["treasury"] == {"silk": 3, "crown": 50}
    drawn = geojson(feature(square(0, 0), name="A", terrain="Marais"), feature(square(10, 0), name="B"))
    board = read_map(drawn, ImportJob(), None, workshop.region_legend(world))
    assert board["territories"]["a"]["terrain"] == "swamp"


def test_a_modifier_asks_only_what_its_effect_uses(editor):
    def asked(form):
        names = form.form.xpath("//*[starts-with(@name, 'modifiers.0.')][not(@type='hidden')]/@name")
        conditions = form.form.xpath("//*[@data-add='modifiers.0.when']/option/@value")
        return {name.rpartition(".")[2] for name in [*names, *conditions] if name} - {"effect", "size"}

    silk = EntryPage(editor, "goods", key="silk")
    assert asked(silk) == {"imported"}
    assert asked(silk.type(modifiers__0__effect="production").act()) == {
        "good",
        "imported",
        "terrain",
        "kind",
    }
    militia = EntryPage(editor, "units", key="militia").type(modifiers__0__effect="income").act()
    assert asked(militia) == {"per"}
    pikes = EntryPage(editor, "units", key="heavy_infantry").type(modifiers__0__effect="income").act()
    assert asked(pikes) == {"per", "capped", "against"}
    assert silk.save() and stored(editor.campaign).catalogue.goods["silk"].modifiers[0].per == 1
