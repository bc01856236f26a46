"""Checking an imported map before keeping it."""

from playwright.sync_api import expect

from tests.maps.samples import svg
from tests.workshop.tables import stored

from .tent import press
from .workshop import new_campaign

FIEFS = ["Val d’Or", "Brumeval", "Les Salines", "Hautepierre", "Fort Rouge", "Légende"]
TILES = "".join(
    f'<rect name="{name}" x="{index % 3 * 104}" y="{index // 3 * 84}" width="100" height="80" rx="6"/>'
    for index, name in enumerate(FIEFS)
)
REALMS = '<rect id="Ouest" width="204" height="164"/><rect id="Est" x="204" width="104" height="164"/>'
DRAWING = svg(f'<g id="Royaumes">{REALMS}</g><g id="Fiefs">{TILES}</g>')


def test_the_orga_picks_a_layer_widens_the_gap_and_ticks_a_shape_off(tent):
    page = new_campaign(tent, "Harad")
    page.goto(page.url.removesuffix("map") + "import-map")
    page.locator("[type=file]").set_input_files(
        {"name": "a.svg", "mimeType": "image/svg+xml", "buffer": DRAWING}
    )
    page.locator('[name="answer:layer"]').select_option("Fiefs")
    expect(page.get_by_role("alert")).to_contain_text("6 territoires sur 6")
    expect(page.locator("[name=keep]")).to_have_text("La garder quand même")
    tent.check(page, "import-map-doubt")
    page.get_by_role("slider").fill("1.7")
    expect(page.locator(".outcome h2")).to_contain_text("7")
    page.locator('[data-shape="legende"]').click()
    expect(page.get_by_role("checkbox", name="Légende")).not_to_be_checked()
    expect(page.locator(".outcome h2")).not_to_contain_text("7")
    assert page.locator(".links").get_attribute("d").count("M") == 5
    tent.check(page, "import-map")
    page.set_viewport_size({"width": 360, "height": 900})
    tent.check(page, "import-map-phone")
    press(page, "Garder cette carte")
    page.wait_for_url("**/map")
    world = stored(tent.campaign)
    assert (len(world.territories), len(world.borders)) == (5, 5)
