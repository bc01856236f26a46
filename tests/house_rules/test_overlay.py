"""How house rules are laid over a catalogue, on a small game made for the purpose."""

import json
from typing import Annotated, Literal

import pytest
from django.utils import translation

from akeras.engine.catalogue import modifiers
from akeras.engine.catalogue.base import Catalogue, Section
from akeras.engine.catalogue.entries import Amounts, Entry, Figure, Frozen, Number
from akeras.engine.catalogue.house_rules import Edition
from akeras.engine.documents import changed, differences, leaves, pruned
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key, Ref
from akeras.engine.text import say

GoodKey = Annotated[Key, Ref(("goods",))]
UnitKey = Annotated[Key, Ref(("units",))]


class When(modifiers.When):
    against: Annotated[Key, Ref(("units",), or_tag=True)] | None = None
    side: Literal["attacker", "defender"] | None = None


class Modifier(modifiers.Modifier):
    effect: Literal["power", "pace"]
    when: When = When()

    def effect_in_words(self, catalogue):
        return say("{text}", text=self.effect)


class Unit(modifiers.Bearer[Modifier]):
    cost: Amounts[GoodKey] = {}
    power: Figure = 0
    requires: list[UnitKey] = []


class Numbers(Frozen):
    tax: Number[Figure]
    tax_good: Number[GoodKey]


class Toy(Catalogue):
    goods: Annotated[dict[Key, Entry], Section(say("Goods"), unique=True)]
    units: Annotated[dict[Key, Unit], Section(say("Pieces"), unique=True)]
    numbers: Annotated[Numbers, Section(say("Rules"), closed=True)]


SHIPPED = """
goods:
  coin: {name: {fr: sou, en: coin}, plural: {fr: sous, en: coins}}
  iron: {name: {fr: fer, en: iron}}
  jade: {}
units:
  foot: {name: foot, cost: {iron: 1, coin: 2}, power: 1, tags: [slow], modifiers: [{effect: power, size: 1}]}
numbers:
  tax: {value: 30}
  tax_good: {name: tax, value: coin}
"""


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    file = tmp_path_factory.mktemp("toy") / "catalogue.yaml"
    file.write_text(SHIPPED)
    return lambda **written: Edition(Toy, file).with_house_rules(written)


def test_a_field_is_replaced_whole_and_an_empty_one_is_kept(rules):
    foot = rules(units={"foot": {"cost": {"jade": "2"}, "modifiers": []}}).catalogue.units["foot"]
    assert (foot.cost, foot.modifiers, foot.power) == ({"jade": 2}, [], 1)
    written = {"foot": {"cost": {}, "power": 0, "hidden": False}, "ghost": {}}
    assert rules(units=written).document == {"units": written}


def test_like_copies_the_changed_entry_and_none_of_its_words(rules):
    units = rules(units={"a": {"like": "b"}, "b": {"like": "foot", "cost": {}}, "foot": {"power": 4}})
    a = units.catalogue.units["a"]
    assert (a.power, a.cost, a.tags, len(a.modifiers), str(a.title)) == (4, {}, ["slow"], 1, "A")


def test_names_follow_the_language_and_its_plural(rules):
    goods = rules(goods={"silk": {"name": {"fr": "soie {x}"}}}).catalogue.goods
    with translation.override("fr"):
        assert [str(goods["coin"].amount(n)) for n in (0, 1, 2)] == ["0 sou", "1 sou", "2 sous"]
    with translation.override("en"):
        assert [str(goods["coin"].amount(n)) for n in (0, 1)] == ["0 coins", "1 coin"]
        assert str(goods["silk"].heading) == "Soie {x}"
        assert str(rules(goods={"coin": {"name": "ecu"}}).catalogue.goods["coin"].amount(2)) == "2 ecu"


def test_the_printed_catalogue_changes_nothing_when_given_back(rules):
    first = rules(goods={"jade": {"removed": True}}, units={"a": {"like": "foot"}}, numbers={"tax": 5})
    printed = json.loads(json.dumps(first.catalogue.document()))
    assert (printed["goods"]["jade"], printed["numbers"]["tax"]["value"]) == ({"removed": True}, 5)
    assert rules(**printed).catalogue.document() == printed


@pytest.mark.parametrize(
    ("written", "place", "cause"),
    [
        ({"spells": {"a": {}}}, "spells", "not one of: goods, units, numbers"),
        ({"units": {"a": {"cost": {"mana": 1}}}}, "units.a.cost.mana", "not one of: coin, iron, jade"),
        ({"units": {"a": {"powr": 1}}}, "units.a.powr", "no such field"),
        ({"units": {"a": 3}}, "units.a", "mapping"),
        ({"goods": {"iron": {"removed": True}}}, "units.foot.cost.iron", "house rules remove it"),
        ({"units": {"a": {"like": "b"}, "b": {"like": "a"}}}, "units.a.like", "a → b → a"),
        ({"units": {"a": {"like": "horse"}}}, "units.a.like", "not one of"),
        ({"units": {"foot": {"requires": ["foot"]}}}, "units.foot.requires", "circle"),
        ({"goods": {"foot": {}}}, "goods.foot", "already used in: Pieces"),
        ({"goods": {"points": {}}}, "goods.points", "reserved"),
        ({"goods": {"coin": {"hidden": True}}}, "goods.coin.hidden", "every player needs it"),
        ({"numbers": {"toll": 1}}, "numbers.toll", "not one of: tax, tax_good"),
        ({"numbers": {"tax": {"removed": True}}}, "numbers.tax", "not removed"),
        ({"goods": {f"g{n}": {} for n in range(201)}}, "goods", "more than 200"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_with_its_place(rules, written, place, cause):
    with translation.override("en"), pytest.raises(Malformed) as refused:
        rules(**written)
    assert refused.value.place == f"house_rules.{place}"
    with translation.override("en"):
        assert cause in str(refused.value)


def test_every_condition_of_a_modifier_must_hold(rules):
    pikes = {"effect": "power", "size": 2, "when": {"against": "slow", "side": "defender"}}
    units = rules(units={"pike": {"modifiers": [pikes]}}).catalogue.units.values()
    sums = [
        modifiers.total(modifiers.bonuses(units, "power", facts))
        for facts in ({}, {"against": {"slow"}}, {"against": {"slow"}, "side": {"defender"}})
    ]
    assert sums == [1, 1, 3]


def test_nothing_that_a_seat_gets_names_an_entry_that_it_may_not_know(rules):
    bane = {"effect": "power", "size": 2, "when": {"against": "wyrm"}}
    whole = rules(
        goods={"ichor": {"hidden": True}},
        units={
            "wyrm": {"hidden": True, "power": 9, "icon": "wyrm", "tags": ["scaly"]},
            "drake": {"like": "wyrm", "hidden": False, "tags": []},
            "slayer": {"modifiers": [bane | {"when": {"against": "scaly"}}]},
            "foot": {"cost": {"ichor": 1, "iron": 1}, "requires": ["wyrm"], "modifiers": [bane]},
        },
    )
    seen = whole.without(whole.catalogue.hidden)
    printed = json.dumps([seen.document, seen.catalogue.document()])
    assert [word for word in ("wyrm", "ichor", "scaly") if word in printed] == []
    assert seen.document["units"]["foot"] == {"cost": {"iron": 1}, "requires": [], "modifiers": []}
    assert rules(**seen.document).catalogue.units["drake"].power == 9


def test_the_journal_holds_an_entry_whole_even_when_it_is_empty():
    before = {"house_rules": {"units": {"foot": {"cost": {"iron": 1}}}}}
    after = {"house_rules": {"goods": {"mana": {}}, "units": {"foot": {"cost": {}}}}}
    changes = differences(before, after)
    assert sorted(change.path for change in changes) == ["house_rules.goods.mana", "house_rules.units.foot"]
    assert changed(before, changes) == pruned(after) == after
    assert changed(after, [change.reversed() for change in changes]) == before
    assert dict(leaves(after)) == {"house_rules.goods.mana": {}, "house_rules.units.foot.cost": {}}
