import os
import shutil

import pytest
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from ..servers import Server, own_database
from .tent import HOST, PATIENCE, Tent

# The headless shell first: it opens a page in half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
FLAGS = ["--disable-background-networking", "--disable-quic", f"--host-resolver-rules=MAP {HOST} 127.0.0.1"]


@pytest.fixture(scope="package")
def browser():
    program = os.environ.get("AKERAS_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        pytest.skip("a browser test: install Chromium, or name a Chrome in AKERAS_BROWSER")
    expect.set_options(timeout=PATIENCE)
    # Playwright keeps an event loop running in this thread, where Django would refuse to query.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)
        connections.close_all()


@pytest.fixture(scope="package")
def server(browser, django_db_setup, tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("server") / "errors.log", **own_database()).start()
    yield started
    started.stop()


@pytest.fixture
def tent(browser, server, transactional_db, request):
    """Fails the test on any script error, broken security policy or server error."""
    server.log.write_text("")
    pitched = Tent(browser, server, request.node.name)
    yield pitched
    pitched.strike()
    assert not pitched.errors
    assert not server.log.read_text()
