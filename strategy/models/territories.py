from typing import get_args

from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import CampaignRow, Faction
from akeras.table.models.fields import KEY_LENGTH, NAME_LENGTH, CatalogueKey, labelled
from strategy.harad.rules import constants as harad
from strategy.harad.rules.labels import LABELS as REGION_WORDS


def kinds() -> list[tuple[str, str]]:
    return labelled(get_args(harad.Kind), REGION_WORDS)


class Territory(CampaignRow):
    """A place on the map."""

    key = models.CharField(_("key"), max_length=KEY_LENGTH)
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    terrain = CatalogueKey(_("terrain"), section="terrains")
    # The rest is for a map of regions.
    kind = models.CharField(_("kind"), max_length=20, choices=kinds, blank=True)
    owner = models.ForeignKey(Faction, models.SET_NULL, null=True, blank=True, verbose_name=_("owner"))
    exploited = models.BooleanField(_("exploited"), default=False)
    garrison = models.PositiveIntegerField(_("garrison"), null=True, blank=True)
    stud = models.BooleanField(_("stud"), default=False)
    draught = CatalogueKey(_("draught horses add to"), section="goods", blank=True)
    burnt = models.BooleanField(_("burnt last turn"), default=False)
    shape = models.TextField(_("shape"), blank=True)

    class Meta:
        verbose_name = _("territory")
        verbose_name_plural = _("territories")
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="territory_key")]

    def __str__(self) -> str:
        return f"{self.name} ({self.key})" if self.name else self.key
