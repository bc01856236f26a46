"""Runs a management command in this process."""

from io import StringIO

from django.core.management import call_command


def run(*arguments):
    """Returns what it printed."""
    output = StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()
