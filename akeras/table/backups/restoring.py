"""Puts a backup in the place of the present data, which is set aside first.

Other threads and processes may have the SQLite file open, and would go on writing to it under any name.
So it is rewritten in place, through SQLite. It is renamed only when no process has it open.
"""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Max

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ..announce import announce
from ..models import Campaign
from ..writer import write_transaction
from . import archives, folders, health, locks
from .databases import RESTORE_GAP, copy_pages, replace_rows
from .upgrades import prepare_database

STOP_THE_SERVER = say(
    "This database cannot be replaced while Akeras is using it. Stop the server with Ctrl+C, run"
    " “akeras restore” with the backup's name, then start it again. Nothing was changed."
)


def restore(file: Path | IO[bytes]) -> Path:
    """Restores atomically, even while a server runs. Returns where the replaced data was saved."""
    with archives.opened(file) as backup:
        live = locks.database_file()
        if live and not _is_undamaged(live):
            aside, watched = _replace_the_file(live, backup), list[int]()
        else:
            aside, watched = _replace_the_rows(backup)
    for campaign_id in {*watched, *Campaign.objects.values_list("pk", flat=True)}:
        announce(campaign_id)
    return aside


def _is_undamaged(live: Path) -> bool:
    try:
        health.check_database()
        return not health.is_blank(live)
    except sqlite3.DatabaseError as error:
        if health.is_damage(error):
            return False
        raise


def _replace_the_rows(backup: BaseDatabaseWrapper) -> tuple[Path, list[int]]:
    prepare_database()
    with write_transaction():
        if connection.vendor == "postgresql":
            connection.cursor().execute(f"LOCK TABLE {Campaign._meta.db_table} IN EXCLUSIVE MODE")
        aside = folders.back_up("restore")
        watched = list(Campaign.objects.values_list("pk", flat=True))
        _make_ready(backup, _last_revision(connection.alias))
        replace_rows(apps, backup, connection)
    return aside, watched


def _last_revision(alias: str) -> int:
    return Campaign.objects.using(alias).aggregate(most=Max("revision"))["most"] or 0


def _make_ready(backup: BaseDatabaseWrapper, reached: int) -> None:
    # No screen may take a restored campaign for one that it has already drawn.
    revision = max(reached, _last_revision(backup.alias)) + RESTORE_GAP
    Campaign.objects.using(backup.alias).update(revision=revision)
    ContentType.objects.clear_cache()
    for app in apps.get_app_configs():
        create_permissions(app, verbosity=0, using=backup.alias)
    ContentType.objects.clear_cache()


def _replace_the_file(live: Path, backup: BaseDatabaseWrapper) -> Path:
    """A damaged database can be neither backed up nor written to row by row."""
    # Its own revisions may be unreadable, and the clock is far ahead of any.
    _make_ready(backup, time.time_ns() // 1000)
    aside = folders.main_folder() / f"damaged-{datetime.now(UTC):{folders.DATE}}"
    with locks.try_alone(live.with_name(locks.CONNECTED)) as alone:
        if alone:
            return _swap_files(live, backup, aside)
    if not live.exists() or not live.stat().st_size:
        raise Malformed(STOP_THE_SERVER)
    aside.mkdir(parents=True)
    try:
        # Not shutil: closing the file would drop the locks that this process holds on it.
        with closing(sqlite3.connect(live, timeout=20)) as damaged:
            with closing(sqlite3.connect(aside / live.name)) as kept:
                copy_pages(damaged, kept)
            copy_pages(backup.connection, damaged)
    except sqlite3.DatabaseError as error:
        shutil.rmtree(aside)
        if health.is_damage(error):
            raise Malformed(STOP_THE_SERVER) from None
        raise
    return aside


def _swap_files(live: Path, backup: BaseDatabaseWrapper, aside: Path) -> Path:
    """The new file is whole before the old one moves, so a full disk changes nothing."""
    with archives.replacing(live) as draft:
        with closing(sqlite3.connect(draft)) as new:
            copy_pages(backup.connection, new)
        aside.mkdir(parents=True, mode=0o700)
        for part in live.parent.glob(f"{live.name}*"):
            part.rename(aside / part.name)
    with suppress(OSError):  # it is empty on a new laptop
        aside.rmdir()
    return aside
