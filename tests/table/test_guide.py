"""The welcome card, each game's help and legend, and the terms."""

import pytest
from lxml import html

from akeras.table.files import read_file
from akeras.table.rulesets import RULESETS

from ..api import Script, Table
from ..campaigns import valley
from ..harad.pages.samples import COAST

pytestmark = pytest.mark.django_db
RELIC = {"name": "relic", "text": "A saint’s finger.", "tags": ["item"]}


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def page(script, route):
    response = script.page(route)
    assert response.status_code == 200
    return html.fromstring(response.text)


def steps(script):
    """Each step's title, and where it leads."""
    return {
        step.find("span").text.strip(): next(to for name, to in step.items() if "data-lead" in name)
        for step in page(script, "panel/welcome").find_class("first-step")
    }


def in_role(table, faction, role, grants=()):
    row = table.campaign.faction_set.get(key=faction)
    return Script(table.campaign.seat_set.create(faction=row, role=role, grants=list(grants)))


def test_the_steps_of_the_jis_follow_the_phase_and_the_purse():
    assert list(steps(Table(valley()).fox)) == ["Levy taxes", "Move your patrols", "Use a specialisation"]
    marching = steps(Table(valley({"table.phase": "movement"})).fox)
    assert next(iter(marching.items())) == ("Move your patrols", "A1")
    assert list(steps(Table(valley({"factions.fox.influence": 0})).fox)) == ["End turn", "Ask the ORGA"]


def test_a_newcomer_is_led_to_a_square_where_a_camp_can_be_founded():
    table = Table(valley({"factions.elk": {"notoriety": 5}}))
    table.elk.give("found_camp", at=steps(table.elk)["Found a camp"], specialisation="farm")
    assert "Found a camp" not in steps(table.elk)


def test_the_goal_is_the_score_and_the_missions_that_the_faction_knows():
    rules = {
        "score": {"walls": {"per": "camp_level", "points": 2}},
        "actions": {
            "feast": {"cost": {"iron": 9}, "effects": [{"points": 1}]},
            "pray": {"effects": [{"points": 1}]},
        },
    }
    missions = {"a": {"text": "Find the well"}, "b": {"text": "Betray the fox", "audience": ["owl"]}}
    table = Table(valley({"house_rules": rules, "missions": missions}))
    card = words(page(table.fox, "panel/welcome"))
    assert "Your score: 6" in card and "Find the well" in card and "Betray" not in card
    assert list(steps(table.fox)) == ["Levy taxes", "Move your patrols", "Pray"]
    assert "Make your camp rich" in words(page(Table(valley()).fox, "panel/welcome"))


def test_each_role_of_a_nation_is_led_to_its_own_orders():
    table = Table(COAST)
    general = steps(in_role(table, "north", "general"))
    assert list(general) == ["Recruit", "March your troops", "Ask the ORGA"]
    assert general["Recruit"] == "panel/place?at=keep"
    merchant = in_role(table, "south", "merchant")
    assert not {"Recruit", "March your troops"} & set(steps(merchant))
    assert "Merchant You trade" in words(page(merchant, "panel/welcome"))
    guild = in_role(table, "north", "guild")
    assert steps(guild) == {} and "no order to give" in words(page(guild, "panel/welcome"))
    assert list(steps(in_role(table, "north", "guild", ["recruit"]))) == ["Recruit"]


def test_the_steps_of_a_battle_follow_the_plan():
    table = Table(read_file(RULESETS["empire"].demo))
    assert "Destroy 5 enemy units" in words(page(table.blue, "panel/welcome"))
    unit = steps(table.blue)["Activate a group"]
    table.blue.give("activate", units=[unit])
    after = steps(table.blue)
    assert "Activate a group" not in after and after["Move a unit"] == after["Attack"] == unit


@pytest.mark.parametrize(
    ("game", "topic"), [("jis", "Your camp"), ("harad", "Your lands"), ("empire", "Your hand")]
)
def test_every_seat_of_a_demo_has_its_help_and_every_step_and_term_opens(game, topic):
    table = Table(read_file(RULESETS[game].demo))
    seats = [Script(seat) for seat in table.campaign.seat_set.filter(faction__isnull=False)[:2]]
    for script in (*seats, table.orga, table.screen):
        assert topic in words(page(script, "help"))
        assert page(script, "panel/legend").find_class("terrain-swatch")
    for script in seats:
        leads = steps(script).values()
        assert len(leads) >= 2
        for lead in (lead for lead in leads if lead.startswith("panel/")):
            assert page(script, lead).xpath("//*[@data-post] | //template")
        shown = [page(script, route).xpath("//@data-term") for route in ("", "panel/welcome")]
        for key in {*shown[0], *shown[1]}:
            assert page(script, f"panel/term?key={key}").xpath("//p")
    assert table.orga.page("panel/welcome").status_code == 404


def test_a_term_is_explained_from_the_rules_in_force():
    rules = {"goods": {"relic": RELIC, "ichor": {"hidden": True}}, "orders": {"tax": {"cost": {"relic": 1}}}}
    fox = Table(valley({"house_rules": rules})).fox
    assert words(page(fox, "panel/term?key=relic")) == "Relic A saint’s finger. It pays for: Levy taxes."
    assert (
        words(page(fox, "panel/term?key=wood"))
        == "Wood It comes from: Sawmill. It is needed to fortify a camp."
    )
    assert "Influence points pay" in words(page(fox, "panel/term?key=influence"))
    hidden, unknown = (fox.page(f"panel/term?key={key}") for key in ("ichor", "zzz"))
    assert hidden.status_code == unknown.status_code == 404


def test_the_legend_has_the_terrains_of_this_map():
    bog = {"name": "Bog", "symbol": "B", "extra_cost": 2, "text": "It stinks."}
    fox = Table(valley({"house_rules.terrains.bog": bog, "grid": "....\n====\n.B..\n"})).fox
    terrains = [words(row) for row in page(fox, "help").xpath("//ul[contains(@class, 'terrains')]/li")]
    assert terrains[1:] == ["Road", "Bog It stinks. 2 PI more to enter"]
