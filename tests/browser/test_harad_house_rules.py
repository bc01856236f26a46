"""An ORGA's own technology, unit and terrain, played from a phone."""

from playwright.sync_api import expect

from ..harad.pages.house_rules import OWN_RULES
from .harad import panel, tab, tap, token


def test_a_technology_takes_one_tap_and_one_key_and_opens_a_unit(tent):
    tent.pitch(OWN_RULES)
    phone, console = tent.open("north"), tent.open("orga")
    tap(phone, "keep")
    catapult = phone.locator("#recruits button", has_text="Catapulte")
    expect(catapult).to_be_disabled()
    expect(catapult).to_contain_text("Génie")
    tent.check(phone, "harad-locked-unit")

    tab(phone, "realm")
    expect(phone.locator("#items")).to_contain_text("Bannière du Serpent")
    tent.check(phone, "harad-items")
    phone.get_by_role("button", name="Technologies").click()
    expect(phone.locator("#technology-irrigation")).to_contain_text("Génie")
    tent.check(phone, "harad-technologies")
    phone.locator("#technology-engineering button").click()
    console.locator("#batch-north .what").click()
    console.keyboard.press("a")
    expect(phone.locator("#technology-engineering")).to_contain_text("Acquise")

    tab(phone, "map")
    tap(phone, "keep")
    catapult.click()
    console.locator("#batch-north .what").click()
    console.keyboard.press("a")
    expect(token(phone, "army.north.keep")).to_have_attribute("data-count", "1")
    console.get_by_role("button", name="Légende").click()
    expect(panel(console)).to_contain_text("Marais")
    tent.check(console, "harad-legend")

    console.set_viewport_size({"width": 1024, "height": 768})
    headline, switches, zoom = (
        console.locator(part).bounding_box() for part in (".step .headline", ".pane > .switches", ".zoom")
    )
    assert headline["height"] < 30, "its word is cut in two"
    assert switches["x"] + switches["width"] <= zoom["x"]
