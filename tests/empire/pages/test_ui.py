"""What the pages offer is what the rules allow, and says why when they do not."""

import re

import pytest

from akeras.engine.viewers import TABLET, Viewer
from akeras.table.campaigns import create_campaign
from akeras.table.queue.rights import Rights
from akeras.table.ui.slots import render_page
from akeras.table.ui.viewer_context import Snapshot, ViewerContext
from battles.empire.game import EMPIRE
from battles.empire.ui.cards import Hand
from battles.empire.ui.orga_switches import EVERY_ORDER
from battles.empire.ui.tap_targets import tap_targets_of

from ..games import game_of
from ..player import legal_choices
from .table import Table

pytestmark = pytest.mark.django_db
VIEWERS = [
    Viewer("orga"),
    Viewer("screen"),
    Viewer(TABLET),
    Viewer("player", "blue"),
    Viewer("player", "red"),
]


def one_of_each_moment():
    moments = {}
    for world in (played.after for seed in range(4) for played in game_of(seed)):
        table = world.table
        moments.setdefault((table.phase, table.combat and table.combat.stage, bool(table.opening)), world)
    return list(moments.values())


def offered(picks):
    for pick in picks["picks"].values():
        for spot in [*pick["spots"], {"hexes": [None], "options": pick.get("options", [])}]:
            for option in (each for each in spot["options"] if "order" in each):
                for place in spot["hexes"]:
                    body = option["order"] | ({option["into"]: place} if "into" in option else {})
                    yield EMPIRE.kind(body.pop("order")).make(body.pop("by"), body)


def test_every_face_draws_at_every_moment_and_lights_exactly_what_is_legal():
    moments = one_of_each_moment()
    assert len(moments) >= 8
    for world in moments:
        snapshot = Snapshot(create_campaign(world.document()))
        for viewer in VIEWERS:
            slots = render_page(ViewerContext(snapshot, Rights(viewer))).slots
            assert slots["pieces"].count('role="listitem"') == len(world.field.units)
        for by in world.awaited()[:1]:
            hand = Hand(ViewerContext(snapshot, Rights(Viewer("player", by))), by)
            by_tap = ("deploy", "move", "retreat", "ride", "manoeuvre", "intervene")
            legal = [
                order
                for order in legal_choices(world, by)
                if order.kind in by_tap or getattr(order, "tactic", 0) == ["fall_back"]
            ]
            assert sorted(map(repr, offered(tap_targets_of(hand)))) == sorted(map(repr, legal))
            cards = [card for suit in hand.suits for card in suit.cards]
            assert len(cards) == 22
            assert all(bool(card.plays) != bool(card.obstacle) for card in cards)


def test_a_plan_shows_to_its_side_alone_and_the_next_pick_starts_from_it():
    table = Table.of_the_demo()
    before = table.get("red").context["rendering"].version
    table.give("blue", "ride", general="chief", to="G7")
    assert re.search('aria-label="G7, [^"]*General-in-chief', table.slot("blue", "pieces"))
    table.give("blue", "activate", units=["G6"])
    table.give("blue", "move", from_="G6", to="G5")
    assert {spot["hexes"][0] for spot in table.picks("blue")["picks"]["G5"]["spots"]} == {"F5", "F4", "G4"}
    assert "blue-heavy_infantry-G5-planned" in table.get("orga").text
    assert table.get("red").context["rendering"].version == before


def test_the_waiting_side_can_plan_its_next_turn():
    table = Table.of_the_demo()
    assert table.picks("red")["activation"]["companions"]["F5"]
    assert table.give("red", "activate", units=["F5"])["status"] == "pending"
    assert "F5" in table.picks("red")["picks"]


def test_an_attack_shows_its_dice_and_odds_with_the_orders_chosen():
    table = Table.of_the_demo()
    table.give("orga", "activate", by="blue", units=["F6"])
    page = table.get("blue", "panel/attack?by=blue&from=F6&to=F5&tactic=grenadiers").text
    # Five dice, two faces in six, or a second flag with no room behind.
    assert "5 dice" in page
    assert "Destroyed</dt><dd>64%</dd>" in page
    assert "switch-charge" in page
    assert "switch-carabiniers" not in page
    assert "out of range" in table.get("blue", "panel/attack?by=blue&from=F6&to=F2").text


@pytest.mark.parametrize(
    ("who", "address"),
    [
        ("red", "attack?by=blue&from=F6&to=F5"),
        ("screen", "attack?by=blue&from=F6&to=F5"),
        ("blue", "attack?by=blue&from=F6&to=Z99"),
        ("blue", "attack?by=blue&from=F6&to=F5&tactic=magic"),
        ("blue", "attack?by=blue"),
        ("red", "defend?by=red&tactic=hold"),
        ("blue", "hex?at=%00"),
        ("blue", "move_by_hand?at=F6"),
        ("orga", "move_by_hand?at=A1"),
    ],
)
def test_a_panel_that_makes_no_sense_is_not_found(who, address):
    table = Table.of_the_demo()
    table.give("blue", "activate", units=["F6"])
    assert table.get(who, f"panel/{address}").status_code == 404


def test_a_board_with_no_army_or_with_one_still_opens():
    for factions in ({}, {"blue": {}}):
        table = Table(
            create_campaign({"akeras": 1, "rules": "empire", "grid": "..\n.=", "factions": factions})
        )
        for who in ("orga", "screen", *factions):
            assert "A battle needs two sides." in table.get(who).text
        assert f"/workshop/{table.campaign.slug}/factions" in table.slot("orga", "dock")


def test_a_shared_tablet_plays_both_sides_and_reads_neither_one_s_secrets():
    table = Table.of_the_demo()
    table.give("orga", "announce", to="blue", text="The bridge is mined")
    petition = table.give("blue", "request", text="Send me the Guard")
    for side in ("blue", "red"):
        assert table.give(TABLET, "end_turn", by=side)["status"] == "pending"
    assert "mined" in table.get("blue").text
    seen = "".join(table.get(TABLET, route).text for route in ("", "view", "orders"))
    assert "mined" not in seen
    assert "Send me" not in seen
    assert table.post(TABLET, {}, f"orders/{petition['id']}/withdraw").status_code == 404
    assert table.post(TABLET, {"order": "request", "by": "red", "text": "Hello"}).status_code == 403
    assert table.post(TABLET, {"order": "undo"}).status_code == 403
    assert table.post(TABLET, {"order": "end_turn", "by": "blue", "dice": [1]}).status_code == 403
    assert table.post(TABLET, {"order": "end_turn"}).json()["code"] == "needs_a_faction"


def test_only_the_orga_of_a_game_with_an_open_board_makes_a_tablet_s_seat():
    table = Table(create_campaign(game_of(0)[0].before.document()))
    assert table.post("blue", {}, "tablet").status_code == 403
    assert [table.post("orga", {}, "tablet").status_code for _ in range(2)] == [200, 200]
    assert table.campaign.seat_set.filter(role=TABLET).count() == 1
    foggy = Table(create_campaign({"akeras": 1, "rules": "jis", "grid": ".."}))
    assert foggy.post("orga", {}, "tablet").status_code == 404


def test_with_no_referee_an_order_that_the_battle_overtook_is_shown_and_can_be_withdrawn():
    table = Table.of_the_demo({"settings.standing_approval": EVERY_ORDER})
    planned = table.give("red", "activate", units=["F5"])
    table.give("orga", "correct", changes={"factions.red.units.F5": None}, reason="Destroyed")
    table.give("blue", "end_turn")
    assert table.give("red", "activate", units=["F4"])["status"] == "pending"
    dock = table.slot("red", "dock")
    assert "has no unit at F5" in dock
    assert f"orders/{planned['id']}/withdraw" in dock
    table.post("red", {}, f"orders/{planned['id']}/withdraw")
    assert table.view()["factions"]["red"]["status"] == {"F4": ["activated"]}


def test_the_dock_takes_back_the_latest_order_and_a_closed_turn_stops_calling():
    table = Table.of_the_demo()
    table.give("blue", "activate", units=["G6"])
    assert "Your turn!" in table.slot("blue", "turn")
    closing = table.give("blue", "end_turn")
    assert f"orders/{closing['id']}/withdraw" in table.slot("blue", "dock")
    assert "Your turn!" not in table.slot("blue", "turn")


def test_an_attack_warns_of_the_units_that_it_leaves_unmoved():
    table = Table.of_the_demo()
    table.give("blue", "activate", units=["F6", "G7"])
    assert "Not moved yet: G7." in table.get("blue", "panel/attack?by=blue&from=F6&to=F5").text
    table.give("blue", "move", from_="G7", to="H7")
    assert "Not moved yet" not in table.get("blue", "panel/attack?by=blue&from=F6&to=F5").text


def test_no_key_of_the_console_answers_for_a_side_whose_own_answer_waits():
    table = Table.of_the_demo({"settings.approve_battle_orders": True})
    table.give("orga", "activate", by="blue", units=["F6"])
    table.give("orga", "attack", by="blue", from_="F6", to="F5")
    assert 'data-key="b"' in table.slot("orga", "dock")
    answer = table.give("red", "defend", tactic="sacrifice")
    assert "data-key" not in table.slot("orga", "dock")
    table.post("orga", {"dice": [1, 2, 2, 2]}, f"orders/{answer['id']}/approve")
    assert re.search(r"As it stands:\s+1 element lost", table.slot("red", "rolls"))


def test_a_general_is_warned_off_a_riposte_that_will_not_happen():
    red = {"units": {"F5": {"heavy_infantry": 3}}, "generals": {"chief": "F5"}}
    table = Table.of_the_demo({f"factions.red.{name}": value for name, value in red.items()})
    table.give("orga", "activate", by="blue", units=["F6"])
    table.give("orga", "attack", by="blue", from_="F6", to="F5")
    assert "will not riposte" in table.picks("red")["picks"]["general-lead"]["hint"]
    assert "boost-lead" not in table.get("red", "panel/defend?by=red").text
    assert "boost-lead" in table.get("red", "panel/defend?by=red&tactic=hold").text


@pytest.mark.parametrize(
    ("changes", "order", "ending"),
    [
        ({}, "concede", "gives up the field"),
        ({"factions.red.losses": 9, "factions.red.breaks_at": 9}, "end_turn", "breaks"),
        ({"table": {"turn": 30, "first": "red", "active": "blue"}}, "end_turn", "Night falls"),
    ],
)
def test_the_end_of_a_battle_says_how_it_came(changes, order, ending):
    table = Table.of_the_demo(changes)
    table.give("orga", order, by="blue")
    assert all(ending in table.slot(who, "dock") for who in ("blue", "red", "orga"))


def test_a_general_assault_is_not_given_up_unawares_and_a_chosen_order_says_what_it_does():
    table = Table.of_the_demo({"factions.blue.command_points": 13})
    table.give("blue", "manoeuvre", name="general_assault")
    table.give("blue", "activate", units=["F6"])
    panel = "panel/attack?by=blue&from=F6&to=F5&tactic=grenadiers"
    assert "gives up the general assault" in table.get("blue", panel).text
    assert "gives up the general assault" in table.slot("blue", "dock")
    table.give("blue", "activate", units=["J6"])
    assert "gives up" not in table.get("blue", panel).text + table.slot("blue", "dock")
    assert '<small id="effect">Infantry attacks with 1 die more.' in table.get("blue", panel).text


@pytest.mark.parametrize(("dice", "in_vain"), [([1, 1, 4, 5], False), ([1, 1, 1, 5], True)])
def test_an_example_says_its_price_and_when_it_is_in_vain_and_skips_an_ignored_flag(dice, in_vain):
    table = Table.of_the_demo()
    table.give("orga", "activate", by="blue", units=["F6"])
    table.give("orga", "attack", by="blue", from_="F6", to="F5")
    table.give("orga", "defend", by="red", dice=dice)
    pick = table.picks("red")["picks"]["general-example"]
    assert pick["hint"].endswith("The general leaves the field.")
    assert ("not enough" in pick["hint"]) == in_vain
    assert {each["detail"] for each in pick["spots"][0]["options"]} == {"cancels: Infantry", "cancels: Order"}


def test_the_attacker_is_told_of_a_target_that_fell_back_and_of_a_free_pursuit():
    changes = {"factions.red.units.J5": {"light_infantry": 1}, "factions.red.units.K5": {"light_infantry": 3}}
    table = Table.of_the_demo(changes | {"factions.red.generals": {}})
    table.give("orga", "activate", by="blue", units=["J6", "K6"])
    table.give("orga", "attack", by="blue", from_="K6", to="K5")
    assert "fell back" not in table.slot("blue", "dock")
    table.give("orga", "defend", by="red", tactic="fall_back", to="K4")
    assert "The target fell back" in table.slot("blue", "dock")
    table.give("orga", "attack", by="blue", from_="J6", to="J5", dice=[1, 1, 1])
    dock = table.slot("blue", "dock")
    assert "Free pursuit: tap J6" in dock and "fell back" not in dock


def test_holding_the_position_warns_only_a_unit_that_is_already_supported():
    table = Table.of_the_demo({"factions.red.command_points": 3})
    table.give("orga", "activate", by="blue", units=["F6"])
    table.give("orga", "attack", by="blue", from_="F6", to="F5")
    panel = "panel/defend?by=red&tactic=hold"
    assert "already supported" in table.get("red", panel).text
    friends = table.view()["factions"]["red"]["units"].keys() - {"F5"}
    alone = {f"factions.red.units.{place}": None for place in friends}
    table.give("orga", "correct", changes=alone | {"grid": ("." * 12 + "\n") * 9}, reason="Alone")
    assert "already supported" not in table.get("red", panel).text
