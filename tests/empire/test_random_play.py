"""What holds after every order of a random game."""

import json
from random import Random

import pytest

from akeras.engine.plans import Plan
from akeras.engine.viewers import TABLET, Viewer
from akeras.engine.visibility import view_for
from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.files import as_json
from akeras.table.storage.worlds import load_world
from battles.empire.rules.computer import next_order
from battles.empire.rules.constants import ORDER, POINTS
from battles.empire.rules.world import EmpireWorld

from ..journals import export, give, undo
from .games import GAMES, SEEDS, game_of
from .player import legal_choices

each_game = pytest.mark.parametrize("seed", SEEDS)


def elements(world):
    return sum(unit.elements for unit in world.field.units.values())


def test_the_games_reach_every_order_and_every_stage_of_a_combat():
    assert GAMES.missed() == set()


@each_game
def test_points_are_paid_in_full_and_come_only_from_order_faces(seed):
    for played in game_of(seed):
        before, order, after = played.before, played.order, played.after
        if played.forced or order.kind == "correct":
            continue
        for key in before.factions:
            price, gain = (
                each.get(POINTS, 0) * (key == order.by) for each in (order.price(before), order.gain(before))
            )
            assert price <= before.stock(key, POINTS)
            earned = after.stock(key, POINTS) - before.stock(key, POINTS) + price - gain
            assert (
                0
                <= earned
                <= sum(roll.uncancelled_faces().count(ORDER) for roll in after.table.rolls if roll.by == key)
            )


@each_game
def test_units_and_generals_are_neither_made_nor_lost_without_a_cause(seed):
    for played in (each for each in game_of(seed) if each.order.kind != "correct"):
        before, order, after = played.before, played.order, played.after
        for key, side in before.factions.items():
            later = after.factions[key]
            assert len(later.units) + later.losses == len(side.units) + side.losses
            assert later.generals.keys() <= side.generals.keys()
        if getattr(order, "name", "") == "rally":
            assert elements(after) > elements(before)
        elif order.kind in ("attack", "defend", "intervene", "retreat"):
            assert 0 <= elements(before) - elements(after) <= sum(roll.lost for roll in after.table.rolls)
        else:
            assert elements(after) == elements(before)


@each_game
def test_an_export_imports_to_the_same_state(seed):
    for played in game_of(seed):
        imported = EmpireWorld.from_document(json.loads(as_json(played.after.document())))
        assert imported.model_dump() == played.after.model_dump(), played.order


@each_game
def test_a_combat_waits_only_for_a_side_with_an_answer_and_the_computer_always_has_one(seed):
    for number, played in enumerate(game_of(seed)):
        world = played.after
        for by in world.awaited() if world.table.combat or number % 8 == 0 else ():
            assert not next_order(world, by).refusals(world), played.order
            answers = [order for order in legal_choices(world, by) if order.kind != "concede"]
            # Unless the ORGA took the means away, there is a choice to make: more than "go on".
            assert len(answers) > (world.table.combat is not None and seed % 4 < 2), played.order


@each_game
def test_any_order_can_be_planned_at_any_moment_and_a_forecast_changes_nothing(seed):
    random, orders, refused = Random(seed), [played.order for played in game_of(seed)], 0
    for world in [played.before for played in game_of(seed)][::9]:
        untouched = world.model_dump()
        for by in world.factions:
            plan = Plan(world, [])
            for order in random.sample([order for order in orders if order.by == by], 5):
                plan = Plan(world, [*plan.waiting, plan.place(order)])
            steps = plan.forecast().steps
            assert all(str(step.sentence) and all(map(str, step.warnings)) for step in steps)
            refused += sum(bool(str(refusal.message)) for step in steps for refusal in step.refusals)
        assert world.model_dump() == untouched
    assert refused


def test_every_seat_sees_the_whole_board():
    world = game_of(0)[-1].after
    for viewer in (Viewer("player", "red"), Viewer("screen"), Viewer(TABLET)):
        assert view_for(world, viewer).document() == world.document()


@pytest.mark.django_db
@each_game
def test_undo_restores_each_export_and_the_journal_replays_to_the_rows(seed):
    stretch = game_of(seed)[seed % 3 * 15 :][:20]
    # So that the answers inside a combat take the dice that the game rolled.
    real_dice = {"settings": stretch[0].before.document()["settings"] | {"approve_battle_orders": True}}
    campaign = create_campaign(stretch[0].before.document() | real_dice)
    for played in stretch:
        give(campaign, played)
        assert load_world(campaign).document() == played.after.document() | real_dice, played.order
    for played in reversed(stretch):
        undo(campaign)
        assert export(campaign) == played.before.document() | real_dice, played.order
    assert discrepancies(campaign) == []
