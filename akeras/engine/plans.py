"""A plan: a faction's waiting orders, each checked on the world that the earlier ones would leave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from .dice import AssumedDice, DiceGroup
from .order_context import OrderContext
from .orders import Order
from .refusals import Refusal
from .text import Text
from .world import W


@dataclass(frozen=True)
class Waiting(Generic[W]):
    order: Order[W]
    due: int | None
    id: str = ""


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
        """By phase, then as declared. An order for any moment goes with the plan's earliest phase."""
        ranked = []
        earliest = None
        for each in self.waiting:
            if each.order.goes_first(self.world):
                ranked.append((-1, each))
                continue
            if each.due is not None:
                earliest = min(each.due, earliest or each.due)
            ranked.append((each.due or earliest or self.world.moment, each))
        return sorted(ranked, key=lambda pair: pair[0])

    def place(self, order: Order[W]) -> Waiting[W]:
        closed = [each.due for each in self.waiting if each.order.closes_turn and each.due is not None]
        return Waiting(order, order.due(self.world, closed))

    def forecast(self) -> Forecast[W]:
        return _run(self.world, [each for _, each in self.in_play_order()])

    def world_before(self, newcomer: Waiting[W]) -> W:
        """The world that an order declared now would meet."""
        in_order = [each for _, each in Plan(self.world, [*self.waiting, newcomer]).in_play_order()]
        ahead = next(index for index, each in enumerate(in_order) if each is newcomer)
        world = _run(self.world, in_order[:ahead]).world
        if newcomer.due is not None:
            newcomer.order.skip_ahead(world, newcomer.due)
        return world


def _run(start: W, plan: Sequence[Waiting[W]]) -> Forecast[W]:
    world = start.clone()
    steps = []
    uncertain = False
    for each in plan:
        order = each.order
        if unfit := order.check_references(world):
            steps.append(Step(each, order.title, [unfit], {}, {}, [], [], uncertain))
            continue
        if each.due is not None:
            order.skip_ahead(world, each.due)
        refusals = order.refusals(world)
        sentence, warnings = order.describe(world), list(order.warnings(world))
        price, gain = order.price(world), order.gain(world)
        context = OrderContext(AssumedDice())
        if not refusals:
            order.apply_price_and_gain(world)
            order.apply_in_forecast(world, context)
        dice = context.dice.groups
        steps.append(Step(each, sentence, refusals, price, gain, warnings, dice, uncertain))
        uncertain = uncertain or bool(dice) or context.surprise
    return Forecast(steps, world)
