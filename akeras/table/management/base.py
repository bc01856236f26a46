"""The base of commands that need a migrated database."""

import sqlite3
from typing import Any

from django.core.management import CommandError
from django.db import DatabaseError

from akeras.engine.refusals import Malformed
from akeras.engine.text import listed, say

from ..backups import health
from ..backups.upgrades import prepare_database
from ..models import Campaign
from .translated import TranslatedCommand


class TableCommand(TranslatedCommand):
    needs_database = True
    checks_database = False  # reads all of it first

    def run(self, *args: Any, **options: Any) -> Any:
        try:
            if self.checks_database:
                health.check_database()
            if self.needs_database:
                prepare_database()
            return super().run(*args, **options)
        except (DatabaseError, sqlite3.Error) as error:
            cause = str(error).strip().splitlines()[0]
            problem = say("The database cannot be used: {cause}", cause=cause)
            trouble = health.diagnose(error)
            raise CommandError(f"{problem}.\n{trouble.message if trouble else ''}".strip()) from None

    def campaign(self, slug: str) -> Campaign:
        if campaign := Campaign.objects.filter(slug=slug).first():
            return campaign
        known = listed(Campaign.objects.values_list("slug", flat=True) or ["–"])
        raise Malformed(say("There is no campaign “{slug}”. Known: {known}", slug=slug, known=known))
