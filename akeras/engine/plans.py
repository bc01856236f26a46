"""A plan: a faction's waiting orders, each checked on the world that the earlier ones would leave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from .copying import copied
from .dice import AssumedDice, DiceGroup
from .order_context import OrderContext
from .order_references import References
from .orders import Order
from .refusals import Refusal
from .text import Text
from .world import W


@dataclass(frozen=True)
class Waiting(Generic[W]):
    order: Order[W]
    due: int | None
    id: str = ""
    at_usual_price: bool = False  # its order carries the usual ruling, which the ORGA has not typed

    def check_references(self, world: W) -> Refusal | None:
        """The order's own check, made quick for an order that is forecast again and again."""
        return None if self._references.exist_in(world) else self.order.check_references(world)

    @cached_property
    def _references(self) -> References:
        return References(self.order)


@dataclass(frozen=True)
class Step(Generic[W]):
    waiting: Waiting[W]
    sentence: Text
    refusals: Sequence[Refusal]
    price: Mapping[str, int]
    gain: Mapping[str, int]
    warnings: Sequence[Text]
    dice: Sequence[DiceGroup]
    after_dice: bool
    secret: bool


@dataclass(frozen=True)
class Forecast(Generic[W]):
    steps: Sequence[Step[W]]
    world: W  # it shares records with `start`: clone it before changing it
    start: W
    uncertain: bool  # what comes after it depends on dice

    def begins(self, world: W, orders: Sequence[Waiting[W]]) -> bool:
        """Whether playing these orders on that world would begin with this forecast."""
        if [step.waiting for step in self.steps] != orders[: len(self.steps)]:
            return False
        start = self.start
        return start is world or (start == world and start.__pydantic_private__ == world.__pydantic_private__)


class Plan(Generic[W]):
    def __init__(self, world: W, waiting: Sequence[Waiting[W]], earlier: Forecast[W] | None = None) -> None:
        """`waiting` is in the order declared; `world` is what the reader of the plan knows.

        The orders of an `earlier` forecast are not played again, if the plan still begins with it.
        """
        self.world = world
        self.waiting = waiting
        self._earlier = earlier

    def _resumed(self, in_order: Sequence[Waiting[W]]) -> "tuple[_Run[W], Sequence[Step[W]]]":
        """A run for these orders, and the steps that it has already played."""
        if self._earlier and self._earlier.begins(self.world, in_order):
            return _Run.after(self._earlier), self._earlier.steps
        return _Run(self.world), ()

    def in_play_order(self) -> list[tuple[int, Waiting[W]]]:
        """By phase, then as declared. An order for any moment goes with the plan's earliest phase, but
        does not wait for a draft."""
        ranked = []
        earliest = None
        for each in self.waiting:
            if each.order.goes_first(self.world):
                ranked.append((-1, each))
                continue
            if each.due is not None and not self.world.is_draft(each.due):
                earliest = min(each.due, earliest or each.due)
            ranked.append((each.due or earliest or self.world.moment, each))
        return sorted(ranked, key=lambda pair: pair[0])

    def place(self, order: Order[W]) -> Waiting[W]:
        closed = [each.due for each in self.waiting if each.order.closes_turn and each.due is not None]
        return Waiting(order, order.due(self.world, closed))

    def forecast(self, most: int | None = None) -> Forecast[W]:
        """Of the whole plan, or of its `most` first orders."""
        in_order = [each for _, each in self.in_play_order()[:most]]
        run, known = self._resumed(in_order)
        steps = [*known, *map(run.play, in_order[len(known) :])]
        return Forecast(steps, run.world, self.world, run.uncertain)

    def refusals(self) -> list[tuple[Waiting[W], Sequence[Refusal]]]:
        """What a forecast would refuse to each order, without the cost of describing them."""
        run = _Run(self.world)
        return [(each, run.play_quietly(each)) for _, each in self.in_play_order()]

    def would_come_last(self, newcomer: Waiting[W]) -> bool:
        return Plan(self.world, [*self.waiting, newcomer]).in_play_order()[-1][1] is newcomer

    def world_before(self, newcomer: Waiting[W]) -> W:
        """The world that an order declared now would meet."""
        return GrowingPlan(self.world, self.waiting, self._earlier).add(newcomer)


class GrowingPlan(Plan[W]):
    """A plan that takes several new orders, without playing the earlier ones again for each."""

    _run: "_Run[W] | None" = None

    def add(self, newcomer: Waiting[W]) -> W:
        """Returns the world that the order would meet. The next call changes that world."""
        self.waiting = [*self.waiting, newcomer]
        in_order = [each for _, each in self.in_play_order()]
        ahead = in_order[: next(index for index, each in enumerate(in_order) if each is newcomer)]
        if not self._run or self._run.reached != ahead[: len(self._run.reached)]:
            self._run, _ = self._resumed(ahead)
        for each in ahead[self._run.played :]:
            self._run.play_quietly(each)
        self._run.reach(newcomer)
        return self._run.world


class _Run(Generic[W]):
    """Plays orders in turn on a copy of a world, with assumed dice."""

    def __init__(self, start: W) -> None:
        self.world = start.model_copy(update={"factions": {}}).clone()
        # The factions are most of a world, so each is copied only once an order may change it.
        self.world.factions.update(start.factions)
        self._shared = set(start.factions)
        # The orders whose turn has come. The last may not have been played yet.
        self.reached: list[Waiting[W]] = []
        self.played = 0
        self.uncertain = False

    @classmethod
    def after(cls, forecast: Forecast[W]) -> "_Run[W]":
        run = cls(forecast.world)
        run.reached = [step.waiting for step in forecast.steps]
        run.played, run.uncertain = len(run.reached), forecast.uncertain
        return run

    def reach(self, waiting: Waiting[W]) -> None:
        order, world = waiting.order, self.world
        self.reached.append(waiting)
        alone = (waiting.due or 0) <= world.moment and order.keeps_to_giver(world)
        for key in self._shared & {order.by} if alone else list(self._shared):
            world.factions[key] = copied(world.factions[key])
            self._shared.remove(key)
        if waiting.due is not None:
            order.skip_ahead(world, waiting.due)

    def play(self, waiting: Waiting[W]) -> Step[W]:
        order, world, uncertain = waiting.order, self.world, self.uncertain
        if unfit := self._begin(waiting):
            return Step(waiting, order.title, [unfit], {}, {}, [], [], uncertain, order.is_secret_in(world))
        refusals = order.rule_refusals(world)
        sentence, warnings = order.describe(world), list(order.warnings(world))
        price, gain = order.price(world), order.gain(world)
        dice = [] if refusals else self._apply(order)
        return Step(
            waiting, sentence, refusals, price, gain, warnings, dice, uncertain, order.is_secret_in(world)
        )

    def play_quietly(self, waiting: Waiting[W]) -> Sequence[Refusal]:
        if unfit := self._begin(waiting):
            return [unfit]
        if not (refusals := waiting.order.rule_refusals(self.world)):
            self._apply(waiting.order)
        return refusals

    def _begin(self, waiting: Waiting[W]) -> Refusal | None:
        unfit = waiting.check_references(self.world)
        self.played += 1
        if len(self.reached) < self.played:
            if unfit:
                self.reached.append(waiting)
            else:
                self.reach(waiting)
                # The phases that were skipped may have removed what it names.
                unfit = waiting.check_references(self.world)
        return unfit

    def _apply(self, order: Order[W]) -> Sequence[DiceGroup]:
        context = OrderContext(AssumedDice())
        order.apply_price_and_gain(self.world)
        order.apply_in_forecast(self.world, context)
        self.uncertain |= bool(context.dice.groups) or context.surprise
        return context.dice.groups
