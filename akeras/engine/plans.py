"""A plan: a faction's waiting orders, each checked on the world that the earlier ones would leave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import is_
from typing import Generic

from .dice import AssumedDice, DiceGroup
from .order_context import OrderContext
from .orders import Order
from .references import References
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
    world: W


class Plan(Generic[W]):
    def __init__(self, world: W, waiting: Sequence[Waiting[W]]) -> None:
        """`waiting` is in the order declared; `world` is what the reader of the plan knows."""
        self.world = world
        self.waiting = waiting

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
        run = _Run(self.world)
        return Forecast([run.play(each) for _, each in self.in_play_order()[:most]], run.world)

    def refusals(self) -> list[tuple[Waiting[W], Sequence[Refusal]]]:
        """What a forecast would refuse to each order, without the cost of describing them."""
        run = _Run(self.world)
        return [(each, run.play_quietly(each)) for _, each in self.in_play_order()]

    def would_come_last(self, newcomer: Waiting[W]) -> bool:
        return Plan(self.world, [*self.waiting, newcomer]).in_play_order()[-1][1] is newcomer

    def world_before(self, newcomer: Waiting[W]) -> W:
        """The world that an order declared now would meet."""
        return GrowingPlan(self.world, self.waiting).add(newcomer)


class GrowingPlan(Plan[W]):
    """A plan that takes several new orders, without playing the earlier ones again for each."""

    def __init__(self, world: W, waiting: Sequence[Waiting[W]]) -> None:
        super().__init__(world, waiting)
        self._run = _Run(world)

    def add(self, newcomer: Waiting[W]) -> W:
        """Returns the world that the order would meet. The next call changes that world."""
        self.waiting = [*self.waiting, newcomer]
        in_order = [each for _, each in self.in_play_order()]
        ahead = in_order[: next(index for index, each in enumerate(in_order) if each is newcomer)]
        reached = self._run.reached
        if len(reached) > len(ahead) or not all(map(is_, reached, ahead)):
            self._run = _Run(self.world)
        for each in ahead[self._run.played :]:
            self._run.play_quietly(each)
        self._run.reach(newcomer)
        return self._run.world


class _Run(Generic[W]):
    """Plays orders in turn on a copy of a world, with assumed dice."""

    def __init__(self, start: W) -> None:
        self.world = start.clone()
        # The orders whose turn has come. The last may not have been played yet.
        self.reached: list[Waiting[W]] = []
        self.played = 0
        self._uncertain = False

    def reach(self, waiting: Waiting[W]) -> None:
        self.reached.append(waiting)
        if waiting.due is not None:
            waiting.order.skip_ahead(self.world, waiting.due)

    def play(self, waiting: Waiting[W]) -> Step[W]:
        order, world, uncertain = waiting.order, self.world, self._uncertain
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
        self._uncertain |= bool(context.dice.groups) or context.surprise
        return context.dice.groups
