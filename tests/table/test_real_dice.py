"""The ORGA is told whose dice are needed, and the server rolls none behind an ORGA who has real ones."""

import pytest

from ..api import Table
from ..campaigns import valley
from .battles import in_battle, in_combat, move

pytestmark = pytest.mark.django_db


def asked(response):
    dice = response.json()["dice"]
    return dice["typed"], [(group["label"].split(":")[0], group["count"]) for group in dice["groups"]]


def server_rolls(table):
    return table.campaign.entry_set.filter(dice_source="server").count()


def test_a_riposte_is_asked_for_by_name_after_the_faces_of_the_attack():
    table = in_combat({"settings.approve_battle_orders": True})
    answer = table.red.give("defend")
    assert "4d6</b> Attack roll: " in table.orga.page().text
    assert asked(table.approve(answer, dice="ask")) == ([], [("Attack roll", 4)])
    short = table.approve(answer, dice="2233")
    assert (short.status_code, short.json()["dice"]["order"]) == (400, answer)
    assert asked(short) == ([2, 2, 3, 3], [("Attack roll", 4), ("Riposte", 3)])
    assert "3 more are needed. Next: Riposte" in short.json()["message"]


@pytest.mark.parametrize("order", [{"order": "defend"}, {"order": "intervene", "name": "example"}])
def test_the_row_that_takes_a_roll_or_sets_an_example_shows_the_riposte(order):
    table = in_combat({"settings.approve_battle_orders": True, "factions.red.generals": {"chief": "F5"}})
    table.orga.give("defend", by="red", dice="1223")
    table.red.give(**order, **({"general": "chief"} if "name" in order else {}))
    assert "3d6</b> Riposte: " in table.orga.page().text


def test_with_real_dice_a_parting_roll_waits_for_the_orga_and_other_answers_do_not():
    table = in_battle()
    table.orga.post("dice", {"real": True})
    table.fox.give("retreat", to="A1")
    roll = table.owl.give("parting_roll")
    assert (table.fox.statuses()[-1], table.owl.statuses()) == ("applied", ["pending"])
    assert asked(table.approve(roll)) == ([], [("Round 1, attack", 3), ("Round 1, defence", 2)])
    assert server_rolls(table) == 0
    assert table.approve(roll, dice="server").status_code == 200
    assert server_rolls(table) == 1


def test_going_back_to_the_servers_dice_plays_what_waited_for_faces():
    table = in_battle()
    table.orga.post("dice", {"real": True})
    table.fox.give("fight")
    table.orga.post("dice", {"real": False})
    assert (table.fox.statuses()[-1], server_rolls(table)) == ("applied", 1)


def test_the_computer_waits_for_real_dice_too():
    table = in_combat({"settings.approve_battle_orders": True, "factions.red.computer": True})
    table.orga.give("announce", text="Any write lets the computer play")
    [waiting] = table.orga.get("orders?status=pending")["orders"]
    assert (waiting["by"], server_rolls(table)) == ("red", 0)
    assert table.approve(waiting["id"], dice="ask").json()["dice"]["groups"]


def test_an_order_put_back_keeps_its_faces_at_a_table_with_real_dice():
    table = Table(valley())
    table.orga.post("dice", {"real": True})
    kiosk = table.fox.give("use", specialisation="trade_kiosk")
    table.approve(kiosk, dice="4")
    table.orga.give("undo", requeue=True)
    assert table.approve(kiosk).status_code == 200
    assert table.campaign.entry_set.latest("number").dice == [[6, 4]]


def test_a_plan_that_stops_early_gives_back_its_faces_or_asks_for_more():
    table = Table(valley({"table.phase": "movement", "grid": "....\n....\n....\n"}))
    plan = [table.fox.give("move", **move(*leg)) for leg in (("A1", "A2"), ("A2", "B2"), ("B2", "B3"))]
    short = table.orga.post("plans/approve", {"ids": plan, "dice": "1"})
    assert (asked(short), short.json()["dice"]["order"]) == (([], [("Encounter at B2", 1)]), plan[1])
    stopped = table.orga.post("plans/approve", {"ids": plan[1:], "dice": "73"}).json()
    assert (len(stopped["orders"]), stopped["dice_left"]) == (1, [3])


def test_a_tie_at_the_roll_call_asks_each_participant_for_a_die_until_it_is_broken():
    table = Table(valley({"table": {"turn": 1, "phase": "closed"}, "factions.owl.notoriety": 8}))
    short = table.orga.post("orders", {"order": "open_session", "dice": "33"}).json()["dice"]
    assert [group["label"] for group in short["groups"]] == ["Tie: fox", "Tie: owl"] * 2
