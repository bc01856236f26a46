"""The Django admin. An edit takes the one write path, like any order."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from . import campaigns, records, story
from .journalled import BY_FACTION, JournalledAdmin, Stacked, Tabular, inline_of

admin.site.site_header = admin.site.site_title = "Akeras"
admin.site.index_title = _("Every edit is checked, journalled and shown live")

__all__ = [
    "BY_FACTION",
    "JournalledAdmin",
    "Stacked",
    "Tabular",
    "campaigns",
    "inline_of",
    "records",
    "story",
]
