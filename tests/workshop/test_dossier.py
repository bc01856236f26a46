"""What a player takes home: the dossier, and the replay of their own map."""

import json
import re
from base64 import b64encode

import pytest

from akeras.table.web.limits import DOSSIERS, PAST_MOMENTS
from tests.table.secret_orders import (
    FIRST_SIDE,
    SECOND_SIDE,
    empire,
    empire_secrets,
    harad,
    harad_secrets,
    jis_deeds,
)

from ..api import Script, Table
from ..campaigns import png, valley

pytestmark = pytest.mark.django_db


def moments(script):
    stops = json.loads(re.search('data-stops="(.*?)"', script.page("own-replay").text)[1])
    return [script.page(f"own-replay?moment&at={stop}").json() for stop in stops]


@pytest.mark.parametrize(
    ("document", "secrets", "keeper", "rival", "step"),
    [
        (harad, harad_secrets, "gondor", "serpent", {"order": "next_phase"}),
        (lambda: harad("strict"), harad_secrets, "gondor", "serpent", {"order": "next_phase"}),
        (valley, jis_deeds, "fox", "owl", {"order": "next_phase"}),
        (empire, empire_secrets, FIRST_SIDE, SECOND_SIDE, {"order": "end_turn", "by": FIRST_SIDE}),
    ],
    ids=["harad", "strict fog", "jis", "empire"],
)
def test_a_rival_takes_home_the_same_in_a_world_with_secrets_as_in_one_without(
    document, secrets, keeper, rival, step
):
    def taken(with_secrets):
        table = Table(document())
        list(secrets(table) if with_secrets else ())
        table.orga.give(**step)
        other = getattr(table, rival)
        return getattr(table, keeper).page("dossier").text, other.page("dossier").text, moments(other)

    (own_without, *without), (own_beside, *beside) = taken(False), taken(True)
    assert without == beside and len(without[1]) == 2
    assert "For you alone" in own_beside and "For you alone" not in own_without


def test_the_replay_shows_what_was_known_then_and_not_what_was_learnt_since():
    table = Table(valley({"table.phase": "movement"}))
    table.orga.give("move", by="fox", **{"from": "A1", "to": "A2", "patrols": 2})
    table.orga.give("announce", text="A quiet night")
    table.orga.give("correct", changes={"factions.dead.shown": True}, reason="They rise")
    table.orga.give("announce", text="The dead walk")
    told = moments(table.owl)
    assert len({each["board"] for each in told}) == 3
    assert ["Barrow wights" in str(each) for each in told[:3]] == [False] * 3
    assert "Barrow wights" in str(told[-1]) and "777" in told[0]["caption"]
    assert "777" not in str(moments(table.fox)) + table.fox.page("own-replay?as=owl&at=999").text
    table.orga.give("end_campaign")
    table.orga.give("lift_fog")
    assert "777" not in str(moments(table.fox))


def test_a_dossier_holds_the_factions_affairs_and_needs_nothing_else():
    story = {
        "factions.fox.treasury": {"iron": 41},
        "factions.fox.picture": "raven",
        "factions.fox.reports": {"C1": {"patrols": 2, "fortifications": 0, "turn": 1}},
        "missions.mill": {"text": 'Burn <b>the</b> href="pictures/raven" ' + "mill " * 250 + "tonight"},
        "pictures": {"raven": b64encode(png()).decode()},
    }
    table = Table(valley(story))
    table.orga.give("announce", text="A comet crosses the sky")
    response = Script(table.fox.seat, "fr").page("dossier?faction=owl")
    page = response.text
    assert response["Content-Disposition"] == 'attachment; filename="vallee-fox-seance-1.html"'
    for held in (
        "<b>41</b>",
        "Cases sondées",
        "Burn &lt;b&gt;",
        "tonight",
        "A comet",
        "data:image/webp;base64,U",
    ):
        assert held in page
    addresses = re.findall(r'(?:href="|src="|url\()([^")]*)', page)
    assert all(each.startswith(("#", "data:")) for each in addresses)
    assert all(f'id="{each[1:]}"' in page for each in addresses if each.startswith("#icon-"))
    seat = table.fox.seat
    assert not [
        each for each in (seat.token, seat.code, seat.public_id, "<script", "<button") if each in page
    ]
    assert "<b>777</b>" not in page


def test_the_orga_gets_any_factions_dossier_and_the_screen_none():
    table = Table(valley())
    assert 'href="dossier?faction=owl"' in table.orga.page("dossiers").text
    assert table.orga.page("dossier?faction=owl").text == table.owl.page("dossier").text
    assert table.orga.page("dossier?faction=nobody").status_code == 404
    assert table.screen.page("dossier?faction=owl").status_code == 403


@pytest.mark.parametrize(("route", "limit"), [("dossier", DOSSIERS), ("own-replay", PAST_MOMENTS)])
def test_a_seat_that_asks_too_often_waits_and_the_others_do_not(route, limit, monkeypatch):
    monkeypatch.setattr(limit, "burst", 1)
    monkeypatch.setattr(limit, "per_second", 0)
    table = Table(valley())
    assert [each.page(route).status_code for each in (table.fox, table.fox, table.owl)] == [200, 429, 200]


def test_a_unit_of_tactique_is_one_unit_of_several_elements():
    table = Table(empire())
    for page in (getattr(table, FIRST_SIDE).page("dossier").text, table.orga.page("paper-state").text):
        assert re.search(r"light infantry \(\d elements\)", page, re.I)
        assert not re.search(r"\d light infantry", page, re.I)
