"""What a JIS page tells and offers."""

import re

import pytest

from akeras.table.campaigns import discrepancies
from akeras.table.ui.recent_history import events_for

from ..api import Table
from ..campaigns import valley
from ..forms import Form

pytestmark = pytest.mark.django_db


def test_a_player_is_told_its_takings_and_a_gift_and_nobody_else_is():
    table = Table(valley())
    table.approve(table.fox.give("use", specialisation="trade_kiosk"), dice="4")
    table.approve(table.fox.give("end_turn"))
    assert "Received: 45 florins." in table.fox.slot("outcome")
    assert table.owl.slot("outcome") == ""
    table.approve(table.owl.give("give", to="fox", goods={"florin": 7}))
    assert "Given: 7 florins." in table.fox.slot("outcome")
    table.orga.give("undo")
    assert "florins" not in table.fox.slot("outcome")


def test_what_stops_every_camp_action_is_said_once():
    table = Table(valley({"table.order": ["owl"], "table.active": "owl"}))
    assert table.fox.slot("camp").count("is not seated in this session.") == 1


def test_partners_can_share_their_losses_from_the_page_after_a_retreat():
    units = {"factions.fox.units": {"B1": {"patrol": 3}}, "factions.owl.units": {"C2": {"patrol": 2}}}
    table = Table(valley({"table.phase": "movement", **units}))
    table.orga.give("pledge", by="owl", target="C1", patrols=2, **{"from": "C2"})
    table.orga.give("move", by="fox", to="C1", patrols=3, **{"from": "B1", "with": ["owl"]})
    table.fox.give("retreat", to="B1")
    table.orga.give("parting_roll", by="dead", dice="11166")
    for script in (table.fox, table.orga):
        assert "Share the losses" in script.slot("battle")
    assert "Share the losses" not in table.owl.slot("battle")


def test_a_defender_chooses_between_patrols_and_walls_on_the_battle_card():
    units = {"factions.fox.units": {"D2": {"patrol": 3}}, "factions.owl.units": {"D3": {"patrol": 2}}}
    table = Table(valley({"table.phase": "movement", **units}))
    table.orga.give("move", by="fox", to="D3", patrols=3, **{"from": "D2"})
    assert "give up first" not in table.fox.slot("battle")
    table.owl.give("stance", lose_first="fortifications")
    for script in (table.owl, table.orga):
        assert 'aria-pressed="true">Fortifications' in script.slot("battle")


@pytest.mark.parametrize("goods", ["ledger", "props"])
def test_with_tokens_the_orga_is_told_to_hand_the_loot_over(goods):
    units = {"factions.fox.units": {"D2": {"patrol": 3}}, "factions.owl.units": {"D1": {"patrol": 1}}}
    table = Table(valley({"table.phase": "movement", "settings": {"goods": goods}, **units}))
    table.orga.give("move", by="fox", to="D1", patrols=3, **{"from": "D2"})
    table.orga.give("fight", by="fox", dice="6661")
    table.fox.give("pillage", take={"iron": 1})
    assert ("Hand over to" in table.orga.page().text) == (goods == "props")
    assert "Hand over to" not in table.fox.page().text


def fortress(**more):
    given = {"factions.fox.units": {"B1": {"patrol": 3}}, "factions.dead.camp": {"at": "C1", "level": 4}}
    return Table(valley({"table.phase": "movement", **given, **more}))


def test_a_probe_tells_others_nothing_and_shows_its_prober_walls_as_walls():
    table = fortress()
    table.approve(table.fox.give("probe", to="C1", **{"from": "B1"}))
    for rival in (table.owl, table.screen):
        heard = " ".join(map(str, events_for(table.campaign, rival.seat.viewer)))
        assert "sends out a scout" in heard and "C1" not in heard and "come back" not in heard
    assert "does not come back" in table.fox.slot("outcome")
    rumours = re.findall(r"C1: Barrow wights, (.*?) as reported", table.fox.slot("overlay"))
    assert rumours == ["4 fortifications", "2 patrols"]


def test_a_hidden_defender_left_behind_is_unknown_and_not_empty():
    table = fortress()
    table.orga.give("move", by="fox", to="C1", patrols=3, **{"from": "B1"})
    table.fox.give("retreat", to="B1")
    table.orga.give("let_go", by="dead")
    assert re.findall(r"Patrols</span><b>(.*?)</b>", table.fox.slot("battle")) == ["3", "?"]


@pytest.mark.parametrize("leader", ["fox", None])
def test_a_joint_attack_is_planned_with_its_approach(leader):
    table = fortress(
        **{"factions.fox.units": {"A2": {"patrol": 3}}, "factions.owl.units": {"C2": {"patrol": 2}}}
    )
    table.approve(table.owl.give("pledge", target="C1", patrols=2, leader=leader, **{"from": "C2"}))
    assert ("joins your attack on C1" in table.fox.slot("proposals")) == bool(leader)
    plan = [
        table.fox.give("move", to="B2", patrols=3, **{"from": "A2"}),
        table.fox.give("move", to="C1", patrols=3, **{"from": "B2", "with": ["owl"]}),
    ]
    assert [table.approve(order).status_code for order in plan] == [200, 200]
    assert table.orga.get("view")["battles"]["C1"]["partners"] == ["owl"]


def test_an_alliance_made_in_the_admin_closes_the_battle(admin_client):
    table = Table(valley({"table.phase": "movement", "factions.fox.units": {"D2": {"patrol": 3}}}))
    table.orga.give("move", by="fox", to="D3", patrols=3, **{"from": "D2"})
    fox, owl = (table.campaign.faction_set.get(key=key) for key in ("fox", "owl"))
    assert Form(admin_client, fox).save(allies=[owl.pk]).status_code == 302
    assert "battles" not in table.orga.get("view")
    assert discrepancies(table.campaign) == []


def test_reinforcing_a_force_asks_only_for_what_applies():
    form = fortress().orga.page("panel/reinforce?key=dead").text
    assert re.findall(r' name="(\w+)"', form) == ["at", "patrols", "fortifications"]
