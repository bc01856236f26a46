"""Harad's pages under an ORGA's own rules."""

import html
import re
from copy import deepcopy

import pytest

from akeras.table.campaigns import create_campaign, discrepancies
from strategy.harad.rules.world import HaradWorld
from strategy.harad.ui.panels import PANELS
from strategy.models.harad import NationTreasury, Troop

from ...campaigns import correct, exported, order, seat_of
from ...forms import Form
from .house_rules import OWN_RULES
from .samples import COAST, lit, offered
from .test_ground import source_of


@pytest.fixture
def campaign(db):
    return create_campaign(OWN_RULES)


def words(response):
    assert response.status_code == 200
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def choices(response, kind, argument):
    return [body.get(argument) for body in offered(response) if body["order"] == kind]


def approve_all(sit, campaign):
    for row in campaign.declaration_set.filter(status="pending").order_by("pk"):
        assert sit("orga")(f"orders/{row.public_id}/approve", json={}).status_code == 200


def test_a_technology_shows_its_price_and_opens_a_locked_unit(sit, campaign):
    north = sit("north")
    assert "panel/technologies" in north().text
    assert "Research this first: Engineering" in words(keep := north("panel/place?at=keep"))
    assert {"elephant", "militia", "catapult"} - set(choices(keep, "recruit", "unit")) == {"catapult"}
    panel = north("panel/technologies")
    assert "Engineering Opens Catapult Irrigation Research it −200 crowns" in words(panel)
    assert "Irrigation +1 food in each territory's harvest Needs Engineering Price 100 crowns" in words(panel)

    [research] = offered(panel)
    assert north("orders", json=research).status_code < 300
    planned = north("panel/technologies")
    assert "Waiting for the ORGA" in words(planned)
    assert choices(planned, "research", "technology") == ["irrigation"]
    approve_all(sit, campaign)
    assert "Researched" in words(north("panel/technologies"))
    assert "catapult" in choices(north("panel/place?at=keep"), "recruit", "unit")


def test_the_yields_on_the_map_follow_a_technology(sit, campaign):
    north = sit("north")
    before = source_of(north(), "yields")
    assert sorted(words(north(before)).split()) == list("11336")
    for technology in ("engineering", "irrigation"):
        order(campaign, order="research", by="north", technology=technology)
    after = source_of(north(), "yields")
    assert after != before
    assert "4" in words(north(after)).split()


def test_items_show_apart_with_what_they_do_and_a_removed_good_is_nowhere(sit):
    page = sit("north")()
    treasury, items = re.search(r'class="card treasury"(.*?)id="items"(.*?)<h3', page.text, re.S).groups()
    assert "Silk" in treasury and "banner" not in treasury
    assert "Nobody falls back under it." in items and "+2 power" in items
    assert "+50 crowns each turn if one came from another nation" in words(page)
    assert "Bannière du Serpent" in words(sit("north", language="fr")())
    offer = sit("north")("panel/offer?to=south").text
    assert 'name="give.banner"' in offer and 'name="give.silk"' in offer and "jade" not in offer


def test_a_battle_names_the_item_and_the_unit_that_add_power(sit, campaign):
    order(campaign, order="march", by="north", path=["souk"], **{"from": "field"})
    order(campaign, order="next_phase")
    for page in (sit("south")("panel/battle?at=souk"), sit("orga")("sheet/battles")):
        assert re.search(r"Serpent's banner \+2", words(page))
        assert re.search(r"War elephants? \+2", words(page))
        assert "Power 11" in words(page)
    assert "Serpent's banner: +2 power" in words(sit("north")("panel/battle?at=souk"))


def test_the_forecast_warns_of_any_good_that_will_be_short(sit, campaign):
    correct(campaign, {"factions.north.units.keep": {"catapult": 2}})
    for who in ("north", "orga"):
        assert "3 iron short at the end of this turn" in words(sit(who)())


def test_a_terrain_is_drawn_explained_and_drawn_again_when_its_look_changes(sit, campaign):
    north = sit("north")
    ground = source_of(north(), "ground")
    assert re.search(r'class="regions swamp"\s+style="--by-day: #99ac8c', north(ground).text)
    assert 'class="on-swamp"' in north(ground).text
    for address in ("panel/legend", "panel/place?at=fen"):
        assert "Swamp closed to: catapults" in words(north(address))
    correct(campaign, {"house_rules.terrains.swamp.look": "ash"})
    assert 'class="on-ash"' in north(source_of(north(), "ground")).text


def test_an_army_with_an_own_unit_bears_its_icon(sit):
    page = sit("south")().text
    tokens = {
        name: re.search(rf'id="army\.{name}"(.*?)(id="army|</svg>)', page, re.S)[1]
        for name in ("north.field", "south.souk")
    }
    assert "1 war elephant" in tokens["north.field"] and "#elephant" in tokens["north.field"]
    assert "#light_cavalry" not in tokens["south.souk"]


def test_everybody_sees_a_closed_territory_and_no_march_leads_there(sit, campaign):
    assert "heath" in lit(sit("north")("panel/troop?by=north&from=field"))
    order(campaign, order="grant_modifier", effect="closed", at="heath", turns=1)
    assert "heath" not in lit(sit("north")("panel/troop?by=north&from=field"))
    for who in ("south", "screen", "orga"):
        assert 'id="closed.heath"' in sit(who)().text
    assert "Closed: nobody may enter" in words(sit("south")("panel/place?at=heath"))


def test_no_panel_names_a_hidden_entry(sit, campaign):
    hidden = deepcopy(OWN_RULES["house_rules"])
    hidden["goods"]["relic"] = {
        "hidden": True,
        "tags": ["item"],
        "modifiers": [{"effect": "power", "size": 3}],
    }
    hidden["units"]["wyrm"] = {"hidden": True, "requires": ["irrigation"], "cost": {"relic": 1}}
    hidden["technologies"]["sorcery"] = {"hidden": True, "requires": ["irrigation"]}
    correct(campaign, {"house_rules": hidden, "factions.south.treasury.relic": 1})
    order(campaign, order="march", by="north", path=["souk"], **{"from": "field"})
    order(campaign, order="next_phase")
    north = sit("north")
    pages = [
        north(f"panel/{name}?by=north&to=south&from=souk&at={at}")
        for name in PANELS
        for at in ("souk", "keep")
    ]
    assert {page.status_code for page in pages} == {200, 404}
    assert not re.search("relic|wyrm|sorcery", "".join(page.text for page in [north(), *pages]), re.I)
    assert "Relic +3" in words(sit("south")("panel/battle?at=souk"))


def renamed(value, keys):
    if isinstance(value, dict):
        kept = ("icon", "name", "plural", "label", "on_board")
        return {
            keys.get(name, name): each if name in kept else renamed(each, keys)
            for name, each in value.items()
        }
    return [renamed(each, keys) for each in value] if isinstance(value, list) else keys.get(value, value)


def test_the_pages_read_the_same_when_every_good_and_unit_has_another_key(db, client):
    rulebook = HaradWorld.editions["1"].catalogue
    keys = {key: f"k{rank:02}" for rank, key in enumerate([*rulebook.goods, *rulebook.units])}
    rules = renamed(rulebook.document(), keys)
    for section in ("goods", "units"):
        rules[section] |= {key: {"removed": True} for key in rulebook.section(section)}
    panels = "place?at=keep place?at=bay troop?by=north&from=field&to=oasis troop?by=north&from=bay legend"
    panels += " offer?by=north&to=south&route=caravan nation?by=north closing marches lands?by=north"

    def read(document):
        home = (seat := seat_of(create_campaign(document), "orga")).home
        assert client.get(seat.link, follow=True).status_code == 200
        pages = [client.get(f"{home}panel/{each}") for each in panels.split()]
        return [
            (sorted(re.findall(r"\w+", words(page))), sorted(re.findall(r"svg#(\w+)", page.text)))
            for page in pages
        ]

    assert read(renamed(COAST, keys) | {"house_rules": rules}) == read(COAST)


def test_the_admin_offers_and_names_the_campaigns_own_entries(admin_client, campaign):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    assert "War elephant" in admin_client.get("/admin/strategy/troop/").text
    form = Form(admin_client, NationTreasury.objects.get(faction__key="south"))
    assert form.save(good="jade").status_code == 200
    assert form.save(good="silk").status_code == 302
    assert (
        Form(admin_client, Troop.objects.get(faction__key="south")).save(unit="elephant").status_code == 302
    )
    south = exported(campaign)["factions"]["south"]
    assert (south["treasury"], south["units"]) == ({"silk": 5}, {"souk": {"elephant": 1}})
    assert discrepancies(campaign) == []
