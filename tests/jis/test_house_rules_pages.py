"""The JIS's pages, workshop and admin under house rules."""

import pytest

from akeras.table.campaigns import discrepancies
from strategy.jis.game import JIS
from strategy.jis.rules.world import JisWorld

from ..api import Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db

RULES = {
    "goods": {
        "mana": {"name": "<b>mana</b>"},
        "ring": {
            "name": "ring of might",
            "tags": ["item"],
            "modifiers": [{"effect": "attack_die", "size": 1}],
        },
        "charm": {"tags": ["item"], "hidden": True, "modifiers": [{"effect": "defence_die", "size": 2}]},
    },
    "specialisations": {"tavern": {"name": "Tavern", "cost": {"mana": 1}, "produce": {"ration": 2}}},
    "terrains": {"swamp": {"name": {"fr": "Marais", "en": "Swamp"}, "symbol": "M", "extra_cost": 2}},
}


def table_with(changes):
    return Table(valley({"house_rules": RULES, **changes}))


def test_the_camp_lists_new_goods_and_uses_and_its_items_apart():
    given = {"factions.fox.camp.specialisations": ["tavern"], "factions.fox.treasury": {"ring": 1, "mana": 2}}
    treasury, _, rest = table_with(given).fox.slot("camp").partition("</ul>")
    assert "&lt;b&gt;mana" in treasury and "might" not in treasury
    assert "Ring of might" in rest and "+1 to an attack die." in rest and "Tavern: 2 rations" in rest
    assert "<b>mana" not in treasury + rest


def test_a_battle_names_an_item_and_gives_only_the_size_of_a_hidden_one():
    table = table_with(
        {
            "table.phase": "movement",
            "factions.fox.units": {"C3": {"patrol": 4}},
            "factions.owl.units": {"C2": {"patrol": 4}},
            "factions.fox.treasury": {"ring": 1},
            "factions.owl.treasury": {"charm": 1},
        }
    )
    table.orga.give("move", by="fox", to="C2", patrols=4, **{"from": "C3"})
    assert "might" not in table.owl.slot("battle") and "+2" not in table.fox.slot("battle")
    table.orga.give("fight", by="fox", dice="61131")
    assert "Ring of might +1" in table.owl.slot("battle") and "Charm +2" in table.owl.slot("battle")
    assert "Unknown cause +2" in table.fox.slot("battle")
    assert "charm" not in table.fox.page().text.lower()
    assert not discrepancies(table.campaign)


def test_a_laid_modifier_is_stored_and_shown_to_its_bearer_alone():
    table = table_with({})
    when = {"against": "undead"}
    table.orga.give(
        "grant_modifier", name="Blessing", faction="fox", effect="attack_die", size=1, turns=2, when=when
    )
    assert "Blessing: +1 to an attack die against “Undead”" in table.fox.slot("camp")
    assert "Blessing" not in table.owl.page().text
    assert "end_modifier" in table.orga.slot("table")
    assert not discrepancies(table.campaign)


def test_a_new_symbol_is_stored_and_undone():
    table = table_with({})
    table.orga.give("correct", changes={"house_rules.terrains.wild.symbol": "w"}, reason="New rules")
    assert not discrepancies(table.campaign)
    table.orga.give("undo")
    assert not discrepancies(table.campaign)


def test_the_generator_and_the_importers_follow_the_catalogue():
    terrains = RULES["terrains"] | {"river": {"removed": True}, "wild": {"symbol": "w"}}
    rules = RULES | {"terrains": terrains}
    world = JisWorld.from_document({"akeras": 1, "rules": "jis", "house_rules": rules, "grid": "w"})
    grid = JIS.workshop.generate_map(world, seed=1, columns=14, rows=10)["grid"]
    assert set(grid) == set("w=PV#M\n")
    legend = JIS.workshop.grid_legend(world)
    assert [legend.terrain_of(cell) for cell in ("", "marais", "M", "rivière")] == [
        "wild",
        "swamp",
        "swamp",
        None,
    ]
    assert "treasury.mana" in [column.path for column in JIS.workshop.roster_format(world).columns]


def test_an_order_that_was_free_shows_its_price_and_a_choice_that_waits_says_so():
    costs = {kind: {"cost": {"iron": count}} for count, kind in enumerate(("end_turn", "ally", "truce"), 2)}
    given = {"house_rules": {"orders": costs}, "table.phase": "movement", "factions.owl.units.A2.patrol": 2}
    table = table_with(given)
    assert "−2 iron" in table.fox.slot("turn") and "−3 iron" in table.fox.slot("camp")
    table.orga.give("move", by="fox", to="A2", patrols=3, **{"from": "A1"})
    assert "−4 iron" in table.fox.slot("battle")
    table.orga.post("dice", {"real": True})
    table.fox.give("fight")
    assert "Waiting for the ORGA · Fight a round" in " ".join(table.fox.slot("battle").split())
    assert "Waiting" not in table.owl.slot("battle")
