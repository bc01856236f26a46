"""The editor of house rules, through its routes."""

import pytest

from akeras.table.campaigns import discrepancies

from .entry_page import EntryPage
from .tables import empire, harad, jis, stored

MANA = {"goods": {"mana": {"name": "mana"}}}


def written(campaign):
    assert discrepancies(campaign) == []
    return stored(campaign).house_rules.document


@pytest.mark.parametrize("make", [jis, harad, empire])
def test_every_table_opens_and_an_entry_saved_untouched_writes_nothing(bench, make):
    desk = bench(campaign := make())
    catalogue = stored(campaign).catalogue
    for name, section in catalogue.sections().items():
        page = desk.page("catalogue", section=name)
        assert all(f'id="entry-{key}"' in page for key in catalogue.section(name))
        # One entry for each set of fields in use.
        samples = {
            (
                type(entry),
                *sorted(entry.model_dump(exclude_defaults=True)),
                len(str(getattr(entry, "modifiers", ""))) // 80,
            ): key
            for key, entry in catalogue.section(name).items()
        }
        for key in samples.values():
            form = EntryPage(desk, name, key=key)
            assert form.save(), (key, form.errors)
        assert name not in written(campaign)
        if not section.closed:
            form = EntryPage(desk, name).type(name__en=f"My {name}")
            assert form.save(), (name, form.errors)
    for name, rules in written(campaign).items():
        needed = {"name", "per", "points"} if name == "score" else {"name", "symbol"}
        assert all(set(rule) <= needed for rule in rules.values()), rules


def test_a_tavern_needs_no_key_and_only_what_differs_is_written(bench):
    desk = bench(campaign := jis())
    form = EntryPage(desk, "specialisations").type(name__en="Tavern", name__fr="Taverne")
    form.act(add="produce", what="florin").type(produce__florin="50").act()
    assert "50 florins" in form.text and form.save()
    tavern = {"name": {"fr": "Taverne", "en": "Tavern"}, "produce": {"florin": 50}}
    assert written(campaign) == {"specialisations": {"tavern": tavern}}
    assert "Tavern is added" in str(campaign.entry_set.latest("number").summary["en"])


def test_a_modifier_is_built_from_choices_and_read_back(bench):
    desk = bench(campaign := jis())
    form = EntryPage(desk, "goods").type(name__en="Iron!!x").act(add="modifiers").act(add="modifiers")
    form.act(add="modifiers.1.when", what="against").type(modifiers__1__when__against="undead")
    form.act(remove="modifiers.0")
    assert "+1 to an attack die against “Undead”" in form.text and form.save()
    [rule] = written(campaign)["goods"].values()
    assert rule["modifiers"] == [{"effect": "attack_die", "size": 1, "when": {"against": "undead"}}]


def test_errors_stand_by_their_field_and_nothing_typed_is_lost(bench):
    desk = bench(campaign := jis())
    form = EntryPage(desk, "specialisations").type(name__en="<b>Inn</b>", cost__influence="-2", die="six")
    assert not form.save()
    assert form.errors == {
        "cost.influence": "This must be at least 0, not -2.",
        "die": "A whole number is expected, not 'six'.",
    }
    assert (form.form.fields["name.en"], form.form.fields["die"]) == ("<b>Inn</b>", "six")
    for name, error in (("", "Give it a name."), ("FARM", "Another entry already has this name.")):
        assert not form.type(name__en=name, cost__influence="1", die="6").save()
        assert form.errors == {"name": error}
    assert written(campaign) == {}


def test_a_terrain_gets_a_free_symbol_and_a_taken_one_is_refused(bench):
    desk = bench(campaign := jis())
    form = EntryPage(desk, "terrains").type(name__en="Pond", look="swamp", colour="#5d7a62", symbol="V")
    assert not form.save() and "Village" in form.errors["symbol"]
    assert form.type(symbol="").save()
    pond = {"name": "Pond", "symbol": "O", "look": "swamp", "colour": "#5d7a62"}
    assert written(campaign) == {"terrains": {"pond": pond}}
    assert 'value="pond"' in desk.page("map")


def test_a_copy_writes_its_differences_and_can_empty_an_optional_field(bench):
    desk = bench(campaign := empire())
    origin = next(key for key, unit in stored(campaign).catalogue.units.items() if unit.far_dice)
    assert EntryPage(desk, "units", like=origin).type(name__en="Bombard", dice="7", far_dice="").save()
    bombard = {"like": origin, "name": "Bombard", "dice": 7, "far_dice": False}
    assert written(campaign) == {"units": {"bombard": bombard}}
    rules = stored(campaign).house_rules
    assert rules.catalogue.units["bombard"].far_dice is None
    assert (
        rules.edition.with_house_rules(rules.catalogue.document()).catalogue.units["bombard"].far_dice is None
    )
    assert EntryPage(desk, "units", key="bombard").save() and written(campaign)["units"]["bombard"] == bombard


def test_a_value_typed_back_to_the_rulebooks_leaves_no_house_rule(bench):
    desk = bench(campaign := jis(house_rules={"terrains": {"river": {"extra_cost": 4}}}))
    form = EntryPage(desk, "terrains", key="river")
    assert "Rulebook: 1" in form.text and form.type(extra_cost="1").save()
    assert written(campaign) == {}


def test_two_admins_keep_each_others_fields_and_are_told_of_a_clash(bench):
    desk = bench(campaign := jis())
    one, two, three = (EntryPage(desk, "terrains", key="river") for _ in range(3))
    assert one.type(extra_cost="3").save() and two.type(name__en="Torrent").save()
    assert written(campaign)["terrains"]["river"] == {
        "name": {"fr": "Rivière", "en": "Torrent"},
        "extra_cost": 3,
    }
    assert not three.type(extra_cost="5").save() and "changed this to: 3" in three.errors["extra_cost"]
    assert three.save() and written(campaign)["terrains"]["river"]["extra_cost"] == 5
    late = EntryPage(desk, "terrains", key="river")
    desk.edit("entry", section="terrains", key="river", action="remove")
    assert not late.save() and "just removed" in late.errors[""]
    assert late.save() and "river" in stored(campaign).catalogue.terrains


def test_figures_change_in_place(bench):
    desk = bench(campaign := jis())

    def errors(section, **figures):
        typed = {name.replace("__", "."): {"was": was, "now": now} for name, (was, now) in figures.items()}
        answer = desk.send("save-figures", section=section, figures=typed).json()
        return {name: error["message"] for name, error in answer["errors"].items()}

    assert errors("orders", train__cost__iron=("1", "2"), train__cost__leather=("1", "")) == {}
    assert errors("numbers", attack_dice__value=("3", "9"), tax_per_level__value=("1", "2")).keys() == {
        "attack_dice.value",
        "tax_per_level.value",
    }
    assert "changed this to: 2" in errors("orders", train__cost__iron=("1", "3"))["train.cost.iron"]
    assert written(campaign) == {"orders": {"train": {"cost": {"influence": 1, "iron": 2, "ration": 1}}}}
    assert "Rulebook:" in desk.page("catalogue", section="orders")


def test_removing_what_is_in_use_says_where(bench):
    desk = bench(jis(house_rules={"goods": {"mana": {}, "ichor": {"like": "mana"}}}))

    def refusal(section, key):
        return desk.refusal("entry", section=section, key=key, action="remove")

    assert "Train a patrol · Cost" in refusal("goods", "iron")
    assert "Hibou" in refusal("goods", "rope")
    assert "Renard" in refusal("specialisations", "farm")
    assert "on the map, at E1, A3" in refusal("terrains", "port")
    assert "Ichor · Starts from" in refusal("goods", "mana")
    assert "not removed" in refusal("orders", "train")


def test_an_entry_is_removed_put_back_and_returned_to_the_rulebook(bench):
    desk = bench(campaign := jis(house_rules={**MANA, "terrains": {"river": {"extra_cost": 4}}}))
    before = written(campaign)
    for section, key in (("goods", "mana"), ("terrains", "river")):
        assert key not in desk.edit("entry", section=section, key=key, action="remove").catalogue.section(
            section
        )
        assert "Put it back" in desk.page("catalogue", section=section)
        desk.edit("entry", section=section, key=key, action="put_back")
    assert written(campaign) == before
    desk.edit("entry", section="goods", key="mana", action="reset")
    desk.edit("entry", section="terrains", key="river", action="reset")
    assert written(campaign) == {}


def test_a_request_that_no_page_would_send_is_refused(bench):
    desk = bench(campaign := jis())
    for query in ({"section": "spells"}, {"section": "numbers"}, {"section": "goods", "key": "x"}):
        assert desk.client.get(desk.home + "entry", query).status_code in (400, 404)
    typed = {
        "name.en": ["x"],
        "modifiers": ["0"],
        "modifiers.0": ["when", "x"],
        "tags": ["a b"],
        "icon": ["<"],
    }
    assert "form" in desk.send("save-entry", section="goods", typed=typed, opened={"name": 3}).json()
    for name in ("x.value", "tax_good.value.a", "tax_good.name", "attack_dice.nothing", "attack_dice"):
        assert desk.send("save-figures", section="numbers", figures={name: {"was": "", "now": "1"}}).json()[
            "errors"
        ]
    assert written(campaign) == {}
