"""Plans, the ORGA's decisions, and undo."""

import pytest

from akeras.table.campaigns import discrepancies

from ..api import Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db
MOVING = {"table.phase": "movement"}


def step(script, origin, to, patrols=3):
    return script.give("move", **{"from": origin, "to": to, "patrols": patrols})


def test_each_order_of_a_plan_is_checked_on_what_the_earlier_ones_leave():
    table = Table(valley())
    for _ in range(3):
        table.owl.give("tax")
    assert table.owl.post("orders", {"order": "tax"}).json()["code"] == "cannot_pay"


def test_an_order_for_a_later_turn_or_phase_waits_and_then_lapses():
    table = Table(valley())
    tax, move = table.owl.give("tax"), step(table.fox, "A1", "A2")
    assert [table.approve(order).status_code for order in (tax, move)] == [409, 409]
    table.orga.give("next_phase")
    assert (table.owl.statuses(), table.fox.statuses()) == (["lapsed"], ["pending"])
    table.orga.give("undo")
    assert table.owl.statuses() == ["pending"]


@pytest.mark.parametrize(("go_on", "fate"), [(True, "applied"), (False, "withdrawn")])
def test_a_plan_stops_at_a_loss_and_goes_back_to_its_player(go_on, fate):
    table = Table(valley(MOVING))
    plan = [step(table.fox, "A1", "B1"), step(table.fox, "B1", "B2", 2)]
    answer = table.orga.post("plans/approve", {"ids": plan, "dice": "7"}).json()
    assert len(answer["orders"]) == 1 and "surprise" in answer["stopped"]
    assert table.fox.get("orders")["orders"][1]["held"]
    table.fox.post("plans/resume", {"go_on": go_on})
    table.approve(plan[1])
    assert table.fox.statuses() == ["applied", fate]


@pytest.mark.parametrize(("patrols", "die", "left"), [(3, "7", [2, 2]), (2, "0", [])])
def test_a_plan_goes_on_with_its_survivors(patrols, die, left):
    table = Table(valley(MOVING))
    plan = [step(table.fox, *leg, patrols) for leg in (("A1", "B1"), ("B1", "B2"), ("B2", "C2"))]
    table.fox.give("end_turn")
    table.orga.post("plans/approve", {"ids": plan, "dice": die})
    table.fox.post("plans/resume")
    *moves, last = table.fox.get("orders?status=pending")["orders"]
    assert ([move["arguments"]["patrols"] for move in moves], last["order"]) == (left, "end_turn")
    assert all(
        "2 patrols" in move["sentence"] and table.approve(move["id"]).status_code == 200 for move in moves
    )


def test_a_path_joins_the_queue_whole_or_not_at_all():
    table = Table(valley(MOVING))
    legs = [{"order": "move", "from": a, "to": b, "patrols": 3} for a, b in (("A1", "A2"), ("A2", "D2"))]
    assert table.fox.post("plans", {"orders": legs}).status_code == 422
    assert table.fox.statuses() == []


def test_the_orga_amends_an_order():
    table = Table(valley(MOVING))
    table.approve(step(table.fox, "A1", "A2"), amend={"from": "A1", "to": "A2", "patrols": 1})
    assert table.faction("fox")["units"] == {"A1": {"patrol": 2}, "A2": {"patrol": 1}}


def test_a_forced_cost_stops_at_zero_and_is_journalled():
    table = Table(valley({"factions.fox.treasury": {"wood": 3}}))
    assert table.orga.post("orders", {"order": "fortify", "by": "fox"}).json()["waivable"]
    table.orga.give("fortify", by="fox", force=True)
    assert (table.faction("fox")["camp"]["level"], table.faction("fox").get("treasury")) == (4, None)
    assert table.campaign.entry_set.latest("number").forced


def test_standing_approval_applies_an_order_when_its_turn_comes():
    table = Table(valley({"settings.standing_approval": ["tax", "end_turn"]}))
    table.owl.give("tax")
    assert table.owl.statuses() == ["pending"]
    table.fox.give("end_turn")
    assert table.owl.statuses() == ["applied"]


def test_an_undo_waits_for_the_later_orders_that_built_on_it():
    table = Table(valley())
    start = table.orga.get("view")
    for _ in range(2):
        table.approve(table.fox.give("tax"))
    assert table.orga.post("orders", {"order": "undo", "entry": 2}).json()["code"] == "built_upon"
    for _ in range(2):
        table.orga.give("undo")
    assert table.orga.post("orders", {"order": "undo"}).json()["code"] == "nothing_to_undo"
    assert (table.orga.get("view"), table.fox.statuses()) == (start, ["undone", "undone"])
    assert (table.campaign.entry_set.count(), discrepancies(table.campaign)) == (5, [])


def test_an_order_put_back_after_its_phase_waits_for_the_orga():
    table = Table(valley())
    table.approve(table.fox.give("tax"))
    table.orga.give("correct", changes={"table.phase": "movement", "table.turn": 2}, reason="Running late")
    table.orga.give("undo", entry=2, requeue=True)
    assert table.fox.statuses() == ["pending"]


def test_an_order_that_only_a_hidden_force_prevents_is_flagged_to_the_orga_alone():
    table = Table(valley({"factions.hare": {"notoriety": 5}}))
    table.hare.give("found_camp", at="C1", specialisation="farm")
    assert "C1 is not free" in table.orga.page().text
    assert "not free" not in table.hare.page().text


def test_with_props_the_queue_tells_the_orga_what_to_collect():
    table = Table(valley({"settings.goods": "props"}))
    table.fox.give("fortify")
    assert "8 wood" in table.orga.page().text.partition("Collect:")[2][:400]
