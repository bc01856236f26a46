"""The tent's screen stages each big moment once, and obeys the ORGA."""

from playwright.sync_api import expect

from ..campaigns import valley
from .tent import press

COUNT_SOUNDS = """
window.sounds = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.sounds += 1; start.call(this, when); };
"""


def test_moments_play_in_turn_and_never_from_a_backlog(tent):
    tent.pitch(valley({"scenes.omen.title": "Présage"}))
    console, screen = tent.open("orga"), tent.device("tablet", reduced_motion="reduce")
    screen.add_init_script(COUNT_SOUNDS)
    screen.clock.install()
    screen.goto(tent.seat("screen").link)
    body, stage = screen.locator("body"), screen.locator("#theatre")
    expect(body).to_have_attribute("data-connection", "live")

    def give(order, **arguments):
        tent.api("orga", "orders", {"order": order, **arguments})

    def announce(word):
        # A long text stays for half a minute.
        give("announce", text=f"{word} " * 150)

    for word in ("First", "Second", "Third"):
        announce(word)
    expect(screen.locator("#slot-moments template")).to_have_count(3)
    expect(stage).to_contain_text("First")
    tent.check(screen, "screen-moment")
    assert screen.evaluate("sounds") == 0
    screen.get_by_role("switch", name="Son").click()
    screen.wait_for_function("() => sounds > 0")

    give("undo")
    screen.clock.set_fixed_time(screen.evaluate("Date.now()") / 1000)
    for number, orga in (("1", console), ("2", tent.open("orga"))):  # two ORGAs at once skip only one
        press(orga, "L’écran de la tente")
        press(orga, "Passer ce temps fort")
        expect(screen.locator("#cue")).to_have_attribute("data-number", number)
    expect(stage).to_contain_text("Second")
    screen.clock.set_system_time(screen.evaluate("Date.now()") / 1000 + 2)
    press(console.locator("#remote"), "First")
    expect(stage).to_contain_text("First")
    stage.click()
    expect(stage).to_contain_text("Second")  # the replay had cut it short
    screen.clock.fast_forward(2_000)
    stage.click()
    assert not stage.inner_text()
    # A real click on the same spot could come soon enough to be taken for a double tap.
    console.locator("#remote").get_by_role("button", name="First").dispatch_event("click")
    expect(stage).to_contain_text("First")

    give("open_scene", scene="omen")
    announce("Fourth")
    expect(screen.locator("#slot-moments template")).to_have_count(3)
    assert not stage.inner_text()
    give("close_scene")
    expect(stage).to_contain_text("Fourth")
    screen.clock.fast_forward(31_000)
    assert not stage.inner_text()

    screen.context.set_offline(True)
    expect(body).to_have_attribute("data-connection", "lost")
    announce("Missed")
    screen.context.set_offline(False)
    expect(screen.locator(".news")).to_contain_text("Missed")
    while tent.api("orga", "view")["table"]["phase"] != "closed":  # only a finished turn fills a quiet spell
        give("next_phase")
    announce("Fifth")
    expect(stage).to_contain_text("Fifth")
    stage.click()
    assert not stage.inner_text()

    screen.clock.fast_forward(121_000)
    expect(stage.locator(".gazette")).to_contain_text("Missed")
