"""The odds against a plain count of all rolls, and the command that prints them."""

import json
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from django.core.management import CommandError

from tests.commands import run


def odds(*arguments):
    return json.loads(run("odds", *arguments, "--json"))


def scores(roll, bonus, penalty):
    highest, *rest = sorted(roll, reverse=True)
    highest, *rest = sorted([highest - penalty, *rest], reverse=True)
    return [highest + bonus, *rest]


@cache
def kills(attack_dice, defence_dice, attack, defence):
    """For each ordered roll, how many defenders fall."""
    hands = (product(range(1, 7), repeat=dice) for dice in (attack_dice, defence_dice))
    return [
        sum(ours > theirs for ours, theirs in zip(scores(one, *attack), scores(two, *defence), strict=False))
        for one, two in product(*hands)
    ]


@cache
def counted(attackers, defenders, attack=(0, 0), defence=(0, 0)):
    if not attackers or not defenders:
        return Fraction(bool(attackers))
    dice = min(attackers, 3), min(defenders, 2)
    rolls = kills(*dice, attack, defence)
    return sum(
        Fraction(rolls.count(fallen), len(rolls))
        * counted(attackers - min(dice) + fallen, defenders - fallen, attack, defence)
        for fallen in set(rolls)
    )


def test_five_against_five():
    assert round(odds(5, 5)["attacker_wins"], 3) == 0.506
    assert "51%" in run("odds", 5, 5)


@pytest.mark.parametrize(
    ("flags", "attack", "defence"),
    [
        ([], (0, 0), (0, 0)),
        (["--attack-bonus=2"], (2, 0), (0, 0)),
        (["--defence-bonus=1"], (0, 0), (1, 0)),
        (["--defence-penalty"], (0, 0), (0, 1)),
        (["--mage-tower", "--attack-penalty"], (1, 1), (0, 0)),
        (["--mage-tower", "--walls=1"], (0, 0), (0, 0)),
    ],
)
def test_the_odds_equal_a_count_of_all_rolls(flags, attack, defence):
    for sides in [(1, 1), (2, 1), (1, 3), (3, 2), (5, 5), (7, 4)]:
        assert odds(*sides, *flags)["attacker_wins"] == pytest.approx(counted(*sides, attack, defence))


def test_a_mage_tower_counts_once_the_walls_have_fallen():
    tower = [5, 5, "--mage-tower", "--walls=2"]
    assert counted(5, 5) < odds(*tower, "--walls-first")["attacker_wins"] < counted(5, 5, (1, 0))


def test_a_hundred_against_a_hundred_loses_no_outcome():
    result = odds(100, 100)
    assert sum(result["attacker_losses"]) == pytest.approx(1) == sum(result["defender_losses"])
    assert result["defender_losses"][100] == pytest.approx(result["attacker_wins"])


@pytest.mark.parametrize("arguments", [(0, 3), (3, -1), (1001, 1), (3, 2, "--walls=3"), ("many", 2)])
def test_sides_that_cannot_fight_are_refused(arguments):
    with pytest.raises(CommandError):
        run("odds", *arguments)
