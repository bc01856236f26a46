"""Changing the house rules while a campaign is being played."""

import json

import pytest

from akeras.engine.viewers import Viewer
from akeras.table.campaigns import discrepancies
from akeras.table.models import Campaign, HouseRule, Status
from akeras.table.queue.rewind import plan_rewind, rewind
from akeras.table.ui.recent_history import events_for
from akeras.table.writer import lock_campaign
from tests.campaigns import seat_of

from .entry_page import EntryPage
from .tables import declare, jis, play, stored

PUBLIC, FOX, OWL = Viewer("screen"), Viewer("player", "fox"), Viewer("player", "owl")


def told(campaign, viewer):
    return [event.text["en"] for event in events_for(campaign, viewer).filter(undone=False).order_by("id")]


def correct(campaign, **changes):
    paths = {name.replace("__", "."): value for name, value in changes.items()}
    return play(campaign, "orga", "correct", changes=paths, reason="House rule")


def take_back(campaign, number):
    plan = plan_rewind(campaign, number)
    with lock_campaign(campaign.pk) as writer:
        rewind(writer, plan, "ORGA")
    assert discrepancies(campaign) == []
    return plan


def test_players_are_told_of_an_edit_of_its_undo_and_of_a_correction(bench):
    desk = bench(campaign := jis())
    assert EntryPage(desk, "orders", key="sail").type(cost__influence="3").save()
    assert told(campaign, PUBLIC) == ["The rules change: Take a boat (Cost: 2 PI → 3 PI)."]
    assert desk.send("undo", entry=2).status_code == 200
    assert told(campaign, FOX) == ["The rules change: Take a boat (Cost: 3 PI → 2 PI)."]
    correct(campaign, house_rules__goods__mana={})
    assert told(campaign, OWL)[-1] == "The rules change: Mana is added."


def test_players_are_not_told_of_what_is_prepared_before_play(db):
    campaign = jis(table={"turn": 0, "phase": "closed"})
    correct(campaign, house_rules__goods__mana={})
    assert told(campaign, FOX) == []
    play(campaign, "fox", "stance", lose_first="ask")
    correct(campaign, house_rules__goods__ichor={})
    assert told(campaign, OWL)[-1] == "The rules change: Ichor is added."


def test_nobody_is_told_of_a_secret_entry_but_those_who_know_it(db):
    campaign = jis(house_rules={"goods": {"mana": {}}})
    correct(campaign, house_rules__goods__ichor={"hidden": True}, factions__fox__treasury__ichor=1)
    correct(campaign, house_rules__goods__mana__hidden=True)
    assert told(campaign, OWL) == told(campaign, PUBLIC) == []
    correct(campaign, house_rules__orders__sail__cost={"influence": 3, "ichor": 1})
    assert told(campaign, OWL) == ["The rules change: Take a boat (Cost: 2 PI → 3 PI)."]
    assert "1 ichor" in told(campaign, FOX)[-1]
    assert "mana" not in json.dumps(told(campaign, FOX)).lower()


def test_the_orga_is_warned_of_waiting_orders_and_their_player_is_told(bench):
    desk = bench(campaign := jis())
    order = declare(campaign, "fox", "tax")
    form = EntryPage(desk, "orders", key="tax").type(cost__influence="2")
    assert not form.save(may_lapse=0) and not stored(campaign).house_rules
    assert "This affects 1 waiting order." in form.answer["message"] and "2 PI" in form.answer["message"]
    assert form.save(may_lapse=1)
    assert "It now costs 2 PI." in told(campaign, FOX)[-1] and "now costs" not in told(campaign, OWL)[-1]
    order.refresh_from_db()
    assert order.status == Status.PENDING


def test_no_page_fails_on_a_waiting_order_whose_key_is_gone(bench, client, orga):
    desk = bench(campaign := jis(house_rules={"specialisations": {"mill": {"produce": {"wood": 1}}}}))
    correct(campaign, factions__fox__camp__specialisations=["mill"])
    declare(campaign, "fox", "use", specialisation="mill", take="wood")
    correct(campaign, factions__fox__camp__specialisations=["farm"], house_rules__specialisations__mill=None)
    assert "no longer in the rules" in told(campaign, FOX)[-1]
    for who in ("fox", "orga"):
        client.cookies["seat"] = (seat := seat_of(campaign, who)).token
        page = client.get(seat.home).text
        assert "mill" in page and "cannot be drawn" not in page
    for page in ("history", "chronicle", "ledger", "charts", "paper-state", "replay"):
        orga(campaign, page)
    assert desk.page("check")


def test_the_history_keeps_its_words_and_tells_a_house_rule_field_by_field(bench, orga):
    desk = bench(campaign := jis())
    play(campaign, "fox", "use", specialisation="farm", take="ration")
    assert EntryPage(desk, "specialisations", key="farm").type(name__en="Ranch", produce__ration="9").save()
    history = orga(campaign, "history").text
    assert "Farm: " in history and "Specialisations · Ranch (Name: Farm → Ranch" in history
    assert "9 rations" in history


def test_a_take_back_keeps_the_later_edit_of_another_field(bench):
    desk = bench(campaign := jis())
    assert EntryPage(desk, "terrains", key="river").type(extra_cost="3").save()
    assert EntryPage(desk, "terrains", key="river").type(camp_site=True).save()
    take_back(campaign, 2)
    assert stored(campaign).house_rules.document == {"terrains": {"river": {"camp_site": True}}}
    news = told(campaign, FOX)
    assert (
        len(news) == 2 and any("3 → 1" in line for line in news) and any("no → yes" in line for line in news)
    )


def test_a_take_back_plays_each_order_at_the_price_that_then_stands(bench):
    desk = bench(campaign := jis())
    first = play(campaign, "fox", "tax")
    assert EntryPage(desk, "orders", key="tax").type(cost__influence="3").save()
    play(campaign, "fox", "tax")
    assert stored(campaign).factions["fox"].influence == 9 - 1 - 4  # a second levy costs 1 more
    assert not take_back(campaign, first).dropped
    assert stored(campaign).factions["fox"].influence == 9 - 3
    assert not take_back(campaign, campaign.entry_set.filter(kind="workshop").latest("number").number).dropped
    assert stored(campaign).factions["fox"].influence == 9 - 1


def test_a_take_back_of_a_new_entry_drops_what_was_built_on_it(bench):
    desk = bench(campaign := jis())
    assert EntryPage(desk, "goods").type(name__en="mana").save()
    assert EntryPage(desk, "goods", key="mana").type(plural__en="manas").save()
    correct(campaign, factions__fox__treasury__mana=2)
    assert len(take_back(campaign, 2).dropped) == 2 and not stored(campaign).house_rules


@pytest.mark.parametrize(
    ("route", "fields"), [("rehearse", {}), ("clone", {"name": "Next", "as_prepared": "on"})]
)
def test_a_copy_keeps_the_rules_changed_in_play(bench, route, fields):
    desk = bench(campaign := jis())
    play(campaign, "fox", "tax")
    correct(campaign, house_rules__goods__mana={})
    desk.post(route, **fields)
    assert stored(Campaign.objects.latest("pk")).house_rules.document == {"goods": {"mana": {}}}
    assert Campaign.objects.count() == 2


def test_the_admin_shows_a_house_rule_in_words_and_cannot_change_it(bench):
    desk = bench(jis(house_rules={"orders": {"sail": {"cost": {"influence": 3}}}}))
    address = f"/admin/table/houserule/{HouseRule.objects.get().pk}/change/"
    assert "2 PI → 3 PI" in desk.client.get("/admin/table/houserule/").text
    assert "catalogue?section=orders" in desk.client.get(address).text
    assert desk.client.post(address, {"fields": "{}"}).status_code == 403
