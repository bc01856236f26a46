"""Django looks for an app's template tags here."""

from ..empire.ui.tags import register

__all__ = ["register"]
