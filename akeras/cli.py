"""The `akeras` command: Django's management commands under the project's own name."""

import io
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "akeras.settings"
    # An export is UTF-8 wherever it is redirected, on Windows too.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    try:
        settings.INSTALLED_APPS  # noqa: B018 - reading a setting loads them all
    except ImproperlyConfigured as problem:
        sys.exit(str(problem))
    execute_from_command_line(["akeras", *sys.argv[1:]])
