"""An ORGA's units, terrains and prices on the pages and in the database."""

from html import unescape

import pytest

from akeras.table.campaigns import discrepancies

from .table import Table

RULES = {
    "units": {
        "elephant": {
            "like": "heavy_cavalry",
            "name": "war <elephant>",
            "modifiers": [{"effect": "dice", "size": 2, "when": {"against": "infantry"}}],
        }
    },
    "terrains": {"hill": {"name": "barrow", "look": "ruins", "colour": "#123456", "extra_cost": 1}},
    "goods": {"powder": {"name": "keg", "plural": "kegs"}},
    "orders": {"courier": {"name": "pigeon", "cost": {"powder": 2}}},
    "numbers": {"nightfall": 77},
}


@pytest.fixture
def table(db):
    army = {"factions.blue.units.F6": {"elephant": 2}, "factions.blue.treasury.powder": 3}
    return Table.of_the_demo({"house_rules": RULES, "figures.units.elephant.dice": 4, **army})


def test_the_board_and_the_cards_follow_the_house_rules(table):
    page = table.get("blue").text
    for shown in ("War &lt;elephant&gt;", 'fill="#123456"', 'href="#hex-ruins"', "Pigeon", "2 kegs", "of 77"):
        assert shown in page
    assert "<elephant>" not in page
    assert table.picks("blue")["terrains"]["hill"] == "Barrow"
    assert "+2 dice to its rolls facing “Infantry”" in table.get("blue", "panel/hex?at=F6").text


def test_a_preview_names_what_adds_dice_and_a_good_is_paid(table):
    table.give("orga", "manoeuvre", by="blue", name="courier", unit="F6")
    table.give("orga", "activate", by="blue", units=[])
    preview = unescape(table.get("blue", "panel/attack?by=blue&from=F6&to=F5").text)
    assert "6 dice" in preview and "+2: War <elephant>" in preview
    assert table.view()["factions"]["blue"]["treasury"] == {"powder": 1}
    assert discrepancies(table.campaign) == []


def test_a_hidden_entry_is_secret_until_it_is_on_the_board_or_held(db):
    charm = {"hidden": True, "modifiers": [{"effect": "enemy_dice", "size": -2}]}
    rules = {
        "units": {"wyrm": {"hidden": True}, "elite_cavalry": {"hidden": True}},
        "terrains": {"quagmire": {"symbol": "Q", "hidden": True}},
        "goods": {"talisman": charm},
    }
    armies = {"blue.units": {"F6": {"elite_infantry": 3}}, "red.units": {"F5": {"heavy_infantry": 3}}}
    armies |= {"blue.generals": None, "red.generals": None, "red.treasury.talisman": 1}
    table = Table.of_the_demo(
        {"house_rules": rules, **{f"factions.{at}": each for at, each in armies.items()}}
    )
    table.give("orga", "activate", by="blue", units=["F6"])

    def known_to(who):
        told = "".join(table.get(who, route).text for route in ("", "view", "rules")).lower()
        return [key for key in ("wyrm", "elite_cavalry", "quagmire", "talisman") if key in told]

    assert (known_to("blue"), known_to("screen"), known_to("red")) == ([], [], ["talisman"])
    assert "4 dice" in table.get("blue", "panel/attack?by=blue&from=F6&to=F5").text
    assert "2 dice" in table.get("orga", "panel/attack?by=blue&from=F6&to=F5").text
    table.give("orga", "correct", changes={"factions.red.units.L2.wyrm": 1}, reason="It lands")
    assert known_to("blue") == ["wyrm"]
