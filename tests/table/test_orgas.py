"""Several ORGAs: named cards, who was first, and undoing one's own last action."""

import json

import pytest

from akeras.table.files import read_file
from akeras.table.models import Seat
from akeras.table.queue.rights import Rights
from akeras.table.queue.waiting import waiting_orders
from akeras.table.rulesets import RULESETS
from akeras.table.ui.recent_history import RecentHistory
from benchmarks.speed.work import DEMO, Work
from tests.commands import run

from ..api import Script, Table
from ..campaigns import valley
from .test_long_queue import CONVERT, declare

pytestmark = pytest.mark.django_db
MINE = {"order": "undo", "mine": True}


def named(table, name):
    response = table.orga.post("seats", {"role": "orga", "name": name})
    assert response.status_code == 201, response.json()
    return Script(Seat.objects.get(token=response.json()["token"]))


@pytest.fixture
def table():
    table = Table(document := read_file(DEMO))
    table.orga.post("orders", Work(document).supplies())
    table.alice, table.bruno = named(table, "Alice"), named(table, "Bruno")
    return table


def test_a_new_seat_is_answered_as_the_command_lists_it():
    table = Table(valley())
    made = table.orga.post("seats", {"role": "player", "name": " Zoé ", "faction": "fox"}).json()
    printed = run("seats", table.campaign.slug, "--json")
    assert json.loads(printed)[-1] | {"url": ""} == made | {"url": ""}
    assert (made["name"], made["faction"]) == ("Zoé", "fox") and made["url"].endswith(f"/s/{made['token']}")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"name": "A"}, "role"),
        ({"role": "king"}, "no such role"),
        ({"role": "player", "name": "A"}, "needs a faction"),
        ({"role": "player", "faction": "elk"}, "elk"),
        ({"role": "orga", "faction": "fox"}, "faction"),
        ({"role": "orga", "name": "A" * 41}, "40"),
        ({"role": "orga", "name": "A\x00"}, "name"),
    ],
)
def test_a_bad_seat_is_refused_with_its_cause(body, cause):
    table = Table(valley())
    before, response = Seat.objects.count(), table.orga.post("seats", body)
    assert (response.status_code, Seat.objects.count()) == (400, before)
    assert cause in response.json()["message"]


def test_the_second_to_decide_is_told_who_was_first_and_the_records_name_her(table):
    first, second = declare(table.gondor, [CONVERT] * 2)
    table.alice.post(f"orders/{first}/approve")
    table.alice.post(f"orders/{second}/reject")
    view = table.orga.get("view")
    for route, body, verb in [
        (f"orders/{first}/approve", {}, "approved"),
        (f"orders/{first}/reject", {}, "approved"),
        ("plans/approve", {"ids": [second]}, "rejected"),
    ]:
        late = table.bruno.post(route, body)
        assert (late.status_code, late.json()["code"]) == (409, "not_pending")
        assert late.json()["message"] == f"Alice has already {verb} this order."
    assert table.orga.get("view") == view
    assert table.campaign.entry_set.latest("number").author == "Alice"
    assert all(b"Alice" in table.bruno.page(page).content for page in ("", "history"))


def test_mine_takes_back_a_whole_plan_and_leaves_a_colleagues_work(table):
    gondor, rohan = declare(table.gondor, [CONVERT] * 4), declare(table.rohan, [CONVERT])
    table.alice.post(f"orders/{gondor[0]}/approve")
    before = table.faction("gondor")
    table.alice.post("plans/approve", {"ids": gondor[1:]})
    table.bruno.post(f"orders/{rohan[0]}/approve")
    assert b"Undo: 3 orders" in table.alice.page().content
    for status in (201, 200):
        assert table.alice.post("orders", MINE, **{"Idempotency-Key": "z"}).status_code == status
    assert table.gondor.statuses() == ["applied", *["pending"] * 3] and table.faction("gondor") == before
    assert table.alice.post("orders", MINE).status_code == 201
    assert table.alice.post("orders", MINE).json()["code"] == "nothing_to_undo"
    assert (table.gondor.statuses(), table.rohan.statuses()) == (["pending"] * 4, ["applied"])
    assert not any(order["held"] for order in table.gondor.get("orders")["orders"])
    run("verify", table.campaign.slug)


def test_an_action_that_a_colleague_built_on_stays_whole(table):
    gondor, rohan = declare(table.gondor, [CONVERT] * 2), declare(table.rohan, [CONVERT])
    table.alice.post("plans/approve", {"ids": [gondor[0], rohan[0]]})
    table.bruno.post(f"orders/{gondor[1]}/approve")
    view = table.orga.get("view")
    assert table.alice.post("orders", MINE).json()["code"] == "built_upon"
    assert (table.orga.get("view"), table.rohan.statuses()) == (view, ["applied"])
    assert table.bruno.post("orders", MINE | {"entry": 2}).status_code == 400


def test_mine_takes_back_a_rejection_and_queues_no_order_of_the_orgas_own(table):
    table.alice.give(by="rohan", **CONVERT)
    [order] = declare(table.gondor, [CONVERT])
    table.alice.post(f"orders/{order}/reject", {"reason": "No"})
    rights, before = Rights.of(table.gondor.seat), RecentHistory(table.campaign, [], None)
    assert len(before.decided_orders(rights)) == 1
    table.alice.post("orders", MINE)
    assert (table.gondor.statuses(), table.rohan.statuses()) == (["pending"], ["applied"])
    assert RecentHistory(table.campaign, waiting_orders(table.campaign), before).decided_orders(rights) == []
    table.alice.post("orders", MINE)
    assert table.rohan.statuses() == ["undone"]


def test_a_replaced_card_keeps_its_name_and_its_last_action(table):
    [order] = declare(table.gondor, [CONVERT])
    table.alice.post(f"orders/{order}/approve")
    table.orga.page("help")
    table.orga.client.post(f"{table.orga.seat.home}cards/{table.alice.seat.public_id}/replace")
    Script(Seat.objects.get(name="Alice", revoked=False)).post("orders", MINE)
    assert table.gondor.statuses() == ["pending"]


def from_the_page(script, route, body):
    script.page("help")
    return script.client.post(script.seat.home + route, body, "application/json")


def test_a_desk_stays_with_its_card_and_colleagues_see_it_while_it_is_open(table):
    [order] = declare(table.gondor, [CONVERT])
    desk = {"factions": ["gondor"], "topics": ["trade"]}
    assert from_the_page(table.alice, "desk", desk).status_code == 200
    for wrong in ({"factions": ["elk"]}, {"topics": ["gossip"]}):
        assert from_the_page(table.alice, "desk", wrong).status_code == 400
    assert from_the_page(table.bruno, "colleagues", {}).json()["colleagues"] == []
    assert from_the_page(table.alice, "colleagues", {"order": order}).json()["own"]["desk"] == desk
    [alice] = from_the_page(table.bruno, "colleagues", {}).json()["colleagues"]
    assert (alice["name"], alice["desk"], alice["order"], alice["faction"]) == (
        "Alice",
        desk,
        order,
        "gondor",
    )


def test_topics_name_orders_that_exist():
    for ruleset in RULESETS.values():
        assert {*ruleset.trade_orders, *ruleset.war_orders} <= ruleset.kinds.keys()
