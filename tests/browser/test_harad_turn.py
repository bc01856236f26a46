"""A whole turn of the Harad demo, with two phones, the console and the tablet open together."""

import re

from playwright.sync_api import expect

from .harad import approve_all, panel, tab, tap, tap_token, token


def trade(tent, gondor, rohan, console):
    tab(gondor, "trade")
    gondor.get_by_label("Faire une offre · Rohan").click()
    expect(panel(gondor).get_by_role("button", name="Commerce direct")).to_have_attribute(
        "aria-pressed", "true"
    )
    gondor.fill('[name="give.wine"]', "2")
    gondor.fill('[name="get.horse"]', "1")
    tent.check(gondor, "harad-phone-offer")
    panel(gondor).get_by_role("button", name="Envoyer").click()
    approve_all(console, "gondor", 1)

    tab(rohan, "trade")
    expect(rohan.locator("#slot-deals")).to_contain_text("+2 vins")
    rohan.get_by_role("button", name="Accepter l’offre").click()
    approve_all(console, "rohan", 1)
    tab(rohan, "realm")
    expect(rohan.locator(".treasury li", has_text="Vin")).to_contain_text("importé : 3")
    tent.check(rohan, "harad-phone-realm")


def marches(tent, gondor, rohan, console):
    tab(gondor, "map")
    tap(gondor, "falwen")
    tent.check(gondor, "harad-phone-place")
    panel(gondor).get_by_role("button", name=re.compile("^Infanterie lourde")).click()
    expect(gondor.locator("#levy")).to_contain_text("reste 2/3")
    gondor.locator("[data-close-panel]").click()

    tap_token(gondor, "army.gondor.falwen")
    expect(gondor.locator('#lights [data-place="makesh"]')).to_have_class(re.compile("near hostile"))
    expect(gondor.locator('#lights [data-place="suzir"]')).to_have_class(re.compile("forced"))
    tap(gondor, "makesh")
    expect(panel(gondor)).to_contain_text("bataille en vue")
    tent.check(gondor, "harad-phone-march")
    panel(gondor).get_by_role("button", name="Annexer").click()
    expect(gondor.locator(".way.waiting")).to_have_count(1)

    tab(rohan, "map")
    rohan.get_by_role("button", name="La carte en liste").press("Enter")
    rohan.get_by_role("button", name="Rohan à Edoras").first.press("Enter")
    expect(rohan.locator("#troop-to")).to_be_attached()
    rohan.keyboard.press("Tab")
    rohan.keyboard.type("Halm")
    expect(panel(rohan).locator("h2")).to_contain_text("Halmark")
    rohan.keyboard.press("Tab")
    rohan.keyboard.press("Enter")
    expect(console.locator("#batch-rohan .order")).to_have_count(1)
    tent.check(console, "harad-console")
    approve_all(console, "rohan", 1)
    approve_all(console, "gondor", 2)
    expect(gondor.locator(".arrows .way:not(.waiting)")).to_have_count(1)
    expect(rohan.locator(".arrows .way")).to_have_count(1)


def counter_order(tent, console):
    serpent = tent.open("serpent")
    tab(serpent, "realm")
    serpent.locator("#slot-forces").get_by_role("button", name="Ranwold").click()
    serpent.locator("#spies-counter_order summary").click()
    serpent.locator("#spies-counter_order").get_by_role("button", name="Minas Tirith").click()
    row = console.locator("#batch-serpent .what")
    expect(row).to_contain_text("Contre-ordre")
    serpent.close()

    console.keyboard.press("h")
    expect(row.locator(".sentence")).to_have_css("opacity", "0")
    expect(token(console, "spy_network.serpent.ranwold")).to_have_css("opacity", "0")
    console.keyboard.press("h")

    console.keyboard.press("a")
    expect(console.locator('[name="ruling.cost.crown"]')).to_have_value("100")
    tent.check(console, "harad-console-price")
    console.keyboard.press("Enter")
    expect(row).to_have_count(0)
    tent.api(
        "orga", "orders", {"order": "march", "by": "gondor", "from": "minas_tirith", "path": ["ranwold"]}
    )


def close_planning(tent, gondor, console, tablet):
    gondor.get_by_role("button", name="Nous avons terminé").click()
    expect(console.locator(".finishers")).to_contain_text("1 sur 8")
    expect(tablet.locator(".standings .done")).to_contain_text("Gondor")
    expect(tablet.locator(".way")).to_have_count(0)
    tent.check(tablet, "harad-tablet")

    console.keyboard.press("n")
    expect(console.locator("#expected-makesh")).to_contain_text("Attaque surprise")
    expect(panel(console)).to_contain_text("Annulé par un contre-ordre.")
    tent.check(console, "harad-console-marches")
    panel(console).get_by_role("button", name="Jouer les déplacements").click()
    expect(tablet.locator(".playing .marcher")).to_have_count(4)
    expect(token(tablet, "army.gondor.makesh")).to_be_attached()
    expect(token(tablet, "army.gondor.minas_tirith")).to_be_attached()
    tab(gondor, "story")
    expect(gondor.locator("#slot-log")).to_contain_text(
        "Gondor : un contre-ordre retient la troupe à Minas Tirith"
    )
    tab(gondor, "map")


def battles(tent, gondor, console, tablet):
    card = console.locator("#battle-makesh")
    console.keyboard.press("t")
    gondor.locator("#alarm-makesh.called").click()
    expect(panel(gondor).locator("dd.total").first).to_have_text("11")
    tent.check(gondor, "harad-phone-battle")
    tent.check(tablet, "harad-tablet-battles")

    card.get_by_role("button", name="Fiche").click()
    for name, count in {"attacker": "9", "defender": "3", "npcs": "4"}.items():
        console.fill(f'#muster [name="{name}"]', count)
    console.keyboard.press("Enter")
    expect(panel(console).locator(".fielded b")).to_have_text(
        ["Aligner 9 combattants", "Aligner 7 combattants"]
    )
    with console.expect_popup() as opened:
        panel(console).get_by_role("link", name="Imprimer").click()
    expect(opened.value.locator("h1")).to_have_text("Bataille à Makesh")
    tent.check(opened.value, "harad-sheet")
    opened.value.close()

    console.get_by_role("button", name="Lancer les instances").click()
    card.get_by_role("button", name="Résultat").click()
    console.fill("#fallen-attacker", "3")
    console.fill("#fallen-defender", "5")
    console.locator("#winners").get_by_role("button", name="Gondor").click()
    expect(console.locator('[name="losses.gondor.light_infantry"]')).to_have_value("2")
    expect(console.locator('[name="losses.harondor.heavy_infantry"]')).to_have_value("1")
    tent.check(console, "harad-console-result")
    console.locator("#verdict").get_by_role("button", name="Enregistrer").click()
    expect(card).to_have_count(0)
    expect(gondor.locator("#toasts")).to_contain_text("Makesh · Victoire")

    console.locator("#battle-tamat").get_by_role("button", name="Résultat").click()
    expect(console.locator("#result-tamat")).to_be_visible()
    console.keyboard.type("16s")
    expect(console.locator('#winners [aria-pressed="true"]')).to_contain_text("Harad Libre")
    console.keyboard.press("v")
    expect(console.locator("#battle-tamat")).to_have_count(0)
    tent.api("orga", "orders", {"order": "auto_resolve", "at": "selmont"})
    console.get_by_role("button", name="Passer à la résolution").click()


def end_of_turn(tent, gondor, console):
    console.get_by_role("button", name="Finir le tour").click()
    book = console.locator("#book-gondor")
    expect(book).to_contain_text("Annexion · Makesh")
    book.locator(".line", has_text="Richesse").get_by_role("button").click()
    book.locator('[name="counts.crown"]').fill("175")
    console.keyboard.press("Enter")
    expect(book.locator(".line.amended")).to_contain_text("+175")
    tent.check(console, "harad-console-line")
    console.get_by_role("button", name="Appliquer et commencer").click()

    expect(gondor.locator("#slot-turn")).to_contain_text("Tour 4")
    tab(gondor, "realm")
    gondor.get_by_role("button", name="Bilan du tour 3").click()
    expect(panel(gondor)).to_contain_text("Makesh · Victoire")
    expect(panel(gondor).locator(".line", has_text="Richesse")).to_contain_text("+175")
    tent.check(gondor, "harad-phone-statement")


def test_a_whole_turn(tent):
    tent.pitch("harad")
    console, tablet, gondor, rohan = map(tent.open, ("orga", "screen", "gondor", "rohan"))
    console.keyboard.press("c")
    expect(tablet.locator(".countdown")).to_have_text(re.compile(r"59:\d\d"))
    frontiers = tablet.locator(".realm").evaluate_all(
        "realms => realms.map(realm => realm.getAttribute('d'))"
    )

    trade(tent, gondor, rohan, console)
    marches(tent, gondor, rohan, console)
    rohan.close()
    counter_order(tent, console)
    close_planning(tent, gondor, console, tablet)
    battles(tent, gondor, console, tablet)
    end_of_turn(tent, gondor, console)

    assert tent.api("screen", "view")["territories"]["makesh"]["owner"] == "gondor"
    expect(tablet.locator(".realm").first).not_to_have_attribute("d", frontiers[0])
