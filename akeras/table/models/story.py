from typing import get_args

from django.db import models
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from akeras.engine.labels import LABELS
from akeras.engine.order_context import random_key, timestamp
from akeras.engine.story_state import Goal

from .campaigns import CampaignRow, Faction, FactionRow
from .fields import KEY_LENGTH, NAME_LENGTH, KeyList, labelled


def goals() -> list[tuple[str, str]]:
    return labelled(get_args(Goal), LABELS)


class KeyedRow(CampaignRow):
    key = models.CharField(_("key"), max_length=KEY_LENGTH, default=random_key, editable=False)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="%(class)s_key")]


class PlaceRow(CampaignRow):
    place = models.CharField(_("place"), max_length=KEY_LENGTH)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["campaign", "place"], name="%(class)s_place")]

    def __str__(self) -> str:
        return self.place


class Picture(KeyedRow):
    """An image, stored in the database so that one file holds a whole campaign."""

    data = models.BinaryField()

    def __str__(self) -> str:
        return self.key


class Scene(KeyedRow):
    title = models.CharField(_("title"), max_length=NAME_LENGTH)
    text = models.TextField(_("text"), blank=True)
    pictures = KeyList(_("pictures"))
    turn = models.PositiveIntegerField(_("first shown in turn"), null=True, blank=True)
    present = KeyList(_("present"))

    class Meta(KeyedRow.Meta):
        verbose_name = _("scene")
        verbose_name_plural = _("scenes")

    def __str__(self) -> str:
        return self.title


class Mission(KeyedRow):
    text = models.TextField(_("text"))
    audience = KeyList(_("audience (empty: everyone)"))
    at = models.CharField(_("place"), max_length=KEY_LENGTH, blank=True)
    goal = models.CharField(_("goal"), max_length=10, choices=goals, default="reach")
    reward = models.JSONField(_("reward"), default=dict, blank=True, help_text=_('{"key of a good": 2}'))
    effects = models.JSONField(_("effects"), null=True, editable=False)
    claims = KeyList(_("claimed by"))
    done = models.BooleanField(_("done"), default=False)
    done_by = models.ForeignKey(Faction, models.SET_NULL, null=True, blank=True, verbose_name=_("done by"))
    partners = KeyList(_("partners"))

    class Meta(KeyedRow.Meta):
        verbose_name = _("mission")
        verbose_name_plural = _("missions")

    def __str__(self) -> str:
        return Truncator(self.text).chars(60)


class Message(KeyedRow):
    text = models.TextField(_("text"), blank=True)
    question = models.TextField(_("request that it answers"), blank=True)
    refused = models.BooleanField(_("refused"), default=False)
    to = models.ForeignKey(
        Faction, models.CASCADE, null=True, blank=True, verbose_name=_("to (empty: everyone)")
    )
    turn = models.PositiveIntegerField(_("turn"), default=0)
    sent = models.TextField(default=timestamp, editable=False)

    class Meta(KeyedRow.Meta):
        verbose_name = _("news or private word")
        verbose_name_plural = _("news and private words")

    def __str__(self) -> str:
        return Truncator(self.text or self.question).chars(60)


class Mark(PlaceRow):
    secured = models.BooleanField(_("secured"), default=False)
    of = models.ForeignKey(Faction, models.SET_NULL, null=True, blank=True, verbose_name=_("belongs to"))

    class Meta(PlaceRow.Meta):
        verbose_name = _("mark")
        verbose_name_plural = _("marks")


class PlaceNote(PlaceRow):
    text = models.TextField(_("text"))

    class Meta(PlaceRow.Meta):
        verbose_name = _("note on a place")
        verbose_name_plural = _("notes on places")


class FactionNote(FactionRow):
    text = models.TextField(_("text"))

    class Meta:
        verbose_name = _("note on a faction")
        verbose_name_plural = _("notes on factions")


class RosterRecord(CampaignRow):
    """What the last imported roster said of one faction."""

    key = models.CharField(max_length=KEY_LENGTH)
    values = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="roster_record_key")]

    def __str__(self) -> str:
        return self.key
