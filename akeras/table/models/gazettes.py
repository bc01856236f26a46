from django.db import models

from .campaigns import CampaignRow


class GazetteEdit(CampaignRow):
    """A turn's public gazette as an ORGA rewrote it. It is no part of the world, so no undo reaches it."""

    turn = models.PositiveIntegerField()
    text = models.TextField()
    # The news that its writer had read, by key. It tells what has happened or been undone since.
    covers = models.JSONField(default=dict)
    # False once the generated gazette is back. The text is kept, to be taken up again.
    in_use = models.BooleanField(default=True)
    # Random, so that a form drawn before a restore is not taken for a current one.
    version = models.CharField(max_length=32)
    author = models.CharField(max_length=200, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "turn"], name="gazette_turn")]

    def __str__(self) -> str:
        return self.text
