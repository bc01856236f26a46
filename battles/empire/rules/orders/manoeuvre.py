"""The eight manoeuvre orders. A side gives one at most, before it activates."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from pydantic import model_validator

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, Square, add
from akeras.engine.text import Text, say
from akeras.engine.validation_errors import Invalid

from ..catalogue import rulebook
from ..constants import ARTILLERY, CHIEF, MANOEUVRES, POINTS, ManoeuvreName
from ..field import Field, Unit
from ..labels import elements, points
from ..world import EmpireWorld
from .base import TurnOrder

ON_A_UNIT = ("forced_march", "courier", "rally")
ONE_MANOEUVRE = Refusal("one_manoeuvre", say("Only one manoeuvre order a turn, and “{order}” was given."))
NO_CHIEF = Refusal("no_chief", say("The general-in-chief is no longer on the field."), waivable=True)
ARTILLERY_NEVER_RALLIES = Refusal("artillery_never_rallies", say("Only infantry and cavalry can be rallied."))
FAR_FROM_EDGE = Refusal(
    "far_from_edge", say("The unit is more than {rows} rows from its table edge."), waivable=True
)
ENEMY_NEAR = Refusal("enemy_near", say("An enemy stands within {hexes} hexes of the unit."), waivable=True)
FULL_STRENGTH = Refusal("full_strength", say("The unit has all its elements."))
WRONG_ELEMENTS = Refusal("wrong_elements", say("The unit can regain from 1 to {missing}."))


def check_rally(field: Field, unit: Unit) -> Iterator[Refusal]:
    """The checks shared by the rally order and the rally intervention."""
    if not unit.missing:
        yield FULL_STRENGTH
    if field.enemy_within(unit, hexes := field.catalogue.numbers.rally_clearance.value):
        yield ENEMY_NEAR(hexes=hexes)


def regain(world: EmpireWorld, unit: Unit, count: int, context: OrderContext) -> None:
    world.factions[unit.side].add_units(unit.at, unit.kind, count)
    context.tell(say("{unit} regains {elements}.", unit=world.unit_name(unit.at), elements=elements(count)))


class Manoeuvre(TurnOrder):
    kind = "manoeuvre"
    title = say("Give a manoeuvre order")
    phases = ("command",)

    name: ManoeuvreName
    unit: Square | None = None
    elements: Count = 1

    @model_validator(mode="after")
    def _names_its_unit(self) -> Self:
        if self.name in ON_A_UNIT and not self.unit:
            raise Invalid(say("“{order}” needs a unit.", order=rulebook().card_title(self.name)))
        return self

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        for name in MANOEUVRES:
            if name not in ON_A_UNIT:
                yield cls.make(by, name=name)
                continue
            for unit in world.field.of(by):
                counts = range(1, max(1, unit.missing) + 1) if name == "rally" else [1]
                yield from (cls.make(by, name=name, unit=unit.at, elements=count) for count in counts)

    def in_phase(self, world: EmpireWorld) -> bool:
        return super().in_phase(world) or world.table.activation_left

    def places(self) -> tuple[str, ...]:
        return (self.unit,) if self.unit else ()

    def cards(self, world: EmpireWorld) -> Sequence[str]:
        return () if self.name == "rally" else (self.name,)

    def price(self, world: EmpireWorld) -> Mapping[str, int]:
        price = dict(super().price(world))
        unit = world.field.units.get(self.unit or "") if self.name == "rally" else None
        if unit and unit.type != ARTILLERY:
            for resource, count in world.catalogue.price(f"rally_{unit.type}").items():
                add(price, resource, count * self.elements)
        return price

    def gain(self, world: EmpireWorld) -> Mapping[str, int]:
        return {POINTS: world.factions[self.by].command_level} if self.name == "reconnaissance" else {}

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        if given := world.table.manoeuvre:
            yield ONE_MANOEUVRE(order=world.catalogue.card_title(given))
        elif self.name == "reconnaissance" and CHIEF not in world.factions[self.by].generals:
            yield NO_CHIEF
        elif self.unit and (foreign := self.check_owned(world, self.unit)):
            yield from foreign
        elif self.unit and self.name == "rally":
            yield from self._check_rally(world.field, self.unit)

    def _check_rally(self, field: Field, place: str) -> Iterator[Refusal]:
        unit = field.units[place]
        if unit.type == ARTILLERY:
            yield ARTILLERY_NEVER_RALLIES
            return
        yield from check_rally(field, unit)
        if field.depth(unit, place) > (rows := field.catalogue.numbers.rally_rows.value):
            yield FAR_FROM_EDGE(rows=rows)
        if unit.missing and not 1 <= self.elements <= unit.missing:
            yield WRONG_ELEMENTS(missing=elements(unit.missing))

    def describe(self, world: EmpireWorld) -> Text:
        if self.unit and self.name in ON_A_UNIT:
            return say(
                "{order}: {unit}",
                order=world.catalogue.card_title(self.name),
                unit=world.unit_name(self.unit),
            )
        return world.catalogue.card_title(self.name)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        side, place, who = world.factions[self.by], self.unit or "", world.who(self.by)
        world.table.manoeuvre = self.name
        context.tell(say("{who} gives the order “{order}”.", who=who, order=self.describe(world)))
        if self.name == "reconnaissance":
            context.tell(say("{who} gains {points}.", who=who, points=points(side.command_level)))
        elif self.name == "forced_march":
            side.mark(place, "hastened")
        elif self.name == "courier":
            side.activate(place)
        elif self.name == "rally":
            regain(world, world.field.units[place], self.elements, context)
