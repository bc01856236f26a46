from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import Faction, FactionRow
from akeras.table.models.fields import KeyList
from strategy.harad.rules.constants import HIGHEST_TAX, LOWEST_TAX, USUAL_TAX

from ..territories import Territory
from .columns import counter, label


class Nation(FactionRow):
    seafaring = models.BooleanField(label("seafaring"), default=False)
    tax_rate = models.PositiveIntegerField(
        label("tax_rate"),
        default=USUAL_TAX,
        validators=[MinValueValidator(LOWEST_TAX), MaxValueValidator(HIGHEST_TAX)],
    )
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


class NationTreasury(FactionRow):
    crown = counter("crown")
    food = counter("food")
    iron = counter("iron")
    gold = counter("gold")
    horse = counter("horse")
    amber = counter("amber")
    wine = counter("wine")
    lion_fur = counter("lion_fur")
    spices = counter("spices")
    ivory = counter("ivory")
    precious_wood = counter("precious_wood")
    pearls = counter("pearls")
    jade = counter("jade")

    class Meta:
        db_table = "strategy_coffers"
        verbose_name = _("nation's treasury")
        verbose_name_plural = _("nations' treasuries")


class UnitsRow(models.Model):
    """A faction's units in one territory."""

    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))
    territory = models.ForeignKey(Territory, models.CASCADE, verbose_name=_("territory"))

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["faction", "territory"], name="%(class)s_post")]

    def __str__(self) -> str:
        return f"{self.faction} · {self.territory}"


class Troop(UnitsRow):
    light_infantry = counter("light_infantry")
    heavy_infantry = counter("heavy_infantry")
    light_cavalry = counter("light_cavalry")
    heavy_cavalry = counter("heavy_cavalry")
    scout = counter("scout")
    spy_network = counter("spy_network")

    class Meta(UnitsRow.Meta):
        verbose_name = _("troop")
        verbose_name_plural = _("troops")


class Fleet(UnitsRow):
    fishing_boat = counter("fishing_boat")
    trade_ship = counter("trade_ship")
    galley = counter("galley")

    class Meta(UnitsRow.Meta):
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
