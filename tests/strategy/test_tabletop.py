"""A Harad battle goes to the Tactique board, and its result comes back."""

import pytest

from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.models import Campaign
from battles.empire.world import EmpireWorld
from strategy.rules.harad.war import tabletop
from strategy.rules.harad.world import HaradWorld

from ..battles.empire.table import Table


def war(red, blue, kind="farmland", terrain="normal", **battle):
    return {
        "akeras": 1,
        "name": "War",
        "rules": "harad",
        "territories": {
            "field": {"kind": kind, "terrain": terrain, **({} if kind == "sea" else {"owner": "blue"})},
            "camp": {"kind": "farmland", "owner": "red"},
        },
        "borders": [["field", "camp"]],
        "factions": {
            "red": {"enemies": ["blue"], "allies": ["grey"], "units": {"field": red}},
            "blue": {"units": {"field": blue}},
            "grey": {},
        },
        "battles": {"field": {"attacker": "red", "defender": "blue", **battle}},
        "table": {"turn": 1, "phase": "instances"},
    }


def boards(document):
    world = HaradWorld.from_document(document)
    return world, EmpireWorld.from_document(tabletop.board_for(world, "field"))


@pytest.mark.parametrize("terrain", ["normal", "forest", "desert", "mountain"])
def test_the_units_engaged_are_drawn_up_and_scouts_are_not(terrain):
    document = war(
        {"heavy_infantry": 2, "light_cavalry": 1, "scout": 1}, {"light_infantry": 4}, terrain=terrain
    )
    document["battles"]["field"]["opening"] = "frontal"
    board = boards(document)[1]
    assert tabletop.elements_on(board) == {
        "red": {"heavy_infantry": 6, "light_cavalry": 2},
        "blue": {"light_infantry": 12},
    }
    assert (board.table.phase, board.table.first) == ("deployment", "red")
    assert [len(side.generals) for side in board.factions.values()] == [3, 3]
    assert all(len(set(side.generals.values())) == 3 for side in board.factions.values())


def test_large_armies_are_scaled_alike_and_what_is_left_over_starts_weakened():
    world, board = boards(war({"light_infantry": 100, "heavy_cavalry": 1}, {"heavy_infantry": 20}))
    assert tabletop.scale_of(world, "field") == 8
    assert [len(board.factions[key].units) for key in ("red", "blue")] == [14, 3]
    assert tabletop.elements_on(board)["red"] == {"light_infantry": 38, "heavy_cavalry": 1}


def test_a_garrison_fights_and_a_side_in_an_ambush_neither_deploys_nor_begins():
    board = boards(war({"heavy_infantry": 2}, {}, kind="city", opening="ambush"))[1]
    assert tabletop.elements_on(board)["blue"] == {"light_infantry": 9}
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
    fielded, red, blue = tabletop.elements_on(board), board.factions["red"], board.factions["blue"]
    red.units = dict(list(red.units.items())[3:])
    blue.add_units(next(iter(blue.units)), "light_infantry", -2)
    verdict = tabletop.verdict_of(world, "field", board, fielded)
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
    board.give("orga", "correct", changes={"factions.blue.units.G2": None}, reason="Lost")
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
