"""What each release stored (scripts/keep_release.py) opens whole in this one, and what it offered stays."""

import json
import lzma
import subprocess
from io import StringIO
from os import environ
from pathlib import Path

import pytest
from django.core.management import call_command

from akeras.engine.documents import leaves, value_at
from akeras.engine.world import ORGA, Viewer
from akeras.table.campaigns import create_campaign, discrepancies, export_campaign
from akeras.table.files import read_file
from akeras.table.models import Campaign
from scripts.surface import offered

from .api import Script
from .servers import AKERAS

RELEASES = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("releases/*")), ids=lambda each: each.name
)


def assert_nothing_lost(campaign, release):
    """A later release may add to a file. A picture is encoded again on the way in."""
    now, kept = export_campaign(campaign, Viewer(ORGA)), read_file(release / f"{campaign.rules}.yaml")
    assert now["pictures"].keys() == kept.pop("pictures").keys()
    assert {path: value_at(now, path) for path, _ in leaves(kept)} == dict(leaves(kept))
    assert discrepancies(campaign) == []


def assert_restores_whole(backup, release):
    call_command("restore", str(backup), stdout=StringIO())
    for game, held in json.loads((release / "held.json").read_text()).items():
        campaign = Campaign.objects.get(rules=game)
        assert_nothing_lost(campaign, release)
        assert campaign.entry_set.count() == held["entries"]
        orga, screen, player = (Script(campaign.seat_set.get(token=token)) for token in held["tokens"][:3])
        assert {order["id"]: order["status"] for order in orga.get("orders")["orders"]} == held["orders"]
        assert [seat.page().status_code for seat in (orga, screen, player)] == [200] * 3
        orga.give("undo")


@RELEASES
@pytest.mark.parametrize("game", ["jis", "harad", "empire"])
def test_a_campaign_file_opens(db, release, game):
    assert_nothing_lost(create_campaign(read_file(release / f"{game}.yaml")), release)


@RELEASES
def test_a_backup_opens(transactional_db, release):
    assert_restores_whole(release / "backup.zip", release)


@RELEASES
def test_a_database_opens(transactional_db, release, tmp_path):
    (tmp_path / "akeras.sqlite3").write_bytes(lzma.decompress((release / "akeras.sqlite3.xz").read_bytes()))
    variables = {**environ, "AKERAS_DATA": str(tmp_path), "DATABASE_URL": "", "REDIS_URL": ""}
    # `verify` migrates it where it lies; a backup then brings it here to be looked at.
    for arguments in (["verify"], ["backup", tmp_path / "now.zip"]):
        subprocess.run([*AKERAS, *arguments], env=variables, check=True)
    assert_restores_whole(tmp_path / "now.zip", release)


@RELEASES
def test_its_commands_routes_orders_and_refusals_are_still_offered(release):
    kept = set((release / "offered.txt").read_text().splitlines())
    assert {"command serve --port", "route orders", "jis order move from", "jis refusal cannot_pay"} <= kept
    assert kept - offered() == set()
