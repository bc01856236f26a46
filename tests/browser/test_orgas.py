"""Three ORGAs at three consoles."""

from playwright.sync_api import expect

from akeras.table.files import read_file
from akeras.table.models import Status
from benchmarks.speed.work import DEMO, Work
from strategy.harad.rules.world import HaradWorld

from .tent import press
from .test_queue import CONVERT, applied, declare, expect_highlight

RESEARCH = {"order": "research", "subject": "Moulins"}
# A key is not taken while the highlight has only just moved to another plan.
TIME_TO_READ = 500
COUNT_INPUTS = """() => {
  window.inputs = 0;
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, () => inputs++, true);
}"""


def pitch(tent):
    tent.pitch(document := read_file(DEMO))
    tent.api("orga", "orders", (work := Work(document)).supplies())
    return work


def console_at(tent, link):
    console = tent.device(language="en")
    console.goto(link)
    expect(console.locator("body")).to_have_attribute("data-connection", "live")
    return console


def choose_desk(console, *ticks):
    console.locator("#desk").click()
    for tick in ticks:
        console.locator(f'#desk-form [value="{tick}"]').click()
    press(console.locator("#desk-form"), "Save")
    expect(console.locator("#desk-form")).to_have_count(0)


def test_three_consoles_clear_a_rush_of_140_orders(tent):
    work = pitch(tent)
    world = HaradWorld.from_document(tent.api("orga", "view"))
    plans = {
        key: declare(tent, key, [work.order(world, key), RESEARCH, *[CONVERT] * (15 + number % 2)])
        for number, key in enumerate(work.factions)
    }
    assert sum(map(len, plans.values())) == 140
    desks = {"Alice": work.factions[:3], "Bruno": work.factions[3:6], "Chloé": work.factions[6:]}
    consoles = {}
    for name, factions in desks.items():
        card = tent.campaign.seat_set.create(role="orga", name=name)
        consoles[name] = console = console_at(tent, card.link)
        console.evaluate(COUNT_INPUTS)
        choose_desk(console, *factions)
        expect(console.locator(".batch")).to_have_count(len(factions))
    alice, bruno, chloe = consoles.values()
    alice.get_by_role("switch").click()
    expect(chloe.locator("#colleagues b")).to_have_text(["Alice", "Bruno"])
    expect(chloe.locator("#uncovered")).to_be_hidden()
    tent.check(chloe, "orgas-rush")
    expect(chloe.locator(".batch > header").first).to_be_in_viewport()

    unwanted = plans[desks["Bruno"][0]].pop()
    bruno.locator(f'#order-{unwanted} [data-key="r"]').click()
    expect(bruno.locator('[name="reason"]')).to_be_focused()
    bruno.keyboard.press("Enter")
    for turn in range(3):
        busy = [(consoles[name], plans[keys[turn]]) for name, keys in desks.items() if turn < len(keys)]
        for console, plan in busy:
            expect(console.locator(".batch:has(.selected) .order")).to_have_count(len(plan))
            expect(console.locator(".batch:has(.selected)")).to_contain_text(f"Approve all {len(plan)}")
        alice.wait_for_timeout(TIME_TO_READ)
        for console, _ in busy:
            console.keyboard.press("p")
        for console, plan in busy:
            expect(console.locator(f"#order-{plan[-1]}")).to_have_count(0)

    played = tent.campaign.entry_set.filter(by__in=plans).values_list("declaration__public_id", "author")
    assert sorted(played) == sorted(
        (order, name) for name, keys in desks.items() for key in keys for order in plans[key]
    )
    assert tent.campaign.declaration_set.get(public_id=unwanted).status == Status.REJECTED
    inputs = sum(console.evaluate("inputs") for console in consoles.values())
    print(f"{inputs} keys and clicks")
    assert 8 < inputs < 60


def test_desks_by_kind_and_each_orgas_own_undo(tent):
    pitch(tent)
    gondor = declare(tent, "gondor", [*[RESEARCH | {"subject": name} for name in "ABC"], *[CONVERT] * 18])
    rohan = declare(tent, "rohan", [CONVERT])
    first = tent.open("orga", language="en")
    first.goto(first.url + "cards")
    first.get_by_label("First name").fill("Alice")
    tent.check(first, "orgas-cards")
    press(first, "Make an ORGA's card")
    expect(first.locator(".seat-card h2")).to_have_text("Alice")
    alice = console_at(tent, tent.campaign.seat_set.get(name="Alice").link)
    first.close()

    # Her first rows are beyond those that are pushed.
    choose_desk(alice, "gondor", "trade")
    alice.reload()
    expect(alice.locator(".order")).to_have_count(18)
    expect_highlight(alice, gondor[3])
    expect(alice.locator("#uncovered b")).to_contain_text("(3)")
    tent.check(alice, "orgas-uncovered")
    press(alice, "List them here")
    expect(alice.locator(f"#order-{rohan[0]}")).to_be_visible()
    press(alice, "List them here")

    bruno = console_at(tent, tent.campaign.seat_set.create(role="orga", name="Bruno").link)
    expect(bruno.locator(f"#order-{gondor[3]}, #head-gondor").first).to_have_attribute(
        "data-colleague", "Alice"
    )
    expect_highlight(bruno, rohan[0])
    tent.check(bruno, "orgas-colleague")
    alice.wait_for_timeout(TIME_TO_READ)
    alice.keyboard.press("p")
    expect(alice.locator(".order")).to_have_count(0)
    bruno.keyboard.press("a")
    expect(bruno.locator("#slot-undo [data-seat]")).to_have_count(1)
    assert applied(tent) == gondor[3:] + rohan

    expect(alice.locator("#slot-undo [data-decider]")).to_have_attribute(
        "data-question", "This was done by Bruno. Undo it?"
    )
    alice.once("dialog", lambda question: question.dismiss())
    with alice.expect_event("dialog"):
        alice.keyboard.press("Shift+Z")
    alice.keyboard.press("z")
    expect(alice.locator(".order")).to_have_count(18)
    assert applied(tent) == rohan

    # Bruno is about to reject the order that Alice approves.
    bruno.locator(f'#order-{gondor[3]} [data-key="r"]').click()
    expect(bruno.locator('[name="reason"]')).to_be_focused()
    alice.locator(f'#order-{gondor[3]} [data-key="a"]').click()
    expect(bruno.locator("#toasts")).to_contain_text("Alice has already approved this order.")
    expect(bruno.locator('[name="reason"]')).to_have_count(0)
