"""Recent history: each seat's log, its decided orders, and the entries that can be undone."""

from collections.abc import Sequence
from typing import TypeVar

from django.db.models import F, Max, Q, QuerySet

from akeras.engine.knowledge import reader_of
from akeras.engine.viewers import Viewer

from ..models import Campaign, Declaration, Entry, Event, Status
from ..queue.rights import Rights
from ..queue.undo import undoable

EVENTS_SHOWN = 60
DECIDED_SHOWN = 15
UNDOS_SHOWN = 12
FROM_THE_ENTRY = {
    "by": F("entry__by"),
    "date": F("entry__created"),
    "turn": F("entry__turn"),
    "order": F("entry__declaration__kind"),
}
WITH_DECIDER = {"decider_id": F("declaration__decider__public_id")}
Row = TypeVar("Row")


def events_for(campaign: Campaign, viewer: Viewer) -> QuerySet[Event]:
    # A regular expression, since SQLite's LIKE would take one key for another in a different case.
    reader = f" {reader_of(viewer)} "
    events = campaign.event_set.filter(Q(withheld="") | ~Q(withheld__regex=reader))
    return events if viewer.is_orga else events.filter(Q(public=True) | Q(readers__regex=reader))


class RecentHistory:
    """Each list is read when it is first asked for, the latest item first.

    While only plain orders are played, the lists of `before` are brought up to date in a fixed number of
    queries, whatever the number of audiences. A list that gains nothing stays the same object.
    """

    def __init__(
        self, campaign: Campaign, pending: Sequence[Declaration], before: "RecentHistory | None"
    ) -> None:
        self._campaign, self._waiting = campaign, {row.pk for row in pending}
        self._logs: dict[Viewer, list[Event]] = {}
        self._decided_orders: dict[Rights, list[Declaration]] = {}
        self._undoable: list[Entry] | None = None
        entries = campaign.entry_set.defer("changes").annotate(**WITH_DECIDER).order_by("-number")
        since = list(
            entries.filter(number__gte=before._entry.number)[: UNDOS_SHOWN + 1] if before else entries[:1]
        )
        self._entry: Entry = since[0] if since else entries[0]
        self.follows = bool(before and before._leads_to(since))
        # An undone rejection writes no entry, and yet takes an order out of those decided.
        if before and any(
            row.pk <= before._last_declared for row in pending if row.pk not in before._waiting
        ):
            self.follows = False
        if before and self.follows:
            self._follow(before, since[:-1])
        else:
            self._last_declared: int = campaign.declaration_set.aggregate(last=Max("pk"))["last"] or 0

    def _leads_to(self, entries: Sequence[Entry]) -> bool:
        """Whether only orders were applied since. The date reveals a journal that was restored."""
        found = entries and (entries[-1].pk, entries[-1].created) == (self._entry.pk, self._entry.created)
        return bool(found) and all(entry.kind == Entry.Kind.ORDER for entry in entries[:-1])

    def _follow(self, before: "RecentHistory", entries: list[Entry]) -> None:
        events = list(_latest_first(Event.objects.filter(entry__in=entries)))
        for viewer, log in before._logs.items():
            self._logs[viewer] = _after(log, [each for each in events if each.is_for(viewer)], EVENTS_SHOWN)
        if before._undoable is not None:
            self._undoable = _after(before._undoable, entries, UNDOS_SHOWN)
        decided = Q(pk__in=before._waiting - self._waiting)
        rows = list(
            Declaration.objects.filter(decided | Q(campaign=self._campaign, pk__gt=before._last_declared))
        )
        self._last_declared = max([before._last_declared, *(row.pk for row in rows)])
        self._waiting |= {row.pk for row in rows if row.status == Status.PENDING}
        for rights, decided_orders in before._decided_orders.items():
            if fresh := {row for row in rows if row.decided and rights.may_read(row)}:
                by_date = sorted(
                    fresh.union(decided_orders), key=lambda row: (row.decided, row.pk), reverse=True
                )
                decided_orders = by_date[:DECIDED_SHOWN]
            self._decided_orders[rights] = decided_orders

    def log(self, viewer: Viewer) -> list[Event]:
        if viewer not in self._logs:
            events = events_for(self._campaign, viewer).filter(entry_id__lte=self._entry.pk)
            self._logs[viewer] = list(_latest_first(events)[:EVENTS_SHOWN])
        return self._logs[viewer]

    def decided_orders(self, rights: Rights) -> list[Declaration]:
        if rights not in self._decided_orders:
            decided = rights.readable(self._campaign.declaration_set.exclude(status=Status.PENDING))
            self._decided_orders[rights] = list(decided.order_by("-decided", "-id")[:DECIDED_SHOWN])
        return self._decided_orders[rights]

    def undoable(self) -> list[Entry]:
        if self._undoable is None:
            entries = undoable(self._campaign).filter(number__lte=self._entry.number)
            self._undoable = list(entries.defer("changes").annotate(**WITH_DECIDER)[:UNDOS_SHOWN])
        return self._undoable


def _latest_first(events: QuerySet[Event]) -> QuerySet[Event]:
    return events.annotate(**FROM_THE_ENTRY).order_by("-id")


def _after(earlier: list[Row], fresh: list[Row], most: int) -> list[Row]:
    return [*fresh, *earlier][:most] if fresh else earlier
