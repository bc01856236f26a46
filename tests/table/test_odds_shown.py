"""The setting `odds`: what reaches the players and the screen in each game. The ORGA keeps the figures."""

import json
import re

import pytest
from lxml import html

from akeras.engine.documents import put
from akeras.engine.odds import likelihood
from akeras.table.files import read_file
from akeras.table.rulesets import RULESETS
from akeras.table.storage.worlds import load_world

from ..api import Table
from ..campaigns import exported
from .battles import in_battle, in_combat

pytestmark = pytest.mark.django_db
ways = pytest.mark.parametrize("odds", ["exact", "words", "withheld"])
WORDS = re.compile(r"likely|quite possible")
# A percentage in a sentence, or a chart.
FIGURES = re.compile(r'\d%[^;}"]|class="(gauge|bars|spread)"')
ROLL = {"die": 6, "outcomes": [{"faces": [5, 6], "effects": [{"points": 1}]}]}


def demo(game, odds, changes=None):
    document = read_file(RULESETS[game].demo)
    for path, value in {"settings.odds": odds, **(changes or {})}.items():
        put(document, path, value)
    return Table(document)


def assert_told(odds, script, *routes):
    for route in routes:
        response = script.page(route)
        assert response.status_code == 200, route
        # Harad's rules also give the shares of troops that a battle costs, which are no odds.
        text = re.sub(r"<li>[^<]*loser[^<]*", "", response.text)
        assert bool(FIGURES.search(text)) == (odds == "exact"), route
        assert odds == "exact" or bool(WORDS.search(response.text)) == (odds == "words"), route


def test_each_chance_has_its_word():
    chances = [0, 0.01, 1 / 6, 0.1 * 3, 0.5, 0.55, 5 / 6, 0.99, 1 - 1e-15]
    assert [str(likelihood(chance)) for chance in chances] == [
        "impossible", "very unlikely", "unlikely", "quite possible", "as likely as not", "likely", "likely",
        "very likely", "certain",
    ]  # fmt: skip


@ways
def test_a_move_its_plan_and_a_house_action_in_the_jis(odds):
    table = in_battle({"settings.odds": odds})
    assert_told(odds, table.fox, "")
    assert_told("exact", table.orga, "")
    assert "battle-B1" in table.screen.page().text
    assert_told(odds, table.screen, "")

    table = demo("jis", odds, {"house_rules.actions.dare": {"roll": ROLL}})
    group = next(each for each in routes_of(table.fox) if each.get("routes"))
    to = next(
        to
        for to, way in group["routes"].items()
        if "patrols" in way["told"] and way["after"] == group["from"]
    )
    pages = ["", "rules", "panel/legend", f"panel/place?at={to}", "panel/action?by=fox&key=dare"]
    pages.append(f"panel/odds?by=fox&path={group['from']},{to}&patrols=1")
    assert_told(odds, table.fox, *pages)
    assert_told("exact", table.orga, *pages)
    table.fox.give("move", **{"from": group["from"], "to": to, "patrols": 1})
    plan = html.fromstring(table.fox.page().text).get_element_by_id("slot-plan").text_content()
    assert {"exact": "% to lose patrols", "words": "loss of patrols ", "withheld": "may be lost"}[
        odds
    ] in plan


def routes_of(script):
    return json.loads(html.fromstring(script.page().text).get_element_by_id("moves").text)


@ways
def test_a_march_through_a_desert_in_harad(odds):
    table = demo("harad", odds, {"territories.zukesh.terrain": "desert"})
    pages = ["rules", "panel/legend", "panel/place?at=zukesh", "panel/troop?by=nacre&from=dahir&to=zukesh"]
    assert_told(odds, table.nacre, *pages, "panel/offline_marches")
    table.nacre.give("march", **{"from": "dahir", "path": ["zukesh"]})
    assert_told(odds, table.nacre, "")
    assert_told("exact", table.orga, "", *pages)


@ways
def test_a_combat_in_tactique(odds):
    table = in_combat({"settings.odds": odds})
    for script in (table.red, table.screen):
        assert_told(odds, script, "")
    assert_told("exact", table.orga, "")

    table = demo("empire", odds, {"settings.standing_approval": []})
    table.orga.give("activate", by="blue", units=["F6"])
    assert_told(odds, table.blue, "panel/attack?by=blue&from=F6&to=F5")
    table.blue.give("attack", **{"from": "F6", "to": "F5"})
    assert_told(odds, table.blue, "")


@pytest.mark.parametrize("game", RULESETS)
def test_the_setting_is_stored_and_is_exact_in_a_file_without_it(game):
    table = Table(read_file(RULESETS[game].demo))
    assert load_world(table.campaign).settings.odds == "exact"
    table.orga.give("correct", changes={"settings.odds": "words"}, reason="Calmer")
    assert exported(table.campaign)["settings"]["odds"] == "words"
    assert load_world(table.campaign).settings.odds == "words"
    assert "told in words" in table.screen.page("rules").text
