"""Harm done to an SQLite file on purpose."""

import sqlite3
from contextlib import closing

PAGE = 4096


def zero_a_page(file, table=None):
    """The table's first page, or else the file's header."""
    with closing(sqlite3.connect(file, timeout=20)) as database:
        pages = dict(database.execute("SELECT name, rootpage FROM sqlite_master"))
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with file.open("r+b") as raw:
            raw.seek((pages.get(table, 1) - 1) * PAGE)
            raw.write(bytes(PAGE))
        if table:  # a write makes the other connections forget the pages that they have read
            database.execute("PRAGMA user_version=1")
