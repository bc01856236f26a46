"""In every game, each order has a case where it applies and each refusal a case that names it."""

import pytest

from akeras.engine.story.orders import STORY_ORDERS
from akeras.table.rulesets import RULESETS
from scripts.surface import codes_of, engine_codes

from .case_files import steps_of


def kinds_without_a_case(orders, steps):
    return {order.kind for order in orders} - {step["order"] for step in steps if not step.get("refused")}


@pytest.mark.parametrize("rules", RULESETS)
def test_each_order_of_a_game_has_a_case_where_it_applies(rules):
    assert kinds_without_a_case(RULESETS[rules].orders, steps_of(rules)) == set()


@pytest.mark.parametrize("rules", RULESETS)
def test_each_refusal_of_a_game_has_a_case_that_names_it(rules):
    codes = codes_of(RULESETS[rules])
    assert codes, "its refusals were not found beside its world"
    assert codes - {step.get("refused") for step in steps_of(rules)} == set()


def test_each_story_order_has_a_case_in_some_game():
    assert kinds_without_a_case(STORY_ORDERS, steps_of()) == set()


def test_each_refusal_of_the_engine_has_a_case_in_some_game():
    assert {"cannot_pay", "unknown_scene"} <= engine_codes()
    assert engine_codes() - {step.get("refused") for step in steps_of()} == set()
