from base64 import b64encode

from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.engine import heraldry
from akeras.engine.catalogue.house_rules import FIRST_EDITION
from akeras.engine.world import AnyWorld

from ..rulesets import RULESETS, Ruleset
from .fields import KEY_LENGTH, NAME_LENGTH, labelled


def games() -> list[tuple[str, str]]:
    return [(key, str(ruleset.title)) for key, ruleset in RULESETS.items()]


def emblems() -> list[tuple[str, str]]:
    return labelled(heraldry.EMBLEMS, heraldry.EMBLEMS)


class Campaign(models.Model):
    slug = models.SlugField(_("short name"), max_length=80, unique=True, editable=False)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    rules = models.CharField(_("game"), max_length=20, choices=games, editable=False)
    catalogue = models.CharField(_("catalogue"), max_length=KEY_LENGTH, default=FIRST_EDITION, editable=False)
    demo = models.BooleanField(_("demo"), default=False, editable=False)
    rehearsal = models.BooleanField(_("rehearsal copy"), default=False, editable=False)
    # A learner's own game: no list shows it, and playing it starts no backup.
    practice = models.BooleanField(_("practice game"), default=False, editable=False)
    archived = models.BooleanField(_("archived"), default=False, editable=False)
    # The server then rolls only when the ORGA asks it to.
    real_dice = models.BooleanField(_("real dice"), default=False, editable=False)
    # An order that the ORGA prices is then approved at its usual price, without the form.
    usual_prices = models.BooleanField(_("usual prices"), default=False, editable=False)
    # What the ORGA last asked of the tent's screen. It is no part of the world, so an undo passes it by.
    cue = models.JSONField(default=dict, editable=False)
    shown_scene = models.CharField(_("scene being shown"), max_length=KEY_LENGTH, blank=True)
    curtain = models.BooleanField(_("curtain down"), default=False)
    fired = models.JSONField(_("events fired"), default=dict, editable=False)
    ending = models.JSONField(_("the end"), null=True, editable=False)
    finale = models.JSONField(_("finale"), default=dict, editable=False)
    created = models.DateTimeField(_("created"), auto_now_add=True)
    # New at each change of the world. Random, so that a state rolled back is never taken for a later one.
    stamp = models.CharField(max_length=32, editable=False)
    # Grows with anything that a page could show, the queue included.
    revision = models.PositiveBigIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")
        ordering = ["name", "slug"]

    def __str__(self) -> str:
        return self.name

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.rules]

    def uses_real_dice(self, world: AnyWorld) -> bool:
        return self.real_dice or self.ruleset.requires_real_dice(world)


class CampaignRow(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, verbose_name=_("campaign"))

    class Meta:
        abstract = True


class Backdrop(CampaignRow):
    picture = models.CharField(max_length=KEY_LENGTH)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.picture


class HouseRule(CampaignRow):
    """What a campaign changes in one entry of its game's catalogue."""

    section = models.CharField(_("section"), max_length=KEY_LENGTH)
    key = models.CharField(_("key"), max_length=KEY_LENGTH)
    fields = models.JSONField(_("fields"), default=dict, blank=True)

    class Meta:
        verbose_name = _("house rule")
        verbose_name_plural = _("house rules")
        ordering = ["campaign_id", "section", "key"]
        constraints = [models.UniqueConstraint(fields=["campaign", "section", "key"], name="house_rule_key")]

    def __str__(self) -> str:
        return f"{self.section}.{self.key}"


class Faction(CampaignRow):
    key = models.CharField(
        _("key"), max_length=KEY_LENGTH, help_text=_("Names it in files. It never changes.")
    )
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    colour = models.CharField(_("colour"), max_length=7, default=heraldry.COLOURS[0])
    emblem = models.CharField(_("emblem"), max_length=20, choices=emblems)
    picture = models.CharField(_("picture as emblem"), max_length=KEY_LENGTH, blank=True)
    npc = models.BooleanField(_("NPC"), default=False)
    allies = models.ManyToManyField("self", blank=True, verbose_name=_("allies"))
    known = models.JSONField(_("secrets known"), default=dict, editable=False)
    points = models.IntegerField(_("points"), default=0, editable=False)
    awards = models.JSONField(_("awards"), default=dict, editable=False)
    uses = models.JSONField(_("actions used"), default=dict, editable=False)

    class Meta:
        verbose_name = _("faction")
        verbose_name_plural = _("factions")
        ordering = ["campaign_id", "key"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="faction_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def sign(self) -> str:
        """Its emblem, with any picture inline, since the front page has no address for pictures."""
        found = self.campaign.picture_set.filter(key=self.picture).first() if self.picture else None
        return f"data:image/webp;base64,{b64encode(found.data).decode()}" if found else self.emblem


class FactionRow(models.Model):
    """At most one for each faction."""

    faction = models.OneToOneField(Faction, models.CASCADE, verbose_name=_("faction"))

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.faction)
