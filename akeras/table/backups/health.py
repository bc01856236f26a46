"""Diagnoses failures of the database or its disk, and gives the remedy for each."""

import errno
import logging
import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import translation

from akeras.engine.refusals import Malformed
from akeras.engine.text import Text, listed, say

from ..languages import terminal_language
from . import archives, folders
from .databases import Damaged, check_pages
from .locks import database_file

DAMAGE_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
POSTGRESQL_DISK_FULL, POSTGRESQL_DAMAGE = "53100", ("XX001", "XX002")
DAMAGED = say("The database is damaged.")
EMPTIED = say("The database is missing or empty, though this data folder has backups.")
START_AFRESH = say("To start with no campaign instead, move the folder {folder} elsewhere.")
NO_BACKUP = say(
    "The data folder has no backup. If you have one elsewhere, run “akeras restore FILE”."
    " Otherwise “akeras export_campaign” may still save a campaign."
)
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class StorageFailure:
    status: int
    code: str
    message: object


DISK_FULL = StorageFailure(
    507,
    "disk_full",
    say("The server's disk is full or failing. Nothing is lost: the ORGA must free some room."),
)
READ_ONLY = StorageFailure(
    503,
    "no_database",
    say("Akeras may not write in its data folder. Nothing is lost: the ORGA must check its permissions."),
)
LOCKED = StorageFailure(
    503, "no_database", say("Another program holds the database. Nothing is lost: the ORGA must close it.")
)
REPLACED = StorageFailure(
    503,
    "no_database",
    say("The database's file was moved or deleted. The ORGA must stop Akeras, then start it again."),
)
NO_ANSWER = StorageFailure(503, "no_database", say("The database does not answer for now. Nothing is lost."))


def diagnose(error: BaseException) -> StorageFailure | None:
    """None when neither the database nor the disk is at fault."""
    cause = error.__cause__ or error
    name: str = getattr(cause, "sqlite_errorname", "")
    state = getattr(cause, "sqlstate", None)
    if isinstance(cause, Damaged) or name.startswith(DAMAGE_CODES) or state in POSTGRESQL_DAMAGE:
        return StorageFailure(503, "damaged_database", listed([DAMAGED, _how_to_restore()], " "))
    if name.startswith("SQLITE_READONLY") or (name.startswith("SQLITE_CANTOPEN") and _is_forbidden()):
        return READ_ONLY
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN")) or state == POSTGRESQL_DISK_FULL:
        return DISK_FULL
    if name.startswith("SQLITE_BUSY"):
        return LOCKED
    if isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT):
        return DISK_FULL
    return NO_ANSWER if isinstance(error, OperationalError | InterfaceError) else None


def log_trouble(trouble: StorageFailure, cause: object = None) -> None:
    with translation.override(terminal_language()):
        logger.error("%s", f"{trouble.message} ({cause})" if cause else str(trouble.message))


def _is_forbidden() -> bool:
    file = database_file()
    paths = [file.parent, *file.parent.glob(f"{file.name}*")] if file else []
    return not all(os.access(path, os.R_OK | os.W_OK) for path in paths)


def _how_to_restore() -> Text:
    for backup in folders.backups_in(folders.main_folder()):
        if archives.revisions_in(backup.file) is not None:
            advice = say("To bring the latest backup back, the ORGA runs “akeras restore {file}”.")
            return advice(file=backup.file.name)
    return NO_BACKUP


def is_blank(file: Path) -> bool:
    """The size comes first: SQLite deletes the write-ahead log of a file of 0 bytes when it opens it."""
    if not file.exists() or not file.stat().st_size:
        return True
    with closing(sqlite3.connect(file, timeout=20)) as database:
        return not database.execute("SELECT 1 FROM sqlite_master").fetchone()


def refuse_an_emptied_database() -> None:
    """Refuses an empty database beside existing backups, which its own would push out."""
    file, folder = database_file(), folders.main_folder()
    if file and file.parent == settings.DATA_FOLDER and folders.backups_in(folder) and is_blank(file):
        sentences = {"cause": EMPTIED, "remedy": _how_to_restore(), "other": START_AFRESH(folder=folder)}
        raise Malformed(Text("{cause} {remedy} {other}", sentences))


def check_database() -> None:
    """Reads every page of an SQLite database, and raises on damage."""
    if (file := database_file()) and not is_blank(file):
        with closing(sqlite3.connect(file, timeout=20)) as database:
            check_pages(database)


def is_damage(error: BaseException) -> bool:
    trouble = diagnose(error)
    return bool(trouble and trouble.code == "damaged_database")
