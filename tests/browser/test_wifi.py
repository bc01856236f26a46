"""The tent's Wi-Fi at its worst: cut, slow to answer, and with a server that restarts."""

import re

import pytest
from playwright.sync_api import expect

from ..campaigns import valley
from ..remote import Remote
from .tent import press

TAX = "Lever des impôts"


@pytest.fixture
def fox(tent):
    tent.pitch(valley())
    page = tent.open("fox")
    press(page, "Camp", exact=True)
    return page


def declared(tent):
    return list(tent.campaign.declaration_set.filter(by="fox").values_list("kind", flat=True))


def connection_is(page, state):
    expect(page.locator("body")).to_have_attribute("data-connection", state)


def test_orders_given_out_of_range_wait_and_the_page_says_since_when(tent, fox):
    fox.context.set_offline(True)
    connection_is(fox, "lost")
    expect(fox.locator(".offline")).to_contain_text(re.compile(r"\d\d:\d\d"), use_inner_text=True)
    press(fox, TAX)
    press(fox, "Fin du tour")
    expect(fox.locator("#outbox")).to_be_visible()
    expect(fox.locator("#outbox b")).to_have_text("2")
    tent.check(fox, "wifi-cut")
    press(fox, "Faire un don")
    press(fox, "Demander à l’ORGA")
    expect(fox.locator(".toast.problem")).to_have_count(1)
    Remote(tent.server, tent.seat("orga").token).ask(
        "orders", {"order": "announce", "text": "Pendant la coupure"}
    )
    assert "tax" not in declared(tent)

    fox.context.set_offline(False)
    connection_is(fox, "live")
    expect(fox.locator("#outbox")).to_be_hidden()
    expect(fox.locator(".offline")).to_be_hidden()
    assert not fox.locator(".toast.problem").count()
    expect(fox.locator("body")).to_contain_text("Pendant la coupure")
    assert declared(tent) == ["tax", "end_turn"]


def test_orders_left_in_a_closed_tab_go_out_when_it_is_opened_again(tent, fox):
    phone, home = fox.context, fox.url
    phone.set_offline(True)
    press(fox, TAX)
    expect(fox.locator("#outbox b")).to_have_text("1")
    fox.close()
    phone.set_offline(False)
    assert declared(tent) == []
    again = phone.new_page()
    again.goto(home)
    press(again, "Ordres")
    expect(again.locator("#slot-plan")).to_contain_text("impôts")
    assert declared(tent) == ["tax"]


def test_an_order_whose_reply_is_lost_is_sent_again_and_counts_once(tent, fox):
    def lose_the_reply(route):
        request = route.request
        direct = request.url.replace(tent.url, tent.server.url)
        assert (
            route.fetch(url=direct, headers=request.all_headers() | {"origin": tent.server.url}).status == 201
        )
        route.abort()

    fox.route("**/orders", lose_the_reply, times=1)
    with fox.expect_response("**/orders") as second_try:
        press(fox, TAX)
    assert second_try.value.status == 200
    expect(fox.locator("#outbox")).to_be_hidden()
    assert declared(tent) == ["tax"]


def test_a_full_disk_keeps_the_order_in_the_outbox_and_says_why(tent, fox):
    fox.route("**/orders", lambda route: route.fulfill(status=507, json={"message": "Le disque est plein."}))
    press(fox, TAX)
    expect(fox.locator("#outbox")).to_contain_text("Le disque est plein.", use_inner_text=True)
    fox.unroute("**/orders")
    expect(fox.locator("#outbox")).to_be_hidden()
    assert declared(tent) == ["tax"]


def test_an_order_is_kept_through_any_5xx_and_one_that_always_fails_can_be_given_up(tent, fox):
    answers = [{"status": 500, "json": {"message": "Le serveur a échoué."}}]
    fox.route("**/orders", lambda route: route.fulfill(**answers[-1]))
    press(fox, TAX)
    expect(fox.locator("#outbox")).to_contain_text("Le serveur a échoué.", use_inner_text=True)
    press(fox, "Fin du tour")
    expect(fox.get_by_role("button", name="Abandonner cet ordre")).to_be_visible()
    tent.check(fox, "wifi-500")
    answers.append({"status": 502, "body": "<h1>Bad Gateway</h1>"})
    expect(fox.locator("#outbox button")).to_be_hidden()
    expect(fox.locator("#outbox b")).to_have_text("2")
    answers.pop()
    expect(fox.locator("#outbox button")).to_be_visible()
    fox.route(
        "**/orders", lambda route: route.fallback() if "tax" in route.request.post_data else route.continue_()
    )
    press(fox, "Abandonner cet ordre")
    press(fox, "Ordres")
    expect(fox.locator("#slot-plan .order")).to_have_count(1)
    assert declared(tent) == ["end_turn"]


def test_after_a_restart_every_screen_catches_up_untouched(tent, fox):
    tablet, console = tent.open("screen"), tent.open("orga")
    tent.server.stop()
    try:
        connection_is(tablet, "lost")
        expect(tablet.locator(".offline")).to_be_visible()
        tent.check(tablet, "wifi-stale-tablet")
        press(fox, "Fin du tour")
    finally:
        tent.server.start()
    expect(console.locator("#slot-queue .order")).to_have_count(1)
    console.keyboard.press("a")
    expect(tablet.locator(".headline")).to_have_text("owl")
    connection_is(tablet, "live")


def test_the_orga_sees_the_addresses_the_wifi_code_and_who_is_online(tent, fox):
    console = tent.open("orga")
    console.locator(".menu summary").click()
    console.get_by_role("link", name="Connecter les appareils").click()
    expect(console.locator("main")).to_contain_text(tent.url)
    expect(console.locator('[data-online="yes"]', has_text="fox")).to_be_visible()
    expect(console.locator('[data-online="no"]', has_text="owl")).to_be_visible()
    tent.check(console, "connect")
    console.get_by_label("Nom du Wi-Fi").fill("Tente; <ORGA>")
    console.get_by_label("Son mot de passe").fill("château")
    press(console, "Afficher son QR code")
    expect(console.locator("#wifi-code svg")).to_be_visible()
    expect(console.locator("main")).to_contain_text("Tente; <ORGA>")
    tent.open("owl")
    expect(console.locator('[data-online="yes"]', has_text="owl")).to_be_visible()
    console.set_viewport_size({"width": 360, "height": 640})
    tent.check(console, "connect-phone")
