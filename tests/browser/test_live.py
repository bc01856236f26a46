"""What a page adds to the slots that it shares: its role, its overlay, its routes and its open tab."""

from playwright.sync_api import expect

from ..campaigns import valley
from .harad import tab
from .squares import expect_patrols, tap
from .tent import aside, press

# Well under the heartbeat, which would bring a closed tab up to date in any case.
BEFORE_THE_HEARTBEAT = {"timeout": 7000}


def test_each_role_sees_its_own_buttons_and_hears_of_a_closed_tab(tent):
    campaign = tent.pitch("harad")
    for role in ("general", "merchant"):
        aside(campaign.seat_set.create, faction=tent.seat("gondor").faction, role=role)
    general, merchant = (tent.open("gondor", role=role) for role in ("general", "merchant"))
    expect(general.locator("#slot-turn b:visible")).to_have_text("Général")
    for page in (general, merchant):
        tab(page, "realm")
        expect(page.locator("#tax")).to_be_hidden()
        expect(page.locator('[data-lacks="set_tax"]')).to_be_visible()
    expect(merchant.locator("#convert-gold")).to_be_visible()
    expect(general.locator("#convert-gold")).to_be_hidden()
    tent.check(general, "live-general")

    offer = {"order": "offer", "by": "rohan", "to": "gondor", "route": "caravan", "give": {"food": 7}}
    tent.api("orga", "orders", offer)
    expect(merchant.locator(".toast")).to_contain_text("Rohan")
    expect(merchant.locator('.tabs [data-tab="trade"]')).to_have_class("unread")
    tab(merchant, "trade")
    expect(merchant.locator("#slot-deals")).to_contain_text("+7", **BEFORE_THE_HEARTBEAT)
    expect(merchant.locator('.tabs [data-tab="trade"]')).not_to_have_class("unread")

    forecast = merchant.locator("#slot-forecast")
    before = forecast.text_content()
    tent.api("orga", "orders", {"order": "set_tax", "by": "gondor", "rate": 40})
    tab(merchant, "realm")
    expect(forecast).not_to_have_text(before, **BEFORE_THE_HEARTBEAT)
    pushed = forecast.text_content()
    merchant.reload()
    expect(forecast).to_have_text(pushed)


def test_a_waiting_player_fetches_routes_and_a_public_token_makes_room_for_a_planned_one(tent):
    given = {"factions.owl.units": {"D3": {"patrol": 2}, "C2": {"patrol": 1}}, "table.phase": "movement"}
    tent.pitch(valley(given))
    owl = tent.open("owl")
    assert "routes" not in owl.locator("#moves").text_content()
    tap(owl, "D3", "C2")
    tent.check(owl, "live-routes")
    press(owl, "Déplacer")
    expect(owl.locator("#slot-overlay #planned-owl-C2")).to_be_visible()
    expect(owl.locator("#slot-overlay #patrol-owl-C2")).to_be_visible()
    expect_patrols([owl], "owl", "C2", 1)
    tent.check(owl, "live-overlay")

    for order in tent.api("owl", "orders")["orders"][::-1]:
        tent.api("owl", f"orders/{order['id']}/withdraw", {})
    expect(owl.locator("#slot-overlay .token")).to_have_count(0)
    expect(owl.locator("#slot-tokens #patrol-owl-C2")).to_be_visible()
