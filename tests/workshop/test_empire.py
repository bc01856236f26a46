"""Tactique's part of the workshop."""

import re

from akeras.table.storage.worlds import load_world
from akeras.workshop.base import Draft
from akeras.workshop.copies import start_campaign
from battles.empire.rules.constants import CAVALRY
from battles.empire.workshop import EmpireWorkshop
from battles.empire.workshop.generator import battlefield
from battles.empire.workshop.importing import legend_of

from .tables import empire


def sized(kind, elements):
    return {"figures": {"units": {kind: {"elements": elements}}}}


def with_rules(editor, rules):
    draft = Draft(EmpireWorkshop(), load_world(editor.campaign))
    draft.document["house_rules"] = rules
    return draft.result()


def test_a_figure_has_one_place_in_the_workshop_and_a_new_rule_replaces_it(bench):
    editor = bench(
        empire(figures={"units": {"artillery": {"dice": 5, "range": 6}}}, settings={"nightfall": 9})
    )
    assert not re.search(r'name="now\.(figures|settings\.nightfall)', editor.page("rules"))
    rules = {"units": {"artillery": {"dice": 2}}, "numbers": {"nightfall": {"value": 12}}}
    world = with_rules(editor, rules)
    guns = world.catalogue.units["artillery"]
    assert (guns.dice, guns.range, world.numbers.nightfall.value) == (2, 6, 12)


def test_the_editor_can_return_a_files_figure_to_the_rulebooks(bench):
    figures = {"units": {"artillery": {"dice": 5, "range": 6}}, "orders": {"hold": {"cost": 1}}}
    editor = bench(empire(figures=figures))
    editor.send("save-figures", section="units", figures={"artillery.dice": {"was": "5", "now": "3"}})
    catalogue = editor.edit("entry", section="orders", key="hold", action="reset").catalogue
    guns = catalogue.units["artillery"]
    assert (guns.dice, guns.range, catalogue.points("hold")) == (3, 6, 3)


def test_units_and_hexes_follow_a_new_size_and_a_new_symbol(bench):
    editor = bench(empire(factions={"blue": {"units": {"A4": {"heavy_infantry": 2}}}}))
    editor.edit("paint", places=["B2"], terrain="wood")
    rules = {"units": {"heavy_infantry": {"elements": 5}}, "terrains": {"wood": {"symbol": "B"}}}
    field = with_rules(editor, rules).field
    assert (field.units["A4"].elements, field.terrain("B2").symbol) == (4, "B")


def test_the_tools_the_generator_and_the_importer_know_an_orgas_entries(bench):
    rules = {
        "units": {"ogre": {"elements": 5}, "light_cavalry": {"removed": True}},
        "terrains": {"bog": {"name": "tourbière", "symbol": "S", "look": "marsh", "closed_to": ["ogre"]}},
    }
    editor = bench(empire(house_rules=rules, factions={"blue": {}}))
    editor.edit("paint", places=["A1"], terrain="bog")
    world = editor.edit("units", faction="blue", places=["A1", "B1"], kind="ogre")
    assert world.factions["blue"].units == {"B1": {"ogre": 5}}
    assert "B1" in str(editor.edit("paint", places=["B1"], terrain="bog").factions["blue"].units)
    assert "S" in battlefield(world.catalogue, 1, 12, 9)
    assert [legend_of(world.catalogue).terrain_of(cell) for cell in ("Tourbière", "swamp", "s")] == [
        "bog"
    ] * 3
    assert world.catalogue.stand_in("light_cavalry") == "elite_cavalry"


def test_units_keep_their_losses_when_their_kind_changes_size(bench):
    sides = {"blue": {"units": {"A4": {"heavy_infantry": 3}, "B4": {"heavy_infantry": 2}}}}
    editor = bench(empire(factions=sides))
    for was, now, left in ((3, 4, [4, 3]), (4, 1, [1, 1])):
        world = editor.edit("amend", was=sized("heavy_infantry", was), now=sized("heavy_infantry", now))
        assert [unit.elements for unit in world.field.of("blue")] == left
    for nonsense in (0, 13, "many"):
        assert "Elements" in editor.refusal("amend", now=sized("heavy_infantry", nonsense))


def test_two_new_sides_are_drawn_up_alike_with_three_generals(bench):
    editor = bench(start_campaign("Neuve", "empire", None, ""))
    editor.edit("add_factions", names="Sud\nNord")
    world = editor.edit("give_homes")
    field = world.field
    south, north = (
        sorted((unit.at[0], field.depth(unit, unit.at), unit.kind) for unit in field.of(key))
        for key in ("sud", "nord")
    )
    assert len(south) == 15 and south == north
    assert {depth for _, depth, kind in south if kind == "artillery"} == {2}
    assert not any(kind.endswith(CAVALRY) for column, _, kind in south if column in "EFGH")
    assert world.factions["sud"].generals == {"chief": "F8", "2": "C8", "3": "I8"}
    world = editor.edit("amend", now={"factions": {"sud": {"command_level": 5}}})
    assert [world.factions[key].command_points for key in ("sud", "nord")] == [5, 3]
