"""Whatever comes in is refused with a sentence, or is stored, drawn and exported without a crash."""

import json
from contextlib import contextmanager
from copy import deepcopy

import pytest
from django.db import transaction
from hypothesis import assume, given, note, settings
from hypothesis import strategies as st

from akeras.engine.documents import put
from akeras.engine.refusals import Malformed
from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.files import as_json, as_yaml, parse
from akeras.table.queue.rights import Rights
from akeras.table.rulesets import RULESETS
from akeras.table.ui.slots import render_page
from akeras.table.ui.viewer_context import Snapshot, ViewerContext
from akeras.workshop.importers.job import ImportJob
from tests.case_files import BOOKS
from tests.maps.readers import read_map, read_roster

from ..campaigns import ILLUSTRATED
from ..maps.samples import ROSTER, TWO_LAYERS, feature, geojson, square, workbook
from . import ROUNDS
from .strategies import scratched, scratched_inside, spoiled

each_game = pytest.mark.parametrize("rules", RULESETS)


def fuzz(examples, strategy):
    """Runs the decorated function at once. A failure shows the smallest input, for test_bad_files.py."""
    return lambda check: settings(max_examples=examples * ROUNDS)(given(strategy)(check))()


@contextmanager
def may_be_refused():
    try:
        yield
    except Malformed as refusal:
        assert str(refusal).encode(errors="replace")


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@st.composite
def cases(draw, rules):
    """The campaign file and the orders of one of the game's cases."""
    books = [book for book in BOOKS.values() if book.campaign["rules"] == rules]
    book = books[draw(st.integers(0, len(books) - 1))]
    case = book.cases[draw(st.integers(0, len(book.cases) - 1))]
    document = deepcopy(book.campaign)
    for path, value in case.get("given", {}).items():
        put(document, path, value)
    return document, [step for step in case["steps"] if "order" in step]


def holds_together(campaign):
    campaign.refresh_from_db()
    assert discrepancies(campaign) == []
    snapshot = Snapshot(campaign)
    for seat in campaign.seat_set.all()[:3]:
        assert render_page(ViewerContext(snapshot, Rights.of(seat))).slots


@each_game
def test_campaign_files(db, rules):
    """Only the files that are stored count. Hypothesis gives up, and fails, if it finds none."""

    @fuzz(8, cases(rules).flatmap(lambda case: spoiled(case[0])))
    def check(document):
        campaign = None
        with rolled_back():
            with may_be_refused():
                campaign = create_campaign(parse(json.dumps(document).encode()))
            assume(campaign)
            holds_together(campaign)


@each_game
def test_orders(db, client, rules):
    statuses = set()

    def post(token, body):
        note(f"Order: {body!r}")
        headers = {"Authorization": f"Bearer {token}"}
        answer = client.post("/api/v1/orders", json.dumps(body), "application/json", headers=headers)
        assert answer.status_code == 201 or answer.json()["message"]
        statuses.add(answer.status_code)

    @fuzz(8, st.data())
    def check(data):
        document, steps = data.draw(cases(rules))
        with rolled_back():
            campaign = create_campaign(document)
            tokens = {seat.viewer.faction or seat.role: seat.token for seat in campaign.seat_set.all()}
            for step in steps[:4]:
                sound = {name: value for name, value in step.items() if name != "refused"}
                declared = {name: value for name, value in sound.items() if name not in ("dice", "ruling")}
                for who, body in [(step["by"], declared), ("orga", sound), ("orga", sound | {"force": True})]:
                    post(tokens.get(who, tokens["orga"]), data.draw(spoiled(body)))
                post(tokens["orga"], sound)
            holds_together(campaign)

    assert {201, 400} <= statuses <= {201, 400, 403, 422}


ISLANDS = geojson(
    feature(square(0, 0), name="Aulne", id=1), feature(square(10, 0), square(12, 2, 2), name="Orme")
)
FILES = {
    "yaml": (parse, as_yaml(ILLUSTRATED).encode()),
    "json": (parse, as_json(ILLUSTRATED).encode()),
    "geojson": (read_map, ISLANDS),
    "svg": (read_map, TWO_LAYERS),
    "grid": (read_map, b".;.;~\n=;P;#\n"),
    "grid in a workbook": (read_map, workbook(Carte=[[".", "~"], ["=", "P"]])),
    "roster": (read_roster, ROSTER.encode()),
    "roster in a workbook": (read_roster, workbook(Joueurs=[row.split(",") for row in ROSTER.splitlines()])),
}


@pytest.mark.parametrize("kind", FILES)
def test_files(kind):
    (reader, sound), tried, read = FILES[kind], [], []
    samples = scratched(sound)
    if kind == "geojson":
        samples |= spoiled(json.loads(sound)).map(lambda document: json.dumps(document).encode())
    elif "workbook" in kind:
        samples = scratched_inside(sound) | samples

    @fuzz(60, samples)
    def check(sample):
        tried.append(sample)
        with may_be_refused():
            result = reader(sample) if reader is parse else reader(sample, ImportJob())
            assert as_yaml(result).encode()
            read.append(sample)

    assert 0 < len(read) < len(tried)
