"""Tactique's part of the workshop."""

import re

from akeras.workshop.copies import start_campaign
from battles.empire.rules.constants import CAVALRY

from .tables import empire


def sized(kind, elements):
    return {"figures": {"units": {kind: {"elements": elements}}}}


def test_the_house_rules_ask_for_every_figure_that_has_an_effect(bench):
    asked = re.findall(r'name="now\.figures\.([\w.]+)"', bench(empire()).page("rules"))
    assert sum(name.startswith("units.") for name in asked) == 7 * 7
    assert sum(name.endswith(".cost") for name in asked) == 17
    with_a_bonus = [name.split(".")[1] for name in asked if name.endswith(".bonus")]
    assert with_a_bonus == ["forced_march", "forward_march", "grenadiers", "carabiniers"]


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
