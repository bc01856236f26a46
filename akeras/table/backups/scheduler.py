"""The server's thread that makes a backup at each change of phase and every few minutes of play."""

import logging
import shutil
import threading
import time

from django.conf import settings
from django.db import connection
from django.utils import translation

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ..models import Campaign
from ..storage.worlds import state_of
from . import archives, folders, health
from .databases import RESTORE_GAP

LOOK_EVERY = 2.0
PLAY_BETWEEN_BACKUPS = 5 * 60
# It rests this many times as long as it worked, so that a large campaign does not slow the table.
REST = 20
# Backups never take the room that play needs.
RESERVE = 100 * 2**20
# Phones send a failed order again every 2 s, so a failure this old is over.
FAILURE_LASTS = 20
DISK_NEARLY_FULL = say("The disk is nearly full, so no backup is being made. Free some room.")
logger = logging.getLogger(__name__)


def disk_is_nearly_full() -> bool:
    return shutil.disk_usage(settings.DATA_FOLDER).free < RESERVE


class BackupScheduler:
    def __init__(self) -> None:
        self.moments: dict[str, int] = {}
        self.saved_at = time.monotonic()
        self.trouble: object = None  # for the ORGA to read
        self.damage_met = False  # by a request; each check then reads the database until it is sound
        self.failed_write: tuple[object, float] = None, 0

    def note(self, failure: health.StorageFailure) -> None:
        """Takes note of what a request met."""
        self.damage_met |= failure.code == "damaged_database"
        if failure in (health.DISK_FULL, health.READ_ONLY):
            self.failed_write = failure.message, time.monotonic()

    @property
    def write_failure(self) -> object:
        """Why orders cannot be stored, for the consoles. These can still read, so they would not notice."""
        message, met_at = self.failed_write
        return message if time.monotonic() - met_at < FAILURE_LASTS else None

    def start(self, language: str) -> None:
        threading.Thread(target=self._run, args=[language], name="backups", daemon=True).start()

    def _run(self, language: str) -> None:
        translation.activate(language)
        pause = LOOK_EVERY
        while True:
            time.sleep(pause)
            started, known = time.thread_time(), str(self.trouble)
            self.check()
            connection.close()
            if self.trouble and str(self.trouble) != known:
                logger.error("%s", self.trouble)
            pause = min(max(LOOK_EVERY, (time.thread_time() - started) * REST), PLAY_BETWEEN_BACKUPS)

    def check(self) -> None:
        try:
            if self.damage_met:
                health.check_database()
                self.damage_met = False
            self._back_up_if_due()
            self._copy_the_latest()
            self.trouble = None
        except Exception as error:  # whatever it is, the next check tries again
            trouble = health.diagnose(error)
            self.trouble = say("Backups are failing. {cause}", cause=trouble.message if trouble else error)

    def _back_up_if_due(self) -> None:
        latest = next(iter(folders.backups_in(folders.main_folder())), None)
        saved = (archives.revisions_in(latest.file) if latest else None) or {}
        campaigns = Campaign.objects.filter(practice=False)
        played = [each for each in campaigns if saved.get(each.slug) != each.revision]
        moments = {campaign.slug: state_of(campaign).world.moment for campaign in played}
        # The latest backup is the one to advise after damage, so it must not be what a restore replaced.
        restored = any(each.revision - saved.get(each.slug, 0) >= RESTORE_GAP for each in played)
        if any(self.moments.get(slug) != moment for slug, moment in moments.items()):
            reason = "phase"
        elif restored or (played and time.monotonic() - self.saved_at > PLAY_BETWEEN_BACKUPS):
            reason = "play"
        else:
            return
        if disk_is_nearly_full():
            raise Malformed(DISK_NEARLY_FULL)
        folders.back_up(reason)
        self.moments |= moments
        self.saved_at = time.monotonic()

    def _copy_the_latest(self) -> None:
        folder = folders.second_folder()
        for latest in folders.backups_in(folders.main_folder())[:1]:
            if folder and not (folder / latest.file.name).exists():
                folders.copy_to(folder, latest.file)


BACKUP_SCHEDULER = BackupScheduler()
