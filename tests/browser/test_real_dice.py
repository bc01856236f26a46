"""Each game is refereed with real dice, knowing only the counts that the console shows."""

import re
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from ..campaigns import valley
from ..harad.pages.samples import COAST
from .frames import Frames, late_answer
from .harad import tab
from .tent import press


def choose_real_dice(console):
    press(console, "Always use real dice")
    expect(console.locator("#real-dice")).to_have_attribute("aria-pressed", "true")


def roll(console, whose, face):
    """Types this face for each die of the group that the console points to."""
    group = console.locator("#dice-needed [aria-current]")
    expect(group).to_be_visible()
    expect(group).to_contain_text(whose)
    count = int(re.fullmatch(r"(\d+)d\d+", group.locator("b").inner_text())[1])
    console.keyboard.type(str(face) * count)


def approve(console, key="a"):
    expect(console.locator("#slot-queue .order.ready").first).to_be_visible()
    console.keyboard.press(key)


def faces_played(tent):
    entries = tent.campaign.entry_set.order_by("number").exclude(dice_source="")
    assert {entry.dice_source for entry in entries} == {"table"}
    return ["".join(str(face) for _, face in entry.dice) for entry in entries]


def test_the_jis_from_a_path_to_a_parting_roll(tent):
    tent.pitch(
        valley({"table.phase": "movement", "grid": "....\n....\n....\n", "factions.owl.units.C2.patrol": 2})
    )
    console, fox = tent.open("orga", language="en"), tent.open("fox")
    choose_real_dice(console)
    legs = [("A1", "A2"), ("A2", "B2"), ("B2", "C2")]
    tent.api(
        "fox", "plans", {"orders": [{"order": "move", "from": a, "to": b, "patrols": 3} for a, b in legs]}
    )
    approve(console, "p")
    roll(console, "Encounter at A2", 1)
    with late_answer(console):
        console.keyboard.press("Enter")
        expect(console.locator("#slot-latest")).to_contain_text("from A1 to A2")
    roll(console, "Encounter at B2", 7)
    # One face too many, and a key pressed once too often.
    console.keyboard.type("4p")
    expect(console.locator(".toast.problem")).to_contain_text("These dice were not used: 4")
    expect(console.locator("#dice")).to_have_value("4")
    expect(console.locator("#batch-fox")).to_contain_text("paused")
    console.keyboard.press("Escape")
    console.keyboard.press("p")
    press(fox, "Continuer")
    approve(console)

    expect(console.locator("#battle-C2")).to_be_visible()
    tent.api("fox", "orders", {"order": "retreat", "to": "B2"})
    expect(console.locator("#battle-C2")).to_contain_text("type 2 for the attack, then 2")
    tent.api("owl", "orders", {"order": "parting_roll"})
    approve(console)
    roll(console, "attack: fox", 6)
    tent.check(console, "dice-jis")
    roll(console, "defence: owl", 1)
    console.keyboard.press("Enter")
    expect(console.locator("#dice-needed")).to_be_hidden()
    assert faces_played(tent) == ["1", "7", "6611"]


@pytest.mark.parametrize("late", ["answer", "frame", "both"])
def test_a_quick_orga_does_not_wait_for_the_screen(tent, late):
    tent.pitch(valley({"table.phase": "movement", "grid": "....\n....\n....\n"}))
    legs = [("A1", "A2"), ("A2", "B2")]
    tent.api(
        "fox", "plans", {"orders": [{"order": "move", "from": a, "to": b, "patrols": 3} for a, b in legs]}
    )
    tent.api("orga", "dice", {"real": True})
    console = tent.open("orga", language="en")
    frames = Frames(console)
    approve(console, "p")
    roll(console, "Encounter at A2", 1)
    with frames.late("queue") if late != "answer" else nullcontext():
        with late_answer(console) if late != "frame" else nullcontext():
            console.keyboard.press("Enter")
            if late == "answer":
                expect(console.locator("#slot-latest")).to_contain_text("from A1 to A2")
            if late == "frame":
                expect(console.locator("#dice-needed")).to_contain_text("Encounter at B2")
            console.keyboard.type("2\n" if late == "both" else "2p")
        expect(console.locator("#dice-needed")).to_be_hidden()
        expect(console.locator("#slot-queue .order")).to_have_count(0)
        assert faces_played(tent) == ["1", "2"]
        console.keyboard.press("z")
    expect(console.locator("#slot-queue .order")).to_have_count(1)
    expect(console.locator(".toast.problem")).to_have_count(0)


def test_tactique_from_an_attack_to_its_riposte(tent):
    tent.pitch("empire")
    console, red = tent.open("orga", language="en"), tent.open("red", language="en")
    choose_real_dice(console)
    tent.api("orga", "orders", {"order": "activate", "by": "blue", "units": ["F6"]})
    attack = {"order": "attack", "by": "blue", "from": "F6", "to": "F5"}
    tent.api("orga", "orders", attack)
    press(red, "Receive the attack")
    approve(console)
    roll(console, "Attack", 2)
    console.keyboard.press("Enter")
    roll(console, "Riposte", 7)
    console.keyboard.press("Enter")
    expect(console.locator(".toast.problem")).to_contain_text("7 is not a face")
    console.keyboard.type("3")
    tent.check(console, "dice-empire")
    console.set_viewport_size({"width": 360, "height": 640})
    tent.check(console, "dice-empire-phone")
    console.keyboard.type("33p")
    expect(console.locator("#dice-needed")).to_be_hidden()
    assert faces_played(tent) == ["2222333"]

    # Tapped twice out of range, the answer arrives after its step: it does not take the roll too.
    tent.api("orga", "orders", {"order": "undo"})
    expect(red.locator(".toast.problem")).to_contain_text("Undone")
    red.context.set_offline(True)
    for _ in range(2):
        red.get_by_role("button", name="Receive the attack").dispatch_event("click")
    tent.api("orga", "orders", {"order": "defend", "by": "red", "dice": "1222"})
    red.context.set_offline(False)
    expect(red.locator(".toast.problem")).to_contain_text("Too late")
    expect(red.locator("#outbox")).to_be_hidden()
    assert tent.api("orga", "view")["table"]["combat"]["stage"] == "example"
    assert not tent.api("orga", "orders?status=pending")["orders"]


def test_harad_from_a_desert_to_a_battle(tent):
    tent.pitch(
        COAST | {"territories": COAST["territories"] | {"heath": {"kind": "wild", "terrain": "desert"}}}
    )
    console, north = tent.open("orga", language="en"), tent.open("north", language="en")
    choose_real_dice(console)
    tab(north, "realm")
    # The second tap comes after the first has been answered.
    north.locator("#convert-horse button.offer").dblclick(delay=120)
    expect(console.locator("#slot-queue .order")).to_have_count(1)
    for units, to in (({"light_cavalry": 1}, "heath"), ({"light_infantry": 3}, "oasis")):
        march = {"order": "march", "by": "north", "from": "field", "path": [to], "units": units}
        tent.api("orga", "orders", march)
    console.keyboard.press("n")
    expect(console.locator("#panel")).to_contain_text("1 waiting order will lapse")
    press(console, "Play the marches")
    roll(console, "Finding the way", 1)
    console.keyboard.press("Enter")
    roll(console, "Where the lost troop ends", 1)
    console.keyboard.press("h")
    expect(console.locator("#dice-needed .secret").first).to_have_css("color", "rgba(0, 0, 0, 0)")
    tent.check(console, "dice-harad")
    console.keyboard.press("h")
    console.keyboard.press("Enter")
    expect(north.locator(".toast.problem")).to_contain_text("Lapsed")
    tent.check(north, "lapsed-phone")

    tent.api("south", "orders", {"order": "decline", "at": "oasis", "to": "souk"})
    expect(console.locator("#slot-queue .order")).to_have_count(1)
    with console.expect_event("dialog") as asked:
        console.keyboard.press("n")
    assert "1 waiting order will lapse.\nsouth: Decline the battle" in asked.value.message
    asked.value.accept()
    expect(console.locator(".banner.step")).to_contain_text("On to the resolution")
    console.goto("about:blank")
    console.goto(f"{tent.seat('orga').home}#panel/result?at=oasis")
    press(console, "Resolve with dice")
    roll(console, "north", 6)
    roll(console, "south", 2)
    console.keyboard.press("Enter")
    expect(console.locator("#odds .die")).to_have_count(2)
    assert faces_played(tent) == ["11", "62"]
