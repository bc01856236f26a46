"""A whole session, with two phones, the console and the tablet open together. No page is ever reloaded."""

from playwright.sync_api import expect

from ..services import eventually
from .squares import centre, expect_patrols, tap
from .tent import press

CAMPAIGN = {
    "akeras": 1,
    "name": "Val-Fleuri",
    "rules": "jis",
    "grid": "..=...\n..=.~.\nV===~P\n..=.~.\n..=...\n",
    "factions": {
        "fox": {
            "name": "Renarde",
            "notoriety": 7,
            "bonus": 2,
            "camp": {"at": "B2", "level": 3, "specialisations": ["farm"]},
            "units": {"B2": {"patrol": 2}},
            "treasury": {"iron": 1, "leather": 1, "ration": 1},
        },
        "owl": {
            "name": "Hibou",
            "notoriety": 5,
            "camp": {"at": "D4", "level": 3, "specialisations": ["mine"]},
            "units": {"D4": {"patrol": 3}},
        },
    },
}


def waiting(console, count):
    expect(console.locator("#slot-queue .order")).to_have_count(count)


def phase_is(console, name):
    expect(console.locator(".phases [aria-current]")).to_have_text(name)


def test_a_session_from_the_roll_call_to_the_close(tent):
    tent.pitch(CAMPAIGN)
    console, tablet = tent.open("orga"), tent.open("screen")
    fox, owl = tent.open("fox"), tent.open("owl", language="en", color_scheme="dark")
    everyone = [console, tablet, fox, owl]

    console.get_by_label("Hibou · Bonus").fill("1")
    # A cleared bonus is none: Renarde gets 7 PI below.
    console.get_by_label("Renarde · Bonus").clear()
    console.get_by_label("Numéro de cette séance").fill("12")
    tent.check(console, "jis-roll-call")
    press(console, "Ouvrir la séance")
    phase_is(console, "Scène")
    expect(console.locator(".phases")).to_contain_text("Séance 12")
    console.keyboard.press("n")
    expect(fox.locator(".your-turn")).to_contain_text("À vous")
    expect(owl.locator("#their-turn")).to_contain_text("you are next")
    expect(tablet.locator(".headline")).to_have_text("Renarde")

    # A camp action is two taps, and Hibou plans while Renarde plays.
    press(fox, "Camp", exact=True)
    press(fox, "Entraîner une patrouille")
    expect(fox.locator(".purse .points")).to_contain_text("7 → 6")
    press(fox, "Lever des impôts")
    press(fox, "Fin du tour")
    press(owl, "Camp", exact=True)
    expect(owl.get_by_role("button", name="Train a patrol")).to_be_disabled()
    press(owl, "Levy taxes")
    press(owl, "Mine: 1 iron")
    waiting(console, 5)
    tent.check(fox, "jis-camp")
    tent.check(owl, "jis-camp-dark")
    tent.check(console, "jis-queue")

    console.keyboard.press("p")
    waiting(console, 2)
    expect_patrols(everyone, "fox", "B2", 3)
    expect(owl.locator(".your-turn")).to_be_visible()

    console.keyboard.press("r")
    console.get_by_label("Motif, pour le joueur").fill("Les <b>caisses</b> sont vides")
    tent.check(console, "jis-reject")
    console.keyboard.press("Enter")
    waiting(console, 1)
    press(owl, "Orders")
    expect(owl.locator("#slot-decided_orders")).to_contain_text("Les <b>caisses</b> sont vides")
    tent.check(owl, "jis-orders-dark")
    owl.get_by_label("Withdraw this order").click()
    waiting(console, 0)
    press(owl, "End turn")
    waiting(console, 1)
    console.keyboard.press("a")
    phase_is(console, "Déplacements")

    # A move is three taps. The ORGA types the die that was rolled on the table.
    press(fox, "Carte", exact=True)
    tap(fox, "B2")
    expect(fox.locator('.lit[data-place="B1"]')).to_have_text("")
    tap(fox, "B1")
    expect(fox.locator(".lit text")).to_have_text(["1 PI"])
    expect(fox.locator("#journey-odds summary")).to_contain_text("Perte de patrouilles : bien possible")
    expect(fox.locator("#journey-odds .odds")).to_be_hidden()
    fox.locator("#journey-odds summary").click()
    expect(fox.get_by_text("1 case sauvage : 40 %")).to_be_visible()
    tent.check(fox, "jis-move")
    press(fox, "Déplacer")
    waiting(console, 1)
    expect(console.locator(".arrow")).to_have_count(1)
    expect(owl.locator(".arrow")).to_have_count(0)
    console.keyboard.type("7a")
    expect_patrols(everyone, "fox", "B1", 2)
    expect(fox.locator(".toast.news")).to_contain_text("coûte 1 patrouille")
    expect(console.locator(".latest").get_by_label("d10 : 7")).to_be_visible()
    expect(tablet.locator(".news").get_by_label("d10 : 7")).to_be_visible()
    tent.check(tablet, "jis-tablet")

    console.keyboard.press("z")
    expect_patrols(everyone, "fox", "B2", 3)
    waiting(console, 1)
    [requeued] = tent.api("fox", "orders?status=pending")["orders"]
    tent.api("fox", f"orders/{requeued['id']}/withdraw", {})
    waiting(console, 0)

    # The ORGA plays for someone whose phone is flat, by the keyboard and then by the mouse.
    console.keyboard.press("j")
    expect(console.locator("#panel")).to_be_focused()
    console.locator("#panel").get_by_role("button", name="B2", exact=True).press("Enter")
    console.get_by_role("button", name="B1 · 1 PI · Territoire sauvage").press("Enter")
    console.keyboard.type("2\n")
    expect_patrols(everyone, "fox", "B1", 3)
    console.keyboard.press("z")
    expect_patrols([console], "fox", "B2", 3)
    console.keyboard.press("ArrowLeft")
    expect(console.locator('[data-pane="log"]')).to_be_focused()
    console.keyboard.press("ArrowRight")
    tap(console, "B2", "C3")
    tent.check(console, "jis-orga-moves")
    press(console.locator("#journey"), "Déplacer")
    expect_patrols(everyone, "fox", "C3", 3)
    press(console, "Finir son tour")
    expect(owl.locator(".your-turn")).to_be_visible()
    console.on("dialog", lambda dialog: dialog.accept())
    press(console, "Phase suivante")
    phase_is(console, "Reconstruction")
    expect_patrols(everyone, "fox", "B2", 3)
    console.wait_for_timeout(500)  # or it counts as a double click
    press(console, "Lever la séance")
    expect(tablet.locator(".banner")).to_contain_text("Entre deux séances")
    assert tent.api("fox", "view")["factions"]["fox"]["treasury"] == {"florin": 15}


def test_a_far_port_is_three_taps_away(tent):
    fox = {**CAMPAIGN["factions"]["fox"], "influence": 2, "units": {"A1": {"patrol": 2}}}
    table = {"turn": 1, "phase": "movement", "active": "fox"}
    tent.pitch({**CAMPAIGN, "grid": f"P{'.' * 18}P\n{'.' * 20}\n", "factions": {"fox": fox}, "table": table})
    phone = tent.open("fox")
    tap(phone, "A1")
    press(phone, "T1 · 2 PI")
    expect(phone.locator(".lit.chosen")).to_be_in_viewport()
    press(phone, "Prendre un bateau")
    press(phone, "Ordres")
    expect(phone.locator("#slot-plan")).to_contain_text("Embarquer 2 patrouilles de A1 vers T1")


def test_a_newcomer_is_seated_and_founds_a_camp(tent):
    tent.pitch(CAMPAIGN)
    console = tent.open("orga")
    name = console.locator("#absent-fox button")
    name.press("Enter")
    expect(console.locator("#panel")).to_be_focused()
    console.keyboard.press("Escape")
    expect(name).to_be_focused()
    press(console, "Accueillir un nouveau venu")
    console.get_by_label("Nom", exact=True).fill("Éloïse")
    tent.check(console, "jis-newcomer")
    press(console, "Appliquer")
    code = console.locator("#panel .code").inner_text()
    tent.check(console, "jis-newcomer-card")

    phone = tent.device("phone")
    phone.goto("/")
    phone.get_by_role("textbox").fill(code.lower())
    press(phone, "Prendre ma place")
    expect(phone.locator("body")).to_have_attribute("data-connection", "live")
    tap(phone, "A5")
    expect(phone.locator("#panel")).to_contain_text("Fondez votre camp")
    tent.check(phone, "jis-founding")
    press(phone, "Scierie")
    waiting(console, 1)
    console.keyboard.press("a")
    expect(phone.locator("#camp-eloise-A5")).to_be_visible()


def test_a_push_leaves_a_form_a_zoom_and_the_row_under_the_cursor_alone(tent):
    tent.pitch({**CAMPAIGN, "table": {"turn": 1, "phase": "upkeep", "active": "fox"}})
    console = tent.open("orga")
    tent.api("owl", "orders", {"order": "request", "text": "Un pont"})
    waiting(console, 1)
    press(console, "Agrandir")
    zoomed = console.locator(".sheet").get_attribute("style")
    press(console, "Récit")
    press(console, "Nouvelle ou mot")
    console.get_by_label("Texte").fill("À demi écrit")
    row = console.locator("#batch-owl .order")
    row.hover()
    before = row.bounding_box()

    tent.api("fox", "orders", {"order": "request", "text": "Une tour"})
    waiting(console, 2)
    assert abs(row.bounding_box()["y"] - before["y"]) < 1
    expect(console.get_by_label("Texte")).to_have_value("À demi écrit")
    assert console.locator(".sheet").get_attribute("style") == zoomed


def test_two_consoles_follow_each_other_and_can_amend_and_force(tent):
    tent.pitch("jis")
    first, second = tent.open("orga"), tent.open("orga", "tablet")
    tent.api("fox", "orders", {"order": "move", "from": "J3", "to": "J4", "patrols": 3})
    waiting(first, 1)
    first.keyboard.press("m")
    first.locator("#panel").get_by_label("Patrouilles").fill("1")
    tent.check(first, "jis-amend")
    tent.check(second, "jis-console-tablet")
    press(first.locator("#panel"), "Valider")
    expect_patrols([first, second], "fox", "J4", 1)
    waiting(second, 0)

    tent.api("fox", "orders", {"order": "move", "from": "J3", "to": "J2", "patrols": 2})
    tent.api(
        "orga", "orders", {"order": "correct", "changes": {"factions.fox.influence": 0}, "reason": "Test"}
    )
    expect(first.locator("#slot-queue")).to_contain_text("Il manque")
    first.keyboard.press("f")
    expect_patrols([first, second], "fox", "J2", 2)


def test_the_demo_opens_its_faces_side_by_side(tent):
    tent.pitch("jis", demo=True)
    for kind in ("phone", "laptop"):
        visitor = tent.device(kind)
        visitor.goto("/")
        tent.check(visitor, f"front-{kind}")
    visitor.get_by_role("link", name="Les voir côte à côte").click()
    frames = visitor.locator("iframe")
    expect(frames).to_have_count(4)
    for frame in frames.all():
        expect(frame.content_frame.locator("body")).to_have_attribute("data-connection", "live")
    tent.check(visitor, "side-by-side")


def test_two_fingers_zoom_the_map(tent):
    tent.pitch("jis")
    phone = tent.open("fox")
    (x, y), width = centre(phone, "H5"), phone.locator(".sheet").bounding_box()["width"]
    touch = phone.context.new_cdp_session(phone)
    for kind, spread in [("touchStart", 30), ("touchMove", 40), ("touchMove", 50), ("touchMove", 70)]:
        points = [{"x": x - spread, "y": y, "id": 0}, {"x": x + spread, "y": y, "id": 1}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    eventually(lambda: phone.locator(".sheet").bounding_box()["width"] > 1.5 * width)
    expect(phone.locator("#journey")).to_be_hidden()
    letter = phone.locator(".ruler.columns").get_by_text("H", exact=True).bounding_box()
    assert abs(letter["x"] + letter["width"] / 2 - centre(phone, "H5")[0]) < 2


def test_the_map_is_played_from_its_list_with_the_keyboard(tent):
    tent.pitch("jis")
    page = tent.open("fox", "laptop")
    for name in ("La carte en liste", "J3 : Isaure de Vaubrune, 3 patrouilles", "J2 · 1 PI", "Déplacer"):
        if name.startswith("J2"):
            tent.check(page, "map-list")
        page.get_by_role("button", name=name).press("Enter")
    press(page, "Ordres")
    expect(page.locator("#slot-plan")).to_contain_text("Déplacer 3 patrouilles de J3 vers J2")


def test_a_player_finds_the_way_back_the_guide_and_the_other_language(tent):
    tent.pitch("jis")
    phone = tent.open("fox")
    press(phone, "Camp", exact=True)
    press(phone, "Faire un don")
    expect(phone.locator("#panel h2")).to_be_visible()
    phone.go_back()
    expect(phone.locator(".board")).to_be_visible()
    expect(phone.locator("#panel")).to_be_hidden()
    phone.goto("/")
    phone.get_by_role("link", name="Revenir à ma place").click()
    phone.get_by_label("Menu").click()
    phone.get_by_role("link", name="Comment jouer").click()
    expect(phone.locator("h1")).to_have_text("Comment jouer")
    tent.check(phone, "guide")
    phone.go_back()
    expect(phone.locator("body")).to_have_attribute("data-connection", "live")
    phone.get_by_label("Menu").click()
    press(phone, "English")
    expect(phone.locator(".your-turn")).to_contain_text("Your turn!")
