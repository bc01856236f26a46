"""No catalogue that is accepted breaks a page."""

import json
import re
from pathlib import Path

import pytest
from django.conf import settings

from akeras.table.campaigns import create_campaign
from strategy.harad.rules.world import HaradWorld
from strategy.harad.ui.panels import PANELS

from ...campaigns import order, seat_of
from .samples import COAST

RULEBOOK = HaradWorld.editions["1"].catalogue
ODD_KEYS = {"iron": "values", "wine": "keys", "food": "1", "horse": "name", "light_cavalry": "count"}
NAME = "<q>{n} {0} %s {{ 1 }}"
WORKSHOP = ("", "map", "factions", "check", "catalogue?section=units", "place?at=keep")
PAPER = ("rules", "paper-state", "paper-factions", "history", "chronicle", "charts")


def under_odd_keys(owner_of_items):
    keys = ODD_KEYS | {owner_of_items: "items"}
    rules = RULEBOOK.document()
    for section in ("goods", "units", "terrains"):
        for entry in rules[section].values():
            entry |= {"name": NAME, "plural": NAME, "text": NAME} | (
                {"label": NAME} if "label" in entry else {}
            )
    text = json.dumps(COAST | {"house_rules": rules})
    document = json.loads(
        re.sub(rf'(?<!"icon": )(?<!"on_board": )"({"|".join(keys)})"', lambda old: f'"{keys[old[1]]}"', text)
    )
    for section in ("goods", "units"):
        document["house_rules"][section] |= {
            key: {"removed": True} for key in keys.keys() & RULEBOOK.section(section)
        }
    return document


def bare():
    """No luxury, ship or spy, and nothing eats, costs or has any power."""
    units = {
        key: {"upkeep": {"food": 0}, "cost": {}, "power": 0} if unit.role == "combat" else {"removed": True}
        for key, unit in RULEBOOK.units.items()
    }
    goods = {key: {"removed": True} for key, good in RULEBOOK.goods.items() if "luxury" in good.tags}
    text = re.sub(r'"(wine|spices|galley)": 1', "", json.dumps(COAST))
    return json.loads(text) | {"house_rules": {"units": units, "goods": goods}}


@pytest.mark.parametrize(
    "document",
    [under_odd_keys("light_infantry"), under_odd_keys("crown"), bare()],
    ids=["unit", "good", "bare"],
)
def test_every_page_opens_through_a_turn(admin_client, client, document):
    campaign = create_campaign(document)

    def read(response):
        assert response.status_code == 200
        assert b"<q>{n}" not in response.content

    def visit(who, *addresses):
        client.cookies["seat"] = (seat := seat_of(campaign, who)).token
        for address in addresses:
            read(client.get(seat.home + address))

    asked = "?by=north&from=field&at=keep"
    unasked = {"ground", "statement", "partner", "offer", "robbery", "holdup", "battle", "result", "closing"}
    visit("orga", *(f"panel/{name}{asked}" for name in PANELS.keys() - unasked))
    visit(
        "north",
        "",
        "rules",
        "panel/troop?by=north&from=field&to=oasis",
        "panel/offer?to=south&route=caravan&escort.at=field",
    )
    order(campaign, order="march", by="north", path=["oasis"], then="annex", **{"from": "field"})
    order(campaign, order="next_phase")
    order(campaign, order="next_phase")
    order(campaign, order="muster", at="oasis", attacker=5, defender=5, npcs=2)
    visit(
        "orga",
        "",
        "panel/battle?at=oasis",
        "panel/result?at=oasis&winner=north",
        "sheet/battles",
        "tabletop/oasis",
    )
    order(campaign, order="auto_resolve", at="oasis")
    order(campaign, order="next_phase")
    visit("orga", "panel/closing")
    order(campaign, order="next_phase")
    visit("north", "panel/statement")
    visit("orga", *PAPER)
    for address in WORKSHOP:
        read(admin_client.get(f"/workshop/{campaign.slug}/{address}"))


def test_no_template_loops_over_what_a_key_could_replace():
    """With `.items`, Django looks for the key "items" first. The filters `pairs` and `entries` do not."""
    loop = re.compile(r"\{% for [^%]* in (?!sheet\.)[\w.]+\.(items|keys|values) ")
    templates = Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.*")
    assert [file.name for file in templates if loop.search(file.read_text())] == []
