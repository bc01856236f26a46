"""Copies a whole database into an SQLite file, and an SQLite file into a database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.db.utils import ConnectionHandler

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

NEWER_DATA = say("This data comes from a newer Akeras. Update this one to open it. Nothing was changed.")
# A signed-in browser belongs to one machine.
SESSIONS = "django_session"
ROWS_AT_ONCE = 200
# A restore moves each campaign's revision at least this far, which tells it from play.
RESTORE_GAP = 1_000_000


class Damaged(sqlite3.DatabaseError):
    """Raised when SQLite's integrity check reports a problem."""


def check_pages(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise Damaged("database disk image is malformed")


def copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copies an SQLite database page by page, in one transaction."""

    def give_up_if_locked(status: int, *pages: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # after the timeout; Python would try again for ever
            error = sqlite3.OperationalError("database is locked")
            error.sqlite_errorname = "SQLITE_BUSY"
            raise error

    target.execute("PRAGMA fullfsync=ON")
    source.backup(target, progress=give_up_if_locked)


@contextmanager
def connected(alias: str, settings: dict[str, Any]) -> Iterator[BaseDatabaseWrapper]:
    """A connection that only this thread knows, and only inside the block."""
    database = connections[alias] = ConnectionHandler({"default": settings})["default"]
    database.alias = alias
    try:
        yield database
    finally:
        database.close()
        del connections[alias]


def sqlite_file(path: Path) -> dict[str, Any]:
    # It is scratch: the finished backup is what gets synced.
    options = {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"}
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}


def executor_for(database: BaseDatabaseWrapper) -> MigrationExecutor:
    """Refuses a database that has been through a migration unknown to this release."""
    executor = MigrationExecutor(database)
    loader = executor.loader
    known = {
        *loader.disk_migrations,
        *(key for each in loader.disk_migrations.values() for key in each.replaces),
    }
    if loader.applied_migrations.keys() - known:
        raise Malformed(NEWER_DATA, code="newer_data")
    return executor


def snapshot(path: Path) -> None:
    """Copies the committed data, at whatever migration it is, without blocking play."""
    if connection.vendor == "sqlite":
        live = sqlite3.connect(connection.settings_dict["NAME"], timeout=20)
        with closing(live), closing(sqlite3.connect(path)) as copy:
            copy.execute("PRAGMA synchronous=OFF")
            live.backup(copy)
            copy.executescript("PRAGMA journal_mode=OFF; PRAGMA secure_delete=ON")
            if copy.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [SESSIONS]).fetchone():
                copy.executescript(f"DELETE FROM {SESSIONS}")
        return
    with connected("live", dict(connection.settings_dict)) as source:
        executor = executor_for(source)
        applied = frozenset(executor.loader.applied_migrations.keys() & executor.loader.graph.nodes.keys())
        apps = _create_empty_database(path, applied)
        with connected("copy", sqlite_file(path)) as target, transaction.atomic("live"):
            source.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            replace_rows(apps, source, target)


_layouts: dict[frozenset[tuple[str, str]], tuple[bytes, Apps]] = {}


def _create_empty_database(path: Path, migrations: frozenset[tuple[str, str]]) -> Apps:
    """Writes an empty database. Migrating is slow, so it is done once."""
    if migrations not in _layouts:
        with connected("copy", sqlite_file(path)) as empty:
            latest_of_each_app = dict(sorted(migrations))
            apps = MigrationExecutor(empty).migrate(list(latest_of_each_app.items())).apps
        _layouts[migrations] = path.read_bytes(), apps
    path.write_bytes(_layouts[migrations][0])
    return _layouts[migrations][1]


def replace_rows(apps: Apps, source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replaces every row in one transaction. Foreign keys are checked at its end."""
    models = [each for each in apps.get_models(include_auto_created=True) if each._meta.db_table != SESSIONS]
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for model in models:
            table, fields = target.ops.quote_name(model._meta.db_table), model._meta.concrete_fields
            columns = ", ".join(target.ops.quote_name(str(field.column)) for field in fields)
            insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
            cursor.execute(f"DELETE FROM {table}")
            # Not bulk_create, which would stamp each row with today's date.
            rows = _rows(model, source, target)
            while batch := list(islice(rows, ROWS_AT_ONCE)):
                cursor.executemany(insert, batch)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _rows(
    model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> Iterator[list[Any]]:
    fields = model._meta.concrete_fields
    rows = (
        model._base_manager.using(source.alias).order_by("pk").values_list(*(each.attname for each in fields))
    )
    for row in rows.iterator(ROWS_AT_ONCE):
        yield [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
