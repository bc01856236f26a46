"""Faults that similar products shipped, and that only a browser shows."""

import time

from playwright.sync_api import expect

from ..campaigns import valley
from .squares import centre, tap
from .tent import press

REGIONS = {
    "akeras": 1,
    "rules": "harad",
    "territories": {"oasis": {"owner": "fox"}},
    "factions": {"fox": {}},
}


def test_a_phone_ten_minutes_fast_shows_the_same_time_left(tent):
    tent.pitch(REGIONS)
    tent.api("orga", "orders", {"order": "clock", "action": "extend", "minutes": 30})
    tent.api("orga", "orders", {"order": "clock", "action": "start"})
    right, fast = tent.open("fox"), tent.device("phone")
    fast.clock.install(time=time.time() + 600)
    fast.goto(tent.seat("fox").link)
    assert fast.evaluate("Date.now()") - right.evaluate("Date.now()") > 500_000

    def minutes_left(page):
        countdown = page.locator(".countdown").first
        expect(countdown).to_contain_text(":")
        return int(countdown.text_content().split(":")[0])

    assert minutes_left(right) >= 28
    assert abs(minutes_left(fast) - minutes_left(right)) <= 1


def test_a_drag_selects_nothing_and_a_tap_selects_once(tent):
    tent.pitch(valley())
    for page in (tent.open("fox"), tent.open("fox", "laptop")):
        page.evaluate("window.taps = 0; document.addEventListener('board:tap', () => window.taps++)")
        x, y = centre(page, "B2")
        if page.evaluate("navigator.maxTouchPoints"):
            finger = page.context.new_cdp_session(page)
            for kind, points in [("Start", [0]), ("Move", [20]), ("Move", [40]), ("End", [])]:
                # A finger that lifts while moving flings, and Chromium swallows the tap that stops a fling.
                page.wait_for_timeout(300 * (kind == "End"))
                touches = [{"x": x + shift, "y": y} for shift in points]
                finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
        else:
            page.mouse.move(x, y)
            page.mouse.down()
            page.mouse.move(x + 40, y, steps=4)
            page.mouse.up()
        assert centre(page, "B2")[0] > x
        assert page.evaluate("taps") == 0
        tap(page, "B2")
        expect(page.locator(".panel-frame")).to_be_visible()
        assert page.evaluate("taps") == 1


def test_an_order_goes_out_from_an_origin_that_is_not_secure(tent):
    tent.pitch(valley())
    fox = tent.open("fox")
    assert fox.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    press(fox, "Fin du tour")
    press(fox, "Ordres")
    expect(fox.locator("#slot-plan")).to_contain_text("tour")
    assert tent.campaign.declaration_set.get().idempotency_key
