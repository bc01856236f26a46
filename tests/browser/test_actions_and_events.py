"""Actions and events, written in the editor and then played."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.workshop.tables import stored, tile

from . import harad
from .house_rules import add_amount, new_entry, save, workshop
from .squares import tap
from .tent import press

VALLEY = {
    "akeras": 1,
    "name": "Val-Fleuri",
    "rules": "jis",
    "grid": "====\n====\n====\n",
    "factions": {
        "fox": {"name": "Renarde", "influence": 7, "camp": {"at": "B2"}, "treasury": {"ration": 3}},
        "owl": {"name": "Hibou", "camp": {"at": "D2", "level": 4}, "treasury": {"ration": 1}},
    },
    "table": {"turn": 1, "phase": "upkeep", "active": "fox"},
}
SANDS = {
    "akeras": 1,
    "rules": "harad",
    "territories": {
        "a": {"name": "Aride", "kind": "city", "owner": "sun", "shape": tile(0)},
        "b": {"name": "Brûlée", "kind": "city", "owner": "moon", "shape": tile(1)},
    },
    "factions": {
        "sun": {"name": "Soleil", "treasury": {"crown": 90}},
        "moon": {"name": "Lune", "treasury": {"iron": 3}},
    },
    "table": {"turn": 1, "phase": "planning"},
}


def add_effect(scope, what, figure):
    scope.get_by_label("Ajouter un effet").last.select_option(what)
    box = scope.locator(".effect").last.get_by_role("spinbutton").first
    expect(box).to_be_focused()
    box.fill(figure)


def picture():
    Image.radial_gradient("L").resize((480, 240)).save(file := BytesIO(), "PNG")
    return {"name": "peste.png", "mimeType": "image/png", "buffer": file.getvalue()}


def test_a_sabotage_and_a_plague(tent):
    campaign = tent.pitch(VALLEY)
    page = workshop(tent)
    new_entry(page, "Actions", "Sabotage")
    add_amount(page, "Coût", "PI", "2")
    page.get_by_label("Cible").select_option("place")
    page.get_by_label("Portée").fill("2")
    page.locator('[name="secret"]').check()
    press(page, "Ajouter une table de dé")
    page.locator(".faces").get_by_label("5", exact=True).check()
    add_effect(page, "fortifications", "-1")
    page.get_by_label("Pour qui").select_option("target")
    expect(page.locator(".phone .chances")).to_contain_text("33 % La cible : −1 fortification")
    tent.check(page, "editor-sabotage")
    save(page)

    new_entry(page, "Événements", "La peste")
    page.get_by_label("Description").fill("Les rats ont gagné les greniers.")
    page.get_by_label("Image").set_input_files(picture())
    expect(page.locator(".phone img")).to_be_visible()
    add_effect(page, "goods.ration", "-2")
    page.get_by_label("Séance", exact=True).fill("1")
    expect(page.locator(".record .sentence")).to_have_text("−2 rations")
    tent.check(page, "editor-plague")
    save(page)

    console, fox, screen = tent.open("orga"), tent.open("fox"), tent.open("screen")
    assert "peste" not in fox.content()
    press(fox, "Camp", exact=True)
    fox.locator(".house-action").scroll_into_view_if_needed()
    tent.check(fox, "action-button")
    press(fox, "Sabotage")
    expect(fox.locator(".sheet .lit")).to_have_count(10)
    tap(fox, "D2")
    expect(fox.locator("#panel .primary")).to_contain_text("D2")
    tent.check(fox, "action-target")
    fox.locator("#panel .primary").click()
    expect(console.locator("li.order .secret")).to_contain_text("Sabotage")
    console.keyboard.type("5a")
    expect(console.locator("li.order")).to_have_count(0)

    press(console, "Récit")
    press(console, "Voir ce qu’il fait")
    expect(console.locator("#panel")).to_contain_text("Hibou perd 1 ration")
    tent.check(console, "event-preview")
    console.keyboard.press("e")
    expect(screen.locator("#theatre .moment img")).to_be_visible()
    expect(fox.locator(".toast.news")).to_contain_text("Les rats")
    press(fox, "Chronique")
    expect(fox.locator(".event img")).to_have_js_property("naturalWidth", 480)
    tent.check(screen, "event-screen")
    factions = stored(campaign).factions
    assert (factions["fox"].influence, factions["owl"].camp.level) == (5, 3)
    assert (factions["fox"].treasury, factions["owl"].treasury) == ({"ration": 1}, {})


def test_an_answer_is_kept_as_an_action_and_an_event_is_drawn_for_one_nation(tent):
    drought = {
        "name": "Sécheresse",
        "effects": [{"modifier": {"effect": "production", "size": -1, "turns": 2}}],
    }
    campaign = tent.pitch(SANDS | {"house_rules": {"events": {"drought": drought}}})
    console, sun = tent.open("orga"), tent.open("sun")
    panel = harad.panel(console)
    tent.api("sun", "orders", {"order": "request", "text": "Voler du fer", "at": "b"})
    console.locator('li.order [data-key="a"]').click()
    add_amount(panel, "Prix", "Couronne", "30")
    add_effect(panel, "take.iron", "2")
    # A push leaves the form as it is.
    tent.api("moon", "orders", {"order": "request", "text": "Prier"})
    expect(console.locator("li.order")).to_have_count(2)
    panel.locator('[name="ruling.keep_as"]').fill("Rapine")
    tent.check(console, "answer-effects")
    press(panel, "Accorder")

    harad.tab(sun, "realm")
    press(sun, "Rapine")
    expect(sun.locator("#lights .lit")).to_have_count(2)
    sun.mouse.click(*sun.locator('.regions [data-at="b"]').evaluate(harad.PAN_TO))
    expect(sun.locator("#panel .primary")).to_contain_text("Brûlée")
    tent.check(sun, "action-territory")
    sun.locator("#panel .primary").click()
    press(console.locator("li.order", has_text="Rapine"), "Valider")

    harad.tab(console, "story")
    tent.check(console, "event-deck")
    press(console, "En tirer un au hasard")
    press(panel, "Soleil")
    expect(panel).not_to_contain_text("Tout le monde voit")
    press(panel, "Le déclencher")
    harad.tab(sun, "realm")
    expect(sun.locator("#slot-economy")).to_contain_text("Sécheresse")
    expect(sun.locator("#slot-economy")).to_contain_text("2 tours")
    world = stored(campaign)
    assert world.factions["sun"].treasury == {"crown": 30, "iron": 3}
    assert world.fired["drought"].factions == {"sun": 1}
