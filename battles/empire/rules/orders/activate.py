from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, NamedTuple, Self

from pydantic import Field

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Square
from akeras.engine.text import Text, listed, say

from ..constants import ManoeuvreName
from ..field import Unit
from ..hexes import distance
from ..world import EmpireWorld
from .base import TurnOrder, in_command

NOBODY_NAMED = Refusal("nobody_named", say("Name at least one unit."))
ALREADY_ACTIVATED = Refusal("already_activated", say("A unit is activated once a turn: {unit}."))
TOO_MANY_UNITS = Refusal("too_many_units", say("Too many units: {most} at most this turn."), waivable=True)
MIXED_TYPES = Refusal(
    "mixed_types", say("The units must be of one type: infantry, cavalry or artillery."), waivable=True
)
TOO_SPREAD = Refusal("too_spread", say("{one} and {other} are more than {hexes} hexes apart."), waivable=True)


class Limits(NamedTuple):
    size: int
    one_type: bool
    spread: int | None

    @classmethod
    def under(cls, world: EmpireWorld, manoeuvre: ManoeuvreName | None) -> "Limits":
        numbers = world.numbers
        return cls(
            (numbers.scouting_size if manoeuvre == "reconnaissance" else numbers.activation_size).value,
            manoeuvre != "combined_attack",
            None if manoeuvre == "wide_manoeuvre" else numbers.activation_spread.value,
        )

    def too_far(self, one: Unit, other: Unit) -> bool:
        return self.spread is not None and distance(one.at, other.at) > self.spread

    def go_together(self, one: Unit, other: Unit) -> bool:
        return (one.type == other.type or not self.one_type) and not self.too_far(one, other)


def idle_units(world: EmpireWorld, by: str) -> list[Unit]:
    """The units that may be activated. An early initiative uses up no unit's activation."""
    return [
        unit for unit in world.field.of(by) if world.table.activation_left or "activated" not in unit.status
    ]


class Activate(TurnOrder):
    kind = "activate"
    title = say("Activate units")
    phases = ("command",)

    units: Annotated[list[Square], Field(max_length=200)]

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        """Yields one activation for each unit, with as many of its neighbours as the limits allow."""
        limits = Limits.under(world, world.table.manoeuvre)
        idle = idle_units(world, by)
        for leader in idle:
            group = [leader]
            for unit in sorted(idle, key=lambda unit: distance(unit.at, leader.at))[1:]:
                if len(group) < limits.size and all(limits.go_together(unit, other) for other in group):
                    group.append(unit)
            yield cls.make(by, units=[unit.at for unit in group])

    def in_phase(self, world: EmpireWorld) -> bool:
        return in_command(world)

    def places(self) -> tuple[str, ...]:
        return tuple(self.units[:1])

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if foreign := self.check_owned(world, *self.units):
            yield from foreign
            return
        field, by_courier = world.field, world.table.manoeuvre == "courier"
        named = [field.units[place] for place in self.units]
        # The courier's unit may be named again. It counts against no limit.
        idle = idle_units(world, self.by)
        group = [unit for unit in named if unit in idle]
        again = [unit for unit in named if named.count(unit) > 1 or not (by_courier or unit in group)]
        limits = Limits.under(world, world.table.manoeuvre)
        if not named and not by_courier:
            yield NOBODY_NAMED
        if again:
            yield ALREADY_ACTIVATED(unit=world.unit_name(again[0].at))
        if len(group) > limits.size:
            yield TOO_MANY_UNITS(most=limits.size)
        if limits.one_type and len({unit.type for unit in group}) > 1:
            yield MIXED_TYPES
        if apart := next((pair for pair in combinations(group, 2) if limits.too_far(*pair)), None):
            yield TOO_SPREAD(one=apart[0].at, other=apart[1].at, hexes=limits.spread)

    def describe(self, world: EmpireWorld) -> Text:
        return (
            say("Activate {units}", units=listed(self.units)) if self.units else say("Activate no other unit")
        )

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        table, side = world.table, world.factions[self.by]
        for place in self.units:
            side.activate(place)
            if table.manoeuvre == "forward_march":
                side.mark(place, "hastened")
        if not table.activations:
            table.trail, table.rolls = [], []
        table.phase, table.activation_left = "movement", False
        table.activations += 1
        active = sorted(place for place in side.units if side.has(place, "activated"))
        context.tell(
            say("{who} activates {units}.", who=world.who(self.by), units=listed(self.units or active))
        )
