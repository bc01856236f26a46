"""Battles, on both sides' phones, the console and the tablet."""

from playwright.sync_api import expect

from ..campaigns import ILLUSTRATED, valley
from .squares import expect_patrols, tap
from .tent import press

PICTURE = ILLUSTRATED["pictures"]["raven"]


def approve(console, dice=""):
    expect(console.locator("#slot-queue .order.ready")).to_have_count(1)
    console.keyboard.type(f"{dice}a")
    expect(console.locator("#slot-queue .order")).to_have_count(0)


def test_a_joint_assault_on_a_hidden_fortress_from_the_probe_to_the_loot(tent):
    tent.pitch("jis")
    changes = {
        "factions.fox.reports.K2": None,
        "factions.fox.units": {"J2": {"patrol": 4}},
        "factions.stag.units": {"K3": {"patrol": 3}},
    }
    tent.api("orga", "orders", {"order": "correct", "changes": changes, "reason": "Test"})
    console, tablet, fox, stag = (tent.open(who) for who in ("orga", "screen", "fox", "stag"))
    expect(fox.locator('[id*="barrow-K2"]')).to_have_count(0)

    tap(fox, "J2", "K2")
    press(fox, "Sonder")
    approve(console)
    expect_patrols([fox, tablet], "fox", "J2", 3)
    expect(stag.locator("#rumour-barrow-K2")).to_be_attached()

    tap(stag, "K3", "K2")
    press(stag, "S’engager")
    expect(stag.locator("#pledge")).to_be_visible()
    tent.check(stag, "jis-pledge")
    press(stag.locator("#pledge"), "Isaure")
    approve(console)
    expect(fox.locator("#pledges")).to_contain_text("votre attaque sur K2 avec 3 patrouilles")
    expect(fox.locator(".arrow")).to_have_count(1)
    tap(fox, "J2", "K2")
    expect(fox.locator("#journey-odds .gauge")).to_have_count(2)
    tent.check(fox, "jis-odds")
    press(fox, "Attaquer avec")
    approve(console)

    for page in (fox, stag, console):
        expect(page.locator("#battle-K2")).to_contain_text("Le Tertre des morts")
    assert "Tertre" not in tablet.content()
    press(console, "Sur l’écran public")
    expect(tablet.locator("#battle-K2")).to_contain_text("Le Tertre des morts")

    expect(console.locator("#battle-K2")).to_contain_text("tapez-en 3 pour l’attaque, puis 2")
    # The next roll is typed before this one is answered.
    console.keyboard.type("63243b66")
    expect(fox.locator("#battle-K2 .die")).to_have_count(5)
    expect(fox.locator("#battle-K2")).to_contain_text("Lieu saint +1")
    expect(console.locator("#dice")).to_have_value("66")
    console.locator("#dice").clear()
    for page, name in ((fox, "phone"), (console, "console"), (tablet, "tablet")):
        tent.check(page, f"jis-battle-{name}")

    # The server's dice for one round, which the ORGA takes back; then the laptop restarts.
    press(fox, "Isaure de Vaubrune devant")
    expect(console.locator("#battle-K2 > summary")).to_contain_text("Assaut 2")
    console.keyboard.press("Shift+Z")
    expect(console.locator("#battle-K2 > summary")).to_contain_text("Assaut 1")
    tent.server.stop()
    expect(console.locator("body")).to_have_attribute("data-connection", "lost")
    tent.server.start()
    expect(console.locator("body")).to_have_attribute("data-connection", "live")

    console.keyboard.type("66677b")
    expect(console.locator(".toast.problem")).to_contain_text("7")
    console.keyboard.type("66611")
    console.keyboard.press("Enter")
    expect(console.locator("#battle-K2 > summary")).to_contain_text("Assaut 2")
    console.keyboard.type("6661b")

    loot = fox.locator("#pillage")
    expect(loot).to_be_visible()
    tent.check(fox, "jis-pillage")
    # One more of a good is one fewer of another.
    press(loot, "Un de plus · Bois")
    expect(loot.locator('[name="shares.stag.wood"]')).to_have_value("0")
    loot.locator('[name="shares.fox.wood"]').fill("1")
    loot.locator('[name="shares.stag.wood"]').fill("5")
    press(loot, "Piller")
    expect(fox.locator(".toast.problem")).to_contain_text("Au plus 2")
    loot.locator('[name="shares.stag.wood"]').fill("1")
    press(loot, "Piller")
    expect(loot).to_have_count(0)
    treasuries = {key: each.get("treasury") for key, each in tent.api("orga", "view")["factions"].items()}
    assert (treasuries["fox"]["wood"], treasuries["stag"]["wood"]) == (16, 5)

    expect(console.locator("#claim-barrow")).to_be_visible()
    tent.check(console, "jis-mission-met")
    press(console, "Valider et payer Isaure")
    expect(fox.locator(".purse")).to_contain_text("265")


def test_a_defender_answers_a_retreat_from_its_own_phone(tent):
    tent.pitch("jis")
    changes = {"factions.fox.units": {"I6": {"patrol": 3}}}
    tent.api("orga", "orders", {"order": "correct", "changes": changes, "reason": "Test"})
    fox, wolf = tent.open("fox"), tent.open("wolf", language="en", color_scheme="dark")
    tent.api("orga", "orders", {"order": "move", "by": "fox", "from": "I6", "to": "I7", "patrols": 3})
    expect(wolf.locator("#battle-I7")).to_be_visible()
    tent.check(wolf, "jis-attacked-dark")
    fox.get_by_text("Battre en retraite", exact=True).click()
    press(fox, "Battre en retraite vers I6")
    press(wolf, "Let them go")
    expect_patrols([fox, wolf], "fox", "I6", 3)

    # The card was folded, and opens again when there is something to decide.
    wolf.locator("#battle-I7 > summary").click()
    tent.api("orga", "orders", {"order": "undo"})
    expect(wolf.get_by_role("button", name="Let them go")).to_be_visible()


def test_two_phones_make_an_alliance_attack_together_from_afar_and_break_it(tent):
    units = {"factions.fox.units": {"A2": {"patrol": 3}}, "factions.owl.units": {"D1": {"patrol": 2}}}
    painted = {"backdrop": {"picture": "map", "width": 4, "height": 3}, "pictures": {"map": PICTURE}}
    tent.pitch(valley({"table.phase": "movement", "factions.dead.shown": True, **units, **painted}))
    console, fox, owl = tent.open("orga"), tent.open("fox"), tent.open("owl", language="en")
    press(owl.locator(".tabs"), "Camp")
    owl.get_by_text("Offer an alliance", exact=True).click()
    press(owl.locator(".alliances"), "fox")
    approve(console)
    expect(fox.locator("#offer-owl")).to_be_visible()
    tent.check(fox, "jis-alliance-offered")
    press(fox, "Accepter")
    approve(console)
    expect(owl.locator(".toast.news")).to_contain_text("now allies")
    tent.check(owl, "jis-allies")
    owl.once("dialog", lambda dialog: dialog.accept())
    press(owl, "Break it")
    approve(console)
    expect(fox.locator(".toast.news")).to_contain_text("rompt l’alliance")

    pledge = {"order": "pledge", "by": "owl", "from": "D1", "target": "C1", "patrols": 2, "leader": "fox"}
    tent.api("orga", "orders", pledge)
    expect(fox.locator("#pledges")).to_be_visible()
    tap(fox, "A2", "C1")
    press(fox, "Attaquer avec")
    expect(console.locator("#slot-queue .order")).to_have_count(2)
    expect(console.locator("#slot-queue .order").last).to_contain_text("owl")
