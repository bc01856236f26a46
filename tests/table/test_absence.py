"""The card that tells what a player missed, and the log by turn."""

from datetime import timedelta

import pytest
from django.db.models import F
from lxml import html

from akeras.table.queue.rewind import plan_rewind, rewind
from akeras.table.writer import lock_campaign

from ..api import Table
from ..campaigns import correct, valley
from ..harad.pages.samples import COAST
from .battles import in_battle, in_combat
from .secret_orders import FIRST_SIDE, SECOND_SIDE, empire, empire_secrets, harad, harad_secrets, jis_deeds
from .test_guide import page, words

pytestmark = pytest.mark.django_db
HOUR = timedelta(hours=1)
CARD = "panel/absence?away=1800000"


def look_away(table):
    """All that has happened so far was seen."""
    table.campaign.entry_set.update(created=F("created") - HOUR)
    table.campaign.declaration_set.update(decided=F("decided") - HOUR)


def card(script):
    return html.fromstring(f"<div>{script.page(CARD).text}</div>")


def items(script):
    return [words(item) for item in card(script).xpath("//ol[contains(@class, 'happenings')]/li")]


def marks(script):
    return {mark.get("data-mark"): mark.get("class") for mark in card(script).xpath("//*[@data-mark]")}


def test_the_card_has_the_most_important_first_and_marks_the_map():
    table = Table(COAST | {"factions": {**COAST["factions"], "east": {}}})
    table.orga.give("announce", text="Stale news")
    look_away(table)
    table.orga.post(f"orders/{table.south.give('request', text='A dragon')}/reject", {"reason": "No dragons"})
    table.orga.give("announce", text="The plague is here")
    table.approve(table.east.give("declare_war", against="south"))
    correct(table.campaign, {"territories.oasis.owner": "north", "factions.south.treasury.food": 5})
    correct(table.campaign, {"factions.north.units.keep.heavy_infantry": 5})
    war, word, refusal, *_ = told = items(table.south)
    assert war.startswith("War is declared") and "No dragons" in refusal
    assert word == "Hear ye! The plague is here"
    assert "Stale" not in " ".join(told)
    assert words(card(table.south).find_class("balance")[0]) == "All told: −1 territory −4 food"
    assert marks(table.south) == {"oasis": "own", "keep": "other"}
    assert "Elsewhere War is declared" in words(card(table.north))


def test_with_only_a_rivals_step_there_are_marks_and_no_card():
    table = Table(valley({"table.phase": "movement"}))
    table.approve(table.fox.give("move", **{"from": "A1", "to": "A2", "patrols": 1}))
    assert not card(table.owl).xpath("//*[@id='absence']")
    assert marks(table.owl) == {"A1": "other", "A2": "other"}
    assert "All told: −1 PI 1 order of yours was approved" in words(card(table.fox))


def test_what_was_undone_is_no_fact():
    table = Table(valley())
    table.approve(table.owl.give("give", to="fox", goods={"florin": 7}))
    look_away(table)
    table.approve(table.owl.give("give", to="fox", goods={"florin": 500}))
    table.orga.give("undo")
    assert words(card(table.fox)) == ""
    table.orga.give("undo")
    [undone] = items(table.fox)
    assert undone.startswith("Undone by the ORGA") and "500" not in undone
    assert "7 florins" in words(card(table.fox).xpath("//s")[-1])
    assert "All told: −7 florins" in words(card(table.fox))


def test_orders_that_a_take_back_plays_again_are_no_news():
    table = Table(valley())
    table.approve(table.fox.give("tax"))
    taxes = table.campaign.entry_set.latest("number")
    table.approve(table.owl.give("give", to="fox", goods={"florin": 7}))
    look_away(table)
    table.campaign.refresh_from_db()
    plan = plan_rewind(table.campaign, taxes.number)
    with lock_campaign(table.campaign.pk) as writer:
        rewind(writer, plan, "Ada")
    assert "7 florins" not in words(card(table.fox))
    assert "All told: +1 PI −15 florins" in words(card(table.fox))


def test_a_battle_is_told_once_with_its_losses_summed():
    table = in_battle()
    assert items(table.owl)[0].startswith("Battle is joined")
    table.orga.give("fight", by="fox", dice=[6, 1, 1, 2, 2])
    table.orga.give("fight", by="fox", dice=[6, 6, 1])
    assert items(table.owl) == ["Defeat fox is victorious at B1. owl loses 2 patrols. 1"]


def test_an_army_learns_that_it_is_attacked():
    table = in_combat()
    [attack] = items(table.red)
    assert "(F6) attacks" in attack
    assert "(F6) attacks" in words(page(table.red, "").find_class("log own")[0])


def test_an_army_learns_what_it_lost():
    table = Table(empire())
    correct(table.campaign, {"factions.red.units.D3.heavy_infantry": 1})
    assert "All told: −2 elements" in words(card(table.red))
    assert marks(table.red) == {"D3": "own"}


@pytest.mark.parametrize(
    ("document", "secrets", "keeper", "rival"),
    [
        (harad, harad_secrets, "gondor", "serpent"),
        (lambda: harad("strict"), harad_secrets, "gondor", "serpent"),
        (valley, jis_deeds, "fox", "owl"),
        (empire, empire_secrets, FIRST_SIDE, SECOND_SIDE),
    ],
    ids=["harad", "strict fog", "jis", "empire"],
)
def test_a_rival_gets_the_same_cards_in_a_world_with_secrets_as_in_one_without(
    document, secrets, keeper, rival
):
    def cards(table, who):
        turn = document()["table"]["turn"]
        routes = (CARD, f"panel/log?turn={turn}", "panel/welcome", "panel/legend")
        answers = [getattr(table, who).page(route) for route in routes]
        assert {answer.status_code for answer in answers} == {200}
        return [answer.text for answer in answers]

    plain, secret = Table(document()), Table(document())
    without = cards(plain, rival)
    for _ in secrets(secret):
        assert cards(secret, rival) == without
    for table in (plain, secret):
        table.orga.give("announce", text="Hear ye")
    assert cards(secret, rival) == cards(plain, rival) != without
    absence, log, *_ = cards(secret, keeper)
    assert "For you alone" in absence and "A private word reaches" in log


@pytest.mark.parametrize("route", ["absence", "absence?away=-1", f"absence?away={'9' * 30}", "log?turn=x"])
def test_a_bad_query_is_not_found(route):
    assert Table(valley()).fox.page(f"panel/{route}").status_code == 404


def test_the_log_is_grouped_by_turn_with_mine_first():
    table = Table(valley({"table.order": ["fox", "owl"]}))
    table.approve(table.fox.give("tax"))
    table.approve(table.fox.give("end_turn"))
    table.approve(table.owl.give("tax"))
    correct(table.campaign, {"table.turn": 2})
    table.orga.give("announce", text="Psst", to="fox")
    later, first = page(table.fox, "").find_class("log-turn")
    assert words(later).startswith("Session 2 About you")
    own, others = words(first).split("Elsewhere")
    assert (
        own.startswith("Session 1 About you") and "fox levies taxes" in own and "owl levies taxes" in others
    )
    assert words(page(table.fox, "panel/log?turn=1").find_class("log-turn")[0]) == words(first)
    assert page(table.fox, "panel/log?turn=2").xpath("//@hx-get") == ["panel/log?turn=1"]
