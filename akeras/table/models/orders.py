from datetime import datetime, timedelta
from typing import cast

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from akeras.engine.orders import AnyOrder
from akeras.engine.plans import Waiting
from akeras.engine.world import AnyWorld

from ..languages import in_this_language
from ..rulesets import Ruleset
from .campaigns import CampaignRow
from .fields import KEY_LENGTH
from .seats import Seat, new_public_id


class Status(models.TextChoices):
    PENDING = "pending", _("Waiting")
    APPLIED = "applied", _("Carried out")
    REJECTED = "rejected", _("Rejected")
    WITHDRAWN = "withdrawn", _("Withdrawn")
    LAPSED = "lapsed", _("Lapsed")
    UNDONE = "undone", _("Undone")


class Pause(models.TextChoices):
    """What can pause a plan, besides a surprise."""

    AMENDED = "amended", _("The ORGA amended an order that it counted on.")
    REJECTED = "rejected", _("The ORGA rejected an order that it counted on.")
    UNDONE = "undone", _("The ORGA undid something that it counted on.")
    OUTDATED = "outdated", _("Things have changed, and one of your drafts is no longer possible.")


class Declaration(CampaignRow):
    """An order stored in the queue, with its status."""

    # Random: a counter would count the rivals' orders.
    public_id = models.CharField(max_length=32, unique=True, default=new_public_id, editable=False)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, verbose_name=_("seat"))
    idempotency_key = models.CharField(max_length=200, blank=True)
    by = models.CharField(_("by"), max_length=KEY_LENGTH)
    kind = models.CharField(_("order"), max_length=KEY_LENGTH)
    arguments = models.JSONField(_("arguments"), default=dict)
    sentence = models.JSONField(default=dict)
    status = models.CharField(_("status"), max_length=12, choices=Status, default=Status.PENDING)
    reason = models.TextField(_("reason"), blank=True)
    amended = models.BooleanField(_("amended"), default=False)
    due = models.BigIntegerField(null=True)
    # For an answer: the step that it answers.
    step = models.TextField(blank=True, default="")
    # Its plan is paused, and waits for its player's word.
    held = models.BooleanField(default=False)
    # Why, unless it is for a surprise.
    pause = models.CharField(max_length=12, choices=Pause, blank=True, default="")
    # The entry that made it lapse or held it. Undoing that entry lets it go again.
    stopped_by = models.ForeignKey("Entry", models.SET_NULL, null=True, related_name="stopped")
    # Set once it was undone and put back in the queue.
    kept_dice = models.JSONField(null=True)
    created = models.DateTimeField(_("declared"), auto_now_add=True)
    # From `decision_time`: it gives the sequence of decisions, whatever the clock did.
    decided = models.DateTimeField(null=True)
    # The ORGA whose request decided it. The orders that one request decided share an `action`.
    decider = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="decisions", db_index=False)
    action = models.CharField(max_length=32, blank=True, default="")

    _parsed: tuple[object, Waiting[AnyWorld]] | None = None

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        ordering = ["id"]
        indexes = [
            models.Index(fields=["campaign", "status"]),
            models.Index(fields=["campaign", "by", "decided"]),
            models.Index(fields=["campaign", "decided"]),
            models.Index(fields=["decider", "decided"]),
            models.Index(fields=["action"]),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["seat", "idempotency_key"], condition=~models.Q(idempotency_key=""), name="sent_once"
            )
        ]

    def __str__(self) -> str:
        return in_this_language(self.sentence)

    def decide(self, status: Status) -> None:
        self.status, self.decided = status, decision_time(self.campaign_id)

    def set_order(self, order: AnyOrder) -> None:
        self.by, self.kind, self.arguments = order.by, order.kind, order.arguments()

    def order(self, ruleset: Ruleset) -> AnyOrder:
        return ruleset.kind(self.kind).make(self.by, self.arguments)

    def waiting(self, ruleset: Ruleset) -> Waiting[AnyWorld]:
        """Parsed once, for as long as the row keeps its order."""
        source = self.kind, self.by, self.arguments, self.due
        if not self._parsed or self._parsed[0] != source:
            self._parsed = source, Waiting(self.order(ruleset), self.due, self.public_id)
        return self._parsed[1]


def latest_decision(campaign_id: int) -> datetime | None:
    decided = Declaration.objects.filter(campaign=campaign_id).aggregate(at=models.Max("decided"))
    return cast(datetime | None, decided["at"])


def decision_time(campaign_id: int) -> datetime:
    """A time after every earlier decision, even if the clock went back. Call it under the lock."""
    latest = latest_decision(campaign_id)
    return max(timezone.now(), latest + timedelta(microseconds=1)) if latest else timezone.now()
