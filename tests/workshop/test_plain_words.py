"""Refusals and journal lines use people's words, and the admin refuses what the workshop does."""

from typing import get_args

import pytest
from django.urls import reverse

from akeras.engine.field_labels import LABELS
from akeras.engine.refusals import Refused
from akeras.engine.schema import Record, unwrap
from akeras.engine.viewers import ORGA
from akeras.table.rulesets import RULESETS
from tests.campaigns import seat_of

from ..forms import Form, admin_page
from .tables import empire, harad, jis, play, stored

pytestmark = pytest.mark.django_db


@pytest.fixture
def admin(admin_client):
    admin_client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    return admin_client


def told(campaign):
    return campaign.event_set.latest("pk").text


def test_one_square_changed_is_told_as_one_square(admin):
    campaign = jis()
    Form(admin, campaign.territory_set.get(key="B1")).save(terrain="river")
    assert told(campaign)["en"] == "Edit in the admin: B1 Wild → River"
    assert told(campaign)["fr"].endswith("B1 Territoire sauvage → Rivière")
    assert "B1 Wild → River" in admin.get(admin_page(campaign.entry_set.latest("number"))).text
    campaign = empire()
    play(campaign, ORGA, "correct", changes={"grid": "....\n....\n....\n....\n"}, reason="Coupe")
    assert told(campaign)["en"] == "Changed: B2 Woodland → Open ground."


def test_a_correction_names_what_it_changes_and_what_it_cannot():
    campaign = jis(missions={"k0123456789ab": {"text": "Tenir le gué", "reward": {"florin": 2}}})
    play(campaign, ORGA, "correct", changes={"missions.k0123456789ab.reward.florin": 3}, reason="!")
    assert told(campaign)["en"] == "Changed: Missions · Tenir le gué · Reward · Florins 2 → 3."
    with pytest.raises(Refused, match=r"Order of play · no\. 3: There is no faction “wolf”"):
        play(campaign, ORGA, "correct", changes={"table.order": ["fox", "owl", "wolf"]}, reason="!")


def test_the_admin_refuses_an_owned_sea_and_takes_a_cleared_one(admin):
    campaign = harad()
    form = Form(admin, campaign.territory_set.get(key="isle"))
    assert form.save(kind="sea", owner=campaign.faction_set.get(key="sun").pk).status_code == 200
    assert "Île · Owner: Water has no owner" in form.text
    assert form.save(owner="").status_code == 200 and "Île · Yields: Water has no owner" in form.text
    assert form.save(**{"yield_set-0-DELETE": "on"}).status_code == 302
    assert stored(campaign).territories["isle"].is_water


def test_a_correction_makes_no_owned_sea_and_may_follow_one_from_a_file():
    with pytest.raises(Refused, match="Brûlé · Owner: Water has no owner"):
        play(
            harad(),
            ORGA,
            "correct",
            changes={"territories.b.kind": "sea", "factions.sun.units.b": None},
            reason="!",
        )
    sea = {"kind": "sea", "owner": "sun", "yields": {"food": 1}}
    campaign = harad(territories={"bay": sea}, borders=[], factions={"sun": {"name": "Soleil"}})
    play(campaign, ORGA, "correct", changes={"territories.bay.name": "Baie"}, reason="!")
    assert stored(campaign).territories["bay"].name == "Baie"


def test_the_admin_keeps_a_faction_that_is_in_a_battle_and_a_scene_that_is_shown(admin):
    battle = {"b": {"attacker": "moon", "defender": "sun"}}
    campaign = harad(battles=battle, scenes={"omen": {"title": "Présage"}}, stage={"scene": "omen"})
    for row, cause in (
        (campaign.faction_set.get(key="moon"), "Not while a battle is open at Brûlé."),
        (campaign.scene_set.get(), "“Scene being shown” still needs it. Change that first."),
    ):
        assert cause in admin.post(admin_page(row, "delete"), {"post": "yes"}, follow=True).text
    assert campaign.entry_set.count() == 1 and seat_of(campaign, "moon")


def test_a_seat_revoked_in_the_admin_gets_a_new_card_there(admin, client):
    seat = seat_of(campaign := jis(), "fox")
    Form(admin, seat).save(revoked="on")
    assert "Give it a new card" in admin.get(admin_page(seat)).text
    page = admin.get(Form(admin, seat).save(_new_card="yes").url).text
    new = seat_of(campaign, "fox")
    assert new.spaced_code in page
    assert (client.get(seat.link).status_code, client.get(new.link).status_code) == (401, 302)
    admin.post(
        reverse("admin:table_seat_changelist"), {"action": "give_new_cards", "_selected_action": [new.pk]}
    )
    assert seat_of(campaign, "fox").token != new.token


def test_a_seat_revoked_in_the_admin_gets_a_new_card_among_the_others(admin, orga):
    seat = seat_of(campaign := jis(), "fox")
    assert "Give it a new card" not in orga(campaign, "cards").text
    Form(admin, seat).save(revoked="on")
    assert "Give it a new card" in orga(campaign, "cards").text
    for status in (302, 404):
        orga(campaign, f"cards/{seat.public_id}/replace", {}, status)
    assert seat_of(campaign, "fox").token != seat.token


def test_a_page_is_refused_in_words_and_a_script_is_also_given_the_path(client):
    seat, body = seat_of(jis(), ORGA), {"order": "set_mission", "text": "Gué", "reward": {"florin": -1}}
    client.cookies["seat"] = seat.token
    for language, start in (("en", "Reward · Florins: This must be"), ("fr", "Récompense · Florins\xa0: ")):
        headers = {"Accept-Language": language}
        answer = client.post(f"{seat.home}orders", body, "application/json", headers=headers).json()
        assert answer["message"].startswith(start) and answer["field"] == "reward.florin"


def field_names(annotation):
    bare, _ = unwrap(annotation)
    fields = bare.annotations() if isinstance(bare, type) and issubclass(bare, Record) else {}
    return set(fields).union(*map(field_names, [*fields.values(), *get_args(bare)]))


@pytest.mark.parametrize("rules", RULESETS)
def test_every_field_of_a_campaign_file_has_a_label(rules):
    world = RULESETS[rules].world
    assert field_names(world) - {*world.labels, *world.field_labels, *LABELS} == set()
