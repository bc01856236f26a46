"""How a campaign begins: its readings, the number of its next turn, and its painted map."""

import pytest

from akeras.workshop.copies import examples_of

from .tables import declare, empire, harad, jis, play, stored
from .test_campaigns import latest
from .uploads import picture, upload

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("example", ["", examples_of("jis")[0]["name"]])
def test_a_new_jis_campaign_takes_the_readings_closest_to_the_book(bench, admin_client, example):
    admin_client.post("/workshop/", {"name": "New", "start": f"jis:{example}"})
    bench(latest()).edit("add_factions", names="Ghouls", npc=True)
    world = bench(latest()).edit("add_factions", names="Heron")
    assert (world.settings.bonus_die, world.settings.secured_is_safe) == ("best", True)
    assert {world.factions[key].stance for key in world.participants()} == {"ask"}
    assert world.factions["ghouls"].stance == "patrols"


def test_harad_does_too_and_a_file_keeps_its_meaning(bench, admin_client):
    admin_client.post("/workshop/", {"name": "New", "start": "harad"})
    assert stored(latest()).settings.pikes == "all"
    admin_client.post("/workshop/", {"upload": "", "file": upload("{akeras: 1, rules: jis, grid: '...'}")})
    world = bench(latest()).edit("add_factions", names="Heron")
    assert (world.settings.bonus_die, world.settings.secured_is_safe) == ("highest", False)
    assert world.factions["heron"].stance == "patrols"


def test_the_next_session_gets_its_number_between_two_sessions(bench):
    assert "Session 1 is under way" in bench(jis()).refusal("turn", turn=12)
    editor = bench(campaign := jis(table={"phase": "closed"}))
    editor.refusal("turn", turn=0)
    editor.edit("turn", turn=12)
    assert 'value="12"' in editor.page()
    play(campaign, "orga", "open_session")
    assert stored(campaign).turn == 12


def test_harads_turn_gets_its_number_with_its_accounts_and_loses_no_order(bench):
    editor = bench(campaign := harad())
    world = editor.edit("turn", turn=9)
    assert (world.turn, world.factions["sun"].ledger.turn) == (9, 9)
    declare(campaign, "sun", "march", path=["b"], units={"light_infantry": 1}, **{"from": "a"})
    assert "Empty the queue" in editor.refusal("turn", turn=3)
    play(campaign, "orga", "next_phase")
    assert "Turn 9 is under way" in editor.refusal("turn", turn=3)


def test_a_painted_map_lies_under_the_jis_grid_for_every_seat(bench, client):
    editor = bench(campaign := jis())
    editor.post("backdrop", picture=picture())
    address = f"pictures/{stored(campaign).backdrop.picture}"
    for seat in campaign.seat_set.all():
        assert address in client.get(seat.link, follow=True).text
        assert client.get(seat.home + address).status_code == 200
    assert editor.edit("remove_backdrop").backdrop is None
    assert bench(empire()).post("backdrop", picture=picture()).status_code == 404


def test_an_alliance_made_in_the_workshop_closes_a_battle(bench):
    campaign = jis(battles={"D2": {"attacker": "fox", "defender": "owl"}})
    assert bench(campaign).edit("amend", now={"factions": {"fox": {"allies": ["owl"]}}}).battles == {}


def test_a_scene_ends_with_harads_turn_and_with_a_battle():
    staged = {"scenes": {"omen": {"title": "Omen"}}, "stage": {"scene": "omen", "curtain": True}}
    campaign = harad(table={"phase": "instances"}, **staged)
    play(campaign, "orga", "next_phase")
    assert stored(campaign).stage.scene == "omen"
    play(campaign, "orga", "next_phase")
    assert "stage" not in stored(campaign).document()
    play(campaign := empire(**staged), "red", "concede")
    assert "stage" not in stored(campaign).document()
