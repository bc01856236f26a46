"""Three instance battles, from the timetable to the results that a referee counts out of range."""

from playwright.sync_api import expect

from .harad import panel
from .tent import press

BATTLES = ("ford", "hill", "mill")
WAR = {
    "akeras": 1,
    "name": "Trois batailles",
    "rules": "harad",
    "territories": {at: {"kind": "wild", "name": at.title()} for at in BATTLES},
    "borders": [["ford", "hill"], ["hill", "mill"]],
    "factions": {
        "north": {"enemies": ["south"], "units": {at: {"light_infantry": 4} for at in BATTLES}},
        "south": {"units": {at: {"light_infantry": 4} for at in BATTLES}},
    },
}
# Filling a field counts as one gesture, whatever is typed.
COUNT_GESTURES = """() => {
  window.gestures = 0;
  for (const type of ["keydown", "pointerdown", "focusin"]) addEventListener(type, (event) => {
    if (type !== "focusin" || event.target.matches("input, textarea")) gestures++;
  }, true);
}"""
COUNT_NOTES = """() => {
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
}"""


def test_three_battles_from_a_phone_that_loses_the_network(tent):
    campaign = tent.pitch(WAR)
    tent.api("orga", "orders", {"order": "next_phase"})
    console, north, screen = map(tent.open, ("orga", "north", "screen"))
    console.goto(f"{console.url}cards")
    console.fill('#named-card [name="name"]', "Ana")
    press(console, "arbitre")
    expect(console.locator(".seat-card h2")).to_have_text("Ana")
    console.goto(tent.seat("orga").link)
    expect(console.locator("body")).to_have_attribute("data-connection", "live")
    console.evaluate(COUNT_GESTURES)

    console.keyboard.press("i")
    console.fill('#schedule-ford [name="time"]', "14:00")
    console.fill('#schedule-ford [name="briefing"]', "Sans <b>boucliers</b>")
    for at, time in zip(BATTLES, ("14:00", "14:20", "14:40"), strict=True):
        expect(console.locator(f'#schedule-{at} [name="time"]')).to_have_value(time)
        if at == "mill":
            console.fill('#schedule-mill [name="time"]', "14:30")
        console.fill(f'#schedule-{at} [name="meeting_place"]', "Le vieux chêne")
        console.keyboard.press("Enter")
        expect(screen.locator(f"#battle-{at}")).to_contain_text("Le vieux chêne")
    expect(console.locator("#battle-mill .clash")).to_contain_text("14:20")
    console.locator("#timetable h2").click()
    for at in BATTLES:
        console.keyboard.press("t")
        expect(console.locator(f"#battle-{at} .coming")).to_be_visible()

    expect(north.locator("#alarm-ford")).to_contain_text("Sans <b>boucliers</b>")
    north.evaluate(COUNT_NOTES)
    north.click("#alarm-ford")
    north.fill('#answer-ford [name="count"]', "6")
    press(panel(north), "Envoyer")
    tent.api("south", "orders", {"order": "answer_call", "at": "ford", "count": 6})
    expect(console.locator("#battle-ford .coming b")).to_have_text(["6", "6"])
    press(console.locator("#battle-ford"), "Rappeler")
    expect(north.locator('[data-horn="ford 1"]')).to_be_attached()
    assert north.evaluate("notes") > 0
    tent.check(north, "referee-call")
    tent.check(screen, "referee-screen")
    console.keyboard.press("n")
    expect(console.locator("#slot-step")).to_contain_text("résolution")

    phone = tent.device("phone")
    phone.goto(campaign.seat_set.get(role="referee").link)
    phone.click("#field-ford summary")
    expect(phone.locator('#count-ford [name="fielded.attacker"]')).to_have_value("6")
    phone.fill('#count-ford [name="fallen.attacker"]', "3")
    phone.reload()
    expect(phone.locator("body")).to_have_attribute("data-connection", "live")
    phone.context.set_offline(True)
    for at in BATTLES:
        phone.click(f"#field-{at} summary")
        form = phone.locator(f"#count-{at}")
        form.locator('[name="fielded.defender"]').fill("4")
        form.locator('.stepper:has([name="fallen.defender"]) [data-step="1"]').click(click_count=2)
        form.locator('[value="south"]').check()
        if at == "ford":
            tent.check(phone, "referee-sheet")
        press(form, "Envoyer")
        expect(phone.locator(f"#field-{at} .unsent")).to_be_visible()
        phone.keyboard.press("Shift")  # or a script, quicker than any thumb, would seem to tap twice
    expect(phone.locator("#outbox b")).to_have_text("3")
    tent.check(phone, "referee-offline")
    expect(console.locator(".report")).to_have_count(0)

    phone.context.set_offline(False)
    expect(console.locator("#slot-prompts .report")).to_have_count(3)
    expect(console.locator("#battle-ford .report")).to_contain_text("Ana")
    tent.check(console, "referee-console")
    for at in BATTLES:
        console.keyboard.press("o")
        expect(console.locator(f"#battle-{at}")).to_have_count(0)
    expect(phone.locator(".settled")).to_have_count(3)
    outcomes = tent.api("orga", "view")["outcomes"]
    assert [each["winners"] for each in outcomes] == [["south"]] * 3
    assert outcomes[0]["losses"]["south"] == {"light_infantry": 2}
    assert console.evaluate("gestures") <= 20
