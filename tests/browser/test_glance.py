"""What the ORGA reads at a glance: stocks, clocks, and the map in the whole window."""

import re

from playwright.sync_api import expect
from pytest import approx

from ..campaigns import VALLEY
from .tent import press

SMALLEST_NAME = """() => {
  const sheet = document.querySelector(".board .sheet");
  const sizes = [...sheet.querySelectorAll(".lettering text")].map((name) => getComputedStyle(name).fontSize);
  return Math.min(...sizes.map(parseFloat)) * sheet.getBoundingClientRect().width / sheet.offsetWidth;
}"""


def test_the_table_shows_stocks_and_runs_both_clocks(tent):
    tent.pitch(VALLEY)
    console, fox, screen = map(tent.open, ("orga", "fox", "screen"))
    expect(console.locator("#place-fox .stock-line .amount")).to_have_text(["3"])
    expect(console.locator("#place-owl .stock-line .amount")).to_have_text(["0", "777"])
    console.keyboard.press("c")
    expect(screen.locator(".session-clock .countdown")).to_have_text(re.compile(r"5\d:\d\d"))
    press(console, "Régler les horloges")
    console.fill('#panel [name="turn_minutes"]', "3")
    console.keyboard.press("Enter")
    expect(fox.locator(".turn-clock .countdown")).to_have_text(re.compile(r"2:\d\d"))
    for name, page in {"console": console, "phone": fox, "screen": screen}.items():
        tent.check(page, f"glance-{name}")


def test_the_map_takes_the_whole_window_and_no_key_acts_unseen(tent):
    tent.pitch("harad")
    tent.api("gondor", "orders", {"order": "set_tax", "rate": 25})
    console = tent.open("orga")
    expect(console.locator(".lettering")).to_be_attached()
    console.keyboard.press("g")
    # All but a strip at the right, where the buttons cover no land.
    board, buttons = (console.locator(each).bounding_box() for each in (".board", ".pane > .zoom"))
    assert board == {"x": 0, "y": 0, "width": approx(1309, abs=1), "height": 768}
    assert buttons["x"] >= board["width"]
    assert console.evaluate(SMALLEST_NAME) >= 9.5
    tent.check(console, "glance-map")
    console.keyboard.press("a")
    expect(console.locator('[data-pane="queue"] .order:not(.sent)')).to_be_visible()
    assert len(tent.api("orga", "orders?status=pending")["orders"]) == 1
