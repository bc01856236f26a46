"""Waiting orders as pages list them: by faction, with what can be approved now."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

from ..queue.desks import topic_of
from .offers import Planned
from .queries import Query
from .viewer_context import AnyViewerContext


@dataclass(frozen=True)
class QueueRow:
    planned: Planned[Any]
    ready: bool  # it could be approved as it stands
    later: bool  # it waits for another phase
    draft: bool  # that phase is in the next session
    held: bool
    # Physical tokens, which the ORGA collects and hands over.
    collect: Mapping[str, int]
    hand_over: Mapping[str, int]
    topic: str

    @property
    def id(self) -> str:
        return self.planned.row.public_id

    @property
    def approval(self) -> str:
        return f"orders/{self.id}/approve"

    @property
    def withdrawal(self) -> str:
        return f"orders/{self.id}/withdraw"

    @property
    def forceable(self) -> bool:
        refusals = self.planned.step.refusals
        return bool(refusals) and all(refusal.waivable for refusal in refusals)


@dataclass(frozen=True)
class FactionQueue:
    faction: str
    rows: Sequence[QueueRow]
    is_up: bool
    total: int  # the rows may be only the first of the plan
    # For a plan that a console folds. It changes with anything that the unlisted rows could show.
    version: str = ""
    topics: str = ""  # how many of the whole plan's orders each topic has, as JSON

    @property
    def drafts(self) -> list[QueueRow]:
        return [row for row in self.rows if row.draft]

    @property
    def for_this_session(self) -> list[QueueRow]:
        return [row for row in self.rows if not row.draft]

    @property
    def unlisted(self) -> int:
        return self.total - len(self.rows)

    @property
    def at_fault(self) -> bool:
        return any(not refusal.timing for refusal in self.rows[0].planned.step.refusals)

    @property
    def id(self) -> str:
        return self.faction

    @property
    def held(self) -> bool:
        return any(row.held for row in self.rows)

    @property
    def approvable(self) -> list[str]:
        """The orders that one key approves: this phase's, once the first of them is ready."""
        rows = [row for row in self.rows if not row.later and not row.held]
        rows = [row for row in rows if not row.planned.needs_ruling]
        if rows and rows[0].ready and (self.is_up or rows[0].planned.row.due is not None):
            return [row.id for row in rows]
        return [row.id for row in rows if row.ready]


def queue_of(viewer_context: AnyViewerContext) -> list[FactionQueue]:
    return [_queue(viewer_context, key, plan) for key, plan in viewer_context.listed_plans.items()]


def plan_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """The `most` first rows of a plan that a console has unfolded."""
    faction, most = query.get("faction", ""), query.get("most", "")
    if not viewer_context.viewer.is_orga or faction not in viewer_context.waiting_rows:
        return None
    if not re.fullmatch("[1-9][0-9]{0,3}", most):
        raise Malformed(say("Give the number of orders to list, from 1 to 9999."), "most")
    plan = viewer_context.start_of_plan(faction, int(most))
    batch = _queue(viewer_context, faction, plan, unfolded=True)
    return viewer_context.render("table/parts/batch.html", batch=batch)


def drafts_panel(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """The drafts that a console only counts, each with whether it is secret."""
    if not viewer_context.viewer.is_orga:
        return None
    world, ruleset = viewer_context.world, viewer_context.ruleset
    drafts = {
        key: [(row, row.waiting(ruleset).order.is_secret_in(world)) for row in rows]
        for key, rows in viewer_context.drafts.items()
    }
    return viewer_context.render("table/panels.html#drafts", drafts=drafts)


def _queue(
    viewer_context: AnyViewerContext, faction: str, plan: Sequence[Planned[Any]], unfolded: bool = False
) -> FactionQueue:
    world, campaign = viewer_context.world, viewer_context.campaign
    rows = viewer_context.waiting_rows[faction]
    version = ""
    if unfolded or len(plan) < len(rows):
        stored = [(row.public_id, row.held, row.kept_dice) for row in rows]
        version = sha256(repr((campaign.stamp, campaign.usual_prices, stored)).encode()).hexdigest()[:8]
    topics = json.dumps(Counter(topic_of(viewer_context.ruleset, row.kind) for row in rows))
    listed = rows_of(viewer_context, plan)
    return FactionQueue(faction, listed, world.is_up(faction), len(rows), version, topics)


def rows_of(viewer_context: AnyViewerContext, plan: Sequence[Planned[Any]]) -> list[QueueRow]:
    world, rows, behind = viewer_context.world, [], False
    for planned in plan:
        row, step = planned.row, planned.step
        later, timed = (row.due or 0) > world.moment, row.due is not None and not planned.order.urgent
        ready = not (later or row.held or (timed and behind) or planned.order.refusals(world))
        behind = behind or (timed and not planned.needs_ruling)
        props = _props(world, step.price), _props(world, step.gain)
        topic = topic_of(viewer_context.ruleset, row.kind)
        rows.append(QueueRow(planned, ready, later, world.is_draft(row.due), row.held, *props, topic))
    return rows


def _props(world: AnyWorld, counts: Mapping[str, int]) -> dict[str, int]:
    return {resource: count for resource, count in counts.items() if world.is_prop(resource)}
