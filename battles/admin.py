"""Django looks for an app's admin here."""

from .empire import admin  # noqa: F401
