"""A new player's first order, with only the seat's link, and the card after a break."""

from playwright.sync_api import expect

from ..campaigns import valley
from .squares import tap
from .tent import press


def test_a_first_visit_leads_to_a_first_order_and_a_break_to_its_news(tent):
    tent.pitch(valley({"table.phase": "movement"}))
    fox = tent.open("fox", welcomed=False)
    card = fox.locator("#welcome")
    press(card, "8 PI")
    expect(fox.locator("#term")).to_contain_text("Les points d’influence")
    tent.check(fox, "term")
    fox.keyboard.press("Escape")
    tent.check(fox, "welcome")
    upright = fox.viewport_size
    for size, tab in (({"width": 1024, "height": 768}, "camp"), (upright, "map")):
        fox.set_viewport_size(size)
        expect(fox.locator("body")).to_have_attribute("data-tab", tab)
    press(card, "Déplacer vos patrouilles")
    tap(fox, "A2")
    press(fox.locator("#journey"), "Déplacer")
    expect(fox.locator(".tabs .count")).to_have_text("1")

    fox.goto("about:blank")
    [move] = tent.api("orga", "orders")["orders"]
    tent.api("orga", f"orders/{move['id']}/approve", {})
    tent.api("orga", "orders", {"order": "announce", "text": "La peste est là"})
    fox.clock.install()
    fox.clock.fast_forward("02:00")
    fox.goto(tent.seat("fox").home)
    expect(fox.locator("#absence")).to_contain_text("La peste est là")
    expect(fox.locator(".sheet .change-marks .own")).to_have_count(2)
    tent.check(fox, "absence")
    tent.api("orga", "orders", {"order": "undo"})
    expect(fox.locator("#absence")).not_to_contain_text("La peste est là")
    expect(fox.locator("#absence")).to_contain_text("1 de vos ordres")
    press(fox, "Retour à la carte")
    fox.reload()
    fox.get_by_label("Menu").click()
    press(fox, "Premiers pas")
    expect(card).to_contain_text("7 PI")

    # A phone that wakes in the middle of a move keeps it, and gets its card afterwards.
    press(card, "Déplacer vos patrouilles")
    asked = []
    fox.on("request", lambda request: "panel/absence" in request.url and asked.append(request))
    fox.evaluate("localStorage.setItem(location.pathname + 'looked', Date.now() - 120_000)")
    tent.api("orga", "orders", {"order": "announce", "text": "Les loups descendent"})
    fox.wait_for_function("() => JSON.parse(localStorage.getItem(location.pathname + 'missed'))")
    expect(fox.locator("#journey")).to_be_visible()
    assert not asked
    fox.keyboard.press("Escape")
    tent.api("orga", "orders", {"order": "announce", "text": "Ils sont repartis"})
    expect(fox.locator("#absence")).to_contain_text("Les loups descendent")
