"""What a JIS page tells and offers."""

import re

import pytest

from ..api import Table
from ..campaigns import valley

pytestmark = pytest.mark.django_db


def slot(script, name):
    return re.search(f'id="source-{name}">(.*?)</script>', script.page().text, re.DOTALL)[1]


def test_a_player_is_told_its_takings_and_a_gift_and_nobody_else_is():
    table = Table(valley())
    table.approve(table.fox.give("use", specialisation="trade_kiosk"), dice="4")
    table.approve(table.fox.give("end_turn"))
    assert "Received: 45 florins." in slot(table.fox, "outcome")
    assert slot(table.owl, "outcome") == ""
    table.approve(table.owl.give("give", to="fox", goods={"florin": 7}))
    assert "Given: 7 florins." in slot(table.fox, "outcome")
    table.orga.give("undo")
    assert "florins" not in slot(table.fox, "outcome")


def test_what_stops_every_camp_action_is_said_once():
    table = Table(valley({"table": {"phase": "closed"}}))
    assert slot(table.fox, "camp").count("No session is open.") == 1


def test_partners_can_share_their_losses_from_the_page_after_a_retreat():
    units = {"factions.fox.units": {"B1": {"patrol": 3}}, "factions.owl.units": {"C2": {"patrol": 2}}}
    table = Table(valley({"table.phase": "movement", **units}))
    table.orga.give("pledge", by="owl", target="C1", patrols=2, **{"from": "C2"})
    table.orga.give("move", by="fox", to="C1", patrols=3, **{"from": "B1", "with": ["owl"]})
    table.fox.give("retreat", to="B1")
    table.orga.give("parting_roll", by="dead", dice="11166")
    for script in (table.fox, table.orga):
        assert "Share the losses" in slot(script, "battle")
    assert "Share the losses" not in slot(table.owl, "battle")


def test_a_defender_chooses_between_patrols_and_walls_on_the_battle_card():
    units = {"factions.fox.units": {"D2": {"patrol": 3}}, "factions.owl.units": {"D3": {"patrol": 2}}}
    table = Table(valley({"table.phase": "movement", **units}))
    table.orga.give("move", by="fox", to="D3", patrols=3, **{"from": "D2"})
    assert "give up first" not in slot(table.fox, "battle")
    table.owl.give("stance", lose_first="fortifications")
    for script in (table.owl, table.orga):
        assert 'aria-pressed="true">Fortifications' in slot(script, "battle")


@pytest.mark.parametrize("goods", ["ledger", "props"])
def test_with_tokens_the_orga_is_told_to_hand_the_loot_over(goods):
    units = {"factions.fox.units": {"D2": {"patrol": 3}}, "factions.owl.units": {"D1": {"patrol": 1}}}
    table = Table(valley({"table.phase": "movement", "settings": {"goods": goods}, **units}))
    table.orga.give("move", by="fox", to="D1", patrols=3, **{"from": "D2"})
    table.orga.give("fight", by="fox", dice="6661")
    table.fox.give("pillage", take={"iron": 1})
    assert ("Hand over to" in table.orga.page().text) == (goods == "props")
    assert "Hand over to" not in table.fox.page().text
