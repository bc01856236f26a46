from datetime import datetime
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.engine.documents import Change
from akeras.engine.knowledge import reader_of
from akeras.engine.news import News
from akeras.engine.viewers import ORGA, Viewer

from ..languages import in_this_language
from .campaigns import CampaignRow
from .fields import KEY_LENGTH
from .orders import Declaration


class Entry(CampaignRow):
    """One change of the world. It stores results, so it stays valid when a rule is fixed."""

    class Kind(models.TextChoices):
        START = "start", _("Start")
        ORDER = "order", _("Order")
        ADMIN = "admin", _("Edit in the admin")
        WORKSHOP = "workshop", _("Edit in the workshop")
        UNDO = "undo", _("Undo")

    class DiceSource(models.TextChoices):
        SERVER = "server", _("Rolled by the server")
        TABLE = "table", _("Rolled on the table")
        KEPT = "kept", _("Kept from before an undo")

    number = models.PositiveIntegerField(_("number"))
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    author = models.CharField(_("author"), max_length=200, blank=True)
    by = models.CharField(_("by"), max_length=KEY_LENGTH, blank=True)
    turn = models.PositiveIntegerField(_("turn"), default=0)
    summary = models.JSONField(default=dict)
    declaration = models.ForeignKey(Declaration, models.SET_NULL, null=True, verbose_name=_("order"))
    arguments = models.JSONField(_("arguments"), default=dict)
    forced = models.BooleanField(_("forced"), default=False)
    dice = models.JSONField(_("dice"), default=list)
    dice_source = models.CharField(_("origin of the dice"), max_length=10, choices=DiceSource, blank=True)
    # [path, before, after]. The first entry's lead from nothing to the campaign as it was imported.
    changes = models.JSONField(_("changes"), default=list)
    undoes = models.OneToOneField(
        "self", models.CASCADE, null=True, related_name="undone_by", verbose_name=_("takes back")
    )
    created = models.DateTimeField(_("date"), auto_now_add=True)

    class Meta:
        verbose_name = _("journal entry")
        verbose_name_plural = _("journal")
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="entry_number")]

    def __str__(self) -> str:
        return in_this_language(self.summary)

    def change_list(self) -> list[Change]:
        return [Change(*change) for change in self.changes]


class Event(CampaignRow):
    """A line of the log, with those who may read it."""

    entry = models.ForeignKey(Entry, models.CASCADE)
    text = models.JSONField()
    dice = models.JSONField(default=list)
    public = models.BooleanField(default=False)
    # Faction keys, each between two spaces.
    readers = models.TextField(blank=True)
    # Likewise, those who read another version of a line that names a hidden entry.
    withheld = models.TextField(blank=True, default="")
    undone = models.BooleanField(default=False)
    # Read it as `news`.
    about = models.JSONField(null=True, blank=True)
    # Copied from its entry by `RecentHistory`.
    by: str
    date: datetime
    turn: int
    order: str | None

    class Meta:
        indexes = [models.Index(fields=["campaign", "-id"])]

    def __str__(self) -> str:
        return in_this_language(self.text)

    @cached_property
    def drawn(self) -> dict[str, str]:
        """Its HTML by language, which every audience that reads it shares."""
        return {}

    @cached_property
    def news(self) -> News | None:
        """None for a routine line, and for every line of release 1."""
        return News.from_document(self.about) if self.about else None

    def is_for(self, viewer: Viewer) -> bool:
        if self.withheld and reader_of(viewer) in self.withheld.split():
            return False
        return viewer.among(None if self.public else self.readers.split())

    @property
    def is_masked(self) -> bool:
        return ORGA in self.withheld.split()
