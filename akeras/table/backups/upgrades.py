"""Older data is backed up and then migrated. Newer data is left alone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.core.management import CommandError, call_command
from django.db import connection

from akeras.engine.refusals import Malformed

from . import folders
from .databases import executor_for

MIGRATION_LOCK = 0x616B65726173  # "akeras"


def prepare_database() -> None:
    with _one_process_at_a_time():
        executor = executor_for(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def before_migrating(plan: Sequence[object] = (), **signal: Any) -> None:
    """Hears of every migration, `akeras migrate` included."""
    try:
        if any(app == "table" for app, _ in executor_for(connection).loader.applied_migrations) and plan:
            folders.back_up("migration")
    except Malformed as problem:
        raise CommandError(str(problem)) from None


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """Several servers on one PostgreSQL start together."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
