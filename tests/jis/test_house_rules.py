"""The JIS under house rules: what is refused or doubted, and what holds in random play."""

import json
from functools import cache

import pytest
from django.utils import translation

from akeras.engine.refusals import Malformed
from akeras.engine.visibility import view_for
from akeras.table.files import as_json
from strategy.jis.rules.catalogue import EDITIONS
from strategy.jis.rules.war.battle_context import BattleContext
from strategy.jis.rules.war.odds import estimate_battle
from strategy.jis.rules.world import JisWorld

from ..random_games import NUMBERS, SEED
from .player import FACTION_KINDS, JisPlayer, offers, opening, seats

RULEBOOK = EDITIONS["1"].catalogue


def catalogue(**written):
    return EDITIONS["1"].with_house_rules(written).catalogue


def test_the_catalogue_prices_every_order_of_a_faction():
    assert set(RULEBOOK.orders) >= {kind.kind for kind in FACTION_KINDS}


@pytest.mark.parametrize(
    ("written", "place", "cause"),
    [
        ({"terrains": {"bog": {"symbol": "~"}}}, "terrains.bog.symbol", "already stands for: River"),
        ({"terrains": {"bog": {"like": "wild"}}}, "terrains.bog.symbol", "missing"),
        ({"terrains": {"bog": {"symbol": " "}}}, "terrains.bog.symbol", "one character"),
        ({"terrains": {"bog": {"symbol": "M", "encounters": []}}}, "terrains.bog.encounters", "no faces"),
        ({"specialisations": {"trade_kiosk": {"die": 0}}}, "specialisations.trade_kiosk.die", "1"),
        ({"numbers": {"levels_per_specialisation": 0}}, "numbers.levels_per_specialisation.value", "1"),
        ({"goods": {"patrol": {}}}, "goods.patrol", "reserved"),
        ({"goods": {"rope": {"removed": True}}}, "specialisations.sawmill.produce.rope", "remove it"),
        (
            {"specialisations": {key: {"hidden": True} for key in RULEBOOK.specialisations}},
            "specialisations",
            "not hidden",
        ),
    ],
)
def test_a_rule_that_cannot_work_is_refused(written, place, cause):
    with translation.override("en"):
        with pytest.raises(Malformed) as refused:
            catalogue(**written)
        assert refused.value.place == f"house_rules.{place}"
        assert cause in str(refused.value.problem)


def trade(paid, count, made):
    return {"cost": {paid: count}, "produce": made}


@pytest.mark.parametrize(
    ("written", "doubted"),
    [
        ({}, set()),
        ({"goods": {"mana": {}, "ring": {"tags": ["item"]}}}, {"mana"}),
        ({"orders": {"train": {"cost": {}}}}, {"train"}),
        ({"specialisations": {"farm": {"cost": {}}}}, {"farm"}),
        (
            {"specialisations": {"a": trade("iron", 1, {"wood": 3}), "b": trade("wood", 3, {"iron": 1})}},
            set(),
        ),
        (
            {"specialisations": {"a": trade("iron", 1, {"wood": 3}), "b": trade("wood", 2, {"iron": 1})}},
            {"a", "b"},
        ),
        (
            {
                "traits": {
                    "undead": {
                        "modifiers": [{"effect": "influence", "size": 1, "when": {"side": "attacker"}}]
                    }
                }
            },
            {"undead"},
        ),
    ],
)
def test_a_doubtful_rule_warns(written, doubted):
    assert {key for (_, key), _ in catalogue(**written).warnings()} == doubted


def random_house_rules(random):
    def modifiers():
        conditions = [
            {},
            {},
            {"against": "undead"},
            {"terrain": "swamp"},
            {"walls": "none"},
            {"position": "away"},
        ]
        effects = ["attack_die", "defence_die", "influence", "patrol_limit"]
        return [
            {"effect": effect, "size": random.choice([-2, -1, 0, 1, 3]), "when": random.choice(conditions)}
            for effect in random.sample(effects, 3)
        ]

    def amounts():
        return {good: random.randint(0, 2) for good in random.sample(["influence", "mana", "iron"], 2)}

    figures = [
        "tax_per_level",
        "tax_increase",
        "diagonal_cost",
        "partner_cost",
        "loot_per_wall",
        "first_camp_level",
    ]
    dice = [{"effect": effect, "size": random.choice([-1, 2])} for effect in ("attack_die", "defence_die")]
    return {
        "goods": {
            "mana": {"modifiers": modifiers()},
            "ring": {"tags": ["item"], "modifiers": modifiers()},
            "grimoire": {"tags": ["item"], "hidden": True, "modifiers": dice},
        },
        "specialisations": {
            "well": {"cost": amounts(), "produce": {"mana": 2}, "modifiers": modifiers()},
            "den": {"like": "trade_kiosk", "die": random.randint(1, 8), "per_pip": {"ring": 1}},
            "coven": {"like": "mage_tower"},
            "oubliette": {"hidden": True, "produce": {"grimoire": 1}},
        },
        "traits": {"undead": {"modifiers": modifiers()}},
        "terrains": {
            "swamp": {
                "symbol": "M",
                "extra_cost": random.randint(0, 2),
                "encounters": [random.randint(0, 3) for _ in range(random.randint(1, 8))],
                "modifiers": modifiers(),
            }
        },
        "orders": {
            kind: {"cost": amounts()} for kind in random.sample(["train", "tax", "probe", "sail", "give"], 3)
        },
        "numbers": {name: random.randint(0, 2) for name in figures}
        | {"attack_dice": random.randint(1, 4), "patrol_loot": ["mana", "wood"]},
    }


class HouseRulesPlayer(JisPlayer):
    def opening(self):
        return JisWorld.from_document(opening(self.number, self.random, random_house_rules(self.random)))


@cache
def game_of(number):
    return HouseRulesPlayer(number, SEED, ()).play().played


each_game = pytest.mark.parametrize("number", NUMBERS)


@each_game
def test_every_price_is_covered_and_every_state_survives_an_export(number):
    for played in game_of(number):
        before, order = played.before, played.order
        for resource, count in () if played.forced else order.price(before).items():
            assert count > 0 and (before.is_prop(resource) or before.stock(order.by, resource) >= count)
        imported = JisWorld.from_document(json.loads(as_json(played.after.document())))
        assert imported.model_dump() == played.after.model_dump(), order


@each_game
def test_a_seat_is_told_nothing_of_a_hidden_entry_that_it_does_not_hold(number):
    worlds = [played.after for played in game_of(number)]
    for world in [*worlds[::12], *(each for each in worlds if each.battles or each.aftermath)][:24]:
        for seat in seats(world)[1:]:
            view = view_for(world, seat)
            told = as_json(view.document())
            for at in view.battles:
                if estimate := estimate_battle(BattleContext.on(view, at)):
                    assert sum(estimate.odds.attacker_losses) == pytest.approx(1)
                    told += str(estimate)
            for order in offers(view, seat.faction) if seat.faction else ():
                told += f"{order.arguments()} {order.describe(view)}"
            holder = world.factions.get(seat.faction)
            assert ("grimoire" in told) == bool(holder and "grimoire" in {*holder.treasury, *holder.given_up})
            assert "oubliette" not in told
