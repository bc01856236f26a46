"""The icon of an ORGA's unit that was given none."""

from akeras.icons import has_icon
from strategy.harad.rules.entries import USUAL_ICONS
from strategy.harad.rules.world import HaradWorld

UNITS = {
    "elephant": {"name": {"fr": "éléphant de guerre"}},
    "archer": {"name": {"en": "desert archers"}},
    "haradrim": {"name": "Haradrim"},
    "variag": {"name": "Variag"},
    "mumak": {"name": "Mûmak", "tags": ["mounted"]},
    "dromon": {"name": "dromon", "tags": ["warship"]},
}


def test_it_follows_the_name_or_else_the_kind_of_unit():
    units = HaradWorld.house_rules_of({"house_rules": {"units": UNITS}}).catalogue.section("units")
    icons = {key: units[key].shown_icon for key in UNITS}
    assert (icons["elephant"], icons["archer"]) == ("elephant", "archer")
    assert icons["mumak"] in USUAL_ICONS["mounted"] and icons["dromon"] in USUAL_ICONS["ship"]
    assert len({*icons.values(), "light_infantry"}) == len(UNITS) + 1
    assert all(has_icon(name) for family in USUAL_ICONS.values() for name in family)
