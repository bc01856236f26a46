"""The ORGA's terrains, items and modifiers, on the JIS's pages."""

from typing import get_args

from playwright.sync_api import expect

from strategy.jis.rules.entries import Look

from .squares import tap
from .tent import press

TERRAINS = {
    look: {"symbol": symbol, "look": look, "extra_cost": 1}
    for symbol, look in zip("pfshmdncrgl", get_args(Look)[6:], strict=True)
}
RING = {"name": "anneau de force", "tags": ["item"], "modifiers": [{"effect": "attack_die", "size": 1}]}
CAMPAIGN = {
    "akeras": 1,
    "rules": "jis",
    "house_rules": {
        "goods": {"ring": RING},
        "terrains": TERRAINS | {"swamp": {"name": "Marais", "symbol": "s", "encounters": [0, 0, 1]}},
    },
    "grid": "nnmm.fff.hh\nn.m..ff~hh.\n.ss..==V==d\nsss.l=~~.dd\n.s.ll=cc.rd\npp.g.Pc~...\n###########",
    "factions": {
        "fox": {
            "notoriety": 8,
            "influence": 8,
            "camp": {"at": "D3", "specialisations": ["mage_tower", "trade_kiosk"]},
            "units": {"D3": {"patrol": 3}},
            "treasury": {"ring": 1},
        }
    },
    "table": {"turn": 1, "phase": "movement"},
}


def test_a_player_reads_a_new_terrain_an_item_and_a_modifier_that_the_orga_lays(tent):
    tent.pitch(CAMPAIGN)
    console, fox = tent.open("orga"), tent.open("fox")
    tent.check(console, "jis-terrains")
    tap(console, "B3")
    press(console, "Accorder un modificateur")
    form = console.locator("#panel form")
    form.locator('[name="name"]').fill("Brume")
    form.locator('[name="effect"]').select_option("attack_die")
    form.locator('[name="size"]').fill("-1")
    form.locator('[name="public"]').check()
    tent.check(console, "jis-modifier")
    form.locator("button.primary").click()

    tap(fox, "B3")
    expect(fox.locator("#square-B3")).to_contain_text("Brume : −1 à un dé d’attaque")
    expect(fox.locator("#square-B3")).to_contain_text("33 % de risque de pertes")
    tent.check(fox, "jis-swamp")
    press(fox, "Légende")
    expect(fox.locator("#legend .terrains li")).to_have_count(17)
    tent.check(fox, "jis-legend")
    fox.keyboard.press("Escape")
    fox.locator('[data-tab="camp"]').click()
    expect(fox.locator("#items-fox")).to_contain_text("Anneau de force")
    tent.check(fox, "jis-items")

    console.goto(f"{tent.seat('orga').home}paper-map")
    expect(console.locator(".legend .terrain-swatch")).to_have_count(17)
    tent.check(console, "jis-paper-legend")
