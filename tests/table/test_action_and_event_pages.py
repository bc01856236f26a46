"""What the pages show of house actions and events, and the console's control of effects."""

import json

import pytest
from lxml import html

from ..api import Script, Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db
ROLL = {"die": 6, "outcomes": [{"faces": [5, 6], "effects": [{"points": 1, "to": "target"}]}]}
RULES = {
    "actions": {
        "pray": {"cost": {"iron": 900}, "effects": [{"points": 1}]},
        "bless": {"target": "faction", "per_turn": 2, "roll": ROLL},
        "curse": {"hidden": True, "effects": [{"points": -1}]},
    },
    "events": {"blight": {"text": "The harvest rots.", "turn": 1, "effects": [{"points": -2}]}},
    "score": {"walls": {"per": "camp_level", "points": 2}},
}


@pytest.fixture
def table():
    return Table(valley({"house_rules": RULES}))


def control(script, path="ruling.effects", **body):
    script.page()
    sent = {"order": "request", "path": path, **body}
    return script.client.post(f"{script.seat.home}effects", sent, "application/json")


def test_a_button_says_its_chances_or_why_it_is_out_of_reach(table):
    bless, pray = html.fromstring(table.fox.page().text).find_class("house-action")
    assert "disabled" in pray.attrib and "Missing" in pray.text_content()
    assert "disabled" not in bless.attrib
    assert all(words in bless.text_content() for words in ("33%", "67%", "Uses left this session: 2"))


def test_a_panel_is_only_for_those_who_may_know(table):
    assert "against" in table.fox.page("panel/action?by=fox&key=bless&against=owl").text
    for query in ("action?by=owl&key=bless", "action?by=fox&key=curse", "event?key=blight"):
        assert table.fox.page(f"panel/{query}").status_code == 404


def test_an_action_that_brings_units_offers_their_place():
    levy = {"effects": [{"units": {"patrol": 1}}], "range": 1}
    table = Table(valley({"house_rules.actions": {"levy": levy, "raid": levy | {"target": "faction"}}}))

    def asked(query):
        panel = html.fromstring(table.fox.page(f"panel/action?by=fox&{query}").text)
        orders = [json.loads(button.get("data-body")) for button in panel.find_class("primary")]
        return panel.xpath("//option/@value"), [(each.get("at"), each.get("against")) for each in orders]

    assert "panel/action" in html.fromstring(table.fox.page().text).find_class("house-action")[0].get(
        "hx-get"
    )
    assert asked("key=levy") == (["", "A1", "A2", "B1"], [(None, None)])
    assert asked("key=levy&at=B1")[1] == [("B1", None)]
    assert asked("key=levy&at=C3")[1] == [(None, None)]
    assert asked("key=raid&at=B1")[1] == []
    assert asked("key=raid&at=B1&against=owl")[1] == [("B1", "owl")]


def test_the_rules_in_force_list_the_known_actions_and_no_event(table):
    rules = table.fox.page("rules").text
    assert "On 5, 6 with a d6 (33%)" in rules and "2 points for each level of the camp" in rules
    assert "Curse" not in rules and "Blight" not in table.orga.page("rules").text


def test_an_event_is_proposed_and_then_shown_only_to_those_it_is_narrowed_to(table):
    assert 'id="due-blight"' in table.orga.page().text
    assert table.orga.page("panel/event?key=blight&factions=owl,nobody").text.count("loses 2 points") == 1
    table.orga.give("fire_event", event="blight", factions=["owl"])
    assert 'id="due-blight"' not in table.orga.page().text
    seen = ["harvest rots" in seat.page().text for seat in (table.owl, table.fox, table.screen)]
    assert seen == [True, False, False]


def test_two_orgas_who_fire_one_event_apply_it_once(table):
    pages = [table.orga.page().text, table.orga.page("panel/event?key=blight").text]
    buttons = [html.fromstring(page).xpath("//*[contains(@data-body, 'fire_event')]")[0] for page in pages]
    bodies = [json.loads(button.get("data-body")) for button in buttons]
    alice = Script(table.campaign.seat_set.create(role="orga", name="Alice"))
    assert alice.post("orders", bodies[0]).status_code == 201
    for body in bodies:
        late = table.orga.post("orders", body).json()
        assert late["code"] == "already_fired" and late["message"].endswith(" Alice fired it first.")

    again = html.fromstring(table.orga.page("panel/event?key=blight").text).find_class("primary")[0]
    assert "again?" in again.get("data-confirm")
    assert table.orga.post("orders", json.loads(again.get("data-body"))).status_code == 201


def test_the_control_adds_an_effect_and_names_what_is_wrong(table):
    added = control(table.orga, typed={}, action={"add": "ruling.effects", "what": "goods.iron"}).json()
    assert added["value"] == [{"goods": {"iron": 1}}] and "+1 iron" in added["html"]
    typed = {"ruling.effects": ["0"], "ruling.effects.0": ["points"], "ruling.effects.0.points": ["many"]}
    wrong = control(table.orga, typed=typed).json()
    assert "whole number" in wrong["error"] and "aria-invalid" in wrong["html"]
    assert control(table.orga, "text", typed={}).status_code == 400
    assert control(table.orga, value=[7]).status_code == 400


def test_paying_a_mission_starts_from_the_effects_that_it_promised(table):
    table.orga.give("set_mission", mission="pass", text="Hold the pass", effects=[{"points": 3}])
    form = html.fromstring(table.orga.page("panel/form?order=complete_mission&mission=pass").text)
    assert form.xpath("//@data-value") == ["{}", '[{"points": 3}]']


def test_an_answer_that_is_kept_as_an_action_is_undone_with_it(table):
    ruling = {"price": {"influence": 1}, "effects": [{"points": 2}], "keep_as": "Bless"}
    assert table.approve(table.fox.give("request", text="A speech"), ruling=ruling).status_code == 200
    kept = {"name": "Bless", "cost": {"influence": 1}, "effects": [{"points": 2}]}
    assert table.owl.get("view")["house_rules"]["actions"]["bless_2"] == kept
    table.orga.give("undo")
    assert "bless_2" not in table.orga.get("view")["house_rules"]["actions"]
