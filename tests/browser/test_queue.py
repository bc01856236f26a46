"""The console's queue in a rush: folded plans, a highlight that holds still, and quick keys."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from akeras.table.files import read_file
from akeras.table.models import Status
from benchmarks.speed.work import DEMO, Work
from strategy.harad.rules.world import HaradWorld

from ..campaigns import valley

CONVERT = {"order": "convert", "good": "gold"}


def declare(tent, faction, orders):
    return [order["id"] for order in tent.api(faction, "plans", {"orders": orders})["orders"]]


def applied(tent):
    rows = tent.campaign.declaration_set.filter(status=Status.APPLIED).exclude(by="orga")
    return [row.public_id for row in rows.order_by("decided")]


def expect_highlight(console, order):
    expect(console.locator(".order.selected")).to_have_id(f"order-{order}")


@contextmanager
def slow_server(console):
    """Holds back the first approval until every key of the block has been pressed."""
    held = []
    console.route("**/approve", lambda route: held.append(route), times=1)
    yield
    while not held:
        console.wait_for_timeout(10)
    held[0].continue_()


def test_a_rush_is_folded_and_ten_quick_keys_approve_the_ten_rows_shown(tent):
    tent.pitch(document := read_file(DEMO))
    work = Work(document)
    tent.api("orga", "orders", work.supplies())
    world = HaradWorld.from_document(tent.api("orga", "view"))
    plans = {
        key: declare(tent, key, [work.order(world, key), *[CONVERT] * 13, work.order(world, key), CONVERT])
        for key in work.factions
    }
    first, second, *_ = plans
    console = tent.open("orga")
    expect(console.locator("#slot-queue .order:visible")).to_have_count(16)
    expect(console.locator(".batch.folded .total")).to_have_text(["16"] * 7)
    expect(console.locator(".batch.folded").first).to_be_in_viewport()
    tent.check(console, "queue-rush")

    with slow_server(console):
        console.keyboard.type("a" * 10)
        expect(console.locator(".order.sent")).to_have_count(10)
    expect(console.locator(f"#batch-{first} .total")).to_have_text("6")
    assert applied(tent) == plans[first][:10]
    expect_highlight(console, plans[first][10])

    # The keys left over at the end of a plan do not run on into one that was folded.
    with slow_server(console):
        console.keyboard.type("a" * 9)
    expect_highlight(console, plans[second][0])
    expect(console.locator(f"#batch-{second} .order")).to_have_count(16)
    assert applied(tent) == plans[first]

    # A colleague plays the plan above: the highlighted row keeps its place on the screen.
    console.keyboard.press("Shift+ArrowDown")
    console.keyboard.press("ArrowDown")
    row = console.locator(".order.selected")
    expect(console.locator("#slot-queue .order:visible")).to_have_count(16)
    before = row.get_attribute("id"), pytest.approx(row.bounding_box()["y"], abs=1)
    for order in plans[second]:
        tent.api(second, f"orders/{order}/withdraw", {})
    expect(console.locator(f"#batch-{second}")).to_have_count(0)
    assert (row.get_attribute("id"), row.bounding_box()["y"]) == before


def test_the_highlight_stays_in_its_plan_and_a_usual_price_takes_one_key(tent):
    tent.pitch(document := read_file(DEMO))
    tent.api("orga", "orders", Work(document).supplies())
    declare(tent, "rohan", [CONVERT])
    research = [{"order": "research", "subject": name} for name in ("Moulins", "Voiles", "Forges")]
    plan = declare(tent, "gondor", [*research, CONVERT])
    console = tent.open("orga", language="en")
    console.keyboard.press("ArrowDown")
    console.keyboard.press("a")
    expect(console.locator('[name="ruling.cost"]')).to_be_focused()
    console.keyboard.press("Enter")
    expect_highlight(console, plan[1])

    console.get_by_role("switch").click()
    expect(console.locator(".order.selected")).to_contain_text("usual price")
    console.keyboard.type("ap")
    expect(console.locator("#batch-gondor")).to_have_count(0)
    assert applied(tent) == plan


@pytest.mark.parametrize("obstacle", ["refusal", "dice", "surprise"])
def test_quick_keys_stop_at_an_obstacle(tent, obstacle):
    tent.pitch(valley({"table.phase": "movement"}))
    legs = [("A1", "A2", 3), ("A2", "B2", 3), ("B2", "B1", 3), ("B1", "B2", 2)]
    plan = declare(tent, "fox", [{"order": "move", "from": a, "to": b, "patrols": n} for a, b, n in legs])
    if obstacle == "dice":
        tent.api("orga", "dice", {"real": True})
    console = tent.open("orga", language="en")
    with slow_server(console):
        console.keyboard.type("aa7aa" if obstacle == "surprise" else "aaaa")
        if obstacle == "refusal":
            tent.api("fox", f"orders/{plan[0]}/withdraw", {})
    expect(console.locator("#toasts")).to_contain_text("were not used")
    played = {"refusal": 0, "dice": 2, "surprise": 3}[obstacle]
    assert applied(tent) == plan[:played]
    expect_highlight(console, plan[played or 1])
    expect(console.locator(".order.sent")).to_have_count(0)
    expect(console.locator("#dice-needed")).to_be_visible(visible=obstacle == "dice")
