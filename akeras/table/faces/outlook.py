"""Everything that one audience may be shown. Templates get this, and never the true world."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, cast

from django.db.models import Q, QuerySet
from django.template.loader import render_to_string

from akeras.engine.orders import Order
from akeras.engine.plans import Forecast, Plan, Step
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text
from akeras.engine.world import Viewer, W

from ..models import Campaign, Declaration, Entry, Event, Status
from ..queue.approval import by_faction
from ..queue.rights import Rights
from ..queue.undo import undoable
from ..storage.worlds import State, state_of

EVENTS_SHOWN = 60
FATES_SHOWN = 15
UNDOS_SHOWN = 12


def events_for(campaign: Campaign, viewer: Viewer) -> QuerySet[Event]:
    if viewer.is_orga:
        return campaign.event_set.all()
    # A regular expression, since SQLite's LIKE would take one key for another in a different case.
    return campaign.event_set.filter(Q(public=True) | Q(readers__regex=f" {viewer.faction or ':'} "))


class Snapshot:
    """A campaign as it stands, read once for all its audiences. In a given state, no order is waiting."""

    def __init__(self, campaign: Campaign, state: State | None = None) -> None:
        self.campaign = campaign
        self.state = state or state_of(campaign)
        self.plans = by_faction([] if state else list(campaign.declaration_set.filter(status=Status.PENDING)))


@dataclass(frozen=True)
class Planned(Generic[W]):
    """A waiting order, and what it would do."""

    row: Declaration
    step: Step[W]

    @property
    def order(self) -> Order[W]:
        return self.step.waiting.order


@dataclass(frozen=True)
class Offer(Generic[W]):
    """An order that a page proposes, with its price and why it is out of reach."""

    order: Order[W]
    sentence: Text
    price: Mapping[str, int]
    gain: Mapping[str, int]
    refusals: Sequence[Refusal]
    warnings: Sequence[Text]

    @classmethod
    def on(cls, world: W, order: Order[W]) -> "Offer[W]":
        told = order.describe(world), order.price(world), order.gain(world)
        return cls(order, *told, order.refusals(world), list(order.warnings(world)))

    @property
    def waivable(self) -> bool:
        return all(refusal.waivable for refusal in self.refusals)


class Outlook(Generic[W]):
    def __init__(self, snapshot: Snapshot, rights: Rights) -> None:
        self._snapshot = snapshot
        self.campaign, self.ruleset = snapshot.campaign, snapshot.campaign.ruleset
        self.rights, self.viewer = rights, rights.viewer
        self.world = cast(W, snapshot.state.view(self.viewer))
        self._ahead: dict[tuple[str, int | None, bool], W] = {}

    @property
    def face(self) -> str:
        if self.viewer.is_orga:
            return "console"
        return "player" if self.viewer.faction or self.viewer.is_tablet else "screen"

    def render(self, template: str, **context: Any) -> str:
        shared = {"outlook": self, "world": self.world, "viewer": self.viewer}
        return render_to_string(template, shared | context).strip()

    @cached_property
    def _rows(self) -> Mapping[str, list[Declaration]]:
        plans = {key: [*filter(self.rights.may_read, rows)] for key, rows in self._snapshot.plans.items()}
        return {key: rows for key, rows in plans.items() if rows and key in self.world.factions}

    def _plan(self, faction: str) -> Plan[W]:
        waiting: list[Any] = [row.waiting(self.ruleset) for row in self._rows.get(faction, [])]
        return Plan(self.world, waiting)

    @cached_property
    def forecasts(self) -> Mapping[str, Forecast[W]]:
        """For each faction whose waiting orders the viewer may read, the one that is up first."""
        return {key: self._plan(key).forecast() for key in self.world.queue_order() if key in self._rows}

    @cached_property
    def plans(self) -> Mapping[str, list[Planned[W]]]:
        rows = {row.public_id: row for plan in self._rows.values() for row in plan}
        return {
            key: [Planned(rows[step.waiting.id], step) for step in forecast.steps]
            for key, forecast in self.forecasts.items()
        }

    @property
    def own_plan(self) -> list[Planned[W]]:
        return self.plans.get(self.viewer.faction, [])

    @property
    def world_after_plan(self) -> W:
        forecast = self.forecasts.get(self.viewer.faction)
        return forecast.world if forecast else self.world

    def world_for(self, order: Order[W]) -> W:
        """What this order would meet: the end of a player's plan, or the present for the ORGA."""
        if self.viewer.is_orga:
            return self.world
        faction = self.viewer.faction or order.by
        plan = self._plan(faction)
        waiting = plan.place(order)
        place = faction, waiting.due, order.goes_first(self.world)
        if place not in self._ahead:
            self._ahead[place] = plan.world_before(waiting)
        return self._ahead[place]

    def offer(self, order: Order[W]) -> Offer[W]:
        return Offer.on(self.world_for(order), order)

    @cached_property
    def fates(self) -> list[Declaration]:
        decided = self.rights.readable(self.campaign.declaration_set.exclude(status=Status.PENDING))
        return list(decided.order_by("-decided", "-id")[:FATES_SHOWN])

    @cached_property
    def log(self) -> list[list[Event]]:
        """The lines of each entry together, the latest entry first."""
        events = events_for(self.campaign, self.viewer).order_by("-id")
        return [
            [*lines][::-1] for _, lines in groupby(events[:EVENTS_SHOWN], key=lambda event: event.entry_id)
        ]

    @property
    def last_surprise(self) -> list[Event]:
        """How the entry that paused the viewer's plan ended."""
        causes = {planned.row.stopped_by_id for planned in self.own_plan if planned.row.held}
        return next((lines[-1:] for lines in self.log if lines[0].entry_id in causes), [])

    @cached_property
    def undoable(self) -> list[Entry]:
        return list(undoable(self.campaign).defer("changes")[:UNDOS_SHOWN]) if self.viewer.is_orga else []


AnyOutlook = Outlook[Any]
