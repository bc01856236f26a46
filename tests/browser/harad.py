"""What a hand does on Harad's pages."""

from playwright.sync_api import expect

# Pans until an element is clear of any panel, and says where to tap it.
PAN_TO = """async (element) => {
  const script = document.querySelector('script[src$="/seat.js"]');
  const { bringIntoView } = await import(new URL("board.js", script.src));
  const frame = document.querySelector(".panel-frame");
  bringIntoView(element, frame.hidden ? document.querySelector(".tabs, .news") : frame);
  const box = element.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
  const spots = shares.flatMap((y) => shares.map((x) => [box.x + box.width * x, box.y + box.height * y]));
  return spots.find((spot) => element.contains(document.elementFromPoint(...spot))) ?? spots[0];
}"""


def panel(page):
    return page.locator("#panel")


def tab(page, name):
    page.locator(f'.tabs [data-tab="{name}"]').click()


def token(page, name):
    return page.locator(f'[id="{name}"]')


def tap_token(page, name):
    page.mouse.click(*token(page, name).evaluate(PAN_TO))
    expect(panel(page).locator("h2")).to_be_visible()


def tap(page, place):
    region = page.locator(f'.regions [data-at="{place}"]')
    page.mouse.click(*region.evaluate(PAN_TO))
    expect(panel(page).locator("h2")).to_contain_text(region.get_attribute("data-name"))


def approve_all(console, faction, count):
    """With one key."""
    rows = console.locator(f"#batch-{faction} .order")
    expect(rows).to_have_count(count)
    rows.first.locator(".what").click()
    console.keyboard.press("p")
    expect(rows).to_have_count(0)
