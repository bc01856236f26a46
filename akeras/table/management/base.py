"""What the project's commands share: a ready database, and one clear message for bad input."""

import os
import sqlite3
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import translation

from akeras.engine.refusals import Malformed
from akeras.engine.text import listed, say

from ..backups.upgrades import prepare_database
from ..models import Campaign


def terminal_language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "fr" if locale.startswith("fr") else "en"


class TableCommand(BaseCommand):
    requires_system_checks = []
    needs_database = True

    def execute(self, *args: Any, **options: Any) -> Any:
        with translation.override(terminal_language()):
            try:
                if self.needs_database:
                    prepare_database()
                return super().execute(*args, **options)
            # Each is put into words here, while the terminal's language holds.
            except (Malformed, CommandError) as problem:
                raise CommandError(str(problem)) from None
            except (DatabaseError, sqlite3.Error) as error:
                cause = str(error).strip().splitlines()[0]
                raise CommandError(str(say("The database cannot be used: {cause}", cause=cause))) from None

    def campaign(self, slug: str) -> Campaign:
        if campaign := Campaign.objects.filter(slug=slug).first():
            return campaign
        known = listed(Campaign.objects.values_list("slug", flat=True) or ["–"])
        raise Malformed(say("There is no campaign “{slug}”. Known: {known}", slug=slug, known=known))
