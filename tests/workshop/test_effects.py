"""Effects, die tables and pictures in the editor of house rules."""

import pytest

from akeras.table.campaigns import create_campaign

from ..campaigns import valley
from .entry_page import EntryPage
from .tables import stored

FOG = {"effect": "attack_die", "size": -1, "turns": 2}
RAID = {
    "target": "place",
    "effects": [
        {"goods": {"iron": 1, "wood": -2}, "to": ["fox", "of_last_year"]},
        {"take": {"iron": 1}},
        {"units": {"patrol": 1}, "to": "all"},
        {"modifier": FOG | {"at": "target"}},
        {"modifier": FOG | {"at": "B2"}},
        {"news": "Smoke!", "to": "target"},
        {"report": True},
        {"reveal": "relic"},
    ],
    "roll": {"die": 10, "outcomes": [{"faces": [1, 10], "effects": [{"points": 2}]}, {"faces": [4]}]},
}


@pytest.fixture
def desk(bench):
    rules = {"goods": {"relic": {"hidden": True}}, "actions": {"raid": RAID}}
    return bench(create_campaign(valley({"house_rules": rules})))


def actions(desk):
    return stored(desk.campaign).house_rules.document["actions"]


def test_every_kind_of_effect_passes_through_the_form_unchanged(desk):
    form = EntryPage(desk, "actions", key="raid").type(effects__1__take__iron="3")
    assert form.save(), form.errors
    effects = [{"take": {"iron": 3}} if "take" in effect else effect for effect in RAID["effects"]]
    assert actions(desk)["raid"] == RAID | {"effects": effects}


def test_a_new_outcome_takes_a_free_face_and_the_table_can_be_removed(desk):
    form = EntryPage(desk, "actions", key="raid").act(add="roll.outcomes")
    assert "On 2, 3, 5, 6, 7, 8, nothing happens." in form.text
    assert "not a face of a d6" in form.type(roll__die="6").act().errors["roll"]
    assert form.act(remove="roll").save() and "roll" not in actions(desk)["raid"]


def test_an_effect_on_the_target_says_that_the_action_needs_one(desk):
    form = EntryPage(desk, "actions").type(name__en="Theft").act(add="effects", what="take.iron")
    assert not form.save() and "needs a target" in form.errors["effects.0"]
    assert form.type(target="faction").save()


def test_an_event_refuses_a_picture_that_is_not_stored(desk):
    form = EntryPage(desk, "events").type(name__en="Comet", picture="lost")
    assert not form.save() and "no picture" in form.errors["picture"]
    assert form.act(remove="picture").save()
