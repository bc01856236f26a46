"""The computer at the table, and the page that starts a game against it."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.test import Client
from django.utils import timezone

from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.models import Campaign
from battles.empire import practice_games
from battles.empire.ui.orga_switches import EVERY_ORDER
from tests.harad.tabletop import war

from .table import Table

pytestmark = pytest.mark.django_db
FORM = {"scenario": "valmorin", "side": "blue", "level": "easy"}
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


def test_each_visitor_has_a_game_of_their_own_and_only_beside_the_demo(client):
    assert client.post("/demo/practice/", FORM).status_code == 404
    Table.of_the_demo()
    other = Client()
    theirs = other.post("/demo/practice/", FORM).url
    homes = [client.post("/demo/practice/", FORM).url for _ in range(2)]
    assert [client.get(home).status_code for home in homes] == [401, 200]
    assert (other.get(theirs).status_code, client.get(theirs).status_code) == (200, 401)
    assert "Valmorin" not in client.get("/").text


def test_any_seat_practises_without_the_admin_and_finds_its_way_back(admin_client):
    event = Table(create_campaign(war({"heavy_infantry": 1}, {"light_infantry": 1})))
    for who in ("orga", "screen", "red"):
        assert 'href="practice"' in event.get(who).text
    client, usual = event.client, event.home("red")
    assert client.post(f"{usual}practice", FORM | {"level": "godlike"}).status_code == 400
    first = client.post(f"{usual}practice", FORM).url
    assert client.get(f"{first}view").json()["factions"]["red"]["computer_level"] == "easy"
    # The test client keeps one seat's cookie at a time.
    page = event.get("red", "practice")
    assert "Return to your game" in page.text
    client.get(page.context["own"].link)
    again = client.post(f"{first}practice", FORM).url
    assert f'href="{usual}"' in client.get(again).text
    assert Campaign.objects.filter(practice=True).count() == 1
    assert "Valmorin" not in admin_client.get("/").text


def test_at_the_limit_only_an_idle_or_finished_game_gives_way(monkeypatch):
    monkeypatch.setattr(practice_games, "MAX_GAMES_PER_SEAT", 1)
    monkeypatch.setattr(practice_games, "MAX_GAMES", 2)
    event = Table.of_the_demo().campaign

    def start(who):
        learner = Table(event)
        return learner.client.post(learner.home(who) + "practice", FORM)

    assert start("red").status_code == 302
    assert start("red").json()["code"] == "practice_full"
    assert [start(who).status_code for who in ("blue", "orga")] == [302, 409]
    idle, finished = Campaign.objects.filter(practice=True).order_by("pk")
    idle.entry_set.update(created=timezone.now() - timedelta(hours=1))
    Table(finished).give("blue", "concede")
    assert [start(who).status_code for who in ("orga", "screen", "red")] == [302, 302, 409]
    assert not Campaign.objects.filter(pk__in=[idle.pk, finished.pk]).exists()


def test_the_page_says_each_of_the_computers_orders_and_keeps_the_score():
    table = Table.of_the_demo(ALONE | {"factions.red.losses": 1, "factions.red.breaks_at": 4})
    table.give("blue", "end_turn")
    played = table.campaign.entry_set.filter(by="red")
    told = unescape(table.slot("blue", "commentary"))
    assert told.count("<li>") == len(played) > 1
    assert all(entry.summary["en"] in told for entry in played)
    assert re.search(r"Destroy to win\s+<b>1/4", table.slot("blue", "score"))
