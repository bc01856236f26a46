"""Takes the pictures of the manual and of the front page from the demos: python -m scripts.screenshots"""

import base64
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from os import environ
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps
from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).parent.parent
SIZES = {"laptop": (1366, 768), "tablet": (1024, 768), "phone": (360, 700)}
THUMBNAIL = 600, 450
# For each game: its demo's name, and a piece of the faction whose phone is shown.
PICTURES = {
    "jis": ("Gardelance", "Isaure", "#patrol-fox-J3"),
    "harad": ("Harad", "Gondor", '[id="army.gondor.falwen"]'),
    "empire": ("Tactique", "", ""),
}
# The demos that have only a picture on the front page.
OTHER_DEMOS = {"harad/le-fond-du-jardin": "Le Fond du jardin"}
TOGETHER = """
<body style="margin:0; height:100vh; background:radial-gradient(#4a3826, #1e150d);
  display:flex; align-items:center; justify-content:space-evenly">
<style>img {{ border:10px solid #111; border-radius:20px; box-shadow:0 12px 40px #000 }}</style>
<img src="{phone}" width="290"><img src="{laptop}" width="1100"><img src="{tablet}" width="620">
"""


@contextmanager
def demo_server() -> Iterator[str]:
    with TemporaryDirectory() as data:
        command = [sys.executable, str(ROOT / "manage.py"), "demo", "--host", "127.0.0.1", "--port", "0"]
        variables = {**environ, "AKERAS_DATA": data, "DATABASE_URL": "", "REDIS_URL": ""}
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                yield next(
                    found[1] for line in server.stdout or () if (found := re.search(r"(http\S+) \(", line))
                )
            finally:
                server.kill()


def open_seat(browser: Browser, address: str, device: str, demo: str, seat: str) -> Page:
    width, height = SIZES[device]
    page = browser.new_page(
        viewport={"width": width, "height": height},
        locale="fr",
        has_touch=device != "laptop",
        device_scale_factor=2,
    )
    page.goto(address)
    links = page.locator("section.card", has=page.locator("h2, h3", has_text=demo)).locator(".seat-links a")
    link = links.filter(has_text=seat).first if seat else links.filter(has=page.locator(".emblem")).first
    page.goto(address.rstrip("/") + str(link.get_attribute("href")))
    page.wait_for_selector('[data-connection="live"] svg.ground')
    if device == "phone":  # its first visit opens the welcome card
        page.wait_for_selector("#welcome")
        page.reload()
        page.wait_for_selector('[data-connection="live"] svg.ground')
    return page


def take(browser: Browser, address: str, demo: str, faction: str, piece: str) -> Image.Image:
    shots = {}
    for device, seat in {"laptop": "ORGA", "tablet": "Écran public", "phone": faction}.items():
        page = open_seat(browser, address, device, demo, seat)
        if device == "phone" and piece:
            page.locator(piece).tap(force=True)
        page.wait_for_timeout(3000)
        shots[device] = "data:image/png;base64," + base64.b64encode(page.screenshot()).decode()
        page.close()
    page = browser.new_page(viewport={"width": 2160, "height": 700})
    page.set_content(TOGETHER.format(**shots))
    return Image.open(BytesIO(page.screenshot()))


def take_map(browser: Browser, address: str, demo: str) -> Image.Image:
    page = open_seat(browser, address, "laptop", demo, "Écran public")
    page.add_style_tag(content="body * { visibility: hidden } .sheet, .sheet * { visibility: visible }")
    page.wait_for_timeout(3000)
    picture = Image.open(BytesIO(page.locator(".sheet").screenshot()))
    page.close()
    return ImageOps.fit(picture, THUMBNAIL, Image.Resampling.LANCZOS, bleed=0.05)


if __name__ == "__main__":
    with demo_server() as front_page, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, scene in PICTURES.items():
            take(chromium, front_page, *scene).save(ROOT / "docs" / "pictures" / f"{name}.webp", quality=85)
            take_map(chromium, front_page, scene[0]).save(ROOT / "static" / name / "demo.webp", quality=70)
        for picture, name in OTHER_DEMOS.items():
            take_map(chromium, front_page, name).save(ROOT / "static" / f"{picture}.webp", quality=70)
