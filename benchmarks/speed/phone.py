"""A phone in Chromium: what its page weighs, and how smoothly a large map moves."""

import json
import math
import shutil
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.browser.tent import DEVICES
from tests.remote import command
from tests.servers import Server

from .work import DEMO, LARGE, generated

PAUSE = 65  # seconds before the phone returns: longer than a default cache lasts
RECORD_FRAMES = """() => {
  window.frameTimes = [];
  const note = (time) => { frameTimes.push(time); requestAnimationFrame(note); };
  requestAnimationFrame(note);
}"""


def bytes_of_a_load(page: Page, address: str) -> int:
    """Headers, bodies as compressed, and the socket's frames."""
    wire, sizes = page.context.new_cdp_session(page), []
    wire.send("Network.enable")
    wire.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    wire.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"]))
    )
    page.goto(address, wait_until="networkidle")
    page.wait_for_selector('[data-connection="live"] svg.ground')
    wire.detach()
    return int(sum(sizes))


def frame_times(page: Page) -> list[float]:
    """In milliseconds, through two circles of one finger and two pinches, at a quarter of the CPU's speed."""
    touch = page.context.new_cdp_session(page)
    touch.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    angles = [step * math.pi / 30 for step in range(120)]
    pan = [[(180 + 90 * math.cos(angle), 330 + 90 * math.sin(angle))] for angle in angles]
    pinch = [[(180 + side * (70 + 50 * math.cos(angle)), 330) for side in (-1, 1)] for angle in angles]
    page.evaluate(RECORD_FRAMES)
    for gesture in (pan, pinch):
        for step, fingers in enumerate([*gesture, []]):
            kind = "touchEnd" if not fingers else "touchMove" if step else "touchStart"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    times = page.evaluate("frameTimes")
    return [later - earlier for earlier, later in pairwise(times)]


def measure_phone(folder: Path) -> str:
    server = Server(folder / "errors.log", AKERAS_DATA=str(folder), DATABASE_URL="", REDIS_URL="")
    (folder / "large.json").write_text(json.dumps(generated(LARGE)))
    slugs = [
        command(server, "import_campaign", str(file)).split()[-1] for file in (DEMO, folder / "large.json")
    ]
    demo, large = (json.loads(command(server, "seats", slug, "--json"))[-1]["token"] for slug in slugs)
    server.start()
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
            )
            page = browser.new_context(locale="fr", device_scale_factor=2, **DEVICES["phone"]).new_page()
            first = bytes_of_a_load(page, f"{server.url}/s/{demo}")
            page.goto("about:blank")
            page.wait_for_timeout(PAUSE * 1000)
            again, _ = (bytes_of_a_load(page, f"{server.url}/s/{each}") for each in (demo, large))
            frames = sorted(frame_times(page))
    finally:
        server.stop()
    return (
        f"A phone's first load: {first / 1000:.0f} KB; a minute later: {again / 1000:.0f} KB\n"
        f"Pan and pinch on 1,000 territories at 4 × throttle: median frame {median(frames):.1f} ms,"
        f" p95 {frames[len(frames) * 95 // 100]:.0f} ms"
    )
