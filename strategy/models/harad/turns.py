"""The turn in progress, with its marches, offers, caravans, modifiers and battles."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import Campaign, CampaignRow, Faction
from akeras.table.models.fields import KEY_LENGTH, NAME_LENGTH, CatalogueKey, KeyList
from strategy.harad.rules.constants import Effect, Opening, Phase, Source

from ..territories import Territory
from .columns import choices_of, label


class Turn(models.Model):
    """The turn's number, step and clock: `table` in the campaign file."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, verbose_name=_("campaign"))
    turn = models.PositiveIntegerField(_("turn"), default=1)
    phase = models.CharField(_("step"), max_length=12, choices=choices_of(Phase), default="planning")
    finished = KeyList(_("have finished"))
    deadline = models.CharField(max_length=60, editable=False)
    seconds_left = models.PositiveIntegerField(null=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = _("turn")

    def __str__(self) -> str:
        return str(self.campaign)


class TurnLists(models.Model):
    """Short lists whose order matters, and that the end of the turn clears."""

    campaign = models.OneToOneField(Campaign, models.CASCADE)
    claims = models.JSONField(default=list)
    assaults = models.JSONField(default=list)
    outcomes = models.JSONField(default=list)
    amendments = models.JSONField(default=list)

    class Meta:
        db_table = "strategy_turnmemory"

    def __str__(self) -> str:
        return str(self.campaign)


class March(models.Model):
    faction = models.ForeignKey(Faction, models.CASCADE)
    key = models.CharField(max_length=KEY_LENGTH)
    origin = models.ForeignKey(Territory, models.CASCADE, related_name="+")
    path = KeyList()
    units = models.JSONField(default=dict)
    scorch = models.ForeignKey(Territory, models.SET_NULL, null=True, related_name="+")
    then = models.CharField(max_length=10)
    rank = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["faction", "key"], name="march_key")]

    def __str__(self) -> str:
        return f"{self.faction} · {self.origin}"


class KeyedRow(CampaignRow):
    key = models.CharField(_("key"), max_length=KEY_LENGTH)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="%(class)s_own_key")]

    def __str__(self) -> str:
        return self.key


class Deal(KeyedRow):
    sender = models.ForeignKey(Faction, models.CASCADE, related_name="+")
    to = models.ForeignKey(Faction, models.CASCADE, related_name="+")
    route = models.CharField(max_length=20)
    give = models.JSONField(default=dict)
    get = models.JSONField(default=dict)
    escort = models.JSONField(null=True)

    class Meta(KeyedRow.Meta):
        abstract = True


class Caravan(Deal):
    pass


class Offer(Deal):
    carrier = models.ForeignKey(Faction, models.CASCADE, null=True, related_name="+")
    carried = models.BooleanField(default=False)
    cost = models.PositiveIntegerField(default=0)
    tolls = models.JSONField(default=dict)
    rank = models.PositiveIntegerField(default=0)


class Modifier(KeyedRow):
    source = models.CharField(label("source"), max_length=20, choices=choices_of(Source), default="event")
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    of = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, verbose_name=_("faction"))
    at = models.ForeignKey(Territory, models.CASCADE, null=True, blank=True, verbose_name=_("territory"))
    effect = models.CharField(label("effect"), max_length=20, choices=choices_of(Effect))
    good = CatalogueKey(_("resource"), section="goods", blank=True)
    size = models.IntegerField(label("size"))
    turns = models.PositiveIntegerField(label("turns"), null=True, blank=True)
    when = models.JSONField(label("when"), default=dict, blank=True)

    class Meta(KeyedRow.Meta):
        verbose_name = _("modifier")
        verbose_name_plural = _("modifiers")


class InstanceBattle(CampaignRow):
    """An open battle: `battles` in the campaign file."""

    territory = models.OneToOneField(Territory, models.CASCADE, related_name="+", verbose_name=_("territory"))
    attacker = models.ForeignKey(Faction, models.CASCADE, related_name="+", verbose_name=_("attacker"))
    defender = models.ForeignKey(Faction, models.CASCADE, related_name="+", verbose_name=_("defender"))
    opening = models.CharField(_("opening"), max_length=10, choices=choices_of(Opening), default="frontal")
    called = models.BooleanField(_("players called"), default=False)
    bank = models.ForeignKey(Territory, models.SET_NULL, null=True, related_name="+", editable=False)
    other_banks = models.JSONField(default=dict, editable=False)
    allies = models.JSONField(default=dict, editable=False)
    power = models.JSONField(default=dict, editable=False)
    breakdown = models.JSONField(default=dict, editable=False)
    charged = models.JSONField(default=dict, editable=False)
    muster = models.JSONField(null=True, editable=False)
    proposal = models.JSONField(null=True, editable=False)
    schedule = models.JSONField(null=True, editable=False)
    reminders = models.PositiveIntegerField(default=0, editable=False)
    coming = models.JSONField(default=dict, editable=False)

    class Meta:
        db_table = "strategy_instance"
        verbose_name = _("instance battle")
        verbose_name_plural = _("instance battles")

    def __str__(self) -> str:
        return f"{self.territory}: {self.attacker} × {self.defender}"
