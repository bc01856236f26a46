"""The devices of a tent, each a browser context on a real server."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from django.db import connections
from playwright.sync_api import expect

from akeras.table.campaigns import create_campaign
from akeras.table.files import read_file
from akeras.table.rulesets import RULESETS

# Not localhost, which counts as secure and would hide what a phone meets on the tent's Wi-Fi.
HOST = "tent.test"
PATIENCE = 20_000
DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
}
# A device that has already been shown the welcome card, at whichever seat it opens.
WELCOMED = "try { localStorage.setItem(location.pathname + 'welcomed', 'true') } catch {}"
# With no graphics card, one endless animation keeps a core busy for the whole test.
END_ANIMATIONS = """() => document.getAnimations().forEach((each) => {
  try { each.finish() } catch { each.pause() }
})"""
SKIP_ANIMATIONS = f"addEventListener('animationstart', {END_ANIMATIONS}, true)"
USUAL_DEVICE = {"orga": "laptop", "screen": "tablet"}
# Milder rules and each element's selector would take a third of the time, and be thrown away.
# Contrast would take half of the rest inside drawings, where axe never reaches a verdict.
SERIOUS_FAULTS = """async () => {
  const mild = axe._audit.rules.filter((rule) => ["minor", "moderate"].includes(rule.impact));
  const rules = Object.fromEntries(mild.map((rule) => [rule.id, { enabled: false }]));
  axe.configure({ rules: [{ id: "color-contrast", selector: ":not(svg *)" }] });
  const outsideDrawings = (node) => NodeFilter[node.ownerSVGElement ? "FILTER_REJECT" : "FILTER_ACCEPT"];
  document.createTreeWalker = (root, kinds) =>
    Document.prototype.createTreeWalker.call(document, root, kinds, outsideDrawings);
  const found = await axe.run({ rules, resultTypes: ["violations"], iframes: false, selectors: false });
  delete document.createTreeWalker;
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => [id, node.html, node.failureSummary]));
}"""


def aside(work, *arguments, **options):
    """Runs a write of the product away from Playwright's event loop, which cannot announce it."""

    def run():
        try:
            return work(*arguments, **options)
        finally:
            connections.close_all()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run).result()


def press(scope, name, **options):
    """The visible button of this name, given in whole or in part."""
    scope.get_by_role("button", name=name, **options).first.click()


class Tent:
    def __init__(self, browser, server, name):
        self.browser, self.server, self.name = browser, server, name
        self.contexts, self.errors = [], []

    @property
    def url(self):
        return f"http://{HOST}:{self.server.port}"

    def pitch(self, document, **options):
        """Stores a campaign file, or the demo of the game that is named."""
        document = read_file(RULESETS[document].demo) if isinstance(document, str) else document
        self.campaign = aside(create_campaign, document, **options)
        return self.campaign

    def seat(self, who, role="player"):
        """`who` is "orga", "screen" or a faction's key."""
        seats = self.campaign.seat_set.filter(revoked=False)
        return seats.get(role=who) if who in USUAL_DEVICE else seats.get(faction__key=who, role=role)

    def device(self, kind="laptop", language="fr", welcomed=True, animated=False, **options):
        context = self.browser.new_context(
            **{"base_url": self.url, "locale": language, **DEVICES[kind], **options}
        )
        context.set_default_timeout(PATIENCE)
        if welcomed:
            context.add_init_script(WELCOMED)
        if not animated:
            context.add_init_script(SKIP_ANIMATIONS)
        context.on("weberror", lambda event: self.errors.append(event.error.stack))
        context.on("console", lambda said: "Security Policy" in said.text and self.errors.append(said.text))
        self.contexts.append(context)
        return context.new_page()

    def open(self, who, kind=None, role="player", **options):
        page = self.device(kind or USUAL_DEVICE.get(who, "phone"), **options)
        assert page.goto(self.seat(who, role).link).ok, self.server.log.read_text()
        expect(page.locator("body")).to_have_attribute("data-connection", "live")
        return page

    def api(self, who, route, body=None):
        """A script's request: a POST when it has a body."""
        headers = {"Authorization": f"Bearer {self.seat(who).token}"}
        requests = (self.contexts[0] if self.contexts else self.device().context).request
        address = f"{self.server.url}/api/v1/{route}"
        method = "GET" if body is None else "POST"
        response = requests.fetch(address, method=method, headers=headers, data=body)
        assert response.ok, response.text()
        return response.json()

    def check(self, page, name):
        """No serious fault for axe-core, no sideways scroll. AKERAS_SHOTS names a folder for pictures."""
        page.evaluate(END_ANIMATIONS)
        if folder := os.environ.get("AKERAS_SHOTS"):
            page.screenshot(path=Path(folder) / f"{name}.png")
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)
        faults = page.evaluate(SERIOUS_FAULTS)
        assert not faults, (name, faults)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name

    def strike(self):
        for context in self.contexts:
            context.close()
