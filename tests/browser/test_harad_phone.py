"""The rest of Harad's phone: the sea, the layers, the clock, and a spectator."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from .harad import approve_all, panel, tab, tap, tap_token, token

# By its edges: the browser's own ratio of a scaled shape can round to just under 1.
IS_WHOLLY_ON_THE_BOARD = """(id) => {
  const piece = document.getElementById(id).getBoundingClientRect();
  const board = document.querySelector(".board").getBoundingClientRect();
  return piece.width > 0 && piece.left >= board.left && piece.right <= Math.min(board.right, innerWidth)
    && piece.top >= board.top && piece.bottom <= Math.min(board.bottom, innerHeight);
}"""
MAP_FILLS_THE_BOARD = """() => {
  const box = (name) => document.querySelector(name).getBoundingClientRect();
  const [map, board] = [box(".sheet"), box(".board")];
  const gaps = [
    map.top - board.top, map.left - board.left, board.bottom - map.bottom, board.right - map.right,
  ];
  return Math.max(...gaps) < 1;
}"""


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


def test_marches_composed_out_of_range_go_out_on_return(tent):
    tent.pitch("harad")
    tent.device()  # a script's requests go through the first device, which stays in range
    phone = tent.device("phone")
    with phone.expect_response("**/panel/offline_marches") as routes:
        phone.goto(tent.seat("nacre").link)
    routes.value.finished()
    for size in ({"width": 740, "height": 360}, {"width": 360, "height": 640}):
        phone.set_viewport_size(size)
        phone.wait_for_function(MAP_FILLS_THE_BOARD)
        phone.wait_for_function(IS_WHOLLY_ON_THE_BOARD, arg="army.nacre.dahir")

    phone.context.set_offline(True)
    tap_token(phone, "army.nacre.dahir")
    phone.locator("#troop-more summary").click()
    phone.locator("#troop-light_cavalry").get_by_label("Un de moins").click()
    phone.locator("#troop-more summary").click()
    tap(phone, "zukesh")
    tent.check(phone, "harad-phone-offline")
    phone.locator("#deeds button").click()
    # The riders are left, and go further alone.
    tap_token(phone, "army.nacre.dahir")
    expect(panel(phone)).to_contain_text("Dahir → Zukesh")
    tap(phone, "djabar")
    expect(panel(phone).locator(".caution")).to_have_count(0)
    phone.locator("#deeds button").press("Enter")
    expect(phone.locator("#outbox b")).to_have_text("2")
    expect(phone.locator("#unsent .way")).to_have_count(2)

    gone = {"order": "correct", "changes": {"factions.nacre.units.dahir.light_cavalry": 0}, "reason": "Fled"}
    tent.api("orga", "orders", gone)
    phone.context.set_offline(False)
    expect(phone.locator(".toast.problem")).to_contain_text("Djabar · ")
    expect(phone.locator("#unsent")).to_have_count(0)
    (march,) = tent.api("nacre", "orders?status=pending")["orders"]
    units = {"light_infantry": 1, "heavy_infantry": 1}
    assert march["arguments"] == {"from": "dahir", "path": ["zukesh"], "units": units}
