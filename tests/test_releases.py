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
from akeras.engine.viewers import ORGA, Viewer
from akeras.table.campaigns import create_campaign, discrepancies, export_campaign
from akeras.table.files import read_file
from akeras.table.models import Campaign
from akeras.table.queue.undo import undoable
from scripts.surface import addresses, offered
from tests.workshop.tables import take_back

from .api import Script
from .campaigns import seat_of
from .servers import AKERAS
from .workshop.tables import play, stored

RELEASES = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("releases/*")), ids=lambda each: each.name
)


def assert_nothing_lost(campaign, file):
    """A later release may add to a file. A picture is encoded again on the way in."""
    now, kept = export_campaign(campaign, Viewer(ORGA)), read_file(file)
    assert now["pictures"].keys() == kept.pop("pictures").keys()
    assert {path: value_at(now, path) for path, _ in leaves(kept)} == dict(leaves(kept))
    assert discrepancies(campaign) == []


def assert_restores_whole(backup, release):
    call_command("restore", str(backup), stdout=StringIO())
    for name, held in json.loads((release / "held.json").read_text()).items():
        campaign = Campaign.objects.get(seat__token=held["tokens"][0])
        assert_nothing_lost(campaign, release / f"{name}.yaml")
        assert [each.text for each in campaign.gazetteedit_set.all()] == held.get("gazettes", [])
        assert campaign.entry_set.count() == held["entries"]
        orga, screen, player = (Script(campaign.seat_set.get(token=token)) for token in held["tokens"][:3])
        assert {order["id"]: order["status"] for order in orga.get("orders")["orders"]} == held["orders"]
        assert [seat.page().status_code for seat in (orga, screen, player)] == [200] * 3
        orga.give("undo")


@pytest.mark.parametrize(
    "file",
    sorted(Path(__file__).parent.glob("releases/*/*.yaml")),
    ids=lambda each: f"{each.parent.name}-{each.stem}",
)
def test_a_campaign_file_opens(db, file):
    assert_nothing_lost(create_campaign(read_file(file)), file)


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


def approve_waiting(campaign, by):
    orga = Script(seat_of(campaign, ORGA))
    for order in campaign.declaration_set.filter(by=by, status="pending").order_by("pk")[:2]:
        answer = orga.post(f"orders/{order.public_id}/approve")
        assert answer.status_code == 200, answer.json()
    assert discrepancies(campaign) == []
    return stored(campaign)


def test_play_goes_on_from_the_journal_and_the_queue_of_release_1(transactional_db):
    """It kept treasuries and units in columns, where they now have rows."""
    call_command("restore", str(Path(__file__).parent / "releases/1/backup.zip"), stdout=StringIO())
    jis, harad, empire = (Campaign.objects.get(rules=game) for game in ("jis", "harad", "empire"))

    # Entry 2 is a gift of 20 florins. The moves and the round of battle after it are played again.
    play(jis, ORGA, "correct", changes={"house_rules.goods.mana": {}}, reason="House rule")
    expected = stored(jis).document()
    expected["factions"]["boar"]["treasury"]["florin"] = 20
    expected["factions"]["heron"]["treasury"]["florin"] = 310
    world = take_back(jis, 2)
    assert world.document() == expected
    for _ in range(3):
        play(jis, ORGA, "undo", entry=undoable(jis).exclude(by=ORGA)[0].number)
    fox = (world := stored(jis)).factions["fox"]
    assert (fox.patrols_at("J3"), fox.patrols_at("K2"), fox.influence, world.battles) == (3, 0, 5, {})
    play(jis, "fox", "end_turn")
    assert approve_waiting(jis, "owl").factions["owl"].reports.keys() >= {"D2"}

    # Entry 7 ends the orders, and entries 2 and 3 are recruits.
    play(harad, ORGA, "undo", entry=7)
    assert stored(harad).factions["khand"].units["mellond"]["light_infantry"] == 4
    rohan, gondor = map(take_back(harad, 2).factions.get, ("rohan", "gondor"))
    assert [rohan.treasury[good] for good in ("food", "horse", "iron")] == [11, 3, 12]
    assert "light_cavalry" not in rohan.units.get("edoras", {})
    assert (gondor.treasury["iron"], gondor.units["falwen"]["heavy_infantry"]) == (10, 3)

    unit = stored(empire).factions["blue"].units["G6"]
    units = approve_waiting(empire, "blue").factions["blue"].units
    assert (units["G5"], units.get("G6")) == (unit, None)


def test_a_take_back_plays_the_resolution_of_release_1_again(transactional_db):
    call_command("restore", str(Path(__file__).parent / "releases/1/backup.zip"), stdout=StringIO())
    before = stored(harad := Campaign.objects.get(rules="harad"))
    after = take_back(harad, 4)  # a scene, prepared before the marches
    assert before.scenes and not after.scenes and after.table == before.table
    for key, faction in before.factions.items():
        assert (after.factions[key].units, after.factions[key].treasury) == (faction.units, faction.treasury)


@RELEASES
def test_its_commands_routes_orders_and_refusals_are_still_offered(release):
    kept = set((release / "offered.txt").read_text().splitlines())
    assert {"command serve --port", "route orders", "jis order move from", "jis refusal cannot_pay"} <= kept
    assert kept - offered() == set()


@RELEASES
def test_its_pages_keep_their_addresses(release):
    kept = set((release / "addresses.txt").read_text().splitlines())
    assert {"/t/*/rules", "/workshop/*/map"} <= kept
    assert kept - addresses() == set()
