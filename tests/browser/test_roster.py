"""A painted sheet and a sign-up sheet, from the workshop to a player's phone."""

from playwright.sync_api import expect

from tests.maps.workbooks import BLUE, GREEN, xlsx
from tests.workshop.tables import stored

from .workshop import go, new_campaign, painting, sheet

SIGN_UPS = """\
Billet;Nom;Prénom;Quel est le nom de votre personnage ?;Bannière;Spécialisation;Patrouilles;Notes
101;VALLON;Iris;Dame du Héron;Gardelance;Ferme;2;Doit 5 florins au passeur
102;VALLON;Noé;Baron des Cendres;Gardelance / Flibuste;Mine;1;
103;ORME;Lise;;Sans faction;Jardin;;
104;AULNE;Gaël;Vieux Loup;Flibuste;Scierie;3;
"""


def test_a_painted_sheet_and_a_roster_reach_the_table(tent):
    page = new_campaign(tent, "JIS")
    page.goto(page.url.partition("/map")[0] + "/import-map")
    paint = {
        f"{column}{row}": BLUE if column == "D" else GREEN for column in "ABCDEFG" for row in range(1, 6)
    }
    painted = {"name": "carte.xlsx", "mimeType": "application/zip", "buffer": xlsx([], paint)}
    page.locator("[type=file]").set_input_files(painted)
    page.get_by_label("en vert").select_option("wild")
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.get_by_label("en bleu").select_option("river")
    expect(page.get_by_role("heading", name="7 × 5")).to_be_visible()
    tent.check(page, "grid-colours")
    page.get_by_role("button", name="Garder cette carte").click()

    go(page, "Factions")
    page.get_by_role("link", name="Importer une liste").click()
    page.locator("[type=file]").set_input_files(sheet(SIGN_UPS))
    page.get_by_label("Bannière").select_option("faction")
    expect(page.get_by_text("a été lu comme Gardelance + Flibuste")).to_be_visible()
    page.get_by_role("checkbox", name="Vieux Loup").uncheck()
    expect(page.get_by_role("heading", name="3 factions")).to_be_visible()
    tent.check(page, "roster-columns")
    page.set_viewport_size({"width": 390, "height": 1500})
    tent.check(page, "roster-columns-phone")
    page.set_viewport_size({"width": 1366, "height": 768})
    page.get_by_role("button", name="Garder cette liste").click()
    page.get_by_role("link", name="Dame du Héron").click()
    world = stored(tent.campaign)
    assert (world.grid.split()[0], list(world.factions)) == (
        "...~...",
        ["baron_des_cendres", "dame_du_heron", "lise_orme"],
    )

    page.get_by_label("Prendre une image pour emblème").set_input_files(painting())
    expect(page.locator("#faction .emblem img")).to_have_js_property("naturalWidth", 256)
    tent.check(page, "own-emblem")
    tent.api("orga", "orders", {"order": "open_session"})
    phone = tent.open("baron_des_cendres")
    expect(phone.locator("image.sign").first).to_be_visible()
    # The phone opens on its own camp, far from its rival's.
    phone.locator('[data-zoom="fit"]').click()
    phone.locator(f'.token[data-place="{world.factions["dame_du_heron"].camp.at}"]').first.click(force=True)
    expect(phone.locator("#force-dame_du_heron")).to_contain_text("Gardelance")
    expect(phone.locator("#force-dame_du_heron .emblem img")).to_have_js_property("naturalWidth", 256)
    tent.check(phone, "own-emblem-phone")
