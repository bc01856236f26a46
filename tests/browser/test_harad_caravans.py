"""A toll is set, and the caravan that pays it is waylaid."""

from playwright.sync_api import expect

from akeras.table.files import read_file
from strategy.harad.game import HARAD

from ..campaigns import exported
from .harad import approve_all, panel, tab, tap_token
from .tent import aside, press


def test_a_toll_is_set_and_a_caravan_is_waylaid(tent):
    demo = read_file(HARAD.demo)
    for faction in demo["factions"].values():
        faction.pop("marches", None)
    demo["factions"]["harondor"]["units"]["suhir"] = {"heavy_infantry": 2, "light_cavalry": 2}
    demo["factions"]["serpent"]["units"]["zamun"] = {"light_infantry": 3}
    tent.pitch(demo)
    phone, console = tent.open("harondor"), tent.open("orga")

    tap_token(phone, "army.harondor.suhir")
    tent.check(phone, "harad-phone-waylay")
    press(phone, "Guetter les caravanes")
    tab(phone, "realm")
    phone.locator("#toll input").fill("45")
    tent.check(phone, "harad-phone-toll")
    press(phone, "Fixer l’impôt de passage")
    approve_all(console, "harondor", 2)
    expect(phone.locator("#toll")).to_contain_text("45 couronnes par caravane")

    escort = {"at": "zamun", "units": {"light_infantry": 3}}
    deal = {"to": "nacre", "route": "allied_caravan", "give": {"spices": 3}, "get": {"pearls": 2}}
    tent.api("orga", "orders", {"order": "offer", "by": "serpent", "escort": escort, **deal})
    tent.api("orga", "orders", {"order": "accept", "by": "nacre", "from": "serpent"})
    expect(phone.locator("#slot-treasury")).to_contain_text("855")
    tent.api("orga", "orders", {"order": "next_phase"})

    card = console.locator('[id^="holdup-"]')
    expect(card).to_contain_text("Les pillards prennent les marchandises")
    press(card, "Modifier")
    expect(panel(console).locator('[name="escort_losses.light_infantry"]')).to_have_value("2")
    panel(console).locator('[name="homeward.pearls"]').fill("")
    tent.check(console, "harad-console-robbery")
    panel(console).locator("form button.primary").click()
    expect(card).to_have_count(0)
    treasury = aside(exported, tent.campaign)["factions"]["harondor"]["treasury"]
    assert (treasury["spices"], treasury.get("pearls")) == (3, None)
