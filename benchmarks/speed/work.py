"""The work that is measured: campaigns, and an endless mix of legal orders on them."""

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


def jis_session(participants: int) -> Document:
    """The movement phase on 20 × 20 squares. Each participant has a camp, and patrols beside it."""
    rows = ["." * 20 if row % 5 else "=" * 20 for row in range(20)]
    factions = {}
    for number in range(participants):
        column, row = "BEHKNQ"[number % 6], 2 + 4 * (number // 6)
        units = {f"{column}{row}": {"patrol": 3}, f"{column}{row + 1}": {"patrol": 2}}
        camp = {"at": f"{column}{row}", "level": 3}
        factions[f"p{number}"] = {"name": f"Player {number}", "influence": 6, "camp": camp, "units": units}
    table = {"turn": 1, "phase": "movement", "order": list(factions), "active": "p0"}
    campaign = {"akeras": 1, "name": f"A JIS of {participants}", "rules": "jis", "grid": "\n".join(rows)}
    return campaign | {"factions": factions, "table": table}


class JisWork:
    """Whoever is up walks a patrol out of its camp and back. The others wait with one move planned."""

    def __init__(self, start: Document) -> None:
        self.factions = list(start["factions"])
        self._squares = {key: list(faction["units"]) for key, faction in start["factions"].items()}

    def supplies(self) -> Document:
        return {"order": "correct", "changes": {"factions.p0.influence": 7}, "reason": "Supplies"}

    def order(self, by: str) -> Document:
        self._squares[by].reverse()
        origin, to = self._squares[by]
        return {"order": "move", "from": origin, "to": to, "patrols": 1}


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

    def recruit(self, world: HaradWorld, by: str) -> Document:
        """One that every seat in sight sees on its map."""
        choices = (each for each in KINDS["recruit"].choices(world, by) if not each.is_secret_in(world))
        return {"order": "recruit", **next(each for each in choices if not each.refusals(world)).arguments()}

    def recruiting_again(self, by: str) -> Document:
        """The ORGA's correction that lets a nation go on recruiting."""
        return {"order": "correct", "changes": {f"factions.{by}.recruited": 0}, "reason": "Recruits"}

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
