"""The work that is measured: Harad campaigns, and an endless mix of legal orders on them."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from akeras.engine.documents import Document
from scripts.harad_demo import FILE, NATIONS
from strategy.harad.rules.orders import ORDERS
from strategy.harad.rules.world import HaradWorld
from strategy.harad.workshop.generator import generate

DEMO = FILE
KINDS = {order.kind: order for order in ORDERS}
MIX = ["recruit", "march", "convert", "recruit", "march", "breed", "offer", "harness"]
ORDERS_A_TURN = 64
# Asked for this many, the generator makes exactly 1,000 territories.
LARGE = 1030
RICH = {"crown": 5000, "food": 500, "iron": 100, "horse": 100, "gold": 100}


def generated(territories: int) -> Document:
    """The same eight nations on any size of map, each with as many armies."""
    campaign = generate(1, territories, NATIONS)
    return {"akeras": 1, "name": f"{territories} territories", "rules": "harad", **campaign}


class Work:
    def __init__(self, start: Document) -> None:
        self.factions = list(start["factions"])
        self._armies = {key: faction.get("units", {}) for key, faction in start["factions"].items()}
        self._kinds, self._random = cycle(MIX), Random(0)

    def supplies(self) -> Document:
        """The ORGA's correction that keeps a long game the size of its first turn."""
        changes = {f"factions.{key}.units": units for key, units in self._armies.items()}
        changes |= {f"factions.{key}.treasury": RICH for key in self.factions}
        return {"order": "correct", "changes": changes, "reason": "Supplies"}

    def order(self, world: HaradWorld, by: str) -> Document:
        for kind in self._kinds:
            choices = [choice for choice, _ in zip(self._choices(world, by, kind), range(40), strict=False)]
            self._random.shuffle(choices)
            if legal := next((choice for choice in choices if not choice.refusals(world)), None):
                return {"order": kind, **legal.arguments()}
        raise AssertionError("the mix is endless")

    def _choices(self, world: HaradWorld, by: str, kind: str) -> Iterator:
        if kind == "offer":
            terms = {"give": {"iron": 1}, "get": {"food": 1}, "route": "caravan"}
            return (KINDS[kind].make(by, terms, to=key) for key in self.factions if key != by)
        return KINDS[kind].choices(world, by)

    def closing(self, world: HaradWorld) -> Document:
        """The ORGA's next order towards a new turn."""
        if world.battles and world.table.phase not in ("planning", "setup"):
            return {"order": "auto_resolve", "at": next(iter(world.battles))}
        return {"order": "next_phase"}
