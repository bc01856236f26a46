import re

from playwright.sync_api import expect
from pytest import approx

from akeras.table.files import read_file
from battles.empire.game import EMPIRE
from battles.empire.scenarios import SCENARIOS
from battles.empire.ui.orga_switches import EVERY_ORDER
from tests.harad.tabletop import war


def tap(page, *hexes):
    """As a thumb would: on the map, dragged first if the hex is out of sight."""
    for place in hexes:
        board, box = (
            page.locator(".board").bounding_box(),
            page.locator(f'[data-hex="{place}"]').bounding_box(),
        )
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        middle = board["x"] + board["width"] / 2, board["y"] + 60
        if not board["x"] + 5 < x < board["x"] + board["width"] - 55:
            page.mouse.move(*middle)
            page.mouse.down()
            page.mouse.move(middle[0] + (120 if x < middle[0] else -120), middle[1], steps=3)
            page.mouse.up()
            return tap(page, *hexes[hexes.index(place) :])
        page.mouse.click(x, y)


def press(page, selector):
    """A second tap on the same spot within half a second would be taken for a slip."""
    page.locator(selector).first.dispatch_event("click")


def spell(page, *places):
    """With the keyboard alone, from the list's button."""
    expect(page.locator("[data-open-list]")).to_be_focused()
    page.keyboard.press("Enter")
    for place in places:
        page.keyboard.type(place.lower())
        page.keyboard.press("Enter")


def lit(page, place, look):
    return page.locator(f'#lit .{look}[data-place="{place}"]')


def confirm(page):
    press(page, "#choice-options button")


def approve(console, count, dice=""):
    expect(console.locator("#slot-queue .order")).to_have_count(count)
    console.locator("#dice").fill(dice)
    console.keyboard.press("p")
    expect(console.locator("#slot-queue .order")).to_have_count(0)


def test_a_turn_from_two_phones_with_a_defence_order_and_an_intervention(tent):
    tent.pitch("empire")
    blue, red, console, screen = (tent.open(who) for who in ("blue", "red", "orga", "screen"))
    press(console, '[data-tab="table"]')
    press(console, "#way-dice")
    expect(console.locator("#way-dice")).to_have_attribute("aria-pressed", "true")
    tent.check(blue, "empire-command")

    blue.locator('.tabs [data-tab="hand"]').tap()
    expect(blue.locator(".playing-card")).to_have_count(22)
    expect(blue.locator("#card-manoeuvre-general_assault")).to_be_disabled()
    expect(blue.locator("#card-manoeuvre-general_assault")).to_contain_text("2 points de commandement")
    tent.check(blue, "empire-hand")
    press(blue, "#card-manoeuvre-forced_march")
    tap(blue, "G7")
    confirm(blue)
    expect(blue.locator("#command-points")).to_contain_text("8 → 6")

    blue.locator('[data-hex="F6"]').dblclick(force=True)
    expect(lit(blue, "G7", "friend")).to_be_attached()
    expect(lit(blue, "D7", "friend")).not_to_be_attached()
    # A unit that cannot join, then a hex out of reach: each says so, and the choice stands.
    tap(blue, "G6", "J6")
    expect(blue.locator("#choice.missed h2")).to_have_text("F6, G6")
    tap(blue, "G7")
    confirm(blue)
    expect(blue.locator(".block.active")).to_have_count(3)
    tap(blue, "G6")
    expect(lit(blue, "G5", "move")).to_be_attached()
    expect(lit(blue, "H4", "march")).to_be_attached()
    tap(blue, "H3")
    expect(blue.locator("#choice.missed")).to_contain_text("Pas là")
    tap(blue, "G5")
    tent.check(blue, "empire-move")
    confirm(blue)
    expect(blue.locator(".block.planned")).to_have_count(1)
    expect(red.locator(".block.planned, .block.active")).to_have_count(0)
    tent.check(console, "empire-console")
    approve(console, 3)
    expect(screen.locator("#blue-heavy_infantry-G5")).to_be_attached()

    expect(blue.locator("#blue-heavy_infantry-G5")).to_be_attached()
    tap(blue, "F6", "F2")
    expect(blue.locator("#panel .combat-orders .bad")).to_contain_text("portée")
    press(blue, "[data-close-panel]")
    tap(blue, "F5")
    expect(blue.locator("#panel .blow.attack")).to_contain_text("4 dés")
    press(blue, "#switch-grenadiers")
    expect(blue.locator("#panel .blow.attack")).to_contain_text("5 dés")
    tent.check(blue, "empire-attack")
    press(blue, "#give-combat")
    approve(console, 1)

    expect(blue.locator(".banner")).to_contain_text("Armée du Nord choisit sa défense")
    expect(red.locator(".your-turn")).to_contain_text("attaqué")
    # A phone that wakes up in mid-combat frames its map as ever.
    width = red.locator(".sheet").bounding_box()["width"]
    red.reload()
    expect(red.locator("body")).to_have_attribute("data-connection", "live")
    assert red.locator(".sheet").bounding_box()["width"] == approx(width, abs=1)
    red.locator('.tabs [data-tab="map"]').tap()
    tent.check(red, "empire-attacked")
    tent.check(screen, "empire-screen-odds")
    press(red, '#dock [data-pick="defence-sacrifice"]')
    expect(red.locator("#switch-sacrifice")).to_have_attribute("aria-pressed", "true")
    press(red, "#give-combat")
    approve(console, 1, dice="11445")

    # Two hits would destroy the unit. A general turns one into a miss, and the unit ripostes.
    press(red, '#dock [data-pick="general-example"]')
    tent.check(red, "empire-example")
    red.locator("#choice-options button", has_text=re.compile("Brandt.*Infanterie")).dispatch_event("click")
    approve(console, 1)
    expect(red.locator(".cast .cancelled")).to_have_count(1)
    press(red, "#prompt button.primary")
    approve(console, 1, dice="123")
    expect(screen.locator(".rolls li")).to_have_count(2)
    tent.check(screen, "empire-screen")

    blue.on("dialog", lambda question: question.accept())
    press(blue, "#end-turn")
    approve(console, 1)
    expect(red.locator(".your-turn")).to_contain_text("Commandement")
    sides = tent.api("orga", "view")["factions"]
    assert (sides["red"]["units"]["F5"], sides["blue"]["units"]["F6"]) == (
        {"heavy_infantry": 1},
        {"elite_infantry": 2},
    )
    assert (sides["blue"]["command_points"], sides["red"]["command_points"]) == (6, 3)
    assert sides["red"]["generals"] == {"chief": "F2", "halloway": "I3"}


def test_one_tablet_deploys_and_plays_both_sides(tent):
    tent.pitch(read_file(SCENARIOS["aubrance"]) | {"settings": {"standing_approval": EVERY_ORDER}})
    console = tent.open("orga")
    press(console, '[data-tab="table"]')
    press(console, '[data-post="tablet"]')
    expect(console.locator("#panel .qr")).to_be_visible()
    tablet = tent.device("tablet", color_scheme="dark")
    tablet.goto(tent.campaign.seat_set.get(role="tablet").link)
    expect(tablet.locator("body")).to_have_attribute("data-connection", "live")

    tap(tablet, "D8", "D9")
    tent.check(tablet, "empire-tablet-deploy")
    # A push between the press and the release does not lose the tap.
    tablet.locator("#choice-options button").first.hover()
    tablet.mouse.down()
    shown = tablet.locator("body").get_attribute("data-version")
    tent.api("orga", "orders", {"order": "announce", "text": "Il pleut."})
    expect(tablet.locator("body")).not_to_have_attribute("data-version", shown)
    tablet.mouse.up()
    expect(tablet.locator("#blue-artillery-D9")).to_be_attached()
    for following in ("nord", "sud"):
        press(tablet, "#prompt button.primary")
        expect(tablet.locator("h1")).to_contain_text(following)

    # The keyboard's list does what the map does.
    tablet.locator("[data-open-list]").focus()
    spell(tablet, "J7")
    tent.check(tablet, "empire-list")
    for key in ("Escape", "Enter"):
        tablet.keyboard.press(key)
    expect(tablet.locator(".block.active")).to_have_count(1)
    spell(tablet, "J7", "J5")
    tablet.keyboard.press("Enter")
    expect(tablet.locator("#blue-light_cavalry-J5")).to_be_attached()
    press(tablet, "#end-turn")
    expect(tablet.locator("h1")).to_contain_text("nord")
    expect(lit(tablet, "K3", "ready")).to_be_attached()
    tap(tablet, "J5")
    expect(tablet.locator("#panel")).to_contain_text("Cavalerie légère")
    tent.check(tablet, "empire-tablet")


def test_a_flag_a_retreat_and_a_pursuit(tent):
    document = read_file(EMPIRE.demo)
    blue, red = document["factions"]["blue"], document["factions"]["red"]
    red |= {
        "command_points": 0,
        "generals": {},
        "units": {"J5": {"light_infantry": 3}, "I4": {"artillery": 1}},
    }
    blue["status"] = {"J6": ["activated"]}
    tent.pitch(document | {"settings": {"standing_approval": EVERY_ORDER}, "table": {"phase": "movement"}})
    attacker, defender = tent.open("blue", language="en"), tent.open("red", language="en")
    tent.api("orga", "orders", {"by": "blue", "order": "attack", "from": "J6", "to": "J5", "dice": [4, 4, 1]})

    expect(attacker.locator(".banner")).to_contain_text("chooses where to retreat")
    expect(defender.locator("#lit .move")).to_have_count(2)
    tap(defender, "K3")
    tent.check(defender, "empire-retreat")
    confirm(defender)
    expect(attacker.locator("#prompt button.primary")).to_have_text("Advance to J5")
    tap(attacker, "J6", "I4")
    expect(attacker.locator("#panel h2")).to_contain_text("J5 → I4")
    press(attacker, "#give-combat")
    expect(defender.locator("#blue-heavy_cavalry-J5")).to_be_attached()


def test_a_visitor_plays_the_computer_and_reads_the_rules(tent):
    tent.pitch("empire", demo=True)
    phone = tent.device("phone")
    phone.on("dialog", lambda question: question.accept())
    phone.goto("/")
    phone.get_by_role("link", name="Jouer contre").click()
    tent.check(phone, "empire-practice")
    phone.locator('#valmorin [value="blue"]').click()
    expect(phone.locator("body")).to_have_attribute("data-connection", "live")
    press(phone, "#prompt button.primary")
    press(phone, "#end-turn")
    # Whatever its opening, the computer moves or fires with no more help.
    expect(phone.locator("#slot-arrows .arrow, .clash").first).to_be_attached()
    expect(phone.locator(".commentary li").first).to_contain_text("Activer")
    expect(phone.locator("#score")).to_contain_text("0/5")
    tent.check(phone, "empire-easy")
    phone.set_viewport_size({"width": 844, "height": 390})
    tent.check(phone, "empire-sideways")
    assert phone.locator("#prompt").bounding_box()["width"] > 280
    expect(phone.locator("#prompt button").last).to_be_in_viewport(ratio=1)
    phone.locator(".menu > summary").click()
    tent.check(phone, "empire-menu")
    phone.get_by_role("link", name="Apprendre Tactique").click()
    phone.get_by_role("link", name="Reprendre votre partie").click()
    phone.wait_for_url(re.compile("/t/[0-9a-f]+/$"))
    phone.goto(phone.url + "rules")
    expect(phone.locator("main")).to_contain_text(re.compile("Stéphane Theillaumas.*reconstitution", re.S))
    tent.check(phone, "empire-rules")


def test_a_harad_battle_goes_to_the_board_and_its_outcome_fills_the_result_form(tent):
    tent.pitch(war({"heavy_infantry": 5, "heavy_cavalry": 2}, {"light_infantry": 6}, kind="city"))
    console = tent.open("orga", language="en")
    console.on("dialog", lambda question: question.accept())
    console.keyboard.press("b")
    console.locator("#to-the-board").click()
    tent.check(console, "empire-tabletop")
    console.get_by_role("button", name="Set the board up").click()

    expect(console.locator("body")).to_have_attribute("data-connection", "live")
    expect(console.locator(".token")).to_have_count(16)
    press(console, '.tabs [data-tab="hand"]')
    console.get_by_role("button", name="Concede the battle").click()
    expect(console.locator("#ending")).to_contain_text("gives up the field")
    console.keyboard.press("n")
    console.wait_for_url("**/tabletop/field")
    tent.check(console, "empire-tabletop-over")
    console.get_by_role("button", name="Fill in the result form").click()

    expect(console.locator('#winners [aria-pressed="true"]')).to_have_text("blue")
    console.locator("#verdict button.primary").click()
    expect(console.locator("#verdict")).to_have_count(0)
    assert not tent.api("orga", "view").get("battles")


def test_an_orgas_unit_crosses_an_orgas_terrain_from_a_phone(tent):
    looks = ["marsh", "fields", "sand", "rocks", "mountain", "ruins", "redoubt", "road", "plain", "water"]
    terrains = {f"land{n}": {"symbol": str(n), "look": look} for n, look in enumerate(looks)}
    terrains["land0"] |= {"name": "marais", "extra_cost": 1, "closed_to": ["artillery"]}
    for key, colour in (("land2", "#f0d070"), ("land8", "#8060c0"), ("land9", "#e0501a")):
        terrains[key]["colour"] = colour
    terrains["land8"]["icon"] = "skull"
    bonus = {"effect": "dice", "size": 1, "when": {"against": "infantry"}}
    elephant = {"like": "heavy_cavalry", "name": "éléphant", "icon": "elephant", "modifiers": [bonus]}
    tent.pitch(
        {
            "akeras": 1,
            "rules": "empire",
            "house_rules": {"units": {"elephant": elephant}, "terrains": terrains},
            "grid": "44.7.99.\n43.7..9.\n5..7.W88\n6.00V.22\n11007.2H\n1...7...",
            "settings": {"standing_approval": EVERY_ORDER},
            "factions": {
                "blue": {"units": {"C6": {"elephant": 2}}, "status": {"C6": ["activated"]}},
                "red": {"units": {"C3": {"heavy_infantry": 3}}},
            },
            "table": {"phase": "movement"},
        }
    )
    blue = tent.open("blue")
    tap(blue, "C6")
    expect(lit(blue, "C5", "move")).to_be_attached()
    expect(lit(blue, "C4", "move")).not_to_be_attached()
    tap(blue, "C5")
    confirm(blue)
    expect(blue.locator("#blue-elephant-C5")).to_be_attached()
    tap(blue, "D5")
    expect(blue.locator("#hex-D5")).to_contain_text("Artillerie")
    tent.check(blue, "empire-house-rules")
