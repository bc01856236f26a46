"""The HTTP routes that outside scripts rely on."""

import pytest

from ..api import Script, Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db
KIOSK = {"specialisation": "trade_kiosk"}


@pytest.fixture
def table():
    return Table(valley())


def test_health_needs_no_token(client):
    assert client.get("/healthz").status_code == 200


def test_an_order_waits_until_it_is_approved(table):
    order = table.fox.give("tax")
    assert table.faction("fox")["influence"] == 8
    listed = table.fox.get("orders")["orders"][0]
    assert [listed[name] for name in ("id", "by", "order", "status")] == [order, "fox", "tax", "pending"]
    assert table.approve(order).json()["status"] == "applied"
    assert table.faction("fox")["treasury"] == {"florin": 15}
    assert table.approve(order).status_code == 409


def test_a_rejection_keeps_its_reason_and_changes_nothing(table):
    before, order = table.orga.get("view"), table.fox.give("tax")
    assert table.orga.post(f"orders/{order}/reject", {"reason": "Not today"}).status_code == 200
    assert table.orga.post(f"orders/{order}/reject").status_code == 409
    assert table.fox.get("orders")["orders"][0]["reason"] == "Not today"
    assert table.orga.get("view") == before


def test_the_same_key_gives_the_same_order_to_its_seat_only(table):
    key = {"Idempotency-Key": "once"}
    first, again, rival = (
        who.post("orders", {"order": "tax"}, **key) for who in (table.fox, table.fox, table.owl)
    )
    assert [each.status_code for each in (first, again, rival)] == [201, 200, 201]
    assert first.json()["id"] == again.json()["id"] != rival.json()["id"]


def test_the_orga_acts_for_a_faction_at_once_with_typed_dice(table):
    table.orga.give("use", by="fox", dice=[5], **KIOSK)
    assert table.faction("fox")["treasury"] == {"florin": 60}
    assert table.campaign.entry_set.latest("number").dice_source == "table"


def test_each_seat_sees_only_its_own(table):
    order = table.owl.give("tax")
    assert table.fox.statuses() == table.screen.statuses() == []
    assert table.fox.post(f"orders/{order}/withdraw").status_code == 404
    assert "dead" not in table.fox.get("view")["factions"]
    assert "treasury" not in table.fox.get("view")["factions"]["owl"]
    assert table.owl.get("view")["factions"]["owl"]["treasury"] == {"florin": 777}


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({}, 400, "order"),
        ({"order": "conquer"}, 400, "conquer"),
        ({"order": ["tax"]}, 400, "no order"),
        ({"order": "tax", "twice": True}, 400, "twice"),
        ({"order": "move", "from": "A1", "to": "A2", "patrols": "many"}, 400, "patrols"),
        ({"order": "move", "from": "A1", "to": "A2", "patrols": 10**30}, 400, "patrols"),
        ({"order": "request", "text": "a\0b"}, 400, "control character"),
        ("[1]", 400, "JSON object"),
        ("{", 400, "JSON object"),
        ({"order": "fortify"}, 422, "8 wood"),
        ({"order": "move", "from": "A1", "to": "C3", "patrols": 1}, 422, "not next to"),
        ({"order": "tax", "by": "owl"}, 403, "own faction"),
        ({"order": "next_phase"}, 403, "cannot give"),
        ({"order": "undo"}, 403, "Only the ORGA"),
        ({"order": "use", "dice": [6], **KIOSK}, 403, "Only the ORGA"),
    ],
)
def test_a_bad_order_says_why_and_leaves_nothing(table, body, status, cause):
    response = table.fox.post("orders", body)
    assert (response.status_code, bool(response.json()["code"])) == (status, True)
    assert cause in response.json()["message"]
    assert table.orga.statuses() == []


def test_a_refusal_is_in_the_players_language(table):
    french = Script(table.fox.seat, "fr")
    assert (
        french.post("orders", {"order": "fortify"}).json()["message"] == "Il manque\xa0: 8 bois, 8 pierres."
    )


@pytest.mark.parametrize("dice", [[7], [], [1, 2], "x", [0.5], {"a": 1}, [True]])
def test_wrong_dice_leave_the_order_waiting(table, dice):
    order = table.fox.give("use", **KIOSK)
    assert table.approve(order, dice=dice).status_code == 400
    assert table.fox.statuses() == ["pending"]
    assert table.faction("fox")["influence"] == 8


def test_rights_and_other_campaigns(table, client):
    order, elsewhere = table.fox.give("tax"), Table(valley())
    assert client.get("/api/v1/view").status_code == 401
    assert client.get("/api/v1/view", headers={"Authorization": "Bearer nope"}).status_code == 401
    assert table.fox.post(f"orders/{order}/approve").status_code == 403
    assert table.screen.post("orders", {"order": "tax"}).status_code == 403
    assert elsewhere.approve(order).status_code == 404
