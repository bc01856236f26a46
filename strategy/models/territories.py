from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.table.models import CampaignRow
from akeras.table.models.fields import KEY_LENGTH, NAME_LENGTH, labelled

from ..rules.jis.figures import TERRAINS
from ..rules.jis.glossary import GLOSSARY


def terrains() -> list[tuple[str, str]]:
    return labelled(TERRAINS.values(), GLOSSARY)


class Territory(CampaignRow):
    """A place on the map."""

    key = models.CharField(_("key"), max_length=KEY_LENGTH)
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    terrain = models.CharField(_("terrain"), max_length=20, choices=terrains)

    class Meta:
        verbose_name = _("territory")
        verbose_name_plural = _("territories")
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="territory_key")]

    def __str__(self) -> str:
        return f"{self.name} ({self.key})" if self.name else self.key
