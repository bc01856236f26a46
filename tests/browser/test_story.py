"""The ORGA's hand on the story, from the console."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from .frames import Frames
from .squares import expect_patrols, tap
from .tent import press


def test_an_npc_is_dropped_shown_moved_and_sent_to_attack(tent):
    tent.pitch("jis")
    console, wolf = tent.open("orga"), tent.open("wolf")
    frames = Frames(console)
    tap(console, "J6")
    console.get_by_text("Poser une force PNJ").click()
    tent.check(console, "story-drop")
    press(console, "Appliquer")
    force = console.locator('[data-piece][id$="-J6"]')
    key = force.get_attribute("data-piece")
    expect_patrols([wolf], key, "J6", 0)
    press(console.locator("#panel"), "Caché")
    expect_patrols([wolf], key, "J6", 3)
    tap(console, "J6", "J7")
    # Its routes come after the public board, and a tap in between waits for them.
    with frames.late("moves"):
        press(console.locator("#journey"), "Déplacer")
        expect_patrols([wolf, console], key, "J7", 3)
        tap(console, "J7", "I7")
    press(console.locator("#journey"), "Attaquer", exact=True)
    expect(wolf.locator("#battle-I7")).to_contain_text("Bande de brigands")
    press(console, "Clore la bataille")
    expect(wolf.locator("#battle-I7")).to_contain_text("met fin")


def test_a_scene_with_a_picture_is_shown_and_the_curtain_falls(tent):
    tent.pitch("jis")
    console, tablet, fox = tent.open("orga"), tent.open("screen"), tent.open("fox")
    picture = BytesIO()
    Image.radial_gradient("L").save(picture, "PNG")
    press(console, "Récit")
    tent.check(console, "story-console")
    press(console, "Préparer une scène")
    console.get_by_label("Nom").fill("Le conseil")
    console.get_by_label("Texte").fill("Trois bougies brûlent.")
    file = {"name": "lune.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    console.get_by_label("Images").set_input_files(file)
    press(console, "Appliquer")
    scene = console.locator(".scene", has_text="Le conseil")
    expect(scene).to_be_visible()
    assert "bougies" not in fox.content()
    press(scene, "Montrer la scène")
    for page, name in ((tablet, "tablet"), (fox, "phone")):
        expect(page.locator(".stage[data-scene]")).to_contain_text("Trois bougies")
        expect(page.locator(".stage img")).to_have_js_property("naturalWidth", 256)
        tent.check(page, f"story-scene-{name}")
    press(console, "Finir la scène")
    press(console, "Rideau")
    expect(tablet.locator("#curtain")).to_be_visible()
    assert "bougies" not in tablet.content()
    press(console, "Le lever")
    press(fox, "Chronique")
    fox.get_by_text("Le conseil").click()
    expect(fox.get_by_text("Trois bougies")).to_be_visible()
    tent.check(fox, "story-phone")


def test_a_request_a_private_word_a_mission_and_a_correction(tent):
    tent.pitch("jis")
    console, fox, owl = tent.open("orga"), tent.open("fox"), tent.open("owl")
    panel = console.locator("#panel")
    press(fox, "Camp", exact=True)
    press(fox, "Demander à l’ORGA")
    fox.get_by_label("Texte").fill("Soudoyer le passeur")
    tent.check(fox, "story-request")
    press(fox, "Envoyer à l’ORGA")
    expect(console.locator("#slot-queue")).to_contain_text("Soudoyer le passeur")
    console.keyboard.press("a")
    panel.get_by_label("Réponse").fill("Il accepte.")
    panel.get_by_label("Ajouter · Prix").select_option("florin")
    panel.locator('[name="ruling.price.florin"]').fill("45")
    tent.check(console, "story-answer")
    press(panel, "Accorder")
    expect(fox.locator(".purse")).to_contain_text("100")
    tent.api("fox", "orders", {"order": "request", "text": "Voler la barque"})
    expect(console.locator("#slot-queue")).to_contain_text("Voler la barque")
    console.keyboard.press("a")
    panel.get_by_label("Réponse").fill("Non.")
    press(panel, "Refuser")
    press(fox, "Chronique")
    expect(fox.locator("#slot-story .word").first).to_contain_text(
        re.compile(r"Refusé\s+Voler la barque\s+Non")
    )
    expect(fox.locator("#slot-log")).to_contain_text("L’ORGA refuse")
    tent.check(fox, "story-answers")

    press(console, "Maître Orphée")
    tent.check(console, "story-faction")
    press(panel, "Mot privé")
    panel.get_by_label("Texte").fill("On vous observe.")
    press(panel, "Appliquer")
    expect(owl.locator(".toast")).to_contain_text("On vous observe.")
    assert "observe" not in fox.content()

    tap(console, "J2")
    press(panel, "Confier une mission")
    panel.get_by_label("Texte").fill("Gardez le col.")
    panel.get_by_label("Ajouter · Récompense").select_option("florin")
    panel.locator('[name="reward.florin"]').fill("30")
    panel.get_by_label("Ajouter · Récompense").select_option("iron")
    panel.locator('[name="reward.iron"]').fill("2")
    tent.check(console, "story-mission")
    press(panel, "Appliquer")
    expect(fox.locator("#slot-story")).to_contain_text("Gardez le col.")
    before = tent.api("orga", "view")["factions"]
    console.locator('.tabs [data-tab="story"]').click()
    console.locator("#slot-story article", has_text="Gardez le col.").locator("button.grow").click()
    expect(panel.locator('[name="reward.florin"]')).to_have_value("30")
    panel.locator('[name="reward.iron"]').fill("")
    panel.locator('[name="faction"]').select_option("fox")
    panel.locator('[name="partners"][value="owl"]').check()
    tent.check(console, "story-reward")
    press(panel, "Appliquer")
    expect(fox.locator(".purse")).to_contain_text("130")
    for key in ("fox", "owl"):
        held = before[key]["treasury"]
        assert tent.api("orga", "view")["factions"][key]["treasury"] == held | {"florin": held["florin"] + 30}

    tap(console, "D4")
    panel.get_by_text("Corriger", exact=True).click()
    panel.locator('[name="changes.factions.owl.units.D4.patrol"]').fill("1")
    panel.get_by_label("Motif").fill("Désertion")
    tent.check(console, "story-correct")
    press(panel.locator("#tool-pencil"), "Appliquer")
    expect_patrols([fox, owl], "owl", "D4", 1)
    press(console, "Journal")
    expect(console.locator("#slot-history")).to_contain_text("Désertion")
    tent.check(console, "story-journal")
