"""The base of commands that use the terminal's language, and report bad input in one message."""

from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import translation

from akeras import __version__
from akeras.engine.refusals import Malformed

from ..languages import terminal_language


class TranslatedCommand(BaseCommand):
    requires_system_checks = []

    def get_version(self) -> str:
        return __version__

    def execute(self, *args: Any, **options: Any) -> Any:
        with translation.override(terminal_language()):
            try:
                return self.run(*args, **options)
            # Each is put into words here, while the terminal's language holds.
            except (Malformed, CommandError) as problem:
                raise CommandError(str(problem)) from None

    def run(self, *args: Any, **options: Any) -> Any:
        return super().execute(*args, **options)
