"""Waiting orders as pages list them: by faction, with what can be approved now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from akeras.engine.world import AnyWorld

from .viewer_context import AnyViewerContext, Planned


@dataclass(frozen=True)
class QueueRow:
    planned: Planned[Any]
    ready: bool  # it could be approved as it stands
    later: bool  # it waits for another phase
    held: bool
    # Physical tokens, which the ORGA collects and hands over.
    collect: Mapping[str, int]
    hand_over: Mapping[str, int]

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
        rows = [row for row in rows if not row.planned.order.awaits_ruling()]
        if rows and rows[0].ready and (self.is_up or rows[0].planned.row.due is not None):
            return [row.id for row in rows]
        return [row.id for row in rows if row.ready]


def queue_of(viewer_context: AnyViewerContext) -> list[FactionQueue]:
    world = viewer_context.world
    return [
        FactionQueue(key, _rows(world, plan), world.is_up(key)) for key, plan in viewer_context.plans.items()
    ]


def _rows(world: AnyWorld, plan: Sequence[Planned[Any]]) -> list[QueueRow]:
    rows, behind = [], False
    for planned in plan:
        row, step = planned.row, planned.step
        later, timed = (row.due or 0) > world.moment, row.due is not None and not planned.order.urgent
        ready = not (later or row.held or (timed and behind) or planned.order.refusals(world))
        behind = behind or (timed and not planned.order.awaits_ruling())
        rows.append(
            QueueRow(planned, ready, later, row.held, _props(world, step.price), _props(world, step.gain))
        )
    return rows


def _props(world: AnyWorld, counts: Mapping[str, int]) -> dict[str, int]:
    return {resource: count for resource, count in counts.items() if world.is_prop(resource)}
