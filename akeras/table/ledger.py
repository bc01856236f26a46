"""The one write path: lock the campaign, write its rows and its journal together, then announce."""

import secrets
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cached_property
from typing import Any

from django.db import connection, transaction
from django.db.models import Max, Q
from django.utils import timezone

from akeras.engine.acts import Line
from akeras.engine.documents import Change, Document, differences
from akeras.engine.refusals import Refusal, Refused
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

from .languages import in_every_language
from .live.announce import announce
from .models import Campaign, Declaration, Entry, Event, Seat, Status
from .models.seats import PLAYER
from .storage.shelves import Edit
from .storage.worlds import State, remember, state_of, write_rows

ARCHIVED = Refusal("archived", say("This campaign is archived: it can be read, but no longer changed."))
# SQLite has one writer. Threads that wait here never meet "database is locked".
_sqlite_writer = threading.RLock()


@contextmanager
def exclusively() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def writing(campaign_id: int) -> Iterator["Ledger"]:
    """All of the block is kept, or none of it. Screens hear of it only after the commit."""
    with exclusively():
        campaign = Campaign.objects.select_for_update().get(pk=campaign_id)
        if campaign.archived:
            raise Refused(ARCHIVED)
        yield Ledger(campaign)
        Campaign.objects.filter(pk=campaign_id).update(stamp=campaign.stamp, revision=campaign.revision + 1)
        transaction.on_commit(lambda: announce(campaign_id), robust=True)


class Ledger:
    """A locked campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.ruleset = campaign.ruleset

    @cached_property
    def state(self) -> State:
        return state_of(self.campaign)

    @property
    def world(self) -> AnyWorld:
        return self.state.world

    def pending(self, **filters: Any) -> list[Declaration]:
        return list(self.campaign.declaration_set.filter(status=Status.PENDING, **filters))

    def record(self, world: AnyWorld, summary: object, lines: Iterable[Line] = (), **facts: Any) -> Entry:
        """Makes `world` the campaign's. `facts` are the entry's other fields."""
        before: Document = {} if facts["kind"] == Entry.Kind.START else self.state.document
        entry = self._journal(before, world, summary, lines, facts)
        self._store(before, entry.change_list(), entry)
        return entry

    @contextmanager
    def series(self) -> Iterator[Callable[..., Entry]]:
        """Gives a `record` that writes rows only at the end, so a faction taken back and enrolled again
        keeps its seats and its waiting orders."""
        start, entries = self.state.document, []

        def record(world: AnyWorld, summary: object, lines: Iterable[Line] = (), **facts: Any) -> Entry:
            entries.append(self._journal(self.state.document, world, summary, lines, facts))
            return entries[-1]

        yield record
        if entries:
            self._store(start, differences(start, self.state.document), entries[-1])

    def _journal(
        self, before: Document, world: AnyWorld, summary: object, lines: Iterable[Line], facts: dict[str, Any]
    ) -> Entry:
        # Read again, so that nothing is stored that could not be loaded.
        after = State(world.read_again(), secrets.token_hex(16))
        last = self.campaign.entry_set.aggregate(last=Max("number"))["last"] or 0
        entry = self.campaign.entry_set.create(
            number=last + 1,
            turn=after.world.turn,
            summary=in_every_language(summary),
            changes=differences(before, after.document),
            **facts,
        )
        Event.objects.bulk_create(self._event(entry, line) for line in lines)
        self.state = after
        return entry

    def _store(self, before: Document, changes: list[Change], entry: Entry) -> None:
        after = self.state
        write_rows(Edit(self.campaign, before, after.document, changes))
        self.campaign.stamp = after.stamp
        remember(self.campaign, after)
        if after.world.factions and _players(before) != _players(after.document):
            self._seat_the_players()
        self._lapse_orders(entry)

    def _event(self, entry: Entry, line: Line) -> Event:
        return Event(
            campaign=self.campaign,
            entry=entry,
            text=in_every_language(line.text),
            dice=list(line.dice),
            public=line.audience is None,
            readers=f" {' '.join(sorted(line.audience or ()))} ",
        )

    def _seat_the_players(self) -> None:
        unseated = self.campaign.faction_set.filter(npc=False).exclude(seat__role=PLAYER)
        Seat.objects.bulk_create(Seat(campaign=self.campaign, role=PLAYER, faction=each) for each in unseated)

    def _lapse_orders(self, entry: Entry) -> None:
        pending = self.campaign.declaration_set.filter(status=Status.PENDING)
        stale = pending.filter(Q(due__lt=self.world.moment) | ~Q(by__in=list(self.world.factions)))
        stale.update(status=Status.LAPSED, stopped_by=entry, decided=timezone.now())


def _players(document: Document) -> set[str]:
    return {key for key, faction in document.get("factions", {}).items() if not faction.get("npc")}
