"""Orders drafted for the next session."""

import re

import pytest

from akeras.table.campaigns import discrepancies
from akeras.table.models import Declaration

from ..api import Table
from ..campaigns import valley
from .secret_orders import harad

pytestmark = pytest.mark.django_db
MARCH = {"from": "A1", "to": "A2", "patrols": 2}


def closed(**given):
    between = {
        "table": {"turn": 1, "phase": "closed"},
        "factions.fox.influence": 0,
        "factions.owl.influence": 0,
    }
    return Table(valley(between | given))


def waiting(script):
    return [(each["order"], each["held"]) for each in script.get("orders?status=pending")["orders"]]


def test_drafts_are_judged_with_the_next_sessions_points_and_can_be_withdrawn():
    table = closed(**{"factions.fox.notoriety": 3})
    assert "3 PI to spend" in table.fox.slot("turn")
    first = table.fox.post("orders", {"order": "tax"}).json()
    assert first["draft"]
    table.fox.give("tax")
    assert table.fox.post("orders", {"order": "tax"}).json()["code"] == "cannot_pay"
    assert "0 PI to spend" in table.fox.slot("turn") and "Drafts" in table.fox.slot("plan")
    table.fox.post(f"orders/{first['id']}/withdraw")
    table.fox.give("tax")
    assert table.fox.statuses() == ["withdrawn", "pending", "pending"]


@pytest.mark.parametrize("number", [2, 1, 7])
def test_drafts_stay_out_of_the_queue_until_the_session_opens_under_any_number(number):
    table = closed()
    upkeep = [table.fox.give("tax"), table.fox.give("end_turn", phase="upkeep")]
    march = table.fox.give("move", **MARCH)
    request = table.fox.give("request", text="A dragon")
    queue = table.orga.slot("queue")
    assert re.findall(r'id="order-(\w+)"', queue) == [request]
    assert re.search(r'id="drafts".*"tag">3<', queue, re.S)
    assert table.approve(upkeep[0], force=True).json()["code"] == "no_session"
    table.orga.give("open_session", turn=number)
    table.orga.give("undo")
    table.orga.give("open_session", turn=number)
    table.orga.give("next_phase")
    assert 'data-key="p"' in table.orga.slot("queue") and 'id="drafts"' not in table.orga.slot("queue")
    assert table.orga.post("plans/approve", {"ids": upkeep, "routine": True}).json()["stopped"] is None
    table.orga.give("end_turn", by="owl")
    assert table.approve(march).status_code == 200
    assert table.faction("fox")["units"] == {"A1": {"patrol": 1}, "A2": {"patrol": 2}}
    assert discrepancies(table.campaign) == []


def test_the_orga_can_read_and_reject_a_draft_and_a_rival_cannot():
    table = closed()
    tax = table.fox.give("tax")
    assert f"orders/{tax}/reject" in table.orga.page("panel/drafts").text
    assert table.owl.page("panel/drafts").status_code == 404
    assert "Levy taxes" in table.orga.page("paper-state").text
    table.orga.post(f"orders/{tax}/reject")
    assert "Rejected" in table.fox.slot("notices")


def test_drafts_follow_a_next_session_that_is_renumbered():
    table = closed()
    tax = table.fox.give("tax")
    table.orga.give("correct", changes={"table.turn": 11}, reason="Older than it looks")
    table.orga.give("open_session")
    table.orga.give("next_phase")
    assert table.approve(tax).status_code == 200


def test_a_standing_approval_waits_for_the_drafts_turn():
    table = closed(settings={"standing_approval": ["tax"]})
    table.fox.give("tax")
    table.orga.give("open_session")
    assert table.fox.statuses() == ["pending"]
    table.orga.give("next_phase")
    assert table.fox.statuses() == ["applied"]


def test_the_absent_keep_their_drafts_and_a_latecomer_gets_them_back():
    table = closed()
    table.fox.give("tax")
    march = table.fox.give("move", **MARCH)
    table.orga.give("open_session", absent=["fox"])
    for _ in range(4):
        table.orga.give("next_phase", may_lapse=0)
    table.orga.give("open_session", absent=["fox"])
    for _ in range(2):
        table.orga.give("next_phase", may_lapse=0)
    assert waiting(table.fox) == [("tax", False), ("move", False)]
    assert "order-" not in table.orga.slot("queue") and "no longer" not in table.fox.slot("hold")
    seating = {"order": "seat", "faction": "fox"}
    assert table.orga.post("orders", seating | {"may_lapse": 0}).json()["lapsing"] == 1
    table.orga.post("orders", seating)
    assert "Lapsed" in table.fox.slot("notices")
    table.orga.give("end_turn", by="owl")
    assert table.approve(march).status_code == 200


def test_a_draft_that_is_no_longer_possible_is_told_then_paused_at_the_opening():
    table = closed()
    table.fox.give("tax")
    table.fox.give("move", **MARCH)
    table.orga.give("correct", changes={"factions.fox.units.A1.patrol": 1}, reason="A fever")
    assert "A draft is no longer possible" in table.fox.slot("hold")
    assert "draft" not in table.owl.slot("hold")
    table.orga.give("open_session")
    assert waiting(table.fox) == [("tax", False), ("move", True)]
    assert "one of your drafts is no longer possible" in table.fox.slot("hold")
    table.orga.give("undo")
    assert waiting(table.fox) == [("tax", False), ("move", False)]
    table.orga.give("open_session")
    table.fox.post("plans/resume")
    assert Declaration.objects.get(kind="move").arguments["patrols"] == 1


def test_drafts_outlast_the_undoing_of_a_sessions_close():
    table = Table(valley({"table.phase": "rebuilding"}))
    table.orga.give("next_phase")
    tax = table.fox.give("tax")
    table.orga.give("undo")
    assert "Drafts" in table.fox.slot("plan") and "no longer" not in table.fox.slot("hold")
    assert table.approve(tax).json()["code"] == "later_phase"
    for order in ("next_phase", "open_session", "next_phase"):
        table.orga.give(order)
    assert table.approve(tax).status_code == 200


def test_a_nation_drafts_the_next_turn_once_planning_has_closed():
    table = Table(harad() | {"table": {"turn": 3, "phase": "resolution"}})
    kept, lost = table.gondor.give("set_toll", crowns=3), table.gondor.give("convert", good="gold")
    assert "order-" not in table.orga.slot("queue") and "Drafts" in table.gondor.slot("plan")
    assert table.approve(kept, force=True).json()["code"] == "not_planning"
    lands = table.orga.get("view")["territories"]
    mines = {f"territories.{at}.exploited": False for at in lands if lands[at].get("owner") == "gondor"}
    table.orga.give("correct", changes=mines | {"factions.gondor.treasury.gold": 0}, reason="Thieves")
    assert "A draft is no longer possible" in table.gondor.slot("hold")
    table.orga.give("next_phase", may_lapse=0)
    assert waiting(table.gondor) == [("set_toll", False), ("convert", True)]
    assert table.orga.post("plans/approve", {"ids": [kept], "routine": True}).status_code == 200
    table.gondor.post("plans/resume")
    assert f'id="withdrawn-{lost}"' in table.gondor.slot("notices")
