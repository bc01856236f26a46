"""A campaign is ended from the console, and the tent's screen plays its finale."""

from playwright.sync_api import expect

from .tent import press

EPILOGUE = "Isaure rebâtit le vieux pont, et nul n’y paya plus jamais de péage."


def test_a_campaign_ends_on_the_tents_screen(tent):
    tent.pitch("jis")
    console, screen, fox = tent.open("orga"), tent.open("screen"), tent.open("fox")
    console.on("dialog", lambda dialog: dialog.accept())
    tent.api("orga", "orders", {"order": "give", "by": "heron", "to": "boar", "goods": {"florin": 20}})
    press(console, "Récit")
    press(console, "La fin…")
    console.locator("#epilogue-fox summary").click()
    console.locator("#epilogue-fox textarea").fill(EPILOGUE)
    tent.api("orga", "orders", {"order": "award", "faction": "fox", "points": 500, "reason": "Le pont"})
    expect(console.locator("#preview")).to_contain_text("500")
    expect(console.locator("#epilogue-fox textarea")).to_have_value(EPILOGUE)
    console.reload()
    press(console, "Récit")
    press(console, "La fin…")
    console.locator("#epilogue-fox").get_by_text("Non enregistré").click()
    press(console, "Enregistrer")
    expect(console.locator("#epilogue-fox").get_by_text("Écrit")).to_be_visible()
    console.locator("#epilogue-heron summary").click()
    console.locator("#epilogue-heron textarea").fill("Jamais enregistré.")
    press(console, "Terminer la campagne")
    expect(console.locator("#epilogue-heron").get_by_text("Écrit")).to_be_visible()
    expect(fox.locator("#campaign-ended")).to_be_visible()
    expect(fox.locator('[data-post="orders"]:visible')).to_have_count(0)
    press(fox, "Chronique")

    expect(console.locator("#campaign-ended")).to_be_visible()
    console.keyboard.press("n")
    expect(screen.frame_locator("#time-lapse").locator(".token").first).to_be_visible()
    expect(fox.locator("#own-score")).to_contain_text("Le pont")
    expect(fox.locator("#final-ranking")).to_have_count(0)
    press(console.locator("#panel"), "Rang 1", exact=True)
    expect(screen.locator(".victory")).to_contain_text("Isaure")
    expect(fox.locator("#final-ranking li").first).to_contain_text("Isaure")
    tent.check(screen, "finale-victory")
    expect(console.locator("#campaign-ended .primary")).to_contain_text("Épilogue")
    console.keyboard.press("PageDown")
    expect(screen.locator(".epilogue")).to_contain_text("Jamais enregistré.")
    expect(console.locator("#campaign-ended .primary")).to_contain_text("Épilogue 2")
    console.keyboard.press("PageDown")
    expect(screen.locator(".epilogue")).to_contain_text(EPILOGUE)
    screen.reload()
    expect(screen.locator(".epilogue")).to_contain_text(EPILOGUE)

    press(console, "Lever le brouillard")
    expect(fox.get_by_role("link", name="Revoir la campagne")).to_be_visible()
    expect(console.locator("#fog-lifted")).to_be_visible()
    press(console, "Annuler la fin")
    expect(screen.locator("#finale")).to_have_count(0)
