"""A long queue: what the console forecasts of it, what a write reads of it, and usual prices."""

import re

import pytest

from akeras.engine.plans import GrowingPlan, Plan
from akeras.table.files import read_file
from akeras.table.models import Declaration
from akeras.table.queue.waiting import waiting_orders
from benchmarks.speed.scaling import cost_of
from benchmarks.speed.work import DEMO, Work

from ..api import Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db
CONVERT = {"order": "convert", "good": "gold"}
RESEARCH = {"order": "research", "subject": "Moulins"}


@pytest.fixture
def table():
    table = Table(document := read_file(DEMO))
    table.orga.post("orders", Work(document).supplies())
    return table


def declare(script, orders):
    response = script.post("plans", {"orders": orders})
    assert response.status_code == 201, response.json()
    return [order["id"] for order in response.json()["orders"]]


def listed(response):
    return list(dict.fromkeys(re.findall(r'id="order-(\w+)"', response.content.decode())))


def test_the_console_lists_the_first_rows_of_a_long_queue_and_the_rest_on_demand(table):
    gondor = declare(table.gondor, [CONVERT] * 18)
    rohan = declare(table.rohan, [CONVERT] * 2)
    assert listed(table.orga.page()) == gondor + rohan
    gondor += declare(table.gondor, [CONVERT])
    assert listed(table.orga.page()) == gondor[:3] + rohan
    assert listed(table.orga.page("panel/plan?faction=gondor&most=10")) == gondor[:10]
    assert listed(table.gondor.page()) == gondor
    assert table.orga.page(f"panel/amend?id={gondor[-1]}").status_code == 200


def test_only_the_orga_unfolds_a_plan_that_exists(table):
    declare(table.gondor, [CONVERT])
    assert table.rohan.page("panel/plan?faction=gondor&most=5").status_code == 404
    assert table.orga.page("panel/plan?faction=rohan&most=5").status_code == 404
    assert table.orga.page("panel/plan?faction=gondor&most=all").status_code == 400


def test_a_folded_plan_changes_version_with_a_row_that_it_does_not_list(table):
    def version():
        return re.search(r'id="batch-gondor"[^>]*data-version="(\w+)"', table.orga.page().content.decode())[1]

    plan, first = declare(table.gondor, [CONVERT] * 25), version()
    declare(table.rohan, [CONVERT])
    assert version() == first
    table.gondor.post(f"orders/{plan[-1]}/withdraw")
    declare(table.gondor, [CONVERT])
    assert version() != first


def test_an_approval_builds_no_more_rows_when_more_orders_wait(table):
    costs = []
    for more in (3, 40):
        first, second, *_ = declare(table.gondor, [CONVERT] * 2) + declare(table.rohan, [CONVERT] * more)
        assert table.approve(first).status_code == 200
        costs.append(cost_of(lambda order=second: table.approve(order, may_lapse=0)))
    assert (costs[0].queries, costs[0].rows) == (costs[1].queries, costs[1].rows)


def test_a_kept_row_follows_any_write(table):
    [order] = declare(table.gondor, [CONVERT])
    [before] = waiting_orders(table.campaign)
    assert waiting_orders(table.campaign)[0] is before
    Declaration.objects.filter(public_id=order).update(arguments={"good": "iron"})
    [after] = waiting_orders(table.campaign)
    assert after.waiting(table.campaign.ruleset).order.good == "iron"


def test_a_growing_plan_meets_the_worlds_that_a_fresh_one_would():
    table = Table(valley())
    ruleset = table.campaign.ruleset
    world = ruleset.world.from_document(valley())
    move = ruleset.kind("move").make("fox", {"from": "A1", "to": "A2", "patrols": 1})
    tax, request = ruleset.kind("tax").make("fox"), ruleset.kind("request").make("fox", text="Un pont")
    growing = GrowingPlan(world, [])
    # The taxes belong to an earlier phase than the moves, so they go in before them.
    for order in (tax, move, move, tax, request, move):
        waiting = growing.place(order)
        fresh = Plan(world, growing.waiting).world_before(waiting)
        assert growing.add(waiting).document() == fresh.document()


def test_a_batch_is_checked_on_its_own_earlier_orders():
    table = Table(valley())
    assert table.owl.post("plans", {"orders": [{"order": "tax"}] * 4}).json()["code"] == "cannot_pay"
    assert table.owl.statuses() == []


def test_a_routine_approval_leaves_a_paused_plan_alone():
    table = Table(valley({"table.phase": "movement"}))
    legs = [("A1", "B1", 3), ("B1", "B2", 2)]
    first, second = declare(
        table.fox, [{"order": "move", "from": a, "to": b, "patrols": n} for a, b, n in legs]
    )
    assert table.approve(first, dice="7").json()["surprise"]
    assert table.approve(second, routine=True).json()["code"] == "not_routine"
    assert (
        table.orga.post("plans/approve", {"ids": [second], "routine": True}).json()["code"] == "not_routine"
    )
    assert table.approve(second).status_code == 200


def test_an_order_goes_at_its_usual_price_only_when_the_orga_has_chosen_so(table):
    def crowns():
        return table.faction("gondor")["treasury"]["crown"]

    alone, *plan = declare(table.gondor, [RESEARCH | {"subject": name} for name in "ABCD"])
    assert table.approve(alone, routine=True).json()["code"] == "not_routine"
    assert table.orga.post("plans/approve", {"ids": plan}).json()["orders"] == []
    assert "usual price</span>" not in table.orga.page().content.decode()

    assert table.orga.post("prices", {"usual": True}).status_code == 200
    assert "usual price</span>" in table.orga.page().content.decode()
    start = crowns()
    assert table.approve(alone, routine=True).status_code == 200
    assert (price := start - crowns()) > 0
    assert table.approve(plan.pop(0), ruling={"cost": 1}).status_code == 200
    question = table.gondor.give("request", text="Un pont")
    answer = table.orga.post("plans/approve", {"ids": [*plan, question]}).json()
    assert len(answer["orders"]) == 2 and answer["stopped"]
    assert crowns() == start - 3 * price - 1
