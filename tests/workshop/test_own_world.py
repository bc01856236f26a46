"""Leaving the rulebook behind: clearing a section, and seeing an entry as the players will."""

import re

import pytest

from .tables import empire, harad, jis, stored


def test_clearing_a_section_keeps_what_is_changed_or_in_use(bench):
    desk = bench(harad(house_rules={"units": {"scout": {"pace": 4}}}))
    units = desk.edit("clear_section", section="units").catalogue.units
    # The light infantry is on the map, and upgrades to the three others.
    assert set(units) == {"light_infantry", "heavy_infantry", "light_cavalry", "heavy_cavalry", "scout"}
    assert "kept: Light infantry, Heavy infantry" in desk.remarks
    assert "Still in use" in desk.refusal("clear_section", section="units")
    assert list(desk.edit("clear_section", section="terrains").catalogue.terrains) == ["normal"]
    assert 'value="everyone"' in desk.page("entry", section="terrains")


@pytest.mark.parametrize("make", [jis, harad, empire])
def test_every_open_section_can_be_cleared(bench, make):
    desk = bench(campaign := make())
    for name, section in stored(campaign).catalogue.sections().items():
        if not section.closed:
            response = desk.send("edits", edit="clear_section", section=name)
            assert response.status_code == 200 or response.json()["code"] == "in_use", response.json()


@pytest.mark.parametrize(
    ("make", "section", "key", "shown"),
    [
        (harad, "units", "galley", ['class="token roundel', "8 gold", "carries 4"]),
        (harad, "terrains", "desert", ["terrain-swatch", "to lose one"]),
        (harad, "goods", "iron", ['class="card treasury"']),
        (jis, "specialisations", "farm", ['class="button offer"', "1 PI"]),
        (jis, "terrains", "", ["terrain-row"]),
        (empire, "units", "heavy_cavalry", ['class="token block heavy']),
        (empire, "orders", "charge", ["playing-card"]),
    ],
)
def test_the_preview_is_what_players_see(bench, make, section, key, shown):
    page = bench(make()).page("entry", section=section, key=key).replace("\xa0", " ")
    phone = re.search(r'<div class="phone">.*</aside>', page, re.DOTALL)[0]
    assert [each for each in shown if each not in phone] == []
