"""What holds after every order of a random game."""

import json
from random import Random

import pytest

from akeras.engine.plans import Plan
from akeras.engine.viewers import ORGA
from akeras.engine.visibility import view_for
from akeras.table.files import as_json, as_yaml, parse
from strategy.jis.game import JIS
from strategy.jis.rules.orders import BATTLE_ORDERS
from strategy.jis.rules.war.battle_context import BattleContext
from strategy.jis.rules.war.odds import estimate_battle
from strategy.jis.rules.world import JisWorld

from ..playing import carried_out
from .games import GAMES, SEEDS, game_of, moments_of
from .player import seat_of, seats

each_game = pytest.mark.parametrize("seed", SEEDS)


def pieces(world):
    return sum(each.patrol_count + (each.camp.level if each.camp else 0) for each in world.factions.values())


def test_the_games_reach_every_order_and_every_turn_of_a_battle():
    assert GAMES.missed() == set()


@each_game
def test_no_stock_goes_negative(seed):
    # Counts stop at zero, so an overdraft would show as a price that was not paid in full.
    for played in game_of(seed):
        before, order, after = played.before, played.order, played.after
        if played.forced:
            continue
        debts = [(order.by, resource, count) for resource, count in order.price(before).items()]
        debts += [(key, "influence", 1) for key in getattr(order, "partners", ())]
        for key, resource, count in debts:
            if not before.is_prop(resource) and not before.factions[key].npc:
                left = before.stock(key, resource) - count
                assert left >= 0
                assert after.stock(key, resource) == left + order.gain(before).get(resource, 0)


@each_game
def test_pieces_are_neither_made_nor_lost_without_a_cause(seed):
    for played in game_of(seed):
        kind, dice = played.order.kind, played.context.dice.rolled
        owed_before, owed_after = (
            sum(battle.owed for battle in world.battles.values()) for world in (played.before, played.after)
        )
        lost = pieces(played.before) - owed_before - pieces(played.after) + owed_after
        if kind in ("train", "fortify"):
            assert lost == -1
        elif kind == "probe":
            assert lost in (0, 1)
        elif kind == "move" and dice:
            assert lost == min(played.order.patrols, (dice[0].face >= 7) + (dice[0].face == 10))
        elif kind in ("fight", "parting_roll"):
            assert len(dice) / 4 <= lost <= len(dice) / 2
        elif kind not in ("found_camp", "place_npc", "correct", "close_battle") and seed % 4 < 2:
            assert lost == 0, played.order


@each_game
def test_an_export_imports_to_the_same_state(seed):
    for number, played in enumerate(game_of(seed)):
        export = played.after.document()
        imported = JisWorld.from_document(json.loads(as_json(export)))
        assert imported.model_dump() == played.after.model_dump(), played.order
        if number % 40 == 0:
            assert parse(as_yaml(export).encode()) == export


@each_game
def test_the_orga_can_close_any_battle_and_its_sides_can_finish_it(seed):
    random = Random(seed)
    for world in (played.after for played in game_of(seed) if played.after.battles):
        closing = JIS.kind("close_battle").make(ORGA, at=next(iter(world.battles)))
        assert not carried_out(world, closing, random).after.battles
        for _ in range(pieces(world) * 2):
            offered = (
                order for kind in BATTLE_ORDERS for by in world.factions for order in kind.choices(world, by)
            )
            world = carried_out(
                world, next(each for each in offered if not each.refusals(world)), random
            ).after
            if not world.battles:
                break
        assert not world.battles


@each_game
def test_any_order_can_be_previewed_by_its_giver_and_the_orga_at_any_moment(seed):
    random, orders = Random(seed), [played.order for played in game_of(seed)]
    refused = 0
    for world in moments_of(seed, 12):
        for by in [*world.factions, ORGA]:
            own = [order for order in orders if order.by == by]
            for view in (world, view_for(world, seat_of(world, by))):
                untouched, plan = view.model_dump(), Plan(view, [])
                for order in random.sample(own, min(5, len(own))):
                    plan = Plan(view, [*plan.waiting, plan.place(order)])
                    if not order.check_references(view):
                        assert str(order.describe(view))
                        assert all(count > 0 for count in order.price(view).values())
                        assert all(map(str, order.warnings(view)))
                steps = plan.forecast().steps
                assert len(steps) == len(plan.waiting)
                assert all(str(refusal.message) for step in steps for refusal in step.refusals)
                assert all(str(step.sentence) for step in steps)
                assert view.model_dump() == untouched
                refused += sum(bool(step.refusals) for step in steps)
    assert refused


@each_game
def test_every_seat_gets_whole_odds_or_none_for_a_battle_that_it_glimpses(seed):
    for world in [played.after for played in game_of(seed) if played.after.battles][::3]:
        for view in (view_for(world, seat) for seat in seats(world)):
            for at in view.battles:
                if estimate := estimate_battle(BattleContext.on(view, at)):
                    assert sum(estimate.odds.attacker_losses) == pytest.approx(1)
                    assert sum(estimate.odds.defender_losses) == pytest.approx(1)
