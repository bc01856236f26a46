"""The base classes of Tactique's orders, and their timing checks."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from akeras.engine.dice import DiceGroup
from akeras.engine.order_context import OrderContext
from akeras.engine.orders import Order
from akeras.engine.refusals import Refusal
from akeras.engine.text import Series, Text, listed, say

from ..constants import Phase, Tactic
from ..labels import LABELS
from ..state import CombatStage
from ..turns import begin_turn, pass_turn
from ..world import EDGES, EmpireWorld

BATTLE_OVER = Refusal("battle_over", say("The battle is over."))
NO_OPPONENT = Refusal("no_opponent", say("A battle needs two sides."))
STILL_DEPLOYING = Refusal("still_deploying", say("The armies are still deploying."), timing=True)
NOT_YOUR_TURN = Refusal("not_your_turn", say("It is not the turn of {who}."), timing=True)
COMBAT_OPEN = Refusal("combat_open", say("The combat under way waits for {who}."), timing=True)
WRONG_PHASE = Refusal("wrong_phase", say("This belongs to another phase: {phases}."))
NOTHING_TO_ANSWER = Refusal("nothing_to_answer", say("No combat waits for this answer from {who}."))
NOT_YOUR_UNIT = Refusal("not_your_unit", say("{who} has no unit at {place}."))
NOT_ACTIVATED = Refusal("not_activated", say("This unit is not activated: {unit}."))
SECOND_GROUP_UNUSED = say("This gives up the general assault's second group.")
OWN_ACTIVATION_UNUSED = say("This gives up the turn's own activation.")
ALREADY_SUPPORTED = say("This unit is already supported: “{order}” adds nothing to this combat.")
ALREADY_IN_EFFECT = Refusal("already_in_effect", say("This unit already has the benefit of “{order}”."))
ORDER_REPEATED = Refusal("order_repeated", say("“{order}” is given once in a combat."))
TURN_PHASES: tuple[Phase, ...] = ("command", "movement", "combat")


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Tactics = Annotated[list[Tactic], Field(max_length=16), BeforeValidator(_as_list)]


def titles(world: EmpireWorld, names: Sequence[str]) -> Series:
    return listed(map(world.catalogue.card_title, names))


def check_repeats(world: EmpireWorld, tactics: Sequence[str]) -> Iterator[Refusal]:
    for name in sorted({name for name in tactics if tactics.count(name) > 1}):
        yield ORDER_REPEATED(order=world.catalogue.card_title(name))


def foresee_roll(world: EmpireWorld, context: OrderContext, dice: Sequence[DiceGroup]) -> None:
    """A forecast assumes that a combat harms nobody."""
    context.dice.roll_groups(*dice)
    world.table.combat, context.surprise = None, True


def combat_step(world: EmpireWorld) -> str:
    table = world.table
    if not (combat := table.combat):
        return ""
    parts = world.moment, table.activations, combat.origin, combat.to, len(table.rolls), combat.stage
    return "/".join(map(str, parts))


class EmpireOrder(Order[EmpireWorld]):
    def cards(self, world: EmpireWorld) -> Sequence[str]:
        """The catalogue's other orders that it includes, and pays for."""
        return ()

    def price(self, world: EmpireWorld) -> Mapping[str, int]:
        own = [self.kind] if self.kind in world.catalogue.orders else []
        return world.catalogue.price(*own, *self.cards(world))

    def describe(self, world: EmpireWorld) -> Text:
        return self.title

    def due(self, world: EmpireWorld, closed: Collection[int]) -> int | None:
        return world.moment

    def check_turn(self, world: EmpireWorld) -> Iterator[Refusal]:
        if world.table.phase == "over":
            yield BATTLE_OVER
        elif len(world.factions) < len(EDGES):
            yield NO_OPPONENT
        else:
            yield from self.check_moment(world)

    def check_moment(self, world: EmpireWorld) -> Iterator[Refusal]:
        return iter(())

    def check_owned(self, world: EmpireWorld, *places: str) -> list[Refusal]:
        own = world.factions[self.by].units
        return [NOT_YOUR_UNIT(who=world.who(self.by), place=place) for place in places if place not in own]


class TurnOrder(EmpireOrder):
    """An order for one's own turn. It may be planned during the enemy's."""

    phases: ClassVar[tuple[Phase, ...]] = TURN_PHASES

    def in_phase(self, world: EmpireWorld) -> bool:
        return world.table.phase in self.phases

    def check_moment(self, world: EmpireWorld) -> Iterator[Refusal]:
        table = world.table
        if table.phase == "deployment":
            yield STILL_DEPLOYING
        elif table.active != self.by:
            yield NOT_YOUR_TURN(who=world.who(self.by))
        elif table.combat:
            yield COMBAT_OPEN(who=world.who_all(world.awaited()))
        elif not self.in_phase(world):
            yield WRONG_PHASE(phases=listed(LABELS[phase] for phase in self.phases))

    def due(self, world: EmpireWorld, closed: Collection[int]) -> int | None:
        table = world.table
        if table.phase == "deployment":
            return world.moment + (1 if self.by == table.first else 2)
        return world.moment if table.phase == "over" or self.by == table.active else world.moment + 1

    def skip_ahead(self, world: EmpireWorld, due: int) -> None:
        table = world.table
        table.combat = None
        if due > world.moment and table.phase == "deployment":
            begin_turn(world, table.first or self.by)
        if due > world.moment and table.phase != "over":
            pass_turn(world)


class Answer(EmpireOrder):
    """A choice inside a combat. By default it needs no approval, since the attack was approved."""

    urgent = True
    stages: ClassVar[tuple[CombatStage, ...]]

    def needs_approval(self, world: EmpireWorld) -> bool:
        return world.settings.approve_battle_orders and super().needs_approval(world)

    def check_moment(self, world: EmpireWorld) -> Iterator[Refusal]:
        combat = world.table.combat
        if not combat or combat.stage not in self.stages or not world.is_up(self.by):
            yield NOTHING_TO_ANSWER(who=world.who(self.by))

    def apply_in_forecast(self, world: EmpireWorld, context: OrderContext) -> None:
        foresee_roll(world, context, self.first_dice(world))

    @classmethod
    def current_step(cls, world: EmpireWorld, by: str) -> str:
        return combat_step(world)


def in_command(world: EmpireWorld) -> bool:
    """Whether the side may still activate: in the command phase, or after an assault or early initiative."""
    table = world.table
    assault = table.manoeuvre == "general_assault" and table.activations == 1
    return table.phase == "command" or (table.phase == "movement" and (assault or table.activation_left))


def activation_given_up(world: EmpireWorld) -> Text:
    return OWN_ACTIVATION_UNUSED if world.table.activation_left else SECOND_GROUP_UNUSED
