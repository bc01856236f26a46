"""Backs up and migrates an older database, and refuses a newer one."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.core.management import CommandError, call_command
from django.db import connection

from akeras.engine.refusals import Malformed

from . import folders, health
from .databases import executor_for

MIGRATION_LOCK = 0x616B65726173  # "akeras"
LONGEST_MIGRATION = 600  # seconds


def prepare_database() -> None:
    health.refuse_an_emptied_database()
    executor = executor_for(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        with _one_process_at_a_time():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def before_migrating(plan: Sequence[object] = (), **signal: Any) -> None:
    """Receives `pre_migrate`, so it also runs for `akeras migrate`."""
    try:
        health.refuse_an_emptied_database()
        if any(app == "table" for app, _ in executor_for(connection).loader.applied_migrations) and plan:
            folders.back_up("migration")
    except Malformed as problem:
        raise CommandError(str(problem)) from None


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """Several servers may start together, or a server and a command."""
    if connection.vendor == "sqlite":
        # A database of its own serves as a lock that works on every system, and that a kill releases.
        name = str(connection.settings_dict["NAME"])
        file = name if name == ":memory:" else Path(name).with_name("migration.lock")
        with closing(sqlite3.connect(file, timeout=LONGEST_MIGRATION)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
