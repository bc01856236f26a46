"""What every game's random player is made of."""

from dataclasses import dataclass
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from akeras.engine.dice import Dice
from akeras.engine.order_context import OrderContext
from akeras.engine.orders import AnyOrder
from akeras.engine.world import AnyWorld


class SeededDice(Dice):
    def __init__(self, random):
        super().__init__()
        self.random = random

    def _next_face(self, sides):
        return self.random.randint(1, sides)


@dataclass(frozen=True)
class Played:
    before: AnyWorld
    order: AnyOrder
    forced: bool
    context: OrderContext
    after: AnyWorld
    key_seed: int | None


def seeded_keys(seed):
    """New marches, offers and the like get the same keys each time."""
    random = Random(seed)
    return patch(
        "akeras.engine.order_context.secrets",
        SimpleNamespace(token_hex=lambda size: random.randbytes(size).hex()),
    )


def carried_out(world, order, dice, forced=False, key_seed=None):
    after, context = world.clone(), OrderContext(SeededDice(dice))
    with seeded_keys(key_seed):
        order.carry_out(after, context, forced)
    return Played(world, order, forced, context, after, key_seed)
