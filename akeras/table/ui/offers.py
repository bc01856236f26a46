"""Orders as a page shows them: one that waits, and one that the page proposes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from akeras.engine.orders import CANNOT_PAY, Order
from akeras.engine.plans import Step
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text
from akeras.engine.world import W

from ..models import Declaration


@dataclass(frozen=True)
class Planned(Generic[W]):
    """A waiting order, and what it would do."""

    row: Declaration
    step: Step[W]

    @property
    def at_usual_price(self) -> bool:
        return self.step.waiting.at_usual_price

    @property
    def needs_ruling(self) -> bool:
        return self.order.awaits_ruling() and not self.at_usual_price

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
    def allowed_if_paid(self) -> bool:
        """Its button then stays, so that the player learns the price."""
        return all(refusal.code == CANNOT_PAY.code for refusal in self.refusals)

    @property
    def waivable(self) -> bool:
        return all(refusal.waivable for refusal in self.refusals)
