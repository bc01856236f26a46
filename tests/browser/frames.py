"""Decides in which order a page gets the answer to its request and the frames that follow."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect


def wait_until(page, condition):
    for _ in range(2000):
        if condition():
            return
        page.wait_for_timeout(10)
    raise AssertionError("It never came.")


class Frames:
    """Stands between a page and its socket."""

    def __init__(self, page):
        self.page, self.held, self.holding_from = page, [], None
        page.route_web_socket("**/live?*", self._connect)
        page.reload()
        expect(page.locator("body")).to_have_attribute("data-connection", "live")

    def _connect(self, socket):
        self.socket = socket
        socket.connect_to_server().on_message(self._receive)

    def _receive(self, frame):
        if self.held or self.holding_from in json.loads(frame)["slots"]:
            self.held.append(frame)
        else:
            self.socket.send(frame)

    @contextmanager
    def late(self, slot):
        """The first frame that holds this slot, and those after it, come when the block ends."""
        self.holding_from = slot
        yield
        wait_until(self.page, lambda: self.held)
        self.holding_from = None
        while self.held:
            self.socket.send(self.held[0])
            del self.held[0]


HOLD_THE_NEXT_APPROVAL = """() => {
  const real = window.fetch;
  const released = new Promise((resolve) => { window.releaseAnswer = resolve; });
  window.fetch = (address, options) => {
    if (!String(address).endsWith("approve")) return real(address, options);
    window.fetch = real;
    return real(address, options).then((response) => released.then(() => response));
  };
}"""


@contextmanager
def late_answer(page):
    """The server gets the next approval at once, and the page gets its answer when the block ends."""
    page.evaluate(HOLD_THE_NEXT_APPROVAL)
    yield
    page.evaluate("releaseAnswer()")
