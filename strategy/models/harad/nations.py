from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import Faction, FactionRow
from akeras.table.models.fields import CatalogueKey, KeyList

from ..goods import GoodsRow
from ..territories import Territory
from .columns import counter, label


class Nation(FactionRow):
    seafaring = models.BooleanField(label("seafaring"), default=False)
    tax_rate = models.PositiveIntegerField(label("tax_rate"), null=True, blank=True)
    wealth = counter("wealth")
    recruited = models.PositiveIntegerField(_("combat units raised this turn"), default=0)
    passage = KeyList(_("right of passage granted to"))
    toll = models.PositiveIntegerField(_("toll (empty: the usual one)"), null=True, blank=True)
    toll_free = KeyList(label("toll_free"))
    # A war is written on both sides, so it is changed from the console.
    enemies = KeyList(label("enemies"), editable=False)
    # Only the rules write the rest.
    tax_was = models.PositiveIntegerField(null=True, editable=False)
    technologies = models.JSONField(default=list, editable=False)
    subjects = models.JSONField(default=list, editable=False)
    imported = models.JSONField(default=dict, editable=False)
    proposals = models.JSONField(default=dict, editable=False)
    shipments = models.JSONField(default=list, editable=False)
    troops = models.JSONField(default=list, editable=False)
    ferries = models.JSONField(default=list, editable=False)
    galleys = models.JSONField(default=list, editable=False)
    agents = models.JSONField(default=list, editable=False)
    counter_orders = models.JSONField(default=list, editable=False)
    ledger = models.JSONField(null=True, editable=False)
    statement = models.JSONField(null=True, editable=False)

    class Meta:
        verbose_name = _("nation")
        verbose_name_plural = _("nations")


class NationTreasury(GoodsRow):
    class Meta(GoodsRow.Meta):
        db_table = "strategy_coffers"
        verbose_name = _("nation's treasury")
        verbose_name_plural = _("nations' treasuries")


class Troop(models.Model):
    """A faction's units of one kind in one territory."""

    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))
    territory = models.ForeignKey(Territory, models.CASCADE, verbose_name=_("territory"))
    unit = CatalogueKey(_("unit"), section="units")
    count = models.PositiveIntegerField(_("quantity"), default=1)

    class Meta:
        verbose_name = _("troop")
        verbose_name_plural = _("troops")
        constraints = [models.UniqueConstraint(fields=["faction", "territory", "unit"], name="troop_unit")]

    def __str__(self) -> str:
        return f"{self.faction} · {self.territory} · {self.unit}"


class AfloatManager(models.Manager["Fleet"]):
    def get_queryset(self) -> models.QuerySet["Fleet"]:
        return super().get_queryset().filter(territory__kind__in=["sea", "river"])


class Fleet(Troop):
    """The admin's list of the units that are on water."""

    afloat = AfloatManager()

    class Meta:
        proxy = True
        verbose_name = _("fleet")
        verbose_name_plural = _("fleets")


class Prisoners(models.Model):
    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))
    home = models.ForeignKey(Faction, models.CASCADE, related_name="+", verbose_name=_("taken from"))
    count = counter("prisoners", 1)

    class Meta:
        db_table = "strategy_gaol"
        verbose_name = verbose_name_plural = _("prisoners")
        constraints = [models.UniqueConstraint(fields=["faction", "home"], name="gaol_home")]

    def __str__(self) -> str:
        return f"{self.faction} · {self.home}"
