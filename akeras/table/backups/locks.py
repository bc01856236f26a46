"""File locks that tell which processes use an SQLite data folder.

An empty database serves as each lock: that works on every system, and a kill releases it.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.db import connection as default_connection
from django.db.backends.base.base import BaseDatabaseWrapper

CONNECTED, SERVING = "connected.lock", "serving.lock"
_held: dict[Path, sqlite3.Connection] = {}
_holding = threading.Lock()
_served: dict[Path, int] = {}  # the file that this server started on, by its inode


def database_file() -> Path | None:
    """None for PostgreSQL, and for a database in memory."""
    name = str(default_connection.settings_dict["NAME"])
    return Path(name) if default_connection.vendor == "sqlite" and name != ":memory:" else None


def hold(name: str) -> None:
    """Shared with other processes, until this one ends. A full disk must not stop it for a lock."""
    if not (file := database_file()):
        return
    with _holding, suppress(sqlite3.OperationalError):
        if (path := file.with_name(name)) not in _held:
            lock = sqlite3.connect(path, timeout=20, check_same_thread=False)
            lock.executescript("BEGIN; SELECT * FROM sqlite_master")
            _held[path] = lock


def note_connection(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    if connection.alias == DEFAULT_DB_ALIAS:
        hold(CONNECTED)


def file_was_replaced() -> bool:
    """Whether the database file was replaced while this server had it open."""
    return any(not file.exists() or file.stat().st_ino != inode for file, inode in _served.items())


@contextmanager
def try_alone(path: Path) -> Iterator[bool]:
    """Whether no process holds the lock, this one included. If so, none can take it during the block."""
    with closing(sqlite3.connect(path, timeout=0.2)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        yield lock.in_transaction


def join_servers() -> bool:
    """Whether another server already uses this SQLite database."""
    others = False
    if file := database_file():
        with suppress(sqlite3.OperationalError), try_alone(file.with_name(SERVING)) as alone:
            others = not alone
        hold(SERVING)
        _served[file] = file.stat().st_ino
    return others
