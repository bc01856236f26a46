"""Automatic backups: naming them, deleting old ones, and copying them to a second folder."""

import os
import re
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from string import ascii_uppercase

from django.conf import settings

from akeras.engine.refusals import Malformed
from akeras.engine.text import Text, say

from . import archives

REASONS: dict[str, Text] = {
    "phase": say("Change of phase"),
    "play": say("During play"),
    "asked": say("Asked for"),
    "migration": say("Before an update"),
    "restore": say("Before a restore"),
    "deletion": say("Before a deletion"),
}
THINNED = ("phase", "play")
# The latest of each of so many periods. Periods with no play do not count, so a year's pause loses nothing.
KEPT = {"%Y%m%d%H%M%S%f": 20, "%Y%m%d%H": 24, "%Y%m%d": 30, "%Y%m": None}
DATE = "%Y%m%d-%H%M%S-%f"
NAME = re.compile(rf"akeras-(\d{{8}}-\d{{6}}-\d{{6}})-({'|'.join(REASONS)})\.zip")
ABANDONED_AFTER = 3600
STICK_PLACES = (("/Volumes", "*"), ("/media", "*"), ("/media", "*/*"), ("/run/media", "*/*"))


@dataclass(frozen=True, order=True)
class Backup:
    made: datetime
    reason: str
    file: Path

    @property
    def label(self) -> Text:
        return REASONS[self.reason]


def main_folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def backups_in(folder: Path) -> list[Backup]:
    """The latest first. Other files are left alone."""
    found = []
    with suppress(OSError):
        for file in folder.iterdir():
            if named := NAME.fullmatch(file.name):
                with suppress(ValueError):
                    found.append(
                        Backup(datetime.strptime(named[1], DATE).replace(tzinfo=UTC), named[2], file)
                    )
    return sorted(found, reverse=True)


def back_up(reason: str) -> Path:
    # Names keep their order even when the laptop's clock goes back.
    after = [latest.made + timedelta(microseconds=1) for latest in backups_in(main_folder())[:1]]
    file = main_folder() / f"akeras-{max([datetime.now(UTC), *after]):{DATE}}-{reason}.zip"
    with suppress(OSError):  # writing will say why
        file.parent.mkdir(mode=0o700)
    archives.write(file)
    _thin(file)
    return file


def surplus(backups: Sequence[Backup]) -> set[Backup]:
    automatic = sorted(backup for backup in backups if backup.reason in THINNED)
    kept: set[Backup] = set()
    for period, count in KEPT.items():
        latest = {f"{backup.made:{period}}": backup for backup in automatic}
        kept.update(list(reversed(latest.values()))[:count])
    return set(automatic) - kept


def _thin(newest: Path) -> None:
    with suppress(OSError):
        for backup in surplus(backups_in(newest.parent)):
            # A stick may also hold those of a laptop whose clock is ahead.
            if backup.file != newest:
                backup.file.unlink(missing_ok=True)
        for scratch in newest.parent.glob(f"{archives.SCRATCH}*"):
            if time.time() - scratch.stat().st_mtime > ABANDONED_AFTER:
                shutil.rmtree(scratch)


def _second_folder_note() -> Path:
    """The file that names the second folder. It is not backed up: the path is this laptop's."""
    return Path(settings.DATA_FOLDER) / "second_backup_folder"


def second_folder() -> Path | None:
    note = _second_folder_note()
    named = note.read_text("utf-8") if note.exists() else os.environ.get("AKERAS_SECOND_FOLDER")
    return Path(named) if named else None


def removable_drives() -> list[Path]:
    """The mount points of the other disks that are plugged in."""
    found = [Path(f"{letter}:/") for letter in ascii_uppercase[3:]] if os.name == "nt" else []
    for root, pattern in STICK_PLACES:
        with suppress(OSError):
            found += sorted(Path(root).glob(pattern))
    return [disk for disk in found if os.path.ismount(disk) and os.access(disk, os.W_OK)]


def name_second_folder(typed: str) -> None:
    """Sets the second folder and tests it at once. An empty value removes it."""
    if typed:
        folder = Path(os.path.expanduser(typed))  # noqa: PTH111 - Path raises on an unknown user
        if not folder.is_absolute() or not os.path.isdir(folder):  # noqa: PTH112 - and on a long name
            raise Malformed(say("{folder} is not the full path of a folder on this machine.", folder=typed))
        if folder.resolve() == main_folder().resolve():
            raise Malformed(say("The backups are already there. Name a folder on another disk."))
        copy_to(folder, back_up("asked"))
        typed = str(folder)
    with archives.replacing(_second_folder_note()) as draft:
        draft.write_text(typed, "utf-8")


def copy_to(folder: Path, file: Path) -> None:
    """Copies a backup to the folder. A missing folder means an unplugged disk, so it is not created."""
    with archives.replacing(folder / file.name) as draft:
        shutil.copyfile(file, draft)
    _thin(folder / file.name)
