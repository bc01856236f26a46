import io

import openpyxl
import pytest

from akeras.engine.refusals import Refused
from akeras.engine.viewers import ORGA
from akeras.table.queue.rewind import plan_rewind
from akeras.workshop.history.replay import world_at
from akeras.workshop.history.spreadsheet_export import as_csv, as_xlsx, export_sheets
from tests.campaigns import seat_of

from .tables import MOVING, declare, harad, jis, play, step, stored, take_back

pytestmark = pytest.mark.django_db


def test_the_world_is_replayed_at_any_entry():
    campaign = jis()
    worlds = [stored(campaign)]
    for _ in range(3):
        play(campaign, "fox", "tax")
        worlds.append(stored(campaign))
    assert [world_at(campaign, number).document() for number in (1, 2, 3, 4)] == [
        each.document() for each in worlds
    ]


def test_later_orders_are_judged_again_and_not_just_copied():
    campaign = jis()
    first = play(campaign, "fox", "tax")
    play(campaign, "fox", "tax")
    fox = take_back(campaign, first).factions["fox"]
    assert (fox.influence, fox.levies, fox.treasury) == (8, 1, {"florin": 15})


def test_later_orders_keep_their_dice_and_nothing_leaves_the_journal():
    campaign = jis(**MOVING)
    probe = play(campaign, "fox", "probe", to="A2", **{"from": "A1"})
    step(campaign, "A1", "B1", die=10)
    before = list(campaign.entry_set.order_by("number").values("number", "changes", "dice"))
    fox = take_back(campaign, probe).factions["fox"]
    assert (fox.units, fox.reports) == ({"B1": {"patrol": 1}}, {})
    journal = list(campaign.entry_set.order_by("number"))
    assert list(campaign.entry_set.order_by("number").values("number", "changes", "dice"))[:3] == before
    assert [entry.kind for entry in journal[3:]] == ["undo", "undo", "order"]
    assert (journal[-1].dice, journal[-1].dice_source) == ([[10, 10]], "kept")


def test_an_order_that_no_longer_stands_returns_to_the_queue_after_a_preview_that_changes_nothing():
    campaign = jis(**MOVING)
    first = step(campaign, "A1", "B1", die=1)
    step(campaign, "B1", "B2", die=7)
    play(campaign, ORGA, "next_phase")
    [lost, kept] = plan_rewind(campaign, first).redos
    assert (lost.returns_to_queue, kept.returns_to_queue, campaign.entry_set.count()) == (True, False, 4)
    assert take_back(campaign, first).table.phase == "rebuilding"
    moves = campaign.declaration_set.filter(kind="move")
    assert [(each.status, each.kept_dice) for each in moves] == [("undone", None), ("pending", [[10, 7]])]


def test_a_rewind_rolls_no_new_die():
    campaign = jis(**MOVING)
    first = step(campaign, "A1", "B1", die=1, patrols=1)
    step(campaign, "A1", "B1", patrols=1)
    [redo] = plan_rewind(campaign, first).redos
    assert (redo.code, redo.returns_to_queue) == ("other_dice", True)


def test_a_newcomer_keeps_its_seat_and_a_mission_its_key():
    campaign = jis()
    first = play(campaign, "fox", "tax")
    play(campaign, ORGA, "enrol", name="Cerf", at="B3", specialisation="mine")
    play(campaign, ORGA, "set_mission", text="Tenir le gué", reward={"iron": 2})
    play(campaign, ORGA, "complete_mission", mission=next(iter(stored(campaign).missions)), faction="cerf")
    token, waiting = seat_of(campaign, "cerf").token, declare(campaign, "cerf", "tax")
    assert take_back(campaign, first).factions["cerf"].treasury == {"iron": 2}
    waiting.refresh_from_db()
    assert (seat_of(campaign, "cerf").token, waiting.status) == (token, "pending")


def test_a_rewind_sent_twice_acts_once_and_can_itself_be_rewound_past():
    campaign = jis()
    first, second, _ = (play(campaign, "fox", "tax") for _ in range(3))
    take_back(campaign, second)
    with pytest.raises(Refused, match="already undone"):
        take_back(campaign, second)
    assert take_back(campaign, first, requeue=True).factions["fox"].levies == 1
    assert campaign.declaration_set.filter(status="pending").count() == 1


def test_later_edits_of_a_map_do_not_bring_an_earlier_one_back(bench):
    editor = bench(campaign := jis())
    for square in ("B1", "B2"):
        editor.edit("paint", terrain="river", places=[square])
    assert take_back(campaign, 2).grid == "..=.P\n.~=..\nP.=..\n"

    editor = bench(campaign := harad())
    editor.edit("outline", stroke=[[600, 0], [700, 0], [700, 90]], name="Loin")
    editor.edit("border", places=["isle", "c"], kind="land")
    editor.edit("border", places=["a", "b"], kind="bridge")
    editor.edit("paint", field="owner", owner="sun", places=["loin"])
    assert take_back(campaign, 3).borders == [["a", "b", "bridge"], ["b", "c", "river"]]
    assert [bool(redo.again) for redo in plan_rewind(campaign, 2).redos] == [True, False]
    assert "loin" not in take_back(campaign, 2).territories


def test_the_accounts_add_up_and_a_name_is_never_a_formula():
    campaign = jis()
    play(campaign, "owl", "give", to="fox", goods={"rope": 17})
    books = export_sheets(campaign)
    accounts = openpyxl.load_workbook(io.BytesIO(as_xlsx(books)))["Accounts"]
    ropes = [
        row for row in accounts.iter_rows(min_row=2) if (row[2].value, row[3].value) == ("=Hibou", "Rope")
    ]
    assert sum(row[5].value for row in ropes) == 4200
    assert {row[2].data_type for row in ropes} == {"s"}
    assert ";'=Hibou;Rope;4217;-17;4200;" in as_csv(books["Accounts"], ";").decode("utf-8-sig")


def test_a_character_that_xml_cannot_hold_leaves_the_workbook_readable():
    campaign = jis()
    play(campaign, "fox", "request", text="Un \uffff pont \ufffe 🌉")
    books = export_sheets(campaign) | {"More": [["a\ud800\x0bb"]]}
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(books)))
    assert any("Un  pont  🌉" in row[5] for row in book["Journal"].values)
    assert book["More"]["A1"].value == "ab"
