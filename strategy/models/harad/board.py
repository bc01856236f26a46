from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import CampaignRow
from akeras.table.models.fields import CatalogueKey
from strategy.harad.rules.constants import Crossing

from ..territories import Territory
from .columns import choices_of


class TerritoryRow(CampaignRow):
    """Takes its campaign from its territory, so that it can be edited inline."""

    territory: Any

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.campaign_id = self.territory.campaign_id
        super().save(*args, **kwargs)


class Yield(TerritoryRow):
    territory = models.ForeignKey(Territory, models.CASCADE, verbose_name=_("territory"))
    good = CatalogueKey(_("resource"), section="goods")
    count = models.PositiveIntegerField(_("each turn"), default=1)

    class Meta:
        verbose_name = _("yield")
        verbose_name_plural = _("yields")
        constraints = [models.UniqueConstraint(fields=["territory", "good"], name="yield_good")]

    def __str__(self) -> str:
        return f"{self.territory} · {self.good}"


class RiverCity(TerritoryRow):
    """The city that a stretch of river passes through: `through` in the campaign file."""

    territory = models.OneToOneField(Territory, models.CASCADE, verbose_name=_("territory"))
    city = models.ForeignKey(Territory, models.CASCADE, related_name="+", verbose_name=_("city"))

    class Meta:
        db_table = "strategy_gate"
        verbose_name = verbose_name_plural = _("city on this stretch of river")

    def __str__(self) -> str:
        return f"{self.territory} · {self.city}"


class Border(TerritoryRow):
    territory = models.ForeignKey(Territory, models.CASCADE, verbose_name=_("territory"))
    neighbour = models.ForeignKey(Territory, models.CASCADE, related_name="+", verbose_name=_("neighbour"))
    kind = models.CharField(_("kind"), max_length=10, choices=choices_of(Crossing), default="land")

    class Meta:
        verbose_name = _("border")
        verbose_name_plural = _("borders")
        constraints = [models.UniqueConstraint(fields=["territory", "neighbour"], name="border_ends")]

    def __str__(self) -> str:
        return f"{self.territory} – {self.neighbour}"
