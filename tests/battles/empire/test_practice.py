"""The computer at the table, and the page that starts a game against it."""

import pytest

from akeras.table.campaigns import discrepancies
from akeras.table.models import Campaign
from battles.faces.refereeing import EVERY_ORDER

from .table import Table

pytestmark = pytest.mark.django_db
ALONE = {"factions.red.computer": True, "settings.standing_approval": EVERY_ORDER}


def test_the_computer_plays_its_turn_and_stops_after_each_combat_to_show_the_dice():
    table = Table.of_the_demo(ALONE | {"factions.blue.generals": None, "factions.blue.command_points": 0})
    table.give("blue", "end_turn")
    pauses = 0
    while (state := table.view()["table"])["active"] == "red" and state["phase"] != "over":
        if not state.get("combat"):
            assert state["rolls"]
            assert "Let the computer play" in table.get("blue").text
            table.give("blue", "wake_computer")
            pauses += 1
        elif state["combat"]["stage"] == "retreat":
            table.give("blue", "retreat", to=table.picks("blue")["picks"]["retreat"]["spots"][0]["hexes"][0])
        else:
            table.give("blue", "defend")
    assert pauses
    assert discrepancies(table.campaign) == []


def test_the_computer_does_not_play_again_what_the_orga_undoes():
    table = Table.of_the_demo(ALONE)
    table.give("blue", "end_turn")
    count = table.campaign.entry_set.count()
    table.give("orga", "undo")
    assert table.campaign.entry_set.count() == count + 1
    table.give("blue", "wake_computer")
    assert table.campaign.entry_set.count() >= count + 3


def test_an_admin_starts_a_game_on_either_side(admin_client, client):
    form = {"scenario": "saint-ferreol", "side": "red"}
    assert "login" in client.post("/practice", form).url
    assert admin_client.post("/practice", form | {"side": "green"}).status_code == 400
    assert not Campaign.objects.exists()
    home = admin_client.post("/practice", form).url
    view = admin_client.get(f"{home}view").json()
    assert home == Campaign.objects.get(demo=False).seat_set.get(faction__key="red").home
    assert view["factions"]["blue"]["computer"]
    assert view["table"]["activations"] or view["table"]["active"] == "red", "the computer plays first"


def test_visitors_share_one_game_and_only_beside_the_demo(client):
    form = {"scenario": "valmorin", "side": "blue"}
    assert client.post("/demo/practice/", form).status_code == 404
    demo = Table.of_the_demo().campaign
    homes = [client.post("/demo/practice/", form).url for _ in range(2)]
    assert [client.get(home).status_code for home in homes] == [401, 200]
    assert Campaign.objects.exclude(pk=demo.pk).get().demo
