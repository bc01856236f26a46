"""What Tactique's catalogue refuses, and that no rule depends on its keys."""

import json
import re

import pytest
from django.utils import translation

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Malformed
from battles.empire.rules.catalogue import rulebook
from battles.empire.rules.computer import next_order
from battles.empire.rules.world import EmpireWorld
from benchmarks.tactique import DOCUMENTS, SeededDice, easy_level

from .house_rules import under_random_rules
from .player import opening


def orders_of(document, seed, player=next_order):
    world, dice, given = EmpireWorld.from_document(document), SeededDice(seed), []
    while awaited := world.awaited():
        order = player(world, awaited[0])
        order.carry_out(world, OrderContext(dice))
        given.append((order.kind, order.arguments()))
        assert len(given) < 3000
    return world, given


@pytest.mark.parametrize("seed", range(4))
def test_the_computer_fights_a_battle_to_its_end_under_new_units_and_terrains(seed):
    document = under_random_rules(opening(0), seed, rows=[0, 3])
    world, given = orders_of(document, seed, easy_level if seed == 3 else next_order)
    assert world.table.phase == "over"
    assert any(kind == "attack" for kind, _ in given)


def test_the_computer_ends_its_turn_when_it_cannot_pay_to_act():
    rules = {"orders": {"activate": {"cost": 1000}}, "numbers": {"nightfall": 2}}
    world, given = orders_of(opening(0) | {"house_rules": rules}, 0)
    assert world.table.phase == "over" and "activate" not in dict(given)


def test_a_battle_is_the_same_with_every_unit_and_terrain_under_another_key():
    book = rulebook()
    keys = [*book.units, *book.terrains]

    def renamed(document):
        return json.loads(re.sub(f'(?<!"look": )"({"|".join(keys)})"', r'"new_\1"', json.dumps(document)))

    rules = renamed(book.document())
    for section in ("units", "terrains"):
        rules[section] |= {key: {"removed": True} for key in book.section(section)}
    assert orders_of(renamed(DOCUMENTS[0]) | {"house_rules": rules}, 1)[1] == orders_of(DOCUMENTS[0], 1)[1]


def test_the_values_in_force_can_be_given_back_as_house_rules():
    figures = {"units": {"artillery": {"dice": 5}}, "orders": {"hold": {"cost": 0, "bonus": 2}}}
    printed = EmpireWorld.from_document(opening(0) | {"figures": figures}).catalogue.document()
    assert (printed["units"]["artillery"]["dice"], printed["orders"]["hold"]["cost"]) == (5, {})
    assert EmpireWorld.from_document(opening(0) | {"house_rules": printed}).catalogue.document() == printed


@pytest.mark.parametrize(
    ("rules", "place", "cause"),
    [
        ({"terrains": {"bog": {"symbol": "W"}}}, "house_rules.terrains.bog.symbol", "stands for: Woodland"),
        ({"terrains": {"bog": {"like": "wood"}}}, "house_rules.terrains.bog.symbol", "missing"),
        ({"terrains": {"bog": {"symbol": " "}}}, "house_rules.terrains.bog.symbol", "one character"),
        ({"terrains": {"wood": {"removed": True}}}, "grid", "E3 is “W”"),
        ({"terrains": {"hill": {"closed_to": ["infantry"]}}}, "factions.red.units.C2", "cannot be entered"),
        ({"units": {"artillery": {"removed": True}}}, "factions.blue.units.B6.artillery", "remove it"),
        ({"units": {"heavy_infantry": {"elements": 2}}}, "factions.blue.units.B5", "at most 2"),
        ({"units": {"ogre": {"dice": 0}}}, "house_rules.units.ogre.dice", "at least 1"),
        ({"units": {"ogre": {"tags": ["cavalry", "infantry"]}}}, "house_rules.units.ogre.tags", "one type"),
        ({"orders": {"hold": {"bonus": 1}}}, "house_rules.orders.hold.bonus", "neither hexes nor dice"),
        ({"goods": {"command_points": {}}}, "house_rules.goods.command_points", "reserved"),
        (
            {"units": {"ogre": {"modifiers": [{"effect": "pace", "size": 1, "when": {"side": "attacker"}}]}}},
            "house_rules.units.ogre.modifiers",
            "A move has no enemy",
        ),
    ],
)
def test_a_rule_that_cannot_work_is_refused_with_its_place(rules, place, cause):
    document = opening(0) | {"house_rules": rules}
    document["factions"]["red"]["units"]["C2"] = {"light_infantry": 1}
    with pytest.raises(Malformed) as refused:
        EmpireWorld.from_document(document)
    with translation.override("en"):
        assert refused.value.place.startswith(place) and cause in str(refused.value)
