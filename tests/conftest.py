import os

import pytest
from django.conf import settings
from django.utils import translation

from akeras.table.ui import slots
from akeras.table.web import limits
from akeras.table.web.garbage_collection import tune_garbage_collector


@pytest.fixture(autouse=True)
def in_english():
    with translation.override("en"):
        yield


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each run has its own database: SQLite's is in the run's folder, PostgreSQL's is named after it."""
    database = settings.DATABASES["default"]
    name = database["NAME"] if "sqlite" in database["ENGINE"] else settings.DATA_FOLDER.name
    database.setdefault("TEST", {})["NAME"] = str(name)


def pytest_addoption(parser):
    parser.addoption(
        "--database-only", action="store_true", help="only the tests that use the run's database"
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        fixtures = {"db", "transactional_db"}
        items[:] = [
            each for each in items if each.get_closest_marker("django_db") or fixtures & {*each.fixturenames}
        ]


def pytest_collection_finish():
    """As in a server. Each full collection would otherwise walk every module and every case."""
    tune_garbage_collector()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def fresh_limits(monkeypatch):
    """Each test starts with every allowance whole."""
    for buckets in vars(limits).values():
        if isinstance(buckets, limits.RateLimiter):
            monkeypatch.setattr(buckets, "_levels", {})


@pytest.fixture(autouse=True)
def every_screen_is_drawn(request, caplog):
    """The product leaves out a slot that fails. A test must not miss it."""
    yield
    failures = [each for each in caplog.get_records("call") if each.name == slots.__name__]
    if failures and "failing_screens" not in request.fixturenames:
        raise failures[0].exc_info[1]


@pytest.fixture
def failing_screens():
    """For a test that makes one fail on purpose."""
