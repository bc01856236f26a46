"""The odds that pages show, against seeded battles fought by the real rules."""

from math import sqrt
from random import Random

import pytest

from akeras.engine.order_context import OrderContext
from battles.dice.odds import mean
from strategy.jis.rules.war.battle_context import BattleContext
from strategy.jis.rules.war.odds import estimate_battle
from strategy.jis.rules.war.resolution import fight_round
from strategy.jis.rules.world import JisWorld

from ..playing import SeededDice

BATTLES = 500
ITEMS = {
    "ring": {"modifiers": [{"effect": "attack_die", "size": 3}]},
    "curse": {"modifiers": [{"effect": "attack_die", "size": -1}]},
    "ram": {"modifiers": [{"effect": "attack_die", "size": 2, "when": {"walls": "standing"}}]},
}


def siege(
    ours=(),
    theirs=(),
    traits=(),
    our_traits=(),
    walls=0,
    stance="patrols",
    bonus_die="highest",
    items=(),
    numbers=None,
    laid=None,
):
    camp = {"at": "B1", "level": walls} if walls else {"at": "C1"}
    return JisWorld.from_document(
        {
            "akeras": 1,
            "rules": "jis",
            "settings": {"bonus_die": bonus_die},
            "house_rules": {"goods": ITEMS, "numbers": numbers},
            "modifiers": laid and {"spell": laid},
            "grid": "...",
            "factions": {
                "fox": {
                    "camp": {"at": "A1", "specialisations": list(ours)},
                    "units": {"B1": {"patrol": 5}},
                    "traits": list(our_traits),
                    "treasury": dict.fromkeys(items, 1),
                },
                "owl": {
                    "camp": camp | {"specialisations": list(theirs)},
                    "units": {"B1": {"patrol": 5 - walls}},
                    "traits": list(traits),
                    "stance": stance,
                },
            },
            "battles": {"B1": {"attacker": "fox", "defender": "owl", "opponents": ["owl"]}},
        }
    )


def survivors(start, random):
    world = start.clone()
    battle_context = BattleContext.on(world, "B1")
    while battle_context.contingents and battle_context.defenders:
        fight_round(battle_context, OrderContext(SeededDice(random)))
    return world.factions["fox"].patrols_at("B1")


@pytest.mark.parametrize(
    ("setup", "modified"),
    [
        ({}, False),
        ({"ours": ["mage_tower"]}, True),
        ({"ours": ["mage_tower"], "walls": 2}, False),
        ({"ours": ["mage_tower"], "walls": 1, "stance": "fortifications"}, True),
        ({"ours": ["mage_tower"], "traits": ["red_tribunal"], "walls": 1}, True),
        ({"theirs": ["mage_tower"], "our_traits": ["red_tribunal"]}, True),
        ({"ours": ["holy_place"], "traits": ["undead"]}, True),
        ({"theirs": ["improved_defence"], "walls": 2}, True),
        ({"ours": ["holy_place", "mage_tower"], "traits": ["undead"], "bonus_die": "best"}, True),
        ({"items": ["ring", "curse"], "bonus_die": "best"}, True),
        ({"items": ["ram"], "walls": 3, "stance": "fortifications"}, True),
        ({"laid": {"at": "B1", "effect": "defence_die", "size": 2}}, True),
        ({"numbers": {"attack_dice": 4, "defence_dice": 1}}, True),
    ],
    ids=str,
)
def test_seeded_battles_end_as_the_odds_say(setup, modified):
    start, random = siege(**setup), Random(str(setup))
    odds = estimate_battle(BattleContext.on(start, "B1")).odds
    left = [survivors(start, random) for _ in range(BATTLES)]
    won, margin = sum(map(bool, left)) / BATTLES, 3 * sqrt(0.25 / BATTLES)
    assert won == pytest.approx(odds.attacker_wins, abs=margin)
    assert 5 - sum(left) / BATTLES == pytest.approx(mean(odds.attacker_losses), abs=0.25)
    # The sample is large enough to tell each modifier from none.
    assert (abs(won - 0.506) > margin) == modified
