"""The `akeras` command: Django's management commands under the project's own name."""

import io
import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.utils import translation

from . import __version__
from .engine.text import translate_with
from .table.web.garbage_collection import collect_garbage_rarely

FIRST_COMMANDS = ("serve", "demo")


def main() -> None:
    collect_garbage_rarely()
    os.environ["DJANGO_SETTINGS_MODULE"] = "akeras.settings"
    # An export is UTF-8 wherever it is redirected, on Windows too.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    try:
        settings.INSTALLED_APPS  # noqa: B018 - reading a setting loads them all
    except ImproperlyConfigured as problem:
        sys.exit(str(problem))
    arguments = ["akeras", *sys.argv[1:]]
    if arguments[1:] in ([], ["help"], ["--help"], ["-h"]):
        print(_overview())
    elif arguments[1:] in (["version"], ["--version"]):
        print(__version__)
    elif arguments[1] == "odds":
        _run_odds(arguments)
    else:
        execute_from_command_line(arguments)


def _overview() -> str:
    """Lists Akeras's commands only, since Django's help mixes them with fifty of its own."""
    django.setup()
    ours = {name: app for name, app in get_commands().items() if not app.startswith("django.")}
    lines = [
        f"  {name:17}{load_command_class(ours[name], name).help}"
        for name in [*FIRST_COMMANDS, *sorted(ours.keys() - FIRST_COMMANDS)]
    ]
    more = "Each has --help. Django's commands work too, such as createsuperuser and changepassword."
    return "\n".join(["Usage: akeras COMMAND", "", *lines, "", more])


def _run_odds(arguments: list[str]) -> None:
    """Runs `odds` without loading the games, which would take thirty times longer than the command."""
    settings.INSTALLED_APPS = []
    django.setup()
    translate_with(translation, lambda: translation.get_language() or "en")
    load_command_class("battles", "odds").run_from_argv(arguments)
