"""The ways in: links, typed codes, the demo's open seats and seat cards."""

import pytest
from django.contrib.staticfiles import finders

from akeras.table.campaigns import create_campaign
from akeras.table.files import read_file
from akeras.table.rulesets import RULESETS

from ..api import Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db
BROWSER = {"Accept": "text/html"}


def test_a_link_takes_its_secret_out_of_the_address_and_keeps_it_for_its_own_path(client):
    seat = Table(valley()).fox.seat
    response = client.get(seat.link)
    assert seat.token not in response.url
    assert response.cookies["seat"]["path"] == response.url == seat.home
    assert seat.token not in client.get(seat.home).text


def test_a_wrong_link_says_to_see_the_orga(client):
    response = client.get("/s/0123abcd", headers=BROWSER)
    assert response.status_code == 401 and "Voyez l’ORGA" in response.text


def test_a_forms_address_opened_by_itself_gives_a_page_with_a_way_out(admin_client):
    response = admin_client.get("/backups/restore", headers=BROWSER)
    assert (response.status_code, response["Allow"]) == (405, "POST") and "Accueil" in response.text


def test_a_lost_card_is_replaced_and_stops_working(client):
    table = Table(valley())
    old = table.fox.seat
    assert old.spaced_code in table.orga.page("cards").text
    shown = table.orga.client.post(f"{table.orga.seat.home}cards/{old.public_id}/replace", follow=True).text
    assert client.get(old.link).status_code == 401
    assert client.post("/", {"code": old.code}).status_code == 400
    new = table.campaign.seat_set.get(faction=old.faction, revoked=False)
    assert client.post("/", {"code": f" {new.spaced_code.lower()} "}).url == new.home
    # The player who looks at the laptop sees no other card.
    assert [seat for seat in table.campaign.seat_set.all() if seat.spaced_code in shown] == [new]


def test_cards_that_no_phone_could_open_say_so_before_they_are_printed(monkeypatch):
    monkeypatch.setattr("akeras.table.ui.cards.own_addresses", list)
    assert "errorlist" in Table(valley()).orga.page("cards").text


def test_an_orga_signs_in_and_out_from_the_front_page(client, admin_user):
    assert "/admin/login/?next=/" in client.get("/").text
    form = {"username": admin_user.username, "password": "wrong", "next": "/"}
    assert "ne correspondent pas" in client.post("/admin/login/", form).text
    assert (
        "Nouvelle campagne" in client.post("/admin/login/", form | {"password": "password"}, follow=True).text
    )
    assert "/admin/login/?next=/" in client.post("/admin/logout/", {"next": "/"}, follow=True).text


def test_the_front_page_opens_only_the_demos_seats(client):
    real, demo = (create_campaign(valley(), demo=flag) for flag in (False, True))
    page = client.get("/").text
    for campaign, status in ((demo, 302), (real, 404)):
        for seat in campaign.seat_set.all():
            assert (seat.public_id in page) == campaign.demo
            assert client.get(f"/demo/seat/{seat.public_id}").status_code == status
    assert client.get(f"/demo/{real.slug}").status_code == 404


@pytest.mark.parametrize("game", ["jis", "harad", "empire"])
def test_each_demo_opens_side_by_side(client, game):
    demo = create_campaign(read_file(RULESETS[game].demo), demo=True)
    assert client.get(f"/demo/{demo.slug}").text.count("<iframe") == 4
    assert f"{game}/demo.webp" in client.get("/", HTTP_HOST="tent.test").text
    assert finders.find(f"{game}/demo.webp")


def test_the_first_start_leads_to_the_admin_account(client, django_user_model):
    laptop = {"Host": "localhost:8000"}
    assert client.get("/", headers=laptop).url == "/setup"
    form = {"username": "orga", "password1": "une tente bleue", "password2": "une tente bleue"}
    assert client.post("/setup", form, headers=laptop).status_code == 302
    assert django_user_model.objects.get().is_superuser


def test_what_users_type_stays_text_on_every_face():
    markup = '"><img src=x onerror=alert(1)>{0}{{ seat }}'
    table = Table(valley({"name": markup, "factions.fox.name": markup, "territories.B2.name": markup}))
    table.fox.give("request", text=markup)
    table.orga.give("announce", text=markup)
    routes = {table.orga: ["", "cards", "panel/place?at=A1", "panel/faction?key=fox"], table.fox: [""]}
    for script, pages in (routes | {table.screen: [""]}).items():
        for route in pages:
            page = script.page(route).text
            assert "&lt;img src=x" in page and "<img src=x" not in page
