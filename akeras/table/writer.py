"""The only way to change a campaign: lock it, write its rows and journal together, then announce."""

import json
import secrets
import threading
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.db import connection, transaction
from django.db.models import F, Max

from akeras.engine.documents import Change, Document, differences
from akeras.engine.knowledge import masked_lines
from akeras.engine.order_context import Line
from akeras.engine.refusals import Refusal, Refused
from akeras.engine.text import say
from akeras.engine.viewers import ORGA, PLAYER
from akeras.engine.world import AnyWorld

from .announce import announce
from .languages import in_every_language, in_this_language
from .models import Campaign, Declaration, Entry, Event, Seat, Status
from .models.orders import decision_time
from .removed_seats import attach_seats, follow_factions
from .rule_changes import AffectedOrder, affected_orders, announcements
from .steps import outdated_answers
from .storage.mappers import Edit
from .storage.worlds import State, cache_state, state_of, write_rows

ENTRIES_AT_ONCE = 25
ARCHIVED = Refusal("archived", say("This campaign is archived: it can be read, but no longer changed."))
# SQLite has one writer. Threads that wait here never meet "database is locked".
_sqlite_writer = threading.RLock()


@contextmanager
def write_transaction() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def lock_campaign(campaign_id: int) -> Iterator["CampaignWriter"]:
    """Runs the block in one transaction. Screens are told only after the commit."""
    with write_transaction():
        campaign = Campaign.objects.select_for_update().get(pk=campaign_id)
        if campaign.archived:
            raise Refused(ARCHIVED)
        yield CampaignWriter(campaign)
        Campaign.objects.filter(pk=campaign_id).update(stamp=campaign.stamp, revision=campaign.revision + 1)
        transaction.on_commit(lambda: announce(campaign_id), robust=True)


@dataclass(frozen=True)
class NewEntry:
    """An entry and its lines of the log, ready to be written. It keeps no world alive."""

    fields: Mapping[str, Any]
    events: Sequence[Mapping[str, Any]]
    # The undone entry that it plays again.
    repeats: Entry | None = None

    @classmethod
    def of(
        cls,
        changes: list[Change],
        turn: int,
        summary: object,
        lines: Iterable[Line],
        repeats: Entry | None = None,
        **facts: Any,
    ) -> "NewEntry":
        fields = {"changes": changes, "turn": turn, "summary": in_every_language(summary), **facts}
        return cls(fields, [_event_fields(line) for line in lines], repeats)

    @property
    def summary(self) -> str:
        return in_this_language(self.fields["summary"])

    def packed(self) -> "NewEntry":
        """Compresses the changes, to hold many entries in memory at once."""
        changes = zlib.compress(json.dumps(self.fields["changes"]).encode())
        return replace(self, fields={**self.fields, "changes": changes})

    def unpacked(self) -> "NewEntry":
        return replace(
            self, fields={**self.fields, "changes": json.loads(zlib.decompress(self.fields["changes"]))}
        )

    def by_author(self, author: str) -> "NewEntry":
        return replace(self, fields={**self.fields, "author": author})


class CampaignWriter:
    """Writes the rows and the journal of a locked campaign."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.ruleset = campaign.ruleset
        self._seats_return = False
        # The waiting orders that were affected when this writer changed the house rules.
        self.affected: list[AffectedOrder] = []

    @cached_property
    def state(self) -> State:
        return state_of(self.campaign)

    @property
    def world(self) -> AnyWorld:
        return self.state.world

    def pending(self, **filters: Any) -> list[Declaration]:
        return list(self.campaign.declaration_set.filter(status=Status.PENDING, **filters))

    def record(
        self,
        world: AnyWorld,
        summary: object,
        lines: Iterable[Line] = (),
        repeats: Entry | None = None,
        **facts: Any,
    ) -> Entry:
        """Makes `world` the campaign's. `facts` are the entry's other fields."""
        before: Document = {} if facts["kind"] == Entry.Kind.START else self.state.document
        after = _fresh_state(world)
        if facts["kind"] not in (Entry.Kind.START, Entry.Kind.UNDO):
            after = after.remembering(self.state)
        changes = differences(before, after.document)
        if before:
            lines = [*lines, *self._rule_change_lines(after, facts.get("declaration"))]
        told = masked_lines(lines, after.view)
        draft = NewEntry.of(changes, after.world.turn, summary, told, repeats, **facts)
        [entry] = self._journal([draft])
        self._store(before, after, changes, entry)
        return entry

    @contextmanager
    def series(self, drafts: Sequence[NewEntry], world: AnyWorld) -> Iterator[list[Entry]]:
        """Journals packed entries that lead to `world`. Rows are written after the block, so a faction taken
        back and enrolled again keeps its waiting orders."""
        before, after, entries = self.state.document, _fresh_state(world), list[Entry]()
        for start in range(0, len(drafts), ENTRIES_AT_ONCE):
            for entry in self._journal([each.unpacked() for each in drafts[start : start + ENTRIES_AT_ONCE]]):
                del entry.changes  # read again if asked for
                entries.append(entry)
        Event.objects.bulk_create(
            Event(campaign=self.campaign, entry=entries[0], **_event_fields(line))
            for line in self._rule_change_lines(after)
        )
        yield entries
        self._store(before, after, differences(before, after.document), entries[-1])
        self._create_player_seats()

    def _rule_change_lines(self, after: State, played: Declaration | None = None) -> list[Line]:
        """Every write passes here, so the players are told however the house rules were changed."""
        if self.world.house_rules == after.world.house_rules or self._in_preparation():
            return []
        waiting = [row for row in self.pending() if row != played]
        self.affected += (affected := list(affected_orders(self.ruleset, self.state, after, waiting)))
        return [*announcements(self.state, after), *(each.line for each in affected)]

    def _in_preparation(self) -> bool:
        return self.world.is_at_start and not self.campaign.declaration_set.exclude(by=ORGA).exists()

    def _journal(self, drafts: Sequence[NewEntry]) -> list[Entry]:
        last = self.campaign.entry_set.aggregate(last=Max("number"))["last"] or 0
        entries = Entry.objects.bulk_create(
            Entry(campaign=self.campaign, number=number, **draft.fields)
            for number, draft in enumerate(drafts, last + 1)
        )
        Event.objects.bulk_create(
            Event(campaign=self.campaign, entry=entry, **fields)
            for entry, draft in zip(entries, drafts, strict=True)
            for fields in draft.events
        )
        for entry, draft in zip(entries, drafts, strict=True):
            self._seats_return |= follow_factions(self.campaign, entry, draft.repeats)
        return entries

    def _store(self, before: Document, after: State, changes: list[Change], entry: Entry) -> None:
        moved = after.world.rescheduled(self.world) if before else {}
        self.state = after
        write_rows(Edit(self.campaign, before, after.document, changes))
        self.campaign.stamp = after.stamp
        cache_state(self.campaign, after)
        if self._seats_return:
            attach_seats(self.campaign)
        if after.world.factions and _players(before) != _players(after.document):
            self._create_player_seats()
        for key, (old, new) in moved.items():
            waiting = self.campaign.declaration_set.filter(status=Status.PENDING, by=key, due__gte=old)
            waiting.update(due=F("due") + new - old)
        self._lapse_orders(entry)

    def _create_player_seats(self) -> None:
        unseated = self.campaign.faction_set.filter(npc=False).exclude(seat__role=PLAYER)
        Seat.objects.bulk_create(Seat(campaign=self.campaign, role=PLAYER, faction=each) for each in unseated)

    def _lapse_orders(self, entry: Entry) -> None:
        if lapsing := self._lapsing():
            facts = {"stopped_by": entry, "decided": decision_time(self.campaign.pk)}
            Declaration.objects.filter(pk__in=lapsing).update(status=Status.LAPSED, **facts)

    def _lapsing(self) -> list[int]:
        world, pending = self.world, self.campaign.declaration_set.filter(status=Status.PENDING)
        rows, moment = pending.values_list("pk", "by", "due", "step", "kind", named=True), world.moment
        if world.ending:
            return [row.pk for row in rows if row.by != ORGA]
        late = [
            row.pk
            for row in rows
            if row.by not in world.factions or (row.due is not None and row.due < moment)
        ]
        urgent = {name for name, kind in self.ruleset.kinds.items() if kind.urgent}
        answers = [row.pk for row in rows if row.step or row.kind in urgent]
        return late + (
            outdated_answers(self.ruleset, world, pending.filter(pk__in=answers)) if answers else []
        )


def _fresh_state(world: AnyWorld) -> State:
    # Read again, so that nothing is stored that could not be loaded.
    return State(world.read_again(), secrets.token_hex(16))


def _event_fields(line: Line) -> dict[str, Any]:
    return {
        "text": in_every_language(line.text),
        "dice": list(line.dice),
        "public": line.audience is None,
        "readers": f" {' '.join(sorted(line.audience or ()))} ",
        "withheld": f" {' '.join(sorted(line.withheld))} " if line.withheld else "",
        "about": line.news.document() if line.news else None,
    }


def _players(document: Document) -> set[str]:
    return {key for key, faction in document.get("factions", {}).items() if not faction.get("npc")}
