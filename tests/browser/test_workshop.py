"""Preparing a campaign on the product's own pages."""

import re

from playwright.sync_api import expect

from akeras.table.campaigns import discrepancies
from akeras.table.models import Campaign
from tests.workshop.tables import stored

from .harad import approve_all, panel, tap
from .workshop import LANDS, go, new_campaign, painting, sheet


class Editor:
    def __init__(self, page):
        self.page = page

    def lay_picture(self):
        """The page loads again, and shows the picture before its scripts take clicks."""
        with self.page.expect_navigation():
            self.page.get_by_label("Poser une image").set_input_files(painting())
        expect(self.page.locator('.board[data-gesture="pins"] svg.ground image')).to_be_visible()

    def at(self, x, y):
        """From shares of the map's width and height."""
        box = self.page.locator("svg.ground image, .overlay .places").first.bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def tool(self, title, *choices):
        self.page.get_by_role("group", name="Outils").get_by_role("button", name=title, exact=True).click()
        for choice in choices:
            self.page.locator("[data-options]:visible").get_by_label(choice, exact=True).check()

    def edits(self, *points):
        """A click on one point, or a drag through several; then waits for the edit to show."""
        undo = self.page.locator('[data-edit="undo"]')
        before = undo.get_attribute("data-body") or "none"
        self.page.mouse.move(*self.at(*points[0]))
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*self.at(*point), steps=4)
        self.page.mouse.up()
        expect(undo).to_be_enabled()
        expect(undo).not_to_have_attribute("data-body", before)
        return stored(Campaign.objects.get())


def test_from_an_empty_install_a_picture_and_a_roster_to_the_first_approved_order(tent):
    page = new_campaign(tent, "Harad")
    editor = Editor(page)
    editor.lay_picture()
    for name, point in {**LANDS, "De trop": (0.6, 0.4)}.items():
        page.mouse.click(*editor.at(*point))
        page.keyboard.type(name)
    page.get_by_role("button", name="Annuler").click()
    expect(page.locator(".sketch path")).to_have_count(len(LANDS))
    tent.check(page, "workshop-pins")
    page.get_by_role("button", name="Créer ces territoires").click()
    expect(page.locator(".overlay [data-place]")).to_have_count(len(LANDS))
    editor.tool("Type", "Mer")
    assert editor.edits(LANDS["Mer Grise"]).places["mer_grise"].kind == "sea"
    editor.tool("Frontières", "Pont")
    assert editor.edits((0.3, 0.225)).around("val_dore")["hautepierre"] == "bridge"

    go(page, "Factions")
    page.get_by_role("link", name="Importer une liste").click()
    roster = (
        "Inscrits\n\nJoueur;Nation;Couleur\nA;Cités libres;bleu\nB;Cités libres;\nC;Clans du désert;rouge\n"
    )
    page.locator("[type=file]").set_input_files(sheet(roster))
    expect(page.get_by_role("heading", name="2 factions")).to_be_visible()
    tent.check(page, "workshop-roster")
    page.get_by_role("button", name="Garder cette liste").click()
    page.get_by_role("button", name="Les placer pour moi").click()
    expect(page.get_by_role("button", name="Les placer pour moi")).to_have_count(0)
    page.get_by_role("link", name="Cités libres").click()
    page.get_by_label("Ancre").check()
    page.get_by_label("Fer", exact=True).fill("9")
    tent.check(page, "workshop-faction")
    with page.expect_navigation():
        page.get_by_role("button", name="Enregistrer").click()

    go(page, "Carte")
    editor.tool("Ressources")
    page.locator("[data-options]:visible").get_by_label("Fer", exact=True).fill("2")
    editor.edits(LANDS["Fort Rouge"])
    go(page, "Règles maison")
    page.get_by_label("Couronnes pour 1 or").fill("150")
    tent.check(page, "workshop-rules")
    go(page, "Vérification")  # which saves the form that was left
    expect(page.get_by_role("heading", name="Vérification")).to_be_visible()
    expect(page.get_by_text("Gâcherait la partie")).to_have_count(0)
    tent.check(page, "workshop-check")
    page.get_by_role("link", name="Imprimer les fiches").click()
    tent.check(page, "cards")
    code = page.locator(".seat-card", has_text="Cités libres").first.locator(".code").inner_text()
    page.get_by_role("link", name="Retour à la console").click()

    phone = tent.device("phone")
    phone.goto("/")
    phone.locator("[name=code]").fill(code)
    phone.keyboard.press("Enter")
    expect(phone.locator("body")).to_have_attribute("data-connection", "live")
    before = stored(tent.campaign)
    capital = next(iter(before.factions["cites_libres"].units))
    tap(phone, capital)
    panel(phone).get_by_role("button", name=re.compile("^Éclaireur")).click()
    approve_all(page, "cites_libres", 1)
    after = stored(tent.campaign)
    nation = after.factions["cites_libres"]
    assert (nation.count("scout"), nation.treasury["iron"], nation.emblem) == (1, 8, "anchor")
    assert after.settings.crowns_per_gold == 150 and discrepancies(tent.campaign) == []


def test_regions_are_reshaped_with_the_mouse(tent):
    page = new_campaign(tent, "Harad")
    editor = Editor(page)
    editor.lay_picture()
    for point in ((0.25, 0.5), (0.75, 0.5)):
        page.mouse.click(*editor.at(*point))
    page.get_by_role("button", name="Créer ces territoires").click()
    expect(page.locator(".overlay [data-place]")).to_have_count(2)
    editor.tool("Sommets")
    west, east = editor.edits((0.5, 0.5), (0.6, 0.5)).territories.values()
    assert west.shape.count(",") == east.shape.count(",") == 5
    editor.tool("Retracer")
    assert editor.edits((0.5, 0.02), (0.4, 0.5), (0.5, 0.98)).territories["territoire_1"].shape != west.shape
    editor.tool("Couper")
    assert len(editor.edits((0.75, 0.05), (0.75, 0.95)).territories) == 3
    editor.tool("Liaison")
    page.mouse.click(*editor.at(0.1, 0.5))
    assert len(editor.edits((0.9, 0.5)).borders) == 3
    editor.tool("Fusionner")
    page.mouse.click(*editor.at(0.1, 0.5))
    assert len(editor.edits((0.6, 0.5)).territories) == 2
    page.keyboard.press("Control+z")
    expect(page.locator(".overlay [data-place]")).to_have_count(3)
    editor.tool("Choisir")
    page.mouse.click(*editor.at(0.1, 0.5))
    page.locator("#inspector").get_by_label("Nom", exact=True).fill("Ponant")
    page.keyboard.press("Enter")
    expect(page.locator("#inspector h2")).to_have_text("Ponant")
    tent.check(page, "workshop-inspector")
    page.locator("#inspector").get_by_label("Nom", exact=True).fill("Couchant")
    assert "Couchant" in [land.name for land in editor.edits((0.9, 0.5)).territories.values()]
    expect(page.locator("#inspector h2")).to_contain_text("Territoire")


def test_a_grid_is_painted_by_dragging_with_undo(tent):
    page = new_campaign(tent, "Tactique", "phone")
    editor = Editor(page)
    editor.tool("Terrain", "Eau")
    assert editor.edits((0.05, 0.5), (0.93, 0.5)).grid.split()[4] == "~" * 12
    tent.check(page, "workshop-grid")
    page.get_by_role("button", name="Annuler").click()
    expect(page.get_by_role("button", name="Rétablir")).to_be_enabled()
    assert "~" not in stored(tent.campaign).grid
    page.goto(page.url.partition("/map")[0] + "/generate")
    expect(page.get_by_role("button", name="Garder cette carte")).to_be_enabled()
    tent.check(page, "workshop-generate")
    page.get_by_role("button", name="Garder cette carte").click()
    page.wait_for_url("**/map")
    assert len(set(stored(tent.campaign).grid)) > 3
    go(page, "Campagne")
    tent.check(page, "workshop-overview")
    page.keyboard.press("Control+z")
    expect(page.get_by_role("button", name="Rétablir")).to_be_enabled()
    assert set(stored(tent.campaign).grid) == {".", "\n"}
    page.get_by_role("link", name="Akeras").click()
    tent.check(page, "front-admin")
