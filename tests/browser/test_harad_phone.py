"""The rest of Harad's phone: the sea, the layers, the clock, and a spectator."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from .harad import approve_all, panel, tab, tap, tap_token, token


def test_a_landing_by_night_with_a_split_troop_and_an_amended_march(tent):
    tent.pitch("harad")
    phone, console = tent.open("nacre", color_scheme="dark"), tent.open("orga", "tablet")
    phone.get_by_role("button", name="Ressources").click()
    expect(phone.locator(".yields > g").first).to_be_visible()
    phone.get_by_role("button", name="Armées").click()
    expect(token(phone, "army.nacre.dahir")).to_be_hidden()
    tent.check(phone, "harad-phone-yields")
    phone.get_by_role("button", name="Armées").click()

    tap_token(phone, "army.nacre.dahir")
    phone.locator("#troop-more summary").click()
    phone.locator("#troop-light_cavalry").get_by_label("Un de moins").click()
    tap(phone, "golfe_de_djarim")
    expect(phone.locator("#deeds")).to_have_text("Embarquer 1 inf. légère, 1 inf. lourde")
    tent.check(phone, "harad-phone-embark")
    phone.locator("#deeds button").click()
    expect(panel(phone).locator("h2")).to_have_text("Golfe de Djarim")
    tap(phone, "rarun")
    phone.get_by_role("button", name="Débarquer").click()
    approve_all(console, "nacre", 2)
    expect(token(phone, "army.nacre.rarun")).to_have_attribute("data-count", "2")

    tent.api("nacre", "orders", {"order": "march", "from": "dahir", "path": ["zukesh"]})
    console.locator("#batch-nacre").get_by_label("Modifier").click()
    console.locator('[name="amend.path"]').last.select_option(label="Djabar")
    tent.check(console, "harad-console-amend")
    panel(console).get_by_role("button", name="Valider").click()
    tab(phone, "realm")
    march = phone.locator("#slot-forces .row", has_text="Dahir → Zukesh → Djabar")
    march.get_by_label("Annuler le déplacement").click()
    approve_all(console, "nacre", 1)
    expect(march).to_have_count(0)

    phone.locator(".menu > summary").click()
    phone.get_by_role("link", name="Règles en vigueur").click()
    heavy_cavalry = phone.locator('.entries dt:has-text("Cavalerie lourde") + dd')
    expect(heavy_cavalry).to_contain_text("2 nourritures, 3 fers, 1 cheval")
    tent.check(phone, "harad-phone-rules")


def test_a_spectators_phone_ten_minutes_fast_shows_the_time_left(tent):
    tent.pitch("harad")
    phone = tent.device("phone")
    phone.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=10))
    phone.goto(tent.seat("screen").link)
    expect(phone.locator(".countdown")).to_have_text("60:00")
    tent.api("orga", "orders", {"order": "clock", "action": "start"})
    expect(phone.locator(".countdown")).to_have_text(re.compile(r"^5[89]:"))
    tent.api("orga", "orders", {"order": "clock", "action": "pause"})
    tent.api("orga", "orders", {"order": "clock", "action": "extend"})
    expect(phone.locator(".countdown.stopped")).to_have_text(re.compile(r"^6[345]:"))
    tap(phone, "dunes_de_dahara")
    expect(panel(phone)).to_contain_text("Harondor")
    tent.check(phone, "harad-spectator")
