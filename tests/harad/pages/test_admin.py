"""Harad's rows in the admin."""

import pytest

from akeras.engine.documents import value_at
from akeras.table.campaigns import discrepancies
from strategy.models.harad import Border, Fleet, NationTreasury, Troop

from ...campaigns import exported
from ...forms import Form


@pytest.fixture
def client(admin_client, campaign):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return admin_client


def test_the_map_the_forces_and_the_treasuries_are_edited_and_journalled(client, campaign):
    places = {territory.key: territory for territory in campaign.territory_set.all()}
    south = campaign.faction_set.get(key="south")
    more_yields = {"yield_set-TOTAL_FORMS": 2, "yield_set-1-good": "gold", "yield_set-1-count": 1}
    edits = [
        (
            places["bank"],
            {"owner": south.pk, "exploited": "on", **more_yields},
            "territories.bank.yields",
            {"gold": 1, "iron": 2},
        ),
        (Border.objects.get(kind="river"), {"kind": "bridge"}, "borders.4", ["field", "bank", "bridge"]),
        (
            Troop.objects.filter(faction=south, territory__key="oasis").first(),
            {"unit": "scout", "count": 2},
            "factions.south.units.oasis.scout",
            2,
        ),
        (
            Fleet.afloat.get(faction=south, unit="galley"),
            {"territory": places["bay"].pk},
            "factions.south.units.bay",
            {"galley": 1},
        ),
        (
            NationTreasury.objects.filter(faction=south).first(),
            {"good": "wine", "count": 5},
            "factions.south.treasury.wine",
            5,
        ),
    ]
    for number, (row, changes, path, value) in enumerate(edits, 2):
        form = Form(client, row)
        assert form.save(changes).status_code == 302, form.text
        stored = exported(campaign)
        assert value in stored["borders"] if isinstance(row, Border) else value_at(stored, path) == value
        assert (campaign.entry_set.count(), discrepancies(campaign)) == (number, [])


def test_an_edit_that_the_rules_forbid_comes_back_with_its_cause(client, campaign):
    before, heath = exported(campaign), campaign.territory_set.get(key="heath")
    border = Border.objects.get(kind="river")
    for row, changes, cause in [
        (Fleet.afloat.filter(unit="galley").first(), {"territory": heath.pk}, "Ships stay on water."),
        (border, {"neighbour": border.territory_id}, "A territory cannot border itself."),
    ]:
        form = Form(client, row)
        assert form.save(changes).status_code == 200
        assert cause in form.text
    assert exported(campaign) == before
