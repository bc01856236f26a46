"""Writes backup files atomically, and checks them before they are used."""

import errno
import json
import os
import shutil
import sqlite3
import sys
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.apps import apps
from django.db import DatabaseError
from django.db.backends.base.base import BaseDatabaseWrapper

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from .databases import NEWER_DATA, check_pages, connected, executor_for, snapshot, sqlite_file

FORMAT = 1
LABEL, DATABASE = "akeras.json", "akeras.sqlite3"
SCRATCH = ".akeras-unfinished-"
LARGEST_LABEL = 2**20
NOT_A_BACKUP = say("This is not an Akeras backup, or it is damaged. Nothing was changed.")
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, RuntimeError)


def sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. Some sticks and shares cannot do better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives a path to write at, in a scratch folder. Once that is on the disk, it takes the file's place."""
    try:
        with TemporaryDirectory(prefix=SCRATCH, dir=file.parent) as scratch:
            draft = Path(scratch) / "draft"
            draft.touch(mode=0o600)
            yield draft
            with draft.open("r+b") as written:
                sync(written.fileno())
            draft.replace(file)
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR")) or (
            getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        ):
            cause = say("the disk is full or failing: free some room")
        raise Malformed(say("{file} cannot be written ({cause}).", file=file, cause=cause)) from None
    # Windows, and some USB sticks, cannot sync a folder.
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)


def write(file: Path) -> None:
    with replacing(file) as draft:
        database = draft.with_name(DATABASE)
        snapshot(database)
        with closing(sqlite3.connect(database)) as copy:
            # A damaged database must not push the good backups out.
            check_pages(copy)
            label = {"akeras_backup": FORMAT, "revisions": _revisions(copy)}
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(LABEL, json.dumps(label))
            archive.write(database, DATABASE)


def _revisions(copy: sqlite3.Connection) -> dict[str, int]:
    started = copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'table_campaign'").fetchone()
    return dict(copy.execute("SELECT slug, revision FROM table_campaign")) if started else {}


def revisions_in(file: Path) -> dict[str, int] | None:
    """Each campaign's revision, by slug. None when the file cannot be read."""
    try:
        with ZipFile(file) as archive, archive.open(LABEL) as label:
            return dict(json.loads(label.read(LARGEST_LABEL))["revisions"])
    except (OSError, *DAMAGE):
        return None


@contextmanager
def opened(file: Path | IO[bytes]) -> Iterator[BaseDatabaseWrapper]:
    """A checked copy of its database, brought up to this release."""
    with (
        TemporaryDirectory(prefix=SCRATCH) as scratch,
        connected("backup", sqlite_file(_unpacked(file, Path(scratch)))) as database,
    ):
        try:
            _check_and_migrate(database)
        except DatabaseError:
            raise Malformed(NOT_A_BACKUP) from None
        yield database


def _unpacked(file: Path | IO[bytes], folder: Path) -> Path:
    try:
        with ZipFile(_zipped(file, folder) if isinstance(file, Path) and file.is_dir() else file) as archive:
            # One that was unzipped and zipped again has its files in a folder.
            [label] = (name for name in archive.namelist() if PurePosixPath(name).name == LABEL)
            with archive.open(label) as opened_label:
                if json.loads(opened_label.read(LARGEST_LABEL))["akeras_backup"] > FORMAT:
                    raise Malformed(NEWER_DATA, code="newer_data")
            database = archive.getinfo(label.removesuffix(LABEL) + DATABASE)
            if database.file_size > shutil.disk_usage(folder).free / 2:
                raise Malformed(say("The disk has too little room to open this backup."))
            # Reading it to its end checks the zip's checksum.
            return Path(archive.extract(database, folder))
    except DAMAGE:
        raise Malformed(NOT_A_BACKUP) from None
    except OSError as error:
        raise Malformed(say("The file cannot be read ({cause}).", cause=error.strerror or error)) from None


def _zipped(unzipped: Path, scratch: Path) -> Path:
    """Handles a backup that is no longer zipped, since Safari unzips what it downloads."""
    with ZipFile(file := scratch / "again.zip", "w", strict_timestamps=False) as archive:
        for name in (LABEL, DATABASE):
            if (unzipped / name).is_file():
                archive.write(unzipped / name, name)
    return file


def _check_and_migrate(database: BaseDatabaseWrapper) -> None:
    with database.cursor() as cursor:
        sound = cursor.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    executor = executor_for(database)
    if not sound or not any(app == "table" for app, _ in executor.loader.applied_migrations):
        raise Malformed(NOT_A_BACKUP)
    executor.migrate(executor.loader.graph.leaf_nodes())
    database.check_constraints()
    for model in apps.get_models(include_auto_created=True):
        model._base_manager.using(database.alias).first()  # fails on a missing table or column
