from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import Faction
from akeras.table.models.fields import CatalogueKey


class GoodsRow(models.Model):
    """How much of one good a faction holds."""

    faction = models.ForeignKey(Faction, models.CASCADE, verbose_name=_("faction"))
    good = CatalogueKey(_("resource"), section="goods")
    count = models.PositiveIntegerField(_("quantity"), default=1)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["faction", "good"], name="%(class)s_good")]

    def __str__(self) -> str:
        return f"{self.faction} · {self.good}"
