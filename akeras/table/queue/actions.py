"""An ORGA's action is all that one request decided: an order or a plan, and the approvals that followed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from akeras.engine.text import Text, say, say_count
from akeras.engine.viewers import ORGA

from ..models import Campaign, Declaration, Seat, Status
from ..models.orders import latest_decision
from ..models.seats import new_public_id

UNDO = "undo"
DECIDED = (Status.APPLIED, Status.REJECTED)


@dataclass(frozen=True)
class Action:
    seat: Seat
    orders: list[Declaration]  # in the order decided, less those undone since

    @property
    def by(self) -> str:
        return self.orders[0].by

    @property
    def summary(self) -> Text | Declaration:
        first, more = self.orders[0], len(self.orders) - 1
        if first.status == Status.REJECTED:
            return say("the rejection of “{order}”", order=first)
        if more:
            return say_count("{n} order, from “{first}”", "{n} orders, from “{first}”", more + 1, first=first)
        return first


@contextmanager
def acting(seat: Seat) -> Iterator[None]:
    """Marks what the block decides as one action of an ORGA's seat. Call it under the lock."""
    if not seat.viewer.is_orga:
        yield
        return
    before = latest_decision(seat.campaign_id)
    yield
    since = {"decided__gt": before} if before else {}
    decided = Declaration.objects.filter(campaign=seat.campaign_id, **since)
    decided.filter(status__in=DECIDED).exclude(kind=UNDO).update(decider=seat, action=new_public_id())


def last_action(seat: Seat) -> Action | None:
    latest = seat.decisions.filter(status__in=DECIDED).order_by("-decided").values("action")[:1]
    rows = Declaration.objects.filter(action=latest).order_by("decided")
    orders = [row for row in rows if row.status in DECIDED]
    return Action(seat, orders) if orders else None


def last_actions(campaign: Campaign) -> list[Action]:
    """That of each ORGA who has one."""
    seats = campaign.seat_set.filter(role=ORGA, revoked=False)
    return [action for seat in seats if (action := last_action(seat))]
