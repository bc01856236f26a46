"""Whatever comes in is refused with a sentence, or is stored, drawn and exported without a crash."""

import json
from contextlib import contextmanager
from copy import deepcopy
from random import Random

import pytest
from django.db import transaction

from akeras.engine.documents import put
from akeras.engine.refusals import Malformed
from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.files import as_json, as_yaml, parse
from akeras.table.queue.rights import Rights
from akeras.table.rulesets import RULESETS
from akeras.table.ui.slots import Rendering
from akeras.table.ui.viewer_context import Snapshot, ViewerContext
from akeras.workshop.importers.job import ImportJob
from tests.maps.readers import read_map, read_roster

from ..campaigns import ILLUSTRATED
from ..maps.samples import ROSTER, TWO_LAYERS, feature, geojson, square, workbook
from ..test_cases import BOOKS
from .mutations import ROUNDS, scratched, spoiled

each_round = pytest.mark.parametrize("seed", ROUNDS)
each_game = pytest.mark.parametrize("rules", RULESETS)


@contextmanager
def trying(sample):
    """Names the input of a crash, so that it can be kept in test_findings.py."""
    try:
        yield
    except Malformed as refusal:
        assert str(refusal).encode(errors="replace")
    except Exception as crash:
        crash.add_note(f"Input: {sample!r}"[:3000])
        raise


def a_case(rules, random):
    books = [book for book in BOOKS.values() if book.campaign["rules"] == rules]
    book, case = random.choice([(book, case) for book in books for case in book.cases])
    document = deepcopy(book.campaign)
    for path, value in case.get("given", {}).items():
        put(document, path, value)
    return document, [step for step in case["steps"] if "order" in step]


def holds_together(campaign):
    campaign.refresh_from_db()
    assert discrepancies(campaign) == []
    snapshot = Snapshot(campaign)
    for seat in campaign.seat_set.all()[:3]:
        assert Rendering.of(ViewerContext(snapshot, Rights.of(seat))).slots


@each_round
@each_game
def test_campaign_files(db, rules, seed):
    random, stored = Random(f"{rules} {seed}"), 0
    while stored < 8:
        sample = json.dumps(spoiled(a_case(rules, random)[0], random)).encode()
        with trying(sample), transaction.atomic():
            holds_together(create_campaign(parse(sample)))
            stored += 1


@each_round
@each_game
def test_orders(db, client, rules, seed):
    random, statuses = Random(f"{rules} {seed}"), set()
    for _ in range(5):
        document, steps = a_case(rules, random)
        campaign = create_campaign(document)
        tokens = {seat.viewer.faction or seat.role: seat.token for seat in campaign.seat_set.all()}
        for step in steps[:4]:
            sound = {name: value for name, value in step.items() if name != "refused"}
            declared = {name: value for name, value in sound.items() if name not in ("dice", "ruling")}
            givers = [(step["by"], declared), ("orga", sound), ("orga", sound | {"force": True})]
            tries = [(who, spoiled(body, random)) for who, body in givers for _ in range(2)]
            for who, body in [*tries, ("orga", sound)]:
                with trying((document, steps, who, body)):
                    headers = {"Authorization": f"Bearer {tokens.get(who, tokens['orga'])}"}
                    answer = client.post(
                        "/api/v1/orders", json.dumps(body), "application/json", headers=headers
                    )
                    assert answer.status_code == 201 or answer.json()["message"]
                    statuses.add(answer.status_code)
        with trying((document, list(campaign.declaration_set.values_list("kind", "arguments")))):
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


@each_round
@pytest.mark.parametrize("kind", FILES)
def test_files(kind, seed):
    random, (reader, sound), read = Random(f"{kind} {seed}"), FILES[kind], 0
    for number in range(60):
        sample = scratched(sound, random)
        if kind == "geojson" and number % 2:
            sample = json.dumps(spoiled(json.loads(sound), random)).encode()
        with trying(sample):
            result = reader(sample) if reader is parse else reader(sample, ImportJob())
            assert as_yaml(result).encode()
            read += 1
    assert 0 < read < 60
