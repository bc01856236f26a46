"""What the pages offer and say where a ruling applies."""

import html
import re

from akeras.table.models import Event

from ...campaigns import correct, exported, order
from .samples import lit, offered


def given(campaign, by, kind, **arguments):
    """By the ORGA, so that it applies at once."""
    return order(campaign, order=kind, by=by, **{name.strip("_"): each for name, each in arguments.items()})


def deeds(response):
    return [body.get("then") or body["order"] for body in offered(response) if not body.get("scorch")]


def test_landed_troops_are_offered_their_deeds_and_hold_the_army_that_they_find(sit, campaign):
    correct(
        campaign,
        {
            "factions.north.units.gulf": {"galley": 1, "heavy_infantry": 2},
            "factions.south.units.souk.light_infantry": 1,
        },
    )
    given(campaign, "south", "march", from_="souk", path=["oasis"])
    assert (
        'data-then="panel/troop?by=north&amp;from=souk"'
        in sit("north")("panel/troop?by=north&from=gulf&to=souk").text
    )
    given(campaign, "north", "disembark", from_="gulf", to="souk", units={"heavy_infantry": 2})

    ashore = sit("north")("panel/troop?by=north&from=souk")
    assert deeds(ashore) == ["annex", "waylay"]
    assert set(lit(ashore)) == {"gulf"}
    held = sit("south")("panel/troop?by=south&from=souk")
    assert "they stay, to fight or decline" in held.text
    assert "oasis" not in lit(held)
    assert "oasis" in lit(sit("orga")("panel/troop?by=south&from=souk"))
    assert "their march is cancelled" in sit("south")().text
    assert "their march is cancelled" not in sit("north")().text
    assert "The enemy attacks at souk" in sit("south")().text
    assert "The enemy attacks" not in sit("north")().text


def test_each_bank_is_offered_its_own_attack(sit, campaign):
    correct(
        campaign,
        {
            "territories.bay.kind": "river",
            "borders": [*exported(campaign)["borders"], ["bay", "field"]],
            "factions.south.units.bay.galley": 1,
        },
    )
    for bank in ("keep", "field"):
        attack, *_ = (
            body
            for body in offered(sit("orga")(f"panel/troop?by=north&from={bank}"))
            if body["order"] == "attack_at_sea"
        )
        assert sit("orga")("orders", json=attack).status_code < 300
    assert "The enemy attacks at bay" in sit("south")().text
    order(campaign, order="next_phase")
    assert exported(campaign)["battles"]["bay"]["power"] == {"attacker": 21, "defender": 3}


def test_a_wasted_raid_is_warned_of(sit, campaign):
    def panel():
        return sit("north")("panel/troop?by=north&from=field&to=oasis").text

    assert "brings nothing" not in panel()
    given(campaign, "north", "march", from_="field", path=["oasis"], units={"light_cavalry": 1}, then="annex")
    assert "annexed land yields nothing" in panel()
    correct(campaign, {"territories.oasis.exploited": False})
    assert "oasis is not exploited: pillaging or burning it brings nothing." in panel()


def test_a_city_is_offered_draught_horses(sit):
    assert {"order": "harness", "by": "north", "at": "keep", "good": "wine"} in offered(
        sit("north")("panel/place?at=keep")
    )


def test_each_private_line_names_its_nation(campaign):
    correct(
        campaign,
        {
            "territories.heath.terrain": "desert",
            "settings.lost_on": 5,
            "factions.north.treasury.food": 0,
            "factions.south.units.keep.spy_network": 1,
        },
    )
    given(campaign, "north", "march", from_="field", path=["heath"], units={"light_cavalry": 1})
    given(campaign, "north", "march", from_="field", path=["bank"])
    given(campaign, "north", "march", from_="keep", path=["bank"])
    given(campaign, "south", "spy", at="keep", action="counter_order", against="north")
    given(campaign, "north", "convert", good="horse")
    order(campaign, order="next_phase", dice=[6])
    for _ in range(3):
        order(campaign, order="next_phase")
    names = {key: faction["name"] for key, faction in exported(campaign)["factions"].items()}
    told = [each for each in Event.objects.filter(campaign=campaign, public=False) if each.readers.strip()]
    assert len(told) == 9
    for event in told:
        for text in event.text.values():
            assert names[event.readers.strip()] in text
            assert not re.search(r"\b(your?|votre|vos|vous)\b", text, re.IGNORECASE)


def test_the_rules_in_force_tell_the_rulings(sit, campaign):
    rules = sit("north")("rules").text
    for words in (
        "no longer enemies",
        "sets its own toll",
        "can waylay",
        "one bank or several",
        "are spared",
    ):
        assert words in rules
    assert "scouts see" not in rules
    correct(campaign, {"settings": {"fog": "strict", "marches": "at_once"}})
    rules = sit("north")("rules").text
    assert "scouts see" in rules
    assert "landed or arrived" in rules


def test_a_waylaid_caravan_is_the_orgas_secret_and_holds_the_turn(sit, campaign):
    caravan = {"from": "south", "to": "east", "route": "caravan", "give": {"iron": 2}}
    town = {"kind": "city", "owner": "east"}
    correct(campaign, {"factions.east.name": "East", "territories.wood": town})
    given(campaign, "north", "march", from_="field", path=["heath"])
    for _ in range(4):
        order(campaign, order="next_phase")
    correct(campaign, {"caravans.c": caravan, "factions.north.units.heath.heavy_cavalry": 1})
    given(campaign, "north", "waylay", at="heath")
    for _ in range(3):
        order(campaign, order="next_phase")

    assert "Settle the waylaid caravans first." in sit("orga")("panel/closing").text
    form = "panel/holdup?caravan=c&at=heath&by=north"
    assert html.escape(form) in sit("orga")().text
    assert "data-live" in sit("orga")(form).text
    assert sit("south")(form).status_code == 404
    assert "Waylay" not in sit("south")("panel/place?at=heath").text
    let_pass = next(body for body in offered(sit("orga")()) if body.get("let_pass"))
    sit("orga")("orders", json=let_pass)
    assert sit("orga")(form).status_code == 404
    assert "Apply and begin the next turn" in sit("orga")("panel/closing").text
    assert exported(campaign)["caravans"]["c"]["give"] == {"iron": 2}


def alerts(response):
    return " ".join(re.findall(r'id="done-[^>]*data-notice="([^"]*)"', response.text))


def offer_of_north(campaign):
    correct(campaign, {"factions.east.name": "East", "territories.wood": {"kind": "city", "owner": "east"}})
    given(campaign, "north", "offer", to="south", route="caravan", give={"iron": 2})


def test_an_open_offer_lapses_with_a_warning_and_only_its_parties_are_told(sit, campaign):
    assert "will lapse" not in sit("orga")("panel/marches").text
    offer_of_north(campaign)
    assert "1 open offer will lapse." in sit("orga")("panel/marches").text
    order(campaign, order="next_phase")
    told = [key for key in ("north", "south", "east") if "lapses: 2 iron" in sit(key)().text]
    assert told == ["north", "south"]


def test_a_phone_is_alerted_to_what_others_do_to_its_trade(sit, campaign):
    offer_of_north(campaign)
    given(campaign, "south", "refuse", from_="north")
    assert "calls off the exchange" in alerts(sit("north")())
    assert not alerts(sit("south")())
    given(campaign, "south", "waive_toll", to="north")
    assert "toll" in alerts(sit("north")())
    correct(
        campaign, {"caravans.c": {"from": "north", "to": "south", "route": "caravan", "give": {"iron": 2}}}
    )
    order(campaign, order="rob_caravan")
    assert "is robbed of 2 iron" in alerts(sit("south")())
    assert not alerts(sit("east")())
