"""Answers lapse with their step, broken plans pause, and nothing lapses without a word."""

import re

import pytest

from akeras.table.campaigns import discrepancies

from ..api import Script, Table
from ..campaigns import valley
from .battles import in_battle, in_combat, move

pytestmark = pytest.mark.django_db


def notices(script):
    slots = "".join(script.page().context["rendering"].slots.values())
    return re.findall(r'data-problem\s+data-notice="([^"·]*) ·', slots)


def test_an_answer_sent_twice_cannot_answer_the_next_step():
    table = in_combat({"factions.red.generals": {"chief": "F5"}})
    receive = {"order": "defend", "step": table.red.get("steps")["steps"]["red"]["defend"]}
    table.orga.give(**receive, by="red", dice="1223")
    late = table.red.post("orders", receive)
    assert (late.status_code, late.json()["code"]) == (422, "too_late")
    assert table.orga.get("view")["table"]["combat"]["stage"] == "example"
    assert table.red.post("orders", receive | {"step": 3}).status_code == 400


def test_the_same_answer_waits_once():
    table = in_battle({"settings.approve_battle_orders": True})
    assert list(table.fox.get("steps")["steps"]) == ["fox"]
    fight = {"order": "fight", "step": table.fox.get("steps")["steps"]["fox"]["fight"]}
    table.fox.give(**fight)
    assert table.fox.post("orders", fight).json()["code"] == "already_answered"


@pytest.mark.parametrize("stored_without_a_step", [False, True])
def test_a_blocked_retreat_lapses_with_its_battle_and_its_player_is_told(stored_without_a_step):
    table = in_battle({"settings.approve_battle_orders": True})
    table.fox.give("retreat", to="B2")
    if stored_without_a_step:
        table.campaign.declaration_set.update(step="")
    table.orga.give("close_battle", at="B1")
    assert (table.fox.statuses()[-1], notices(table.fox)) == ("lapsed", ["Lapsed"])
    table.orga.give("undo")
    assert table.fox.statuses()[-1] == "pending"


def test_an_answer_that_names_no_step_is_tied_to_the_present_one():
    table = in_battle({"settings.approve_battle_orders": True})
    first, _ = table.fox.give("fight"), table.fox.give("retreat", to="A1")
    table.approve(first, dice="61155")
    assert table.fox.statuses()[-2:] == ["applied", "lapsed"]


def test_a_step_that_would_lapse_orders_says_which_and_changes_nothing():
    table = Table(valley())
    table.owl.give("tax")
    before = table.orga.get("view")
    warning = table.orga.post("orders", {"order": "next_phase", "may_lapse": 0})
    assert (warning.status_code, warning.json()["lapsing"]) == (409, 1)
    assert warning.json()["message"].startswith("1 waiting order will lapse.\nowl: ")
    assert (table.orga.get("view"), table.owl.statuses()) == (before, ["pending"])
    assert table.fox.post("orders", {"order": "end_turn", "may_lapse": 0}).status_code == 403
    tried = table.orga.post("orders", {"order": "tax", "by": "fox", "may_lapse": -1}).json()
    assert (tried["code"], tried["lapsing"], table.orga.get("view")) == ("would_lapse", 0, before)
    table.orga.give("next_phase", may_lapse=1)
    assert (table.owl.statuses(), discrepancies(table.campaign)) == (["lapsed"], [])


def planned_path():
    table = Table(valley({"table.phase": "movement"}))
    first = table.fox.give("move", **move("A1", "A2"))
    table.fox.give("move", **move("A2", "B2"))
    table.fox.give("end_turn")
    return table, first


def left_after_going_on(table, why):
    assert all(order["held"] for order in table.fox.get("orders?status=pending")["orders"])
    assert f"The ORGA {why}" in table.fox.page().text
    assert 'data-key="p"' not in table.orga.page().text
    table.fox.post("plans/resume")
    rest = table.fox.get("orders?status=pending")["orders"]
    assert not any(order["held"] for order in rest)
    return [(order["order"], order["arguments"].get("patrols")) for order in rest]


def test_the_rest_of_an_amended_plan_goes_on_with_the_patrols_that_moved():
    table, first = planned_path()
    table.approve(first, amend=move("A1", "A2", 2))
    assert left_after_going_on(table, "amended") == [("move", 2), ("end_turn", None)]


def test_the_rest_of_a_rejected_step_goes_on_without_what_counted_on_it():
    table, first = planned_path()
    table.orga.post(f"orders/{first}/reject")
    assert left_after_going_on(table, "rejected") == [("end_turn", None)]
    assert notices(table.fox) == ["Withdrawn", "Rejected"]


def test_an_undone_step_pauses_the_rest_unless_it_goes_back_to_the_queue():
    table, first = planned_path()
    table.approve(first)
    table.orga.give("undo", requeue=True)
    assert notices(table.fox) == ["Undone, and waiting again"]
    assert "is paused" not in table.fox.page().text
    table.approve(first)
    table.orga.give("undo")
    assert notices(table.fox) == ["Undone"]
    assert left_after_going_on(table, "undid") == [("end_turn", None)]


def test_a_rejection_that_breaks_nothing_pauses_nothing():
    table = Table(valley())
    first, _ = table.fox.give("tax"), table.fox.give("tax")
    table.orga.post(f"orders/{first}/reject")
    assert not table.fox.get("orders")["orders"][1]["held"]


def test_the_shared_tablet_offers_a_paused_plan_to_its_own_side_only():
    table = in_combat()
    table.orga.give("undo")
    attack = table.blue.give("attack", **{"from": "F6", "to": "F5"})
    table.blue.give("end_turn")
    table.approve(attack)
    tablet = Script(table.campaign.seat_set.get_or_create(role="tablet")[0])
    assert "is paused" in table.blue.page().text
    assert "is paused" not in tablet.page().text
    table.orga.give("defend", by="red", dice="2222333")
    assert "is paused" in tablet.page().text
