"""The generals' orders: changing unit and intervening."""

from collections.abc import Collection, Iterator
from typing import Self

from akeras.engine.dice import TypedDice
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, Key, Square
from akeras.engine.text import Text, say

from .. import combat
from ..constants import INTERVENTIONS, InterventionName
from ..hexes import distance
from ..labels import LABELS, general_title
from ..reactions import can_react
from ..world import EmpireWorld
from .base import TurnOrder, combat_step, in_command
from .interventions import BEFORE_COMBAT, EFFECTS, Effect, Intervention

NO_SUCH_GENERAL = Refusal("no_such_general", say("{who} has no general “{name}” on the field."))
BEYOND_REACH = Refusal(
    "beyond_reach", say("{place} is more than {hexes} hexes from the general."), waivable=True
)
ALREADY_RIDDEN = Refusal("already_ridden", say("A general changes unit once a turn."), waivable=True)
ALREADY_THERE = Refusal("already_there", say("The general already rides with this unit."))
NAME_THE_UNIT = Refusal("name_the_unit", say("Name the unit that the general helps."))


class GeneralsOrder(TurnOrder):
    general: Key

    def check_general(self, world: EmpireWorld, place: str | None, anywhere: bool = False) -> list[Refusal]:
        at, reach = world.factions[self.by].generals.get(self.general), world.numbers.general_reach.value
        if not at:
            return [NO_SUCH_GENERAL(who=world.who(self.by), name=self.general)]
        if not place:
            return []
        if foreign := self.check_owned(world, place):
            return foreign
        if not anywhere and distance(at, place) > reach:
            return [BEYOND_REACH(place=place, hexes=reach)]
        return []


class Ride(GeneralsOrder):
    """Moves a general to another unit. During deployment there is no limit of range or number."""

    kind = "ride"
    title = say("Change unit")
    phases = ("command",)

    to: Square

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        side, deploying = world.factions[by], world.table.phase == "deployment"
        for name, at in side.generals.items():
            for place in side.units:
                if place != at and (deploying or distance(at, place) <= world.numbers.general_reach.value):
                    yield cls.make(by, general=name, to=place)

    def _deploying(self, world: EmpireWorld) -> bool:
        return world.table.phase == "deployment" and not world.factions[self.by].ready

    def in_phase(self, world: EmpireWorld) -> bool:
        return in_command(world)

    def check_moment(self, world: EmpireWorld) -> Iterator[Refusal]:
        return iter(()) if self._deploying(world) else super().check_moment(world)

    def due(self, world: EmpireWorld, closed: Collection[int]) -> int | None:
        return world.moment if self._deploying(world) else super().due(world, closed)

    def places(self) -> tuple[str, ...]:
        return (self.to,)

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        yield from self.check_general(world, self.to, anywhere=self._deploying(world))
        if world.factions[self.by].generals.get(self.general) == self.to:
            yield ALREADY_THERE
        elif self.general in world.table.ridden:
            yield ALREADY_RIDDEN

    def describe(self, world: EmpireWorld) -> Text:
        return say(
            "{general} joins {unit}", general=general_title(self.general), unit=world.unit_name(self.to)
        )

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        context.tell(say("{sentence}.", sentence=self.describe(world)))
        world.factions[self.by].generals[self.general] = self.to
        if not self._deploying(world):
            world.table.ridden.append(self.general)


class Intervene(GeneralsOrder):
    kind = "intervene"
    title = say("Have a general intervene")

    name: InterventionName
    unit: Square | None = None  # by default, the one that the moment points to
    die: Count | None = None  # the one that an example cancels, from 1; by default the worst

    @classmethod
    def choices(cls, world: EmpireWorld, by: str) -> Iterator[Self]:
        for name in INTERVENTIONS:
            for general in world.factions[by].generals_chief_last:
                for arguments in EFFECTS[name].options(world, by):
                    yield cls.make(by, arguments, general=general, name=name)

    @property
    def effect(self) -> Effect:
        return EFFECTS[self.name]

    def _call(self, world: EmpireWorld) -> Intervention:
        place = self.unit or self.effect.default_unit(world, self.by)
        return Intervention(world, self.by, self.general, place or "", self.die)

    def goes_first(self, world: EmpireWorld) -> bool:
        return self.effect.answers and world.table.combat is not None

    def needs_approval(self, world: EmpireWorld) -> bool:
        asked = world.settings.approve_battle_orders or not self.goes_first(world)
        return asked and super().needs_approval(world)

    def due(self, world: EmpireWorld, closed: Collection[int]) -> int | None:
        return world.moment if self.goes_first(world) else super().due(world, closed)

    def skip_ahead(self, world: EmpireWorld, due: int) -> None:
        if due > world.moment or not self.goes_first(world):
            super().skip_ahead(world, due)

    def places(self) -> tuple[str, ...]:
        return (self.unit,) if self.unit else ()

    def check_moment(self, world: EmpireWorld) -> Iterator[Refusal]:
        if self.name == "initiative" and world.table.phase == "deployment":
            return iter([BEFORE_COMBAT])
        return iter(()) if self.goes_first(world) else super().check_moment(world)

    def check(self, world: EmpireWorld) -> Iterator[Refusal]:
        intervention = self._call(world)
        if unavailable := self.effect.check_moment(intervention):
            yield unavailable
            return
        found = self.check_general(world, intervention.place if self.effect.needs_unit else None)
        yield from found
        if self.effect.needs_unit and not intervention.place:
            yield NAME_THE_UNIT
        elif all(refusal.waivable for refusal in found):
            yield from self.effect.check(intervention)

    def warnings(self, world: EmpireWorld) -> Iterator[Text]:
        return self.effect.warnings(self._call(world))

    def describe(self, world: EmpireWorld) -> Text:
        general, order, place = general_title(self.general), LABELS[self.name], self._call(world).place
        if place and self.effect.needs_unit:
            return say(
                "{general}: “{order}” for {unit}", general=general, order=order, unit=world.unit_name(place)
            )
        return say("{general}: “{order}”", general=general, order=order)

    def apply(self, world: EmpireWorld, context: OrderContext) -> None:
        self._intervene(world, context)
        if not (current_combat := world.table.combat):
            return
        # With real dice and no face typed yet, the roll is left to the `defend` that brings them.
        unrolled = isinstance(context.dice, TypedDice) and not context.dice.faces
        if current_combat.stage == "example":
            combat.offer_example(world, current_combat, context)
        elif not unrolled and not can_react(world, current_combat.origin, current_combat.to):
            combat.roll(world, current_combat, "attack", context)

    def apply_in_forecast(self, world: EmpireWorld, context: OrderContext) -> None:
        if world.table.combat:
            context.dice.roll_groups(*self.first_dice(world))
        self._intervene(world, context)

    @classmethod
    def current_step(cls, world: EmpireWorld, by: str) -> str:
        return combat_step(world)

    def step(self, world: EmpireWorld) -> str | None:
        """None outside a combat, where an intervention is an ordinary planned order."""
        return super().step(world) if self.goes_first(world) else None

    def _intervene(self, world: EmpireWorld, context: OrderContext) -> None:
        context.tell(say("{sentence}. The general leaves the field.", sentence=self.describe(world)))
        self.effect.apply(self._call(world), context)
        del world.factions[self.by].generals[self.general]
