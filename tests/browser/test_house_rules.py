"""House rules made in the editor, then played from a phone."""

from playwright.sync_api import expect

from tests.workshop.tables import stored, tile

from ..services import eventually
from . import harad
from .house_rules import add_amount, go, new_entry, save, workshop
from .squares import expect_patrols, tap
from .tent import press

VALLEY = {
    "akeras": 1,
    "name": "Val-Fleuri",
    "rules": "jis",
    "grid": "====\n====\n====\n",
    "factions": {
        "fox": {
            "name": "Renarde",
            "notoriety": 7,
            "influence": 7,
            "camp": {"at": "B2", "level": 3, "specialisations": ["farm"]},
            "units": {"B2": {"patrol": 2}},
        }
    },
    "table": {"turn": 1, "phase": "upkeep", "active": "fox"},
}
SANDS = {
    "akeras": 1,
    "name": "Sables",
    "rules": "harad",
    "territories": {"a": {"name": "Aride", "kind": "city", "owner": "sun", "shape": tile(0)}},
    "factions": {"sun": {"name": "Soleil", "treasury": {"food": 9, "ivory": 2}}},
    "table": {"turn": 1, "phase": "planning"},
    "house_rules": {"numbers": {"territories_per_recruit": 1}},
}


def approve(tent):
    waiting = tent.campaign.declaration_set.filter(status="pending")
    eventually(waiting.exists)
    tent.api("orga", f"orders/{waiting.get().public_id}/approve", {})


def order(tent, kind, **arguments):
    tent.api("orga", "orders", {"order": kind, **arguments})


def test_a_tavern_mana_and_a_swamp(tent):
    campaign = tent.pitch(VALLEY)
    page, fox = workshop(tent), tent.open("fox")

    new_entry(page, "Ressources", "mana")
    save(page)
    expect(fox.locator(".toast.news")).to_contain_text("du nouveau dans les règles")

    # Seven actions: the section, Add, the name, the good, its count, an icon and Save.
    new_entry(page, "Spécialisations", "Taverne")
    add_amount(page, "Une utilisation donne au choix", "Florin", "50")
    page.locator(".icon-picker [type=radio]").nth(1).check()
    expect(page.locator(".phone")).to_contain_text("50 florins")
    add_amount(page, "Une utilisation donne au choix", "Mana", "-2")
    expect(page.get_by_role("spinbutton", name="Mana")).to_have_attribute("aria-invalid", "true")
    page.get_by_role("spinbutton", name="Mana").fill("2")
    expect(page.locator(".phone")).to_contain_text("2 mana")
    tent.check(page, "editor-tavern")
    save(page)

    go(page, "Coût des ordres")
    page.locator('[name="move.cost.influence"]').fill("2")
    press(page, "Enregistrer")
    expect(page.locator("#entry-move")).to_contain_text("Livret")

    new_entry(page, "Terrains", "Marais")
    page.get_by_role("radio", name="Marais").check()
    page.get_by_label("PI en plus pour y entrer").fill("1")
    save(page)
    symbol = stored(campaign).catalogue.terrains["marais"].symbol
    changes = {"grid": f"={symbol}==\n====\n====\n", "factions.fox.camp.specialisations": ["taverne"]}
    order(tent, "correct", changes=changes, reason="Nouvelle saison")

    press(fox, "Camp", exact=True)
    for produce in ("50 florins", "2 mana"):
        press(fox, produce)
        approve(tent)
    order(tent, "correct", changes={"table.phase": "movement"}, reason="Suite")
    press(fox, "Carte", exact=True)
    tap(fox, "B2", "B1")
    press(fox, "Déplacer")
    approve(tent)
    expect_patrols([fox], "fox", "B1", 2)
    faction = stored(campaign).factions["fox"]
    assert (faction.treasury, faction.influence) == ({"florin": 50, "mana": 2}, 7 - 1 - 1 - 3)


def test_an_elephant(tent):
    campaign = tent.pitch(SANDS)
    page, sun = workshop(tent, "phone"), tent.open("sun")
    go(page, "Unités")
    page.get_by_role("link", name="Faire une copie · Cavalerie lourde").click()
    page.get_by_label("Nom", exact=True).fill("Éléphant")
    page.get_by_role("spinbutton", name="Puissance").fill("8")
    cost = page.get_by_role("group", name="Coût")
    for left in reversed(range(cost.get_by_role("spinbutton").count())):
        press(cost, "Retirer")
        expect(cost.get_by_role("spinbutton")).to_have_count(left)
    add_amount(page, "Coût", "Ivoire de Mumakil", "2")
    press(page.locator(".record").first, "Retirer")
    expect(page.locator(".record")).to_have_count(0)
    press(page, "Ajouter · Modificateurs")
    page.get_by_label("Effet").select_option("power")
    page.locator('[data-add="modifiers.0.when"]').select_option("side")
    expect(page.locator(".sentence")).to_have_text("+1 en puissance en attaque")
    page.get_by_role("searchbox").fill("éléphant")
    expect(page.get_by_role("radio", name="beer-stein")).to_have_count(0)
    page.get_by_role("radio", name="elephant", exact=True).check()
    expect(page.locator(".phone")).to_contain_text("2 ivoire")
    tent.check(page, "editor-elephant-phone")
    save(page)

    harad.tap(sun, "a")
    press(sun.locator("#recruits"), "Éléphant")
    approve(tent)
    world = stored(campaign)
    assert (world.catalogue.units["elephant"].power, world.icon("elephant")) == (8, "elephant")
    assert (
        world.factions["sun"].units == {"a": {"elephant": 1}}
        and "ivory" not in world.factions["sun"].treasury
    )
