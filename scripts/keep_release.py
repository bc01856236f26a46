"""Keeps what this release stores, for later ones to open: python -m scripts.keep_release NAME

It writes a database, a backup and a campaign file of each demo to tests/releases/NAME, with the names
and addresses that others rely on. Run it once for each new format, and never change a folder that was kept.
"""

import json
import lzma
import os
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import django
from django.core.management import call_command
from PIL import Image

if TYPE_CHECKING:
    from akeras.table.models import Campaign

RELEASES = Path(__file__).parent.parent / "tests" / "releases"
# The ORGA's orders on each demo. They leave a battle open in the JIS and in Harad.
PLAY: dict[str, list[dict[str, object]]] = {
    "jis": [
        {"order": "move", "by": "fox", "from": "J3", "to": "J2", "patrols": 3},
        {"order": "move", "by": "fox", "from": "J2", "to": "K2", "patrols": 3},
        {"order": "fight", "by": "fox", "dice": "63243"},
    ],
    "harad": [{"order": "next_phase"}],
    "le-fond-du-jardin": [
        {"order": "house_action", "by": "muguet", "action": "fill_the_larder"},
        {"order": "fire_event", "event": "windfall"},
        {"order": "award", "faction": "tournesol", "points": 2, "reason": "Une belle tirade"},
        {"order": "correct", "changes": {"house_rules.goods.dew": {"hidden": True}}, "reason": "Un secret"},
    ],
}


def name_of(campaign: "Campaign") -> str:
    """The game's key for its rulebook's demo, and the file's name for any other."""
    file = campaign.ruleset.demo_of(campaign.slug)
    return campaign.rules if file == campaign.ruleset.demos[0] else file.stem


def play() -> None:
    from akeras.table.demos import add_missing_demos
    from akeras.table.models import Campaign
    from akeras.table.pictures import cleaned
    from akeras.table.queue.declaring import receive
    from akeras.table.writer import lock_campaign

    add_missing_demos()
    Image.linear_gradient("L").save(picture := BytesIO(), "PNG")
    for campaign in Campaign.objects.all():
        key = campaign.picture_set.create(data=cleaned(picture.getvalue())).key
        story: list[dict[str, object]] = [
            {"order": "prepare_scene", "name": "L'aube", "text": "Le jour se lève.", "pictures": [key]},
            {"order": "announce", "text": "Une fausse nouvelle"},
            {"order": "undo"},
        ]
        orga = campaign.seat_set.create(role="orga", name="Seconde ORGA")
        campaign.gazetteedit_set.create(turn=1, text="Un tour mémorable", version="kept")
        with lock_campaign(campaign.pk) as writer:
            for order in [*story, *PLAY.get(name_of(campaign), [])]:
                receive(writer, orga, order)
            player = campaign.seat_set.filter(role="player")[0]
            receive(writer, player, {"order": "request", "text": "Un pont, s'il vous plaît"})


def keep(folder: Path, data: Path) -> None:
    from django.db import connection

    from akeras.table.models import Campaign
    from scripts.surface import addresses, offered

    folder.mkdir(parents=True)
    for name, lines in (("offered", offered()), ("addresses", addresses())):
        (folder / f"{name}.txt").write_text("".join(f"{line}\n" for line in sorted(lines)))
    held = {}
    for campaign in Campaign.objects.all():
        with (folder / f"{name_of(campaign)}.yaml").open("w", encoding="utf-8") as file:
            call_command("export_campaign", campaign.slug, stdout=file)
        held[name_of(campaign)] = {
            "tokens": [seat.token for seat in campaign.seat_set.all()],
            "orders": {order.public_id: order.status for order in campaign.declaration_set.all()},
            "entries": campaign.entry_set.count(),
            "gazettes": [each.text for each in campaign.gazetteedit_set.all()],
        }
    (folder / "held.json").write_text(json.dumps(held, indent=1) + "\n")
    call_command("backup", str(folder / "backup.zip"))
    connection.close()
    (folder / "akeras.sqlite3.xz").write_bytes(lzma.compress((data / "akeras.sqlite3").read_bytes()))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="akeras.settings", AKERAS_DATA=scratch, DATABASE_URL="", REDIS_URL=""
        )
        django.setup()
        call_command("migrate", verbosity=0)
        play()
        keep(RELEASES / sys.argv[1], Path(scratch))
