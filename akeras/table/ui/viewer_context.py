"""Everything that one audience may be shown. Templates get this, and never the true world."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, TypeVar, cast

from django.template import Context, Engine

from akeras.engine.orders import Order
from akeras.engine.plans import Forecast, Plan, Waiting
from akeras.engine.text import Series, listed
from akeras.engine.viewers import SCREEN, Viewer
from akeras.engine.world import W

from ..backups.scheduler import BACKUP_SCHEDULER
from ..models import Campaign, Declaration, Entry, Event
from ..queue.actions import Action, last_actions
from ..queue.forecasts import forecast_plan
from ..queue.rights import Rights
from ..queue.usual_prices import at_usual_price
from ..queue.waiting import by_faction, waiting_orders
from ..steps import current_steps
from ..storage.worlds import State, state_of
from .lazy_mapping import LazyMapping
from .offers import Offer, Planned
from .recent_history import RecentHistory

T = TypeVar("T")
# Past this many waiting orders, the console forecasts only the first rows of each plan.
SHORT_QUEUE, FIRST_ROWS = 20, 3
# For each name, what was last made under it for one audience, and from which inputs.
MemoCache = dict[str, tuple[object, Any]]


class Snapshot:
    """A campaign read once for all its audiences. When `state` is given, the queue is taken as empty."""

    def __init__(
        self,
        campaign: Campaign,
        state: State | None = None,
        before: RecentHistory | None = None,
        public_memo: MemoCache | None = None,
    ) -> None:
        self.campaign, self._before, self._public_memo = campaign, before, public_memo
        self.state, self._has_queue = state or state_of(campaign), not state

    @cached_property
    def pending(self) -> list[Declaration]:
        return waiting_orders(self.campaign) if self._has_queue else []

    @cached_property
    def plans(self) -> Mapping[str, list[Declaration]]:
        return by_faction(self.pending)

    @cached_property
    def public(self) -> "AnyViewerContext":
        return ViewerContext(self, Rights(Viewer(SCREEN)), self._public_memo)

    @cached_property
    def history(self) -> RecentHistory:
        return RecentHistory(self.campaign, self.pending, self._before)


class ViewerContext(Generic[W]):
    def __init__(self, snapshot: Snapshot, rights: Rights, memo: MemoCache | None = None) -> None:
        self._snapshot = snapshot
        self.campaign, self.ruleset = snapshot.campaign, snapshot.campaign.ruleset
        self.rights, self.viewer = rights, rights.viewer
        self.world = cast(W, snapshot.state.view(self.viewer))
        self._ahead: dict[tuple[str, int | None, bool], W] = {}
        self._memo = {} if memo is None else memo
        static_inputs = self.world.static_inputs
        if self._memo.get("static_inputs", [None])[0] != static_inputs:
            self._memo.clear()
            self._memo["static_inputs"] = static_inputs, None

    @property
    def public(self) -> "ViewerContext[W]":
        """What every seat knows."""
        return self._snapshot.public

    @property
    def team(self) -> "ViewerContext[W]":
        return ViewerContext(self._snapshot, self.rights.of_the_team)

    @cached_property
    def may_give(self) -> dict[str, bool]:
        kinds, rights = self.ruleset.kinds.items(), self.rights
        return self.memoize("may give", rights, lambda: {name: rights.may_give(kind) for name, kind in kinds})

    @property
    def granted(self) -> Series:
        """The orders that the ORGA has added to the seat's role."""
        return listed(kind.title for name, kind in self.ruleset.kinds.items() if name in self.rights.grants)

    @property
    def page_name(self) -> str:
        if self.viewer.is_orga:
            return "console"
        if self.viewer.is_referee and self.ruleset.has_referee:
            return "referee"
        return "player" if self.viewer.faction or self.viewer.is_tablet else "screen"

    def render(self, template: str, **context: Any) -> str:
        shared = {"viewer_context": self, "world": self.world, "viewer": self.viewer}
        # Most numbers here are coordinates, which no language may rewrite.
        return (
            Engine.get_default()
            .get_template(template)
            .render(Context(shared | context, use_l10n=False))
            .strip()
        )

    def memoize(self, name: str, inputs: object, make: Callable[[], T]) -> T:
        """Returns the last result of `make`, while `inputs` and the world's `static_inputs` are unchanged.

        All languages share it: put the language in `name` if the result has words.
        """
        if name not in self._memo or self._memo[name][0] != inputs:
            self._memo[name] = inputs, make()
        return cast(T, self._memo[name][1])

    @cached_property
    def waiting(self) -> list[object]:
        """The waiting orders that the viewer may read, in a form to compare."""
        rows = (row for plan in self._rows.values() for row in plan)
        waiting: list[object] = [
            (row.public_id, row.arguments, row.due, row.held, row.pause, row.stopped_by_id, row.kept_dice)
            for row in rows
        ]
        if self.viewer.is_orga:
            waiting += [self.campaign.usual_prices, {key: len(rows) for key, rows in self.drafts.items()}]
        return waiting

    @property
    def everything(self) -> object:
        """The whole view and the queue, in a form to compare."""
        return self.waiting, vars(self.world), self.world.known_scores

    @property
    def surroundings(self) -> object:
        """What a page shows besides `everything`."""
        campaign = self.campaign
        history = self.log, self.undoable, self.page_name == "player" and self.decided_orders
        warnings = self.backups_fail, self.write_failure
        cue = self.page_name == "screen" and campaign.cue
        return history, campaign.archived, campaign.rehearsal, campaign.real_dice, warnings, cue

    @cached_property
    def _rows(self) -> Mapping[str, list[Declaration]]:
        """A console leaves the drafts out until their time comes."""
        if not self.viewer.is_orga or not self.drafts:
            return self._readable_rows
        return by_faction(
            [row for rows in self._readable_rows.values() for row in rows if not self.world.is_draft(row.due)]
        )

    @cached_property
    def drafts(self) -> Mapping[str, list[Declaration]]:
        """The orders that wait for the next session, by faction."""
        rows = (row for plan in self._readable_rows.values() for row in plan)
        return by_faction([row for row in rows if self.world.is_draft(row.due)])

    @property
    def impossible_drafts(self) -> list[Planned[W]]:
        """The viewer's own, as far as it can tell."""
        return [
            each
            for each in (self.own_plan if self.drafts else [])
            if self.world.is_draft(each.row.due) and not all(refusal.timing for refusal in each.step.refusals)
        ]

    @cached_property
    def _readable_rows(self) -> Mapping[str, list[Declaration]]:
        plans = self._snapshot.plans
        if self.viewer.is_tablet:
            plans = {key: [*filter(self.rights.may_read, rows)] for key, rows in plans.items()}
        else:
            plans = {key: rows for key, rows in plans.items() if self.rights.may_read(rows[0])}
        return {key: rows for key, rows in plans.items() if rows and key in self.world.factions}

    def _plan(self, faction: str) -> Plan[W]:
        waiting: list[Any] = [row.waiting(self.ruleset) for row in self._rows.get(faction, [])]
        if self.viewer.is_orga and self.campaign.usual_prices:
            waiting = [at_usual_price(self.campaign, self.world, each) for each in waiting]
        return Plan(self.world, waiting)

    @cached_property
    def waiting_rows(self) -> Mapping[str, list[Declaration]]:
        """For each faction whose waiting orders the viewer may read, in the order of the queue."""
        keys = dict.fromkeys([*self.world.queue_order(), *self._rows])
        return {key: self._rows[key] for key in keys if key in self._rows}

    @cached_property
    def forecasts(self) -> Mapping[str, Forecast[W]]:
        return LazyMapping(self.waiting_rows, self._forecast)

    def _forecast(self, faction: str) -> Forecast[W]:
        return forecast_plan(self.campaign, self.viewer, faction, self.world, self._plan(faction).waiting)

    @cached_property
    def plans(self) -> Mapping[str, list[Planned[W]]]:
        return LazyMapping(self.waiting_rows, lambda key: self._planned(key, self.forecasts[key]))

    @cached_property
    def listed_plans(self) -> Mapping[str, list[Planned[W]]]:
        """What a page lists and draws: whole plans, or on a console with a long queue their first rows."""
        if self.viewer.is_orga and self.waiting_count > SHORT_QUEUE:
            return {key: self.start_of_plan(key, FIRST_ROWS) for key in self.waiting_rows}
        return self.plans

    @property
    def waiting_count(self) -> int:
        return sum(map(len, self._rows.values()))

    def start_of_plan(self, faction: str, most: int) -> list[Planned[W]]:
        """Kept while the world is the same, since most declarations join the end of a plan."""
        plan = self._plan(faction)
        inputs = plan.in_play_order()[:most], self.world
        forecast = self.memoize(f"start of {faction}", inputs, lambda: plan.forecast(most))
        return self._planned(faction, forecast)

    def _planned(self, faction: str, forecast: Forecast[W]) -> list[Planned[W]]:
        rows = {row.public_id: row for row in self._rows[faction]}
        return [Planned(rows[step.waiting.id], step) for step in forecast.steps]

    @property
    def own_plan(self) -> list[Planned[W]]:
        return self.plans.get(self.viewer.faction, [])

    @property
    def world_after_plan(self) -> W:
        forecast = self.forecasts.get(self.viewer.faction)
        return forecast.world if forecast else self.world

    def world_for(self, order: Order[W]) -> W:
        """The world to check this order on: the end of a player's plan, or the present for the ORGA."""
        if self.viewer.is_orga:
            return self.world
        faction = self.viewer.faction or order.by
        plan = self._plan(faction)
        waiting = plan.place(order)
        place = faction, waiting.due, order.goes_first(self.world)
        if place not in self._ahead:
            last = plan.would_come_last(waiting)
            self._ahead[place] = self._after_plan(faction, waiting) if last else plan.world_before(waiting)
        return self._ahead[place]

    def _after_plan(self, faction: str, newcomer: Waiting[W]) -> W:
        """Starts from the plan's forecast, so that it is played only once."""
        world = self.forecasts[faction].world if faction in self.forecasts else self.world
        if newcomer.due is not None:
            newcomer.order.skip_ahead(world := world.clone(), newcomer.due)
        return world

    def offer(self, order: Order[W]) -> Offer[W]:
        return Offer.on(self.world_for(order), order)

    @property
    def decided_orders(self) -> list[Declaration]:
        return self._snapshot.history.decided_orders(self.rights)

    @property
    def log(self) -> list[Event]:
        return self._snapshot.history.log(self.viewer)

    @cached_property
    def steps(self) -> dict[str, dict[str, str]]:
        return current_steps(self.ruleset, self.world, self.viewer)

    @property
    def real_dice_required(self) -> bool:
        return self.ruleset.requires_real_dice(self.world)

    @property
    def paused_plans(self) -> dict[str, Declaration]:
        """The first paused order of each. A shared tablet offers a plan only while its side is playing."""
        return {
            key: first
            for key, rows in self._rows.items()
            if (first := next((row for row in rows if row.held), None))
            and (not self.viewer.is_tablet or self.world.is_up(key))
        }

    @property
    def done_by_others(self) -> list[list[Event]]:
        """What the faction was told in private of each order of another that alerts it."""
        alerting = {name for name, kind in self.ruleset.kinds.items() if kind.alerts}
        told = (
            event
            for event in reversed(self.log)
            if event.order in alerting
            and not (event.by == self.viewer.faction or event.public or event.undone)
        )
        return [list(lines) for _, lines in groupby(told, key=lambda event: event.entry_id)]

    @property
    def last_surprise(self) -> list[Event]:
        """How the entry that paused the viewer's plan ended."""
        causes = {row.stopped_by_id for key in self.paused_plans for row in self._rows[key] if row.held}
        return [event for event in self.log if event.entry_id in causes][:1] if causes else []

    @property
    def undoable(self) -> list[Entry]:
        return self._snapshot.history.undoable() if self.viewer.is_orga else []

    @cached_property
    def last_actions(self) -> list[Action]:
        return last_actions(self.campaign) if self.viewer.is_orga else []

    @property
    def backups_fail(self) -> bool:
        return self.viewer.is_orga and bool(BACKUP_SCHEDULER.trouble)

    @property
    def write_failure(self) -> object:
        return BACKUP_SCHEDULER.write_failure if self.viewer.is_orga else None


AnyViewerContext = ViewerContext[Any]
