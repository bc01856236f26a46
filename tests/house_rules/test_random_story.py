"""What holds in random games with random actions and events."""

import json
from functools import cache
from random import Random

import pytest

from akeras.engine.plans import Plan
from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from akeras.table.files import as_json
from strategy.harad.rules.counts import only, summed
from strategy.jis.rules.orders import BATTLE_ORDERS
from tests.house_rules.random_rules import seats

from ..journals import assert_journal_and_undo_hold
from ..playing import carried_out
from ..random_games import MANY, SEED
from .random_story import HaradStoryPlayer, JisStoryPlayer

PLAYERS = {"jis": JisStoryPlayer, "harad": HaradStoryPlayer}
NUMBERS = range(max(MANY, 2))
each_game = pytest.mark.parametrize(("rules", "number"), [(rules, n) for rules in PLAYERS for n in NUMBERS])


@cache
def game_of(rules, number):
    return PLAYERS[rules](number, SEED, ()).play().played


def story_of(rules, number, *kinds):
    found = [
        each
        for each in game_of(rules, number)
        if each.order.kind in (kinds or ("house_action", "fire_event"))
    ]
    assert found
    return found


@each_game
def test_no_effect_leaves_a_position_that_a_file_could_not_hold(rules, number):
    for played in story_of(rules, number):
        imported = type(played.after).from_document(json.loads(as_json(played.after.document())))
        assert imported.model_dump() == played.after.model_dump(), played.order
        assert all(str(line.text) for line in played.context.lines)


@pytest.mark.parametrize("number", NUMBERS)
def test_a_battle_that_an_event_has_struck_can_be_finished(number):
    random = Random(number)
    for world in (played.after for played in story_of("jis", number)):
        for _ in range(500):
            if not world.battles:
                break
            offered = (
                order for kind in BATTLE_ORDERS for by in world.factions for order in kind.choices(world, by)
            )
            world = carried_out(
                world, next(each for each in offered if not each.refusals(world)), random
            ).after
        assert not world.battles


@pytest.mark.parametrize("number", NUMBERS)
def test_a_statement_has_a_line_for_all_that_an_effect_moves(number):
    for played in story_of("harad", number):
        for key, faction in played.after.factions.items():
            before = played.before.factions[key]
            lines = faction.ledger.lines[len(before.ledger.lines) :]
            moves = [only(line.counts, played.after.catalogue.goods) for line in lines]
            assert summed([before.treasury, *moves]) == faction.treasury


@each_game
def test_a_seat_knows_only_its_own_points_and_the_events_fired_on_it(rules, number):
    read = {}
    for played in story_of(rules, number, "fire_event"):
        for seat in seats(played.after):
            if seat.among(played.context.lines[0].audience):
                read.setdefault(seat, set()).add(played.order.event)
            view = view_for(played.after, seat).document()
            assert set(view["house_rules"].get("events", ())) == read.get(seat, set())
            rivals = [each for key, each in view["factions"].items() if key != seat.faction]
            assert not any("points" in each or "uses" in each for each in rivals)


@each_game
def test_only_its_actor_reads_the_line_and_the_die_of_a_secret_action(rules, number):
    for played in story_of(rules, number, "house_action"):
        order, (heading, *others) = played.order, played.context.lines
        if order.entry(played.before).secret:
            assert list(heading.audience) == [order.by]
            assert not any(line.dice for line in others)


@each_game
def test_an_action_is_blind_and_its_forecast_leaves_the_others_alone(rules, number):
    for played in story_of(rules, number, "house_action"):
        order, view = played.order, view_for(played.before, Viewer("player", played.order.by))
        assert [each.code for each in order.refusals(view)] == [
            each.code for each in order.refusals(played.before)
        ]
        plan = Plan(played.before, [])
        ahead = Plan(played.before, [plan.place(order)]).forecast().world
        for key in ahead.factions.keys() - {order.by}:
            now, then = played.before.factions[key], ahead.factions[key]
            assert (now.treasury, now.units, now.points) == (then.treasury, then.units, then.points)


@each_game
def test_the_preview_of_an_event_is_what_then_happens(rules, number):
    for played in story_of(rules, number, "fire_event"):
        faces = [die.face for die in played.context.dice.rolled]
        [preview] = [each for each in played.order.previews(played.before) if set(faces) <= set(each.faces)]
        told = [
            [(str(line.text), line.audience) for line in lines]
            for lines in (preview.lines, played.context.lines)
        ]
        assert told[0] == told[1][1:]


@pytest.mark.django_db
@pytest.mark.parametrize("rules", PLAYERS)
def test_undo_restores_each_export_and_the_journal_replays_to_the_rows(rules):
    played = game_of(rules, 1)
    start = max(0, played.index(story_of(rules, 1, "fire_event")[0]) - 4)
    assert_journal_and_undo_hold(played[start : start + 14])
