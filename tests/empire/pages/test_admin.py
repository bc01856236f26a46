import pytest

from akeras.table.campaigns import discrepancies
from battles.models import General, OrderFigures, Unit, UnitFigures

from ...forms import Form
from .table import Table


@pytest.fixture
def table(db, admin_client):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return Table.of_the_demo()


def test_a_unit_moves_with_its_general_and_the_journal_keeps_it(table, admin_client):
    assert Form(admin_client, Unit.objects.get(hex="E6")).save(hex="E7", elements=2).status_code == 302
    blue = table.view()["factions"]["blue"]
    assert (blue["units"]["E7"], blue["generals"]["aubert"]) == ({"heavy_infantry": 2}, "E7")
    assert table.campaign.entry_set.latest("number").kind == "admin"
    assert discrepancies(table.campaign) == []


def test_corrected_figures_reach_the_cards_and_the_dice(table, admin_client):
    Form(admin_client, OrderFigures.objects.get(name="general_assault")).save(cost=7)
    Form(admin_client, UnitFigures.objects.get(kind="elite_infantry")).save(dice=6)
    assert "manoeuvre-general_assault" in table.picks("blue")["picks"]
    table.give("blue", "activate", units=["F6"])
    assert "6 dice" in table.get("blue", "panel/attack?by=blue&from=F6&to=F5").text


@pytest.mark.parametrize(
    ("row", "changes", "cause"),
    [
        (lambda: Unit.objects.get(hex="E6"), {"hex": "F5"}, "A hex holds one unit only."),
        (lambda: Unit.objects.get(hex="E6"), {"hex": "C5"}, "cannot be entered"),
        (lambda: Unit.objects.get(hex="E6"), {"hex": "Z40"}, "Z40"),
        (lambda: Unit.objects.get(hex="E6"), {"hex": "E.7"}, "Nothing was saved"),
        (lambda: Unit.objects.get(hex="E6"), {"elements": 4}, "at most 3"),
        (lambda: UnitFigures.objects.get(kind="artillery"), {"dice": 0}, "at least 1"),
        (lambda: General.objects.get(key="aubert"), {"unit": lambda: Unit.objects.get(hex="F5").pk}, "F5"),
    ],
)
def test_an_impossible_edit_comes_back_with_its_cause(table, admin_client, row, changes, cause):
    before, form = table.view(), Form(admin_client, row())
    assert (
        form.save(
            {name: value() if callable(value) else value for name, value in changes.items()}
        ).status_code
        == 200
    )
    assert "errorlist" in form.text
    assert cause in form.text
    assert table.view() == before
