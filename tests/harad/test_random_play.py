"""What holds after every order of a random game of eight nations."""

import json
from random import Random

import pytest

from akeras.engine.plans import Plan
from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from akeras.table.files import as_json
from strategy.harad.game import HARAD
from strategy.harad.rules.cleanup import clean_up
from strategy.harad.rules.counts import only, summed, times
from strategy.harad.rules.movement.paths import best_paths, paths_to
from strategy.harad.rules.troops import free_to_march
from strategy.harad.rules.turns import after_marches, forecast_turn
from strategy.harad.rules.world import HaradWorld

from ..journals import assert_journal_and_undo_hold
from .games import GAMES, SEEDS, game_of, moments_of
from .player import KEYS

each_game = pytest.mark.parametrize("seed", SEEDS)


def steps(seed, phase):
    return [
        each for each in game_of(seed) if (each.order.kind, each.before.table.phase) == ("next_phase", phase)
    ]


def units_of(world, key):
    away = [each.escort.units for each in world.caravans.values() if each.sender == key and each.escort]
    return summed([*world.factions[key].units.values(), *away])


def test_the_games_reach_every_order_and_every_line_of_a_statement():
    assert GAMES.missed() == set()


@each_game
def test_no_stock_goes_negative(seed):
    # Counts stop at zero, so an overdraft would show as a price that was not paid in full.
    for played in (each for each in game_of(seed) if not each.forced):
        before, order = played.before, played.order
        for good, count in order.price(before).items():
            assert before.stock(order.by, good) >= count
            if order.kind not in ("spy", "accept"):
                left = before.stock(order.by, good) - count + order.gain(before).get(good, 0)
                assert played.after.stock(order.by, good) == left


@each_game
def test_an_order_that_says_so_changes_no_other_faction(seed):
    """A forecast shares the others' records with the real world."""
    for played in (each for each in game_of(seed) if each.order.keeps_to_giver(each.before)):
        cleaned, own = played.after.clone(), {played.order.by: None}
        clean_up(cleaned)
        assert cleaned.factions | own == played.after.factions | own == played.before.factions | own


@each_game
def test_each_statement_adds_up_to_the_change_in_its_treasury(seed):
    opening = game_of(seed)[0].before
    for played in steps(seed, "resolution"):
        for key, faction in played.after.factions.items():
            lines = faction.statement.lines
            moves = [only(line.counts, opening.catalogue.goods) for line in lines]
            assert summed([opening.factions[key].treasury, *moves]) == faction.treasury, key
            assert (faction.statement.opening, faction.statement.closing) == (
                opening.factions[key].treasury,
                faction.treasury,
            )
            # The line that mops up the ORGA's corrections must hide nothing that a rule did.
            assert seed % 4 >= 2 or all(line.cause != "orga" for line in lines)
        opening = played.after


@each_game
def test_units_are_neither_made_nor_lost_without_a_line_that_says_so(seed):
    for played in (each for each in game_of(seed) if each.order.kind != "correct"):
        order = played.order
        for key in KEYS:
            old, new = played.before.factions[key], played.after.factions[key]
            written = (new.ledger if new.ledger.turn == old.ledger.turn else new.statement).lines[
                len(old.ledger.lines) :
            ]
            changes = [
                only(line.counts, played.after.catalogue.units) for line in written if line.cause != "escort"
            ]
            if order.by == key and order.kind == "recruit":
                changes.append({order.unit: order.count})
            elif order.by == key and order.kind == "upgrade":
                changes.append({order.unit: -order.count, order.to: order.count})
            if not any(line.cause == "escort" and line.amended for line in written):
                assert summed(
                    [units_of(played.after, key), times(units_of(played.before, key), -1)]
                ) == summed(changes), order


@each_game
def test_the_previews_are_what_then_happens(seed):
    for played in steps(seed, "resolution"):
        assert forecast_turn(played.before).world.document() == played.after.document()
    for played in steps(seed, "planning"):
        if not any("loses its way" in str(line.text) for line in played.context.lines):
            assert after_marches(played.before).document() == played.after.document()


@each_game
def test_no_enemies_are_left_facing_each_other_when_a_turn_ends(seed):
    for world in (played.before for played in steps(seed, "resolution") if seed % 4 < 2):
        land = [
            (key, at)
            for key in KEYS
            for at in world.factions[key].units
            if not world.territories[at].is_water
        ]
        assert not [(key, at) for key, at in land if world.army(key, at) and world.enemies_at(at, key)]


@each_game
def test_an_export_imports_to_the_same_state(seed):
    for played in game_of(seed)[seed % 3 :: 3]:
        imported = HaradWorld.from_document(json.loads(as_json(played.after.document())))
        assert imported.model_dump() == played.after.model_dump(), played.order


@each_game
def test_every_way_that_a_page_offers_is_a_legal_march(seed):
    world, tried = game_of(seed)[0].before, 0
    for key in KEYS[seed % 2 :: 2]:
        for origin in (at for at in world.factions[key].units if not world.territories[at].is_water):
            units = free_to_march(world, world.factions[key], origin)
            for goal, best in best_paths(world, key, units, origin).items():
                ways = paths_to(world, key, units, origin, goal)
                assert best in ways
                for path in ways[:3]:
                    assert not HARAD.kind("march").make(key, {"from": origin, "path": path}).refusals(world)
                    tried += 1
    assert tried


@each_game
def test_any_order_can_be_planned_at_any_moment(seed):
    random, orders, refused = Random(seed), [played.order for played in game_of(seed)], 0
    for world in moments_of(seed, 20):
        by = random.choice(KEYS)
        own, view = [order for order in orders if order.by == by], view_for(world, Viewer("player", by))
        untouched, plan = view.model_dump(), Plan(view, [])
        for order in random.sample(own, min(6, len(own))):
            plan = Plan(view, [*plan.waiting, plan.place(order)])
        forecast = plan.forecast().steps
        assert len(forecast) == len(plan.waiting)
        assert all(str(text) for step in forecast for text in (step.sentence, *step.warnings))
        assert view.model_dump() == untouched
        refused += sum(bool(str(refusal.message)) for step in forecast for refusal in step.refusals)
    assert refused


@pytest.mark.django_db
@pytest.mark.parametrize("seed", SEEDS[1::2])
def test_undo_restores_each_export_and_the_journal_replays_to_the_rows(seed):
    played = game_of(seed)
    end = played.index(steps(seed, "resolution")[0]) + 2
    assert_journal_and_undo_hold(played[max(0, end - 18) : end])
