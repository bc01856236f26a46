"""Drives the workshop's pages."""

import io
import random

from PIL import Image, ImageDraw

from akeras.table.models import Campaign
from akeras.table.web.setup import setup_key

PASSWORD = "a long walk to the tent"
LANDS = {
    "Val Doré": (0.15, 0.25), "Hautepierre": (0.45, 0.2), "Les Salines": (0.8, 0.25), "Brumeval": (0.2, 0.75),
    "Fort Rouge": (0.5, 0.6), "Mer Grise": (0.85, 0.8),
}  # fmt: skip


def painting():
    """Textured and lettered, so that no tracing by colour could read it."""
    chance, picture = random.Random(1), Image.new("RGB", (900, 600), "#d8c58e")
    pen = ImageDraw.Draw(picture)
    for _ in range(1500):
        x, y = chance.randrange(900), chance.randrange(600)
        pen.ellipse(
            [x, y, x + 14, y + 9], "#7fa3b3" if x > 620 and y > 320 else chance.choice(["#c4b070", "#9aa865"])
        )
    for name, (x, y) in LANDS.items():
        pen.text((x * 900 - 30, y * 600 - 50), name.upper(), "#4a3a22")
    picture.save(saved := io.BytesIO(), "JPEG")
    return {"name": "carte.jpg", "mimeType": "image/jpeg", "buffer": saved.getvalue()}


def sheet(text):
    return {"name": "feuille.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}


def new_campaign(tent, game, kind="laptop"):
    """From an install with no account and no campaign."""
    page = tent.device(kind)
    page.goto(f"/setup?key={setup_key()}")
    page.locator("[name=username]").fill("orga")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    if kind == "phone":
        tent.check(page, "setup")
    page.get_by_role("button", name="Créer le compte").dblclick(delay=50)
    page.get_by_role("link", name="Nouvelle campagne").click()
    page.get_by_label("Nom", exact=True).fill("Les Marches")
    page.get_by_role("group", name=game).get_by_label("Avec ma propre carte", exact=True).check()
    if kind == "phone":
        tent.check(page, "workshop-new")
    page.get_by_role("button", name="Créer la campagne").click()
    page.wait_for_url("**/map")
    tent.campaign = Campaign.objects.get()
    return page


def go(page, step):
    page.get_by_role("navigation", name="Atelier").get_by_role("link", name=step, exact=True).click()
