"""What the console leads to: paper, checked as PDF, and the campaign's past."""

import io
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from akeras.engine.viewers import ORGA
from tests.workshop import tables

from .tent import aside

A4 = (595, 842)


def printed(page, address, name):
    """The text of each page, and whether the paper lies on its side."""
    page.goto(address)
    page.evaluate("document.fonts.ready")
    content = page.pdf(prefer_css_page_size=True)
    if folder := os.environ.get("AKERAS_SHOTS"):
        (Path(folder) / f"{name}.pdf").write_bytes(content)
    leaves = PdfReader(io.BytesIO(content)).pages
    [size] = {(round(leaf.mediabox.width), round(leaf.mediabox.height)) for leaf in leaves}
    assert sorted(size) == pytest.approx(A4, abs=1)
    return [" ".join(leaf.extract_text().split()) for leaf in leaves], size[0] > size[1]


def from_the_menu(page, title):
    page.locator(".menu > summary").click()
    page.locator(".menu").get_by_role("link", name=title).click()


def test_paper_is_laid_out_on_a4(tent):
    tent.campaign = aside(tables.jis)
    page, home = tent.open(ORGA, color_scheme="dark"), tent.seat(ORGA).home
    from_the_menu(page, "Papier")
    tent.check(page, "paper")
    [cards], _ = printed(page, f"{home}cards", "cards")
    assert all(seat.code in cards.replace(" ", "") for seat in tent.campaign.seat_set.all())
    [whole], on_its_side = printed(page, f"{home}paper-map", "map")
    assert on_its_side and "Renard" in whole and "Goules" not in whole
    assert len(printed(page, f"{home}paper-map?across=2", "poster")[0]) == 4
    [owl, fox], on_its_side = printed(page, f"{home}paper-factions", "factions")
    assert "4217" in owl and "4217" not in fox and "Goules" not in owl + fox and not on_its_side
    tent.check(page, "paper-factions")
    [slips], _ = printed(page, f"{home}paper-slips", "slips")
    assert slips.count("Autre chose") == 6
    tent.check(page, "paper-slips")
    state = " ".join(printed(page, f"{home}paper-state", "state")[0])
    assert "4217" in state and "Goules" in state
    tent.check(page, "paper-state")


def test_the_past_is_replayed_and_an_earlier_order_taken_back(tent):
    tent.campaign = campaign = aside(tables.jis, table={"turn": 1, "phase": "movement", "active": "fox"})
    for origin, to in (("A1", "B1"), ("B1", "B2")):
        aside(tables.play, campaign, "fox", "move", [1], to=to, patrols=3, **{"from": origin})
    page = tent.open(ORGA)
    from_the_menu(page, "Historique et relecture")
    page.locator("[name=by]").select_option("fox")
    expect(page.locator(".entries > li")).to_have_count(2)
    tent.check(page, "history")

    page.get_by_role("link", name="Relecture", exact=True).click()
    expect(page.locator("#patrol-fox-B2")).to_be_visible()
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator("#patrol-fox-B1")).to_be_visible()
    expect(page.locator("#patrol-ghouls-E3")).to_be_visible()
    page.get_by_label("Vu par").select_option("owl")
    expect(page.locator("#patrol-ghouls-E3")).to_have_count(0)
    tent.check(page, "replay")
    for name in ("Chronique", "Courbes"):
        page.get_by_role("link", name=name).click()
        tent.check(page, name)

    page.get_by_role("link", name="Historique").click()
    page.locator("#entry-2").get_by_role("link", name="Revenir dessus").click()
    expect(page.get_by_text("Retourne dans la file")).to_be_visible()
    tent.check(page, "take-back")
    page.get_by_role("button", name="Revenir dessus").click()
    page.wait_for_url("**/history")
    assert tables.stored(campaign).factions["fox"].units == {"A1": {"patrol": 3}}

    page.get_by_role("link", name="Places").click()
    page.get_by_role("link", name="Renard").click()
    seat = page.frame_locator("iframe")
    expect(seat.locator("body")).to_have_attribute("data-connection", "live")
    tent.api(
        ORGA, "orders", {"order": "move", "by": "fox", "from": "A1", "to": "A2", "patrols": 3, "dice": [1]}
    )
    expect(seat.locator("#patrol-fox-A2")).to_be_visible()
    expect(seat.locator("#patrol-ghouls-E3")).to_have_count(0)
    tent.check(page, "eyes")
