"""What the cases cannot show of Harad's house rules: refused files, warnings, views, odds and the board."""

import json
from itertools import product

import pytest
from django.utils import translation

from akeras.engine.dice import TypedDice
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Malformed
from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from akeras.table.campaigns import create_campaign
from battles.empire.rules.casualties import Casualties, strength_in
from battles.empire.rules.world import EmpireWorld
from strategy.harad.rules.handbook import handbook
from strategy.harad.rules.orders import ORDERS
from strategy.harad.rules.orders.petition import Petition
from strategy.harad.rules.war import tabletop
from strategy.harad.rules.war.results import attacker_chance, roll_result
from strategy.harad.rules.world import HaradWorld

from ..campaigns import correct, exported, order
from ..empire.pages.table import Table
from .pages.samples import COAST
from .tabletop import boards, war


def coast(**rules):
    return HaradWorld.from_document(COAST | {"house_rules": rules})


def test_every_order_of_a_nation_has_a_cost_in_the_catalogue():
    assert set(coast().catalogue.orders) == {kind.kind for kind in ORDERS if kind.giver == "faction"}


@pytest.mark.parametrize(
    ("rules", "place"),
    [
        ({"terrains": {"normal": {"removed": True}}}, "house_rules.terrains.normal"),
        ({"terrains": {"bog": {"lost_on": 7}}}, "house_rules.terrains.bog.lost_on"),
        ({"terrains": {"forest": {"removed": True}}}, "territories.wood.terrain"),
        ({"numbers": {"battle_die": 0}}, "house_rules.numbers.battle_die"),
        ({"numbers": {"prisoners_per_ration": 0}}, "house_rules.numbers.prisoners_per_ration"),
        ({"numbers": {"lowest_tax": 35}}, "house_rules.numbers.usual_tax"),
        ({"numbers": {"pillage_shares": 4}}, "house_rules.numbers.pillage_shares"),
        ({"goods": {"wine": {"removed": True}}}, "territories.keep.yields"),
        ({"goods": {"crown": {"hidden": True}}}, "house_rules.goods.crown.hidden"),
        ({"units": {"garrison": {}}}, "house_rules.units.garrison"),
        ({"units": {"heavy_infantry": {"tags": ["ship"]}}}, "factions.north.units.keep"),
        ({"units": {"ram": {"requires": ["wheels"]}}}, "house_rules.units.ram.requires"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_with_its_place(rules, place):
    with pytest.raises(Malformed) as refused:
        coast(**rules)
    assert refused.value.place.startswith(place)


def test_doubtful_rules_are_warned_of_and_the_rulebook_has_none():
    assert not list(coast().catalogue.warnings())
    doubtful = coast(
        goods={"food": {"converts_to": {"horse": 1}}},
        units={"mob": {}},
        terrains={"bog": {"closed_to": ["siege"]}},
        technologies={
            "lore": {
                "cost": {"iron": 1},
                "modifiers": [{"effect": "income", "size": 1, "when": {"side": "attacker"}}],
            }
        },
    )
    assert [key for (_, key), _ in doubtful.catalogue.warnings()] == ["horse", "mob", "bog", "lore"]


def test_the_handbook_follows_the_catalogue():
    world = coast(
        goods={"crown": {"name": "ducat", "plural": "ducats"}},
        terrains={"bog": {"lost_on": 2, "closed_to": ["mounted"]}},
        numbers={"highest_tax": 55, "terrain_die": 4},
    )
    with translation.override("en"):
        text = " ".join(str(rule) for chapter in handbook(world) for rule in chapter.rules)
    for sentence in (
        "20 to 55 ducats",
        "1 gold converts to 100 ducats",
        "Bog stops mounted",
        "chance of 50%",
    ):
        assert sentence in text
    assert "crown" not in text


def battle_with_a_secret():
    document = war({"wyrm": 1, "light_infantry": 3}, {"heavy_infantry": 3}, opening="frontal")
    document["house_rules"] = {
        "goods": {"orb": {"hidden": True, "tags": ["item"], "modifiers": [{"effect": "power", "size": 2}]}},
        "units": {"wyrm": {"hidden": True}},
        "technologies": {"runes": {"hidden": True, "modifiers": [{"effect": "power", "size": 1}]}},
        "numbers": {"battle_die": 8},
    }
    document["factions"]["red"] |= {"treasury": {"orb": 1}, "technologies": ["runes"]}
    return HaradWorld.from_document(document)


def test_a_battle_shows_the_size_of_a_hidden_bonus_and_names_it_only_to_its_holder():
    world = battle_with_a_secret()
    red, blue = (view_for(world, Viewer("player", key)) for key in ("red", "blue"))
    common = {"units": 4, "massed": 1, "modifiers": 1}
    assert red.battles["field"].breakdown["attacker"] == common | {"orb": 2}
    assert blue.battles["field"].breakdown["attacker"] == common | {"hidden": 2}
    assert ("runes" in red.catalogue.technologies, "wyrm" in blue.catalogue.units) == (True, True)
    assert not [word for word in ("orb", "runes") if word in json.dumps(blue.document())]


def test_the_odds_are_those_of_the_battles_fought():
    world = battle_with_a_secret()
    rolls = [OrderContext(TypedDice(list(faces))) for faces in product(range(1, 9), repeat=2)]
    won = sum(roll_result(world, "field", context).winner == "red" for context in rolls)
    assert attacker_chance(world, world.battles["field"]) == won / 64 == 43 / 64


def test_new_units_play_on_the_board_as_its_kinds_and_fall_by_rank():
    document = war({"militia": 2, "light_infantry": 2, "elephant": 1, "ram": 1}, {"golem": 1})
    document["house_rules"] = {
        "units": {
            "militia": {"like": "light_infantry", "rank": 0},
            "elephant": {"tags": ["mounted"]},
            "ram": {"on_board": "artillery"},
            "golem": {},
        }
    }
    world, board = boards(document)
    began = strength_in(board.document())
    assert began == {
        ("red", "light_infantry"): 4,
        ("red", "heavy_cavalry"): 1,
        ("red", "artillery"): 1,
        ("blue", "heavy_infantry"): 1,
    }
    toll = Casualties(began)
    toll.lost["red", "light_infantry"] += 3
    result = tabletop.result_of(world, "field", board, toll, tabletop.troops(world, "field"))
    assert result.losses == {"red": {"militia": 2, "light_infantry": 1}}


def test_more_kinds_of_unit_than_the_board_has_room_for_still_fit():
    kinds = {f"band{number}": 1 for number in range(20)}
    document = war(kinds, {"light_infantry": 2}) | {"house_rules": {"units": {key: {} for key in kinds}}}
    assert len(boards(document)[1].factions["red"].units) == 10


def test_a_listed_technology_is_approved_in_a_batch_and_a_subject_stops_it(db):
    campaign = create_campaign(COAST | {"house_rules": {"technologies": {"sails": {"cost": {"crown": 60}}}}})
    listed = order(campaign, "north", order="research", technology="sails")
    subject = order(campaign, "north", order="research", subject="Oars")
    Table(campaign).post("orga", {"ids": [listed.public_id, subject.public_id]}, "plans/approve")
    north = exported(campaign)["factions"]["north"]
    assert (north["technologies"], north["treasury"]["crown"]) == (["sails"], 40)


def test_an_old_subject_stays_one_when_a_technology_takes_its_name(db):
    north = COAST["factions"]["north"] | {"technologies": ["sails"]}
    campaign = create_campaign(COAST | {"factions": COAST["factions"] | {"north": north}})
    correct(campaign, {"house_rules.technologies.sails": {"cost": {"crown": 60}}})
    world = HaradWorld.from_document(exported(campaign))
    assert (list(world.catalogue.technologies), world.technologies_of("north")) == (["sails"], [])


def test_a_board_set_up_again_keeps_its_own_house_rules():
    world, first = boards(war({"heavy_cavalry": 2}, {"light_infantry": 2}))
    rules = {"units": {"light_infantry": {"elements": 7}}}
    old = EmpireWorld.from_document(first.document() | {"house_rules": rules})
    again = EmpireWorld.from_document(tabletop.board_for(world, "field", old))
    assert again.house_rules.document == rules
    assert list(again.factions["blue"].units.values()) == [{"light_infantry": 7}] * 2


def test_the_cost_of_a_request_has_its_line_in_the_statement():
    world = coast(orders={"request": {"cost": {"crown": 15}}})
    Petition.make("north", text="A word").carry_out(world, OrderContext(TypedDice([])))
    assert [(line.cause, line.counts) for line in world.factions["north"].ledger.lines] == [
        ("fee", {"crown": -15})
    ]
