"""A Harad battle goes to the Tactique board, and its result comes back."""

from fractions import Fraction

import pytest

from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.models import Campaign
from battles.empire.rules.casualties import Casualties, strength_in
from strategy.harad.rules.war import tabletop

from ..empire.pages.table import Table
from .tabletop import boards, war


def on_the_board(document):
    harad = Table(create_campaign(document))
    harad.post("orga", {}, "tabletop/field")
    return harad, Table(Campaign.objects.get(rules="empire"))


def correct(table, changes):
    table.give("orga", "correct", changes=changes, reason="A slip")


def destroy(board, place):
    """Red's first unit strikes from wherever it stands."""
    correct(board, {"table.phase": "command", "factions.blue": {"generals": None, "command_points": 0}})
    origin = next(iter(board.view()["factions"]["red"]["units"]))
    board.give("orga", "activate", by="red", units=[origin])
    board.give("orga", "attack", by="red", from_=origin, to=place, dice=[1, 1, 1], force=True)


def losses_proposed(harad, board):
    board.give("orga", "concede", by="blue")
    harad.post("orga", {}, "tabletop/field/result")
    return harad.view()["battles"]["field"]["proposal"].get("losses", {})


@pytest.mark.parametrize("terrain", ["normal", "forest", "desert", "mountain"])
def test_the_units_engaged_are_drawn_up_and_scouts_are_not(terrain):
    document = war(
        {"heavy_infantry": 2, "light_cavalry": 1, "scout": 1}, {"light_infantry": 4}, terrain=terrain
    )
    document["battles"]["field"]["opening"] = "frontal"
    board = boards(document)[1]
    assert strength_in(board.document()) == {
        ("red", "heavy_infantry"): 2,
        ("red", "light_cavalry"): 1,
        ("blue", "light_infantry"): 4,
    }
    assert (board.table.phase, board.table.first) == ("deployment", "red")
    assert [len(side.generals) for side in board.factions.values()] == [3, 3]
    assert all(len(set(side.generals.values())) == 3 for side in board.factions.values())


def test_large_armies_are_scaled_alike_and_what_is_left_over_starts_weakened():
    world, board = boards(war({"light_infantry": 100, "heavy_cavalry": 1}, {"heavy_infantry": 20}))
    assert tabletop.scale_of(world, tabletop.troops(world, "field")) == 8
    assert [len(board.factions[key].units) for key in ("red", "blue")] == [14, 3]
    strength = strength_in(board.document())
    assert (strength["red", "light_infantry"], strength["red", "heavy_cavalry"]) == (Fraction(38, 3), 0.5)


def test_a_garrison_fights_and_a_side_in_an_ambush_neither_deploys_nor_begins():
    board = boards(war({"heavy_infantry": 2}, {}, kind="city", opening="ambush"))[1]
    assert strength_in(board.document()) == {("red", "heavy_infantry"): 2, ("blue", "garrison"): 3}
    assert (board.awaited(), board.table.first) == (["blue"], "blue")


def test_a_modifier_of_power_becomes_command_points_and_the_page_says_so(db):
    document = war({"heavy_infantry": 2}, {"light_infantry": 4})
    document["modifiers"] = {
        "banner": {"source": "artefact", "of": "red", "effect": "power", "size": 2},
        "fever": {"source": "potion", "of": "blue", "effect": "power", "size": -5},
    }
    board = boards(document)[1]
    assert [board.factions[key].command_points for key in ("red", "blue")] == [5, 0]
    page = Table(create_campaign(document)).get("orga", "tabletop/field").text
    assert "(+2) make it start with 5 command points" in page


def test_allies_share_the_losses_and_a_draw_leaves_the_defender_the_ground():
    document = war({"heavy_infantry": 4}, {"light_infantry": 2}, allies={"grey": "attacker"})
    document["factions"]["grey"]["units"] = {"field": {"heavy_infantry": 2}}
    world, board = boards(document)
    toll, red, blue = Casualties(strength_in(board.document())), board.factions["red"], board.factions["blue"]
    red.units = dict(list(red.units.items())[3:])
    blue.add_units(next(iter(blue.units)), "light_infantry", -2)
    toll.note(toll.began, strength_in(board.document()), fought=True)
    verdict = tabletop.result_of(world, "field", board, toll, tabletop.troops(world, "field"))
    assert (verdict.winner, verdict.losses) == (
        "blue",
        {"red": {"heavy_infantry": 2}, "grey": {"heavy_infantry": 1}},
    )


def test_the_outcome_fills_the_result_form_and_settles_nothing(db):
    harad = Table(create_campaign(war({"heavy_infantry": 3}, {"light_infantry": 4})))
    page = harad.home("orga") + "tabletop/field"
    assert "Set the board up" in harad.client.get(page).text
    assert harad.client.post(harad.home("red") + "tabletop/field").status_code == 403
    assert len({harad.post("orga", {}, "tabletop/field").url for _ in range(2)}) == 1
    board = Table(Campaign.objects.get(rules="empire"))
    assert f'href="{page}"' in board.get("orga").text
    assert page not in board.get("red").text

    assert harad.post("orga", {}, "tabletop/field/result").json()["code"] == "still_playing"
    destroy(board, "G2")
    board.give("orga", "concede", by="blue")
    assert f'data-key="n" href="{page}"' in board.get("orga").text
    ending = board.get("red").text
    assert "The ORGA takes the result" in ending and page not in ending
    assert f'href="{harad.home("red")}">Back to the campaign' in ending
    assert harad.home("blue") not in ending and harad.home("red") not in board.get("screen").text
    assert "Fill in the result form" in harad.get("orga", "tabletop/field").text
    assert harad.client.post(f"{page}/result").status_code == 302
    view = harad.view()
    assert view["battles"]["field"]["proposal"] == {
        "winner": "red",
        "losses": {"blue": {"light_infantry": 1}},
    }
    assert view["factions"]["blue"]["units"] == {"field": {"light_infantry": 4}}
    assert discrepancies(harad.campaign) == []

    harad.give("orga", "settle_battle", at="field", **view["battles"]["field"]["proposal"])
    assert harad.get("orga", "tabletop/field").url == harad.home("orga")
    assert harad.get("orga", "tabletop/nowhere").status_code == 404


def test_a_battle_at_sea_stays_off_the_board(db):
    harad = Table(create_campaign(war({"galley": 1}, {"galley": 1}, kind="sea")))
    assert harad.post("orga", {}, "tabletop/field").json()["code"] == "not_on_land"
    assert Campaign.objects.count() == 1


def test_no_edit_of_the_board_is_a_loss(db):
    harad, board = on_the_board(war({"heavy_infantry": 3}, {"light_infantry": 40}))
    first, *others = board.view()["factions"]["blue"]["units"]
    correct(board, {f"factions.blue.units.{first}": None})
    smaller = {f"factions.blue.units.{place}.light_infantry": 1 for place in others}
    correct(board, {"figures.units.light_infantry.elements": 2, **smaller})
    assert losses_proposed(harad, board) == {}
    assert "An army was edited on the board" in harad.get("orga", "tabletop/field").text


@pytest.mark.parametrize(("now", "lost"), [(40, 2), (1, 1)])
def test_losses_follow_the_fight_whatever_joins_or_leaves_afterwards(db, now, lost):
    harad, board = on_the_board(war({"heavy_infantry": 3}, {"light_infantry": 4}))
    destroy(board, "G2")
    correct(board, {"factions.blue.units.F2": None})
    correct(board, {"factions.blue.units.A1": {"light_infantry": 3}})
    correct(board, {"factions.blue.units.F3": None})
    board.give("orga", "undo")
    correct(board, {"figures.units.light_infantry.elements": 6})
    correct(harad, {"factions.blue.units.field.light_infantry": now})
    assert losses_proposed(harad, board) == {"blue": {"light_infantry": lost}}


def test_a_board_of_the_first_release_stands_for_the_troops_of_its_day(db):
    harad, board = on_the_board(war({"heavy_infantry": 3}, {"light_infantry": 4}))
    harad.campaign.boards.update(troops={})
    destroy(board, "G2")
    correct(harad, {"factions.blue.units.field.light_infantry": 40})
    assert "The armies have changed" in harad.get("orga", "tabletop/field").text
    assert losses_proposed(harad, board) == {"blue": {"light_infantry": 1}}


def test_a_board_is_set_up_again_with_its_seats_and_its_figures(db):
    harad, board = on_the_board(war({"heavy_infantry": 3}, {"light_infantry": 4}))
    correct(harad, {"factions.blue.units.field.light_infantry": 5})
    harad.post("orga", {}, "tabletop/field")
    assert len(board.view()["factions"]["blue"]["units"]) == 5, "an untouched board follows by itself"

    home = board.home("blue")
    destroy(board, "G2")
    correct(board, {"figures.units.light_infantry.elements": 4})
    correct(board, {"house_rules.units.heavy_infantry": {"elements": 5}})
    correct(harad, {"factions.blue.units.field.light_infantry": 2})
    assert "The armies have changed" in harad.get("orga", "tabletop/field").text
    harad.client.post(harad.home("orga") + "tabletop/field", {"again": ""})
    assert list(board.view()["factions"]["blue"]["units"].values()) == [{"light_infantry": 4}] * 2
    assert list(board.view()["factions"]["red"]["units"].values()) == [{"heavy_infantry": 5}] * 3
    assert "Set the board up again" not in harad.get("orga", "tabletop/field").text
    assert (board.home("blue"), losses_proposed(harad, board)) == (home, {})
    assert discrepancies(board.campaign) == []


def test_a_garrison_is_named_through_the_game_and_its_fall_costs_no_unit(db):
    harad, board = on_the_board(war({"heavy_infantry": 3}, {"light_infantry": 4}, kind="city"))
    assert "<b>Garrison</b> 3" in harad.get("orga", "tabletop/field").text
    fallen, *others = board.view()["factions"]["blue"]["status"]
    destroy(board, fallen)
    assert f"Garrison ({fallen})" in board.slot("blue", "log")
    board.give("orga", "end_turn", by="red")
    assert board.view()["factions"]["blue"]["status"] == {place: ["garrison"] for place in others}
    assert losses_proposed(harad, board) == {}
