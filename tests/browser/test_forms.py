"""Whatever was typed in a form outlives a push."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from .tent import press

FIELDS = "form :is(input:not([type=file], [type=hidden]), select, textarea)[name]"
FILL = """(fields) => fields.forEach((field, index) => {
  if (field.type === "checkbox" || field.type === "radio") field.checked = !field.checked;
  else if (field.options) field.selectedIndex = field.options.length - 1;
  else field.value = index + 2;
  field.dispatchEvent(new Event("input", { bubbles: true }));
})"""
READ = """(fields) => fields.filter((field) => field.edited)
  .map((field) => [field.name, field.value, field.checked].join()).sort()"""
# Resolves once the panel is drawn, and drawn again after a push if it follows the game.
OPEN = "(path) => htmx.ajax('GET', path, { target: '#panel', source: '#panel' })"
LINKS = "(links) => links.map((link) => link.getAttribute('hx-get'))"


def kind_of(path):
    address = urlsplit(path)
    return address.path, *parse_qs(address.query).get("order", ())


def push(tent, page, faction, treasury):
    """Changes what the faction holds, which adds rows to its forms, and waits for the page to follow."""
    version = page.locator("body").get_attribute("data-version")
    changes = {f"factions.{faction}.treasury.{good}": count for good, count in treasury.items()}
    order = {"order": "correct", "changes": changes, "reason": "Push"}
    live = page.locator("#panel [data-live]").count()
    if live:
        page.evaluate(
            "void (window.shown = new Promise((done) => document.addEventListener('panel:shown', done)))"
        )
    tent.api("orga", "orders", order if treasury else {"order": "announce", "text": version})
    expect(page.locator("body")).not_to_have_attribute("data-version", version)
    if live:
        page.evaluate("shown.then(() => true)")


@pytest.mark.parametrize(("game", "good"), [("jis", "iron"), ("harad", "crown"), ("empire", None)])
def test_every_form_of_the_console_and_of_a_phone(tent, game, good):
    campaign = tent.pitch(game)
    faction = campaign.seat_set.filter(role="player").first().faction.key
    factions = tent.api("orga", "view")["factions"]
    places = [f"panel/place?at={place}" for place in list(factions[faction].get("units", {}))[:1] if good]
    tried = 0
    for page in (tent.open("orga"), tent.open(faction)):
        paths, seen = [*places, *page.locator("[hx-get^=panel]").evaluate_all(LINKS)], set()
        for path in paths:
            if kind_of(path) in seen:
                continue
            seen.add(kind_of(path))
            page.evaluate(OPEN, path)
            paths += page.locator("#panel [hx-get^=panel]").evaluate_all(LINKS)
            if len(seen) > 1 and not page.locator(f"#panel {FIELDS}").count():
                continue
            fields = page.locator(FIELDS)
            fields.evaluate_all(FILL)
            typed = fields.evaluate_all(READ)
            tried += bool(typed)
            push(tent, page, faction, {good: 500 + len(seen) + 100 * tried} if good else {})
            assert fields.evaluate_all(READ) == typed, path
    assert tried >= 4


def test_an_offer_keeps_its_amounts_through_routes_escorts_and_new_wares(tent):
    campaign = tent.pitch("harad")
    ours, theirs = (seat.faction.key for seat in campaign.seat_set.filter(role="player")[:2])
    phone = tent.open(ours)
    phone.evaluate(OPEN, f"panel/offer?to={theirs}")
    amounts = {"give.crown": "12", "get.food": "3", "get.jade": "1", "give.ivory": "2"}
    phone.get_by_text("Autres ressources").click()
    for name, count in amounts.items():
        phone.locator(f'[name="{name}"]').fill(count)

    def expect_amounts():
        filled = phone.locator(".offer-row input").evaluate_all(
            "(all) => all.map((each) => [each.name, each.value])"
        )
        assert {name: count for name, count in filled if count} == amounts

    routes = phone.locator('[data-ask="route"]')
    escorted = False
    for name in routes.all_inner_texts():
        press(phone.locator("#panel"), name)
        expect(phone.locator('[data-ask="route"][aria-pressed="true"]')).to_have_text(name)
        expect_amounts()
        if (escort := phone.locator('[data-query="escort"]')).count():
            escort.select_option(index=1)
            expect(phone.locator('[name^="escort.units"]').first).to_be_attached()
            expect_amounts()
            escorted = True
    assert escorted
    push(tent, phone, ours, {"jade": 4, "ivory": 4})
    expect_amounts()
