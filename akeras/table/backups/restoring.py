"""Puts a backup in the place of the present data, which is set aside first."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.models import F, Max

from ..ledger import exclusively
from ..live.announce import announce
from ..models import Campaign
from . import archives, folders
from .databases import replace_rows
from .upgrades import prepare_database


def restore(file: Path | IO[bytes]) -> Path:
    """All of it or nothing, even under a running server. Returns where the present data went."""
    with archives.opened(file) as backup:
        wreck = _move_a_wreck_aside()
        prepare_database()
        with exclusively():
            if connection.vendor == "postgresql":
                connection.cursor().execute(f"LOCK TABLE {Campaign._meta.db_table} IN EXCLUSIVE MODE")
            aside = wreck or folders.back_up("restore")
            watched = list(Campaign.objects.values_list("pk", flat=True))
            reached = Campaign.objects.aggregate(most=Max("revision"))["most"] or 0
            replace_rows(apps, backup, connection)
            # No screen may take a restored campaign for one that it has already drawn.
            Campaign.objects.update(revision=F("revision") + reached + 1)
            ContentType.objects.clear_cache()
            for app in apps.get_app_configs():
                create_permissions(app, verbosity=0)
    for campaign_id in watched:
        announce(campaign_id)
    return aside


def _move_a_wreck_aside() -> Path | None:
    """A damaged SQLite file can be neither backed up nor written to."""
    if connection.vendor != "sqlite" or not _is_damaged(live := Path(connection.settings_dict["NAME"])):
        return None
    connection.close()
    aside = folders.main_folder() / f"damaged-{datetime.now(UTC):{folders.DATE}}"
    aside.mkdir(parents=True)
    for part in live.parent.glob(f"{live.name}*"):
        part.rename(aside / part.name)
    return aside


def _is_damaged(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=20)) as database:
            return database.execute("PRAGMA quick_check").fetchall() != [("ok",)]
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
