"""The short form of benchmarks/tactique.py, and the cases' reach over the 22 orders."""

from benchmarks.tactique import CARDS, Tally, against_itself, against_the_brawler, brawler, easy_level, play
from tests.case_files import steps_of


def test_games_between_computers_end_before_nightfall_and_use_most_orders():
    tally = against_itself(6)
    assert (tally.games, tally.before_nightfall) == (6, 6)
    assert set(tally.cards) <= CARDS
    assert len(tally.cards) >= 15


def test_the_computer_beats_a_bot_that_only_closes_in_from_both_sides():
    assert against_the_brawler(6).wins["computer"] >= 5


def test_the_easy_level_loses_to_that_bot_and_uses_no_order():
    tally = against_the_brawler(6, computer=easy_level)
    assert tally.wins["brawler"] >= 4
    assert not tally.cards


def test_the_easy_level_attacks_once_on_even_turns_at_most():
    turns = []

    def watched(world, side):
        order = easy_level(world, side)
        turns.extend([world.turn] if order.kind == "attack" else [])
        return order

    play(0, 0, {"blue": watched, "red": brawler}, Tally())
    assert turns and len(set(turns)) == len(turns) and not any(turn % 2 for turn in turns)


def test_each_of_the_22_has_a_case_where_it_works_and_one_where_it_is_refused():
    used = {True: set(), False: set()}
    for step in steps_of("empire"):
        tactic = step.get("tactic") or []
        names = {"manoeuvre": [step.get("name")], "intervene": [f"general: {step.get('name')}"]}
        used[bool(step.get("refused"))].update(
            names.get(step["order"], [tactic] if isinstance(tactic, str) else tactic)
        )
    assert len(CARDS) == 22
    assert (CARDS - used[False], CARDS - used[True]) == (set(), set())
