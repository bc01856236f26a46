"""The demo that is made only of house rules."""

import html
import re

import pytest
from django.contrib.staticfiles import finders
from lxml.html import fromstring

from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.demos import add_demo, add_missing_demos
from akeras.table.files import read_file
from akeras.table.models import Campaign, Status
from strategy.harad.game import HARAD
from tests.campaigns import seat_of

from ..api import Script
from .tables import play, stored

FILE = HARAD.demos[1]
CLANS = ("chat_huant", "muguet", "tournesol", "vieux_chene")


@pytest.fixture
def garden(db):
    return create_campaign(read_file(FILE))


def test_it_is_added_once_beside_the_rulebooks_demo(garden, client):
    add_missing_demos()
    add_missing_demos()
    demos = Campaign.objects.filter(demo=True, rules="harad").order_by("pk")
    assert [HARAD.demo_of(demo.slug) for demo in demos] == list(HARAD.demos)
    pictures = re.findall(r'src="/static/\w+/([\w/-]+\.webp)', client.get("/", HTTP_HOST="tent.test").text)
    assert pictures[3:] == ["harad/le-fond-du-jardin.webp"] and finders.find(pictures[3])
    assert client.get(f"/demo/{demos[1].slug}").text.count("<iframe") == 4


def test_the_check_finds_nothing_and_the_clans_start_equal(garden):
    world = stored(garden)
    assert not [*HARAD.workshop.findings(world), *world.catalogue.warnings()]
    assert set(HARAD.workshop.balance(world).amounts.values()) == {(8, 5)}
    printed = world.house_rules.edition.catalogue
    shared = {
        key
        for name in ("goods", "units", "terrains")
        for key in printed.section(name)
        if key in world.catalogue.section(name)
    }
    assert shared == {"normal"}


def test_it_plays_to_its_ending(garden):
    play(garden, "muguet", "house_action", action="fill_the_larder")
    play(
        garden,
        "muguet",
        "march",
        **{"from": "le_pot_fele"},
        path=["la_butte_aux_vers"],
        units={"ant": 2},
        then="annex",
    )
    for event in ("windfall", "the_great_rake", "first_frost"):
        play(garden, "orga", "fire_event", event=event)
        for _ in range(4):
            play(garden, "orga", "next_phase")
    play(garden, "orga", "end_campaign")
    world = stored(garden)
    # 3 territories, a city and 4 hazelnuts. Muguet has a fourth territory and 2 more hazelnuts.
    assert world.ending.standings == dict.fromkeys(CLANS, 13) | {"muguet": 17}
    assert sorted(world.finale.epilogues) == list(CLANS) and discrepancies(garden) == []


@pytest.mark.parametrize("language", ["fr", "en"])
def test_its_pages_name_nothing_of_the_rulebook(db, client, language):
    demo = add_demo(FILE)
    assert demo.declaration_set.filter(status=Status.PENDING).count() == 5
    words = (
        r"\b(?:crowns?|couronnes?|horses?|cheva(?:l|ux)|galleys?|galères?|iron|fers?|cavalry|gold|harad)\b"
    )
    for by, page in (
        ("orga", ""),
        ("muguet", ""),
        ("muguet", "rules"),
        ("muguet", "help"),
        ("muguet", "panel/welcome"),
        ("muguet", "panel/legend"),
        ("muguet", "panel/place?at=les_fraisiers"),
    ):
        client.cookies["seat"] = (seat := seat_of(demo, by)).token
        response = client.get(seat.home + page, HTTP_ACCEPT_LANGUAGE=language)
        assert response.status_code == 200
        assert re.findall(words, html.unescape(re.sub("<[^>]*>", " ", response.text)), re.IGNORECASE) == []


def test_it_offers_nothing_that_needs_a_ship_or_a_spy(garden, client):
    client.cookies["seat"] = (seat := seat_of(garden, "orga")).token
    slips, rules = (
        client.get(seat.home + page, HTTP_ACCEPT_LANGUAGE="en").text for page in ("paper-slips", "rules")
    )
    assert "Recruit" in slips and "Sail" not in slips and "Spies" not in slips
    assert "Battles" in rules and "At sea" not in rules and "counter-order" not in rules
    text = words(fromstring(rules).find(".//main"))
    assert re.findall(r"(?i)\b(?:ships?|spies|landed|upgrade|1 territories)\b", text) == []


def test_a_campaign_starts_from_its_rules_with_one_choice(garden, bench, admin_client):
    choice = re.search(r'value="(harad:rules:[^"]+)"', admin_client.get("/workshop/").text)[1]
    admin_client.post("/workshop/", {"name": "Mon jardin", "start": choice})
    world, model = stored(mine := Campaign.objects.get(name="Mon jardin")), stored(garden)
    assert (world.house_rules.document, world.settings) == (model.house_rules.document, model.settings)
    assert not world.territories and not world.factions
    (desk := bench(mine)).post("generate", seed=1, territories=20, keep="")
    desk.edit("add_factions", names="Ortie\nTrèfle")
    assert desk.edit("give_homes").factions["ortie"].count("ant")
    assert "galley" not in desk.page("rules") and "Spoils for each" in desk.page("rules")


def read(client, campaign, by, page=""):
    client.cookies["seat"] = (seat := seat_of(campaign, by)).token
    return fromstring(client.get(seat.home + page, HTTP_ACCEPT_LANGUAGE="en").text)


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def test_a_secret_outcome_of_a_die_does_not_stand_out(garden, client):
    rummage = words(read(client, garden, "muguet").get_element_by_id("action-muguet-rummage_under_the_hedge"))
    assert rummage.count("Nothing happens") == 1 and "17" not in rummage
    rules = Script(seat_of(garden, "muguet")).get("view")["house_rules"]
    outcomes = rules["actions"]["rummage_under_the_hedge"]["roll"]["outcomes"]
    assert [each["faces"] for each in outcomes] == [[4, 5], [2, 3]]


def test_only_goods_that_do_something_are_listed_as_modifiers(garden, client):
    listed = words(read(client, garden, "muguet").get_element_by_id("slot-economy")).partition("Modifiers")[2]
    assert "Honey drop" in listed and "Twig" not in listed


def test_the_deck_tells_an_event_that_has_only_a_text(garden, client):
    assert "wants a bed" in words(read(client, garden, "orga").get_element_by_id("deck-the_hedgehogs_offer"))


def test_a_clan_reads_what_an_event_did_under_its_name(garden, client):
    play(garden, "orga", "fire_event", event="windfall")
    [own] = read(client, garden, "muguet", "panel/log?turn=1").xpath("//ol[@class='log own']")
    assert words(own) == "Event: Windfall Muguet gains 2 hazelnuts."


def test_one_of_a_good_is_in_the_singular(garden, client):
    treasury = words(read(client, garden, "muguet").get_element_by_id("slot-treasury"))
    assert "1 Snail 4 Twigs" in treasury


def test_each_line_of_a_statement_has_a_label(garden, client):
    play(garden, "muguet", "house_action", action="fill_the_larder")
    for _ in range(4):
        play(garden, "orga", "next_phase")
    lines = read(client, garden, "muguet", "panel/statement").get_element_by_id("muguet.action")
    assert [words(label) for label in lines.find_class("label")] == ["Action (2)", "Action", "Action"]


def test_a_dossier_says_that_the_campaign_has_ended(garden, client):
    play(garden, "orga", "end_campaign")
    [cover] = read(client, garden, "muguet", "dossier").find_class("cover")
    assert "has ended" in words(cover) and "Planning" not in words(cover)


def test_a_battle_names_an_item_in_the_singular(garden):
    assert [str(stored(garden).part_name(key)) for key in ("silver_pin", "ant")] == ["Silver pin", "Ants"]


def test_a_renamed_order_keeps_its_name_wherever_it_is_offered(garden, client, bench):
    place = words(read(client, garden, "muguet", "panel/place?at=les_fraisiers"))
    assert "Raise snails at Les Fraisiers" in place
    assert "Harness a snail at Les Fraisiers: Berries +1" in place
    for page in (words(read(client, garden, "orga", "history")), bench(garden).page("rules")):
        assert "Raise snails" in page
        assert re.findall("Found a stud|Spies|sabotage", page) == []


def test_a_score_rule_counts_for_each_and_not_by_groups(garden, bench):
    page = bench(garden).page("entry?section=score&key=homes")
    assert "For each" in page and "group of" not in page
