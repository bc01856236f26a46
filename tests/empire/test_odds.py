"""The odds that pages show, against every way that the real rules can roll."""

from collections import Counter
from itertools import product

import pytest

from akeras.engine.dice import TypedDice
from akeras.engine.documents import put
from akeras.engine.order_context import OrderContext
from battles.empire.rules.orders import Attack, Defend, Retreat
from battles.empire.rules.world import EmpireWorld

OGRE = {
    "tags": ["cavalry"],
    "dice": 1,
    "modifiers": [{"effect": "dice", "size": 2, "when": {"terrain": "open"}}],
}
FORT = {
    "symbol": "F",
    "modifiers": [
        {"effect": "enemy_dice", "size": -1, "when": {"against": "ogre"}},
        {"effect": "support", "size": 1, "when": {"against": "cavalry", "side": "defender"}},
        {"effect": "flags", "size": -1},
        {"effect": "dice", "size": -1},
    ],
}
HOUSE_RULES = {"units": {"ogre": OGRE}, "terrains": {"fort": FORT}, "numbers": {"flag_rows": 2}}


def position(attacker, defender, ground=".", at="C3", **given):
    document = {
        "akeras": 1,
        "rules": "empire",
        "grid": f".....\n.....\n..{ground}..\n.....\n.....",
        "factions": {
            "blue": {"command_points": 9, "units": {"C4": attacker}, "status": {"C4": ["activated"]}},
            "red": {"command_points": 0, "units": {at: defender}},
        },
        "table": {"phase": "movement"},
    }
    for side in document["factions"].values():
        side["breaks_at"] = 9
    for path, value in given.items():
        put(document, path.replace("__", "."), value)
    return EmpireWorld.from_document(document)


def fates(start, order, dice):
    """For each side: how often it suffers each (elements lost, driven back)."""
    counted = {"blue": Counter(), "red": Counter()}
    for faces in product(range(1, 7), repeat=dice):
        world = start.clone()
        order.carry_out(world, context := OrderContext(TypedDice(faces)))
        if retreat := next((each for key in counted for each in Retreat.choices(world, key)), None):
            retreat.carry_out(world, context)
        for key, tally in counted.items():
            struck = [roll for roll in world.table.rolls if roll.by != key]
            assert sum(roll.lost for roll in struck) == strength(start, key) - strength(world, key)
            tally[sum(roll.lost for roll in struck), any(roll.driven_back for roll in struck)] += 1 / 6**dice
    return counted


def strength(world, key):
    return sum(unit.elements for unit in world.field.of(key))


def promised(fate):
    chances = Counter()
    for harm, chance in fate.chances.items():
        chances[harm.lost, bool(harm.rows)] += chance
    return {outcome: chance for outcome, chance in chances.items() if chance > 1e-12}


@pytest.mark.parametrize(
    ("start", "tactic", "dice"),
    [
        (position({"heavy_infantry": 3}, {"light_infantry": 2}), [], 3),
        (position({"light_cavalry": 2}, {"heavy_cavalry": 2}), ["carabiniers", "charge"], 3),
        (position({"artillery": 1}, {"artillery": 1}, at="C1"), [], 2),
        (position({"light_infantry": 1}, {"light_infantry": 2}, ground="V"), [], 3),
        (position({"ogre": 2}, {"light_infantry": 3}, ground="F", house_rules=HOUSE_RULES), [], 3),
    ],
    ids=["melee", "orders and a short retreat", "guns at the edge", "a village that ripostes", "house rules"],
)
def test_an_attack_ends_exactly_as_its_odds_say(start, tactic, dice):
    attack = Attack.make(
        "blue", {"from": "C4", "to": next(iter(start.factions["red"].units)), "tactic": tactic}
    )
    odds, counted = attack.odds(start), fates(start, attack, dice)
    assert odds.attack.dice + (odds.riposte.dice if odds.riposte else 0) == dice
    assert counted["red"] == pytest.approx(promised(odds.defender))
    assert counted["blue"] == pytest.approx(promised(odds.attacker))


def test_an_ambush_ends_exactly_as_its_odds_say():
    start = position(
        {"light_infantry": 1}, {"light_infantry": 1}, ground="V", factions__red__command_points=5
    )
    Attack.make("blue", {"from": "C4", "to": "C3"}).carry_out(start, OrderContext(TypedDice([])))
    ambush = Defend.make("red", tactic="ambush")
    odds, counted = ambush.odds(start), fates(start, ambush, 3)
    assert counted["red"] == pytest.approx(promised(odds.defender))
    assert counted["blue"] == pytest.approx(promised(odds.attacker))
    # Two dice kill on a 1, a 6 or two flags. The attacker stands 9 times in 36, and then hits on a 1.
    assert (odds.attacker.destroyed, odds.defender.destroyed) == pytest.approx((21 / 36, 9 / 36 / 6))
