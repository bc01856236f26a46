"""A finger or a mouse on the JIS board."""

from playwright.sync_api import expect

from akeras.engine.geometry import position

CENTRE = """([column, row]) => {
  const ground = document.querySelector("svg.ground");
  const cell = Number(ground.dataset.cell);
  const middle = new DOMPoint((column + 0.5) * cell, (row + 0.5) * cell);
  const { x, y } = middle.matrixTransform(ground.getScreenCTM());
  return { x, y, seen: Boolean(document.elementFromPoint(x, y)?.closest(".board")) };
}"""


def centre(page, square):
    point = page.evaluate(CENTRE, position(square))
    if not point["seen"]:
        page.locator('[data-zoom="fit"]').click()
        point = page.evaluate(CENTRE, position(square))
    assert point["seen"], f"{square} is covered"
    return point["x"], point["y"]


def tap(page, *squares):
    for square in squares:
        touch = page.evaluate("navigator.maxTouchPoints")
        (page.touchscreen.tap if touch else page.mouse.click)(*centre(page, square))


def expect_patrols(pages, faction, square, count):
    for page in pages:
        token = page.locator(f"#patrol-{faction}-{square}")
        if count:
            expect(token).to_have_attribute("data-count", str(count))
        else:
            expect(token).to_have_count(0)
