from collections.abc import Iterator
from typing import Self

from pydantic import Field

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Square
from akeras.engine.text import Text, say

from ..field import Field as Battlefield
from ..field import Pace, Unit
from ..turns import move_unit
from ..world import EmpireWorld
from .base import NOT_ACTIVATED, TurnOrder

ALREADY_MOVED = Refusal("already_moved", say("This unit has already moved: {unit}."), waivable=True)
HEX_TAKEN = Refusal("hex_taken", say("A unit already stands at {place}."))
TERRAIN_CLOSED = Refusal("water_closed", say("This unit cannot enter this terrain: {terrain}."))
OUT_OF_REACH = Refusal(
    "out_of_reach",
    say("{place} is out of reach. Units bar the way, and terrain can slow or end a move."),
    waivable=True,
)


def pace_of(world: EmpireWorld, field: Battlefield, unit: Unit) -> Pace:
    return field.pace(unit, world.catalogue.bonus(world.table.manoeuvre) if "hastened" in unit.status else 0)


def may_move(unit: Unit) -> bool:
    return "activated" in unit.status and "moved" not in unit.status


class Move(TurnOrder):
    kind = "move"
    title = say("Move a unit")
    phases = ("movement",)

    origin: Square = Field(alias="from")
    to: Square

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        field = world.field
        for unit in filter(may_move, field.of(by)):
            for place in field.reach(unit, pace_of(world, field, unit).marching):
                yield cls.make(by, {"from": unit.at, "to": place})

    def places(self) -> tuple[str, ...]:
        return self.origin, self.to

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if foreign := self.check_owned(world, self.origin):
            yield from foreign
            return
        field = world.field
        unit = field.units[self.origin]
        if "activated" not in unit.status:
            yield NOT_ACTIVATED(unit=world.unit_name(self.origin))
        elif "moved" in unit.status:
            yield ALREADY_MOVED(unit=world.unit_name(self.origin))
        if self.to in field.units:
            yield HEX_TAKEN(place=self.to)
        elif not field.admits(unit, self.to):
            yield TERRAIN_CLOSED(terrain=field.terrain(self.to).title)
        elif self.to not in field.reach(unit, pace_of(world, field, unit).marching):
            yield OUT_OF_REACH(place=self.to)

    def _forfeits_attack(self, world: EmpireWorld) -> bool:
        field = world.field
        unit = field.units.get(self.origin)
        return unit is not None and self.to not in field.reach(unit, pace_of(world, field, unit).fighting)

    def warnings(self, world: EmpireWorld) -> Iterator[Text]:
        if self._forfeits_attack(world):
            yield say("After this move the unit cannot attack.")

    def describe(self, world: EmpireWorld) -> Text:
        return say("{unit} moves to {place}", unit=world.unit_name(self.origin), place=self.to)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        side = world.factions[self.by]
        context.tell(say("{sentence}.", sentence=self.describe(world)))
        if self._forfeits_attack(world):
            side.mark(self.origin, "winded")
        side.mark(self.origin, "moved")
        if world.table.opening and world.table.opening.to == self.to:
            world.table.opening = None
        move_unit(world, self.by, self.origin, self.to)
