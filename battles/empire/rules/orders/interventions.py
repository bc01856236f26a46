"""What each of the six interventions asks for, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, listed, say

from .. import combat
from ..constants import FACES, FLAG, ORDER, InterventionName, Status
from ..field import Unit
from ..hexes import distance
from ..labels import LABELS
from ..state import Roll
from ..world import EmpireWorld
from .attack import NO_OPENING, may_attack
from .base import ALREADY_IN_EFFECT, ALREADY_SUPPORTED, WRONG_PHASE, in_command
from .defend import NO_RIPOSTE
from .manoeuvre import check_rally, regain

BEFORE_COMBAT = Refusal(
    "before_combat", say("The initiative is seized once the battle has begun."), timing=True
)
NOBODY_IN_REACH = Refusal("nobody_in_reach", say("No unit in the general's reach can act again."))
NO_ROLL_AHEAD = Refusal(
    "no_roll_ahead", say("This is given before a roll, to a unit that is attacked or about to attack.")
)
NO_ENEMY_ROLL = Refusal(
    "no_enemy_roll", say("This answers the roll of an enemy's attack, for the unit that it strikes.")
)
HARMLESS_DIE = Refusal("harmless_die", say("Die {number} is not one that counts."))
Arguments = Mapping[str, object]


@dataclass(frozen=True)
class Call:
    """A general, about to intervene for the unit at `place`."""

    world: EmpireWorld
    by: str
    general: str
    place: str
    die: int | None

    @property
    def unit(self) -> Unit:
        return self.world.field.units[self.place]


class Effect(ABC):
    on_a_unit: ClassVar[bool] = True
    # May be given inside a combat, by either side.
    answers: ClassVar[bool] = False

    def obvious_unit(self, world: EmpireWorld, by: str) -> str | None:
        return None

    def options(self, world: EmpireWorld, by: str) -> Iterator[Arguments]:
        yield {"unit": self.obvious_unit(world, by)}

    @abstractmethod
    def check_moment(self, call: Call) -> Refusal | None: ...

    @abstractmethod
    def check(self, call: Call) -> Iterator[Refusal]:
        """The general is on the field, and the unit is its side's."""

    def warnings(self, call: Call) -> Iterator[Text]:
        return iter(())

    @abstractmethod
    def apply(self, call: Call, context: OrderContext) -> None: ...


class Initiative(Effect):
    on_a_unit = False
    # All that a unit keeps from its first activation.
    lasting: tuple[Status, ...] = ("finished", "holding", "led", "pursued", "garrison")

    @staticmethod
    def roused(world: EmpireWorld, by: str, general: str) -> list[str]:
        side = world.factions[by]
        near = [place for place in side.units if general in world.generals_near(by, place)]
        return sorted(place for place in near if not side.has(place, "finished"))

    def check_moment(self, call: Call) -> Refusal | None:
        return None

    def check(self, call: Call) -> Iterator[Refusal]:
        if not self.roused(call.world, call.by, call.general):
            yield NOBODY_IN_REACH

    def warnings(self, call: Call) -> Iterator[Text]:
        field = call.world.field
        units = [field.units[place] for place in self.roused(call.world, call.by, call.general)]
        if ready := [unit.at for unit in units if may_attack(unit) and any(field.targets(unit))]:
            yield say("Attack first with {units}, to fight twice.", units=listed(ready))

    def apply(self, call: Call, context: OrderContext) -> None:
        world, table, side = call.world, call.world.table, call.world.factions[call.by]
        for place, statuses in list(side.status.items()) if table.phase != "command" else []:
            if call.general in world.generals_near(call.by, place):
                side.unmark(place, *(status for status in statuses if status not in self.lasting))
            elif table.phase == "combat" and "activated" in statuses:
                # It keeps its attack, but the first one ended its movement.
                side.mark(place, "moved")
        roused = self.roused(world, call.by, call.general)
        for place in roused:
            side.mark(place, "activated")
        if table.opening and table.opening.unit in roused:
            table.opening = None
        if table.phase == "command":
            table.activation_left, table.trail, table.rolls = True, [], []
        elif table.phase == "combat":
            # Past the first attack, a general assault's second group stays given up.
            table.activations += 1
        table.phase = "movement"
        context.tell(say("{who} activates {units}.", who=world.who(call.by), units=listed(roused)))


class AttackOrder(Effect):
    def obvious_unit(self, world: EmpireWorld, by: str) -> str | None:
        return world.table.opening.unit if world.table.opening else None

    def check_moment(self, call: Call) -> Refusal | None:
        return None if call.world.table.opening else NO_OPENING

    def check(self, call: Call) -> Iterator[Refusal]:
        if call.place != self.obvious_unit(call.world, call.by):
            yield NO_OPENING

    def apply(self, call: Call, context: OrderContext) -> None:
        world, opening = call.world, call.world.table.opening
        assert opening
        combat.advance(world, call.by, opening, context)
        world.factions[call.by].mark(opening.to, "spurred")
        world.table.opening = None


class Boost(Effect):
    """Helps a unit in a roll that is still to come."""

    answers = True
    name: ClassVar[InterventionName]
    leaves: ClassVar[Status]

    def obvious_unit(self, world: EmpireWorld, by: str) -> str | None:
        if fight := world.table.combat:
            return fight.origin if by == world.table.active else fight.to
        return None

    def _candidates(self, world: EmpireWorld, by: str) -> list[str]:
        if fight := world.table.combat:
            return [self.obvious_unit(world, by) or ""] if fight.stage == "defence" else []
        if world.table.phase == "command":
            return []
        opening = world.table.opening
        return [
            unit.at
            for unit in world.field.of(by)
            if may_attack(unit) or (opening and opening.unit == unit.at)
        ]

    def options(self, world: EmpireWorld, by: str) -> Iterator[Arguments]:
        yield from [{"unit": place} for place in self._candidates(world, by)] or [{}]

    def check_moment(self, call: Call) -> Refusal | None:
        return None if self._candidates(call.world, call.by) else NO_ROLL_AHEAD

    def check(self, call: Call) -> Iterator[Refusal]:
        if call.place not in self._candidates(call.world, call.by):
            yield NO_ROLL_AHEAD
        elif self.leaves in call.unit.status:
            yield ALREADY_IN_EFFECT(order=LABELS[self.name])

    def apply(self, call: Call, context: OrderContext) -> None:
        call.world.factions[call.by].mark(call.place, self.leaves)


class DefenceOrder(Boost):
    name = "defence_order"
    leaves = "holding"

    def warnings(self, call: Call) -> Iterator[Text]:
        fight, field = call.world.table.combat, call.world.field
        unit = field.units.get(call.place)
        if unit and field.is_supported(unit, defending=bool(fight and fight.to == call.place)):
            yield ALREADY_SUPPORTED(order=LABELS[self.name])


class Lead(Boost):
    name = "lead"
    leaves = "led"

    def check(self, call: Call) -> Iterator[Refusal]:
        yield from super().check(call)
        fight = call.world.table.combat
        if fight and call.place == fight.to and distance(fight.origin, fight.to) > 1:
            yield NO_RIPOSTE

    def warnings(self, call: Call) -> Iterator[Text]:
        fight, field = call.world.table.combat, call.world.field
        if fight and call.place == fight.to and not field.is_supported(call.unit, defending=True):
            yield say("This unit is not supported: unless it becomes so, it will not riposte.")


class Example(Effect):
    answers = True

    @staticmethod
    def _roll(world: EmpireWorld, by: str) -> Roll | None:
        fight = world.table.combat
        return world.table.rolls[-1] if fight and fight.stage == "example" and world.is_up(by) else None

    @staticmethod
    def dice_that_count(world: EmpireWorld, roll: Roll) -> list[int]:
        """Their numbers, from 1: first the one whose loss spares the unit most, and a hit before a flag."""
        volley, counting = combat.volley_of(world, roll), [*roll.hitting, FLAG, ORDER]

        def left_by(number: int) -> tuple[int, ...]:
            faces = roll.standing()
            faces.remove(roll.dice[number - 1])
            return *volley.harm_of(faces), counting.index(roll.dice[number - 1])

        live = [
            index + 1
            for index, face in enumerate(roll.dice)
            if face in counting and index not in roll.cancelled
        ]
        return sorted(live, key=left_by)

    def obvious_unit(self, world: EmpireWorld, by: str) -> str | None:
        return roll.to if (roll := self._roll(world, by)) else None

    def options(self, world: EmpireWorld, by: str) -> Iterator[Arguments]:
        if not (roll := self._roll(world, by)):
            yield {}
            return
        one_of_each = {roll.dice[number - 1]: number for number in self.dice_that_count(world, roll)}
        if roll.standing().count(FLAG) <= combat.volley_of(world, roll).flags_ignored:
            one_of_each.pop(FLAG, None)
        yield from ({"unit": roll.to, "die": number} for number in one_of_each.values())

    def check_moment(self, call: Call) -> Refusal | None:
        return None if self._roll(call.world, call.by) else NO_ENEMY_ROLL

    def check(self, call: Call) -> Iterator[Refusal]:
        roll = call.world.table.rolls[-1]
        counting = self.dice_that_count(call.world, roll)
        if call.place != roll.to or not counting:
            yield NO_ENEMY_ROLL
        elif call.die is not None and call.die not in counting:
            yield HARMLESS_DIE(number=call.die)

    def warnings(self, call: Call) -> Iterator[Text]:
        if not (roll := self._roll(call.world, call.by)):
            return
        volley, faces = combat.volley_of(call.world, roll), roll.standing()
        harms = {volley.harm_of(faces[:index] + faces[index + 1 :]) for index in range(len(faces))}
        if harms == {volley.harm_of(faces)}:
            yield say("One die fewer is not enough: the unit would suffer the same.")

    def apply(self, call: Call, context: OrderContext) -> None:
        roll = call.world.table.rolls[-1]
        index = (call.die or self.dice_that_count(call.world, roll)[0]) - 1
        roll.cancelled = sorted([*roll.cancelled, index])
        context.tell(say("A die becomes a miss: {face}.", face=LABELS[FACES[roll.dice[index]]]))


class Rally(Effect):
    def options(self, world: EmpireWorld, by: str) -> Iterator[Arguments]:
        units = world.field.of(by)
        yield from ({"unit": unit.at} for unit in [unit for unit in units if unit.missing] or units)

    def check_moment(self, call: Call) -> Refusal | None:
        return None if in_command(call.world) else WRONG_PHASE(phases=LABELS["command"])

    def check(self, call: Call) -> Iterator[Refusal]:
        return check_rally(call.world.field, call.unit)

    def apply(self, call: Call, context: OrderContext) -> None:
        regain(call.world, call.unit, call.unit.missing, context)


EFFECTS: dict[InterventionName, Effect] = {
    "initiative": Initiative(),
    "attack_order": AttackOrder(),
    "defence_order": DefenceOrder(),
    "example": Example(),
    "rally": Rally(),
    "lead": Lead(),
}
