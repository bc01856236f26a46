"""The checks and the effect of each of the six interventions."""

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
class Intervention:
    """The arguments of an intervention for the unit at `place`."""

    world: EmpireWorld
    by: str
    general: str
    place: str
    die: int | None

    @property
    def unit(self) -> Unit:
        return self.world.field.units[self.place]


class Effect(ABC):
    needs_unit: ClassVar[bool] = True
    # May be given inside a combat, by either side.
    answers: ClassVar[bool] = False

    def default_unit(self, world: EmpireWorld, by: str) -> str | None:
        return None

    def options(self, world: EmpireWorld, by: str) -> Iterator[Arguments]:
        yield {"unit": self.default_unit(world, by)}

    @abstractmethod
    def check_moment(self, intervention: Intervention) -> Refusal | None: ...

    @abstractmethod
    def check(self, intervention: Intervention) -> Iterator[Refusal]:
        """The effect's own checks. The caller has already checked the general and the unit's owner."""

    def warnings(self, intervention: Intervention) -> Iterator[Text]:
        return iter(())

    @abstractmethod
    def apply(self, intervention: Intervention, context: OrderContext) -> None: ...


class Initiative(Effect):
    needs_unit = False
    # All that a unit keeps from its first activation.
    lasting: tuple[Status, ...] = ("finished", "holding", "led", "pursued", "garrison")

    @staticmethod
    def units_in_reach(world: EmpireWorld, by: str, general: str) -> list[str]:
        side = world.factions[by]
        near = [place for place in side.units if general in world.generals_near(by, place)]
        return sorted(place for place in near if not side.has(place, "finished"))

    def check_moment(self, intervention: Intervention) -> Refusal | None:
        return None

    def check(self, intervention: Intervention) -> Iterator[Refusal]:
        if not self.units_in_reach(intervention.world, intervention.by, intervention.general):
            yield NOBODY_IN_REACH

    def warnings(self, intervention: Intervention) -> Iterator[Text]:
        field = intervention.world.field
        units = [
            field.units[place]
            for place in self.units_in_reach(intervention.world, intervention.by, intervention.general)
        ]
        if ready := [unit.at for unit in units if may_attack(unit) and any(field.targets(unit))]:
            yield say("Attack first with {units}, to fight twice.", units=listed(ready))

    def apply(self, intervention: Intervention, context: OrderContext) -> None:
        world = intervention.world
        table = intervention.world.table
        side = intervention.world.factions[intervention.by]
        for place, statuses in list(side.status.items()) if table.phase != "command" else []:
            if intervention.general in world.generals_near(intervention.by, place):
                side.unmark(place, *(status for status in statuses if status not in self.lasting))
            elif table.phase == "combat" and "activated" in statuses:
                # It keeps its attack, but the first one ended its movement.
                side.mark(place, "moved")
        units_in_reach = self.units_in_reach(world, intervention.by, intervention.general)
        for place in units_in_reach:
            side.mark(place, "activated")
        if table.opening and table.opening.unit in units_in_reach:
            table.opening = None
        if table.phase == "command":
            table.activation_left, table.trail, table.rolls = True, [], []
        elif table.phase == "combat":
            # Past the first attack, a general assault's second group stays given up.
            table.activations += 1
        table.phase = "movement"
        context.tell(
            say("{who} activates {units}.", who=world.who(intervention.by), units=listed(units_in_reach))
        )


class AttackOrder(Effect):
    def default_unit(self, world: EmpireWorld, by: str) -> str | None:
        return world.table.opening.unit if world.table.opening else None

    def check_moment(self, intervention: Intervention) -> Refusal | None:
        return None if intervention.world.table.opening else NO_OPENING

    def check(self, intervention: Intervention) -> Iterator[Refusal]:
        if intervention.place != self.default_unit(intervention.world, intervention.by):
            yield NO_OPENING

    def apply(self, intervention: Intervention, context: OrderContext) -> None:
        world, opening = intervention.world, intervention.world.table.opening
        assert opening
        combat.advance(world, intervention.by, opening, context)
        world.factions[intervention.by].mark(opening.to, "spurred")
        world.table.opening = None


class Boost(Effect):
    """Helps a unit in a roll that is still to come."""

    answers = True
    name: ClassVar[InterventionName]
    status_given: ClassVar[Status]

    def default_unit(self, world: EmpireWorld, by: str) -> str | None:
        if current_combat := world.table.combat:
            return current_combat.origin if by == world.table.active else current_combat.to
        return None

    def _candidates(self, world: EmpireWorld, by: str) -> list[str]:
        if current_combat := world.table.combat:
            return [self.default_unit(world, by) or ""] if current_combat.stage == "defence" else []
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

    def check_moment(self, intervention: Intervention) -> Refusal | None:
        return None if self._candidates(intervention.world, intervention.by) else NO_ROLL_AHEAD

    def check(self, intervention: Intervention) -> Iterator[Refusal]:
        if intervention.place not in self._candidates(intervention.world, intervention.by):
            yield NO_ROLL_AHEAD
        elif self.status_given in intervention.unit.status:
            yield ALREADY_IN_EFFECT(order=LABELS[self.name])

    def apply(self, intervention: Intervention, context: OrderContext) -> None:
        intervention.world.factions[intervention.by].mark(intervention.place, self.status_given)


class DefenceOrder(Boost):
    name = "defence_order"
    status_given = "holding"

    def warnings(self, intervention: Intervention) -> Iterator[Text]:
        current_combat, field = intervention.world.table.combat, intervention.world.field
        unit = field.units.get(intervention.place)
        attacker = (
            field.units[current_combat.origin]
            if current_combat and current_combat.to == intervention.place
            else None
        )
        if unit and field.is_supported(unit, attacker, defending=bool(attacker)):
            yield ALREADY_SUPPORTED(order=LABELS[self.name])


class Lead(Boost):
    name = "lead"
    status_given = "led"

    def check(self, intervention: Intervention) -> Iterator[Refusal]:
        yield from super().check(intervention)
        current_combat = intervention.world.table.combat
        if (
            current_combat
            and intervention.place == current_combat.to
            and distance(current_combat.origin, current_combat.to) > 1
        ):
            yield NO_RIPOSTE

    def warnings(self, intervention: Intervention) -> Iterator[Text]:
        current_combat, field = intervention.world.table.combat, intervention.world.field
        if (
            current_combat
            and intervention.place == current_combat.to
            and not field.is_supported(intervention.unit, field.units[current_combat.origin], defending=True)
        ):
            yield say("This unit is not supported: unless it becomes so, it will not riposte.")


class Example(Effect):
    answers = True

    @staticmethod
    def _roll(world: EmpireWorld, by: str) -> Roll | None:
        current_combat = world.table.combat
        return (
            world.table.rolls[-1]
            if current_combat and current_combat.stage == "example" and world.is_up(by)
            else None
        )

    @staticmethod
    def dice_that_count(world: EmpireWorld, roll: Roll) -> list[int]:
        """The numbers, from 1, of the dice that have an effect. The best one to cancel comes first."""
        volley, counting = combat.volley_of(world, roll), [*roll.hitting, FLAG, ORDER]

        def left_by(number: int) -> tuple[int, ...]:
            faces = roll.uncancelled_faces()
            faces.remove(roll.dice[number - 1])
            return *volley.harm_of(faces), counting.index(roll.dice[number - 1])

        live = [
            index + 1
            for index, face in enumerate(roll.dice)
            if face in counting and index not in roll.cancelled
        ]
        return sorted(live, key=left_by)

    def default_unit(self, world: EmpireWorld, by: str) -> str | None:
        return roll.to if (roll := self._roll(world, by)) else None

    def options(self, world: EmpireWorld, by: str) -> Iterator[Arguments]:
        if not (roll := self._roll(world, by)):
            yield {}
            return
        one_of_each = {roll.dice[number - 1]: number for number in self.dice_that_count(world, roll)}
        if roll.uncancelled_faces().count(FLAG) <= combat.volley_of(world, roll).flags_ignored:
            one_of_each.pop(FLAG, None)
        yield from ({"unit": roll.to, "die": number} for number in one_of_each.values())

    def check_moment(self, intervention: Intervention) -> Refusal | None:
        return None if self._roll(intervention.world, intervention.by) else NO_ENEMY_ROLL

    def check(self, intervention: Intervention) -> Iterator[Refusal]:
        roll = intervention.world.table.rolls[-1]
        counting = self.dice_that_count(intervention.world, roll)
        if intervention.place != roll.to or not counting:
            yield NO_ENEMY_ROLL
        elif intervention.die is not None and intervention.die not in counting:
            yield HARMLESS_DIE(number=intervention.die)

    def warnings(self, intervention: Intervention) -> Iterator[Text]:
        if not (roll := self._roll(intervention.world, intervention.by)):
            return
        volley, faces = combat.volley_of(intervention.world, roll), roll.uncancelled_faces()
        harms = {volley.harm_of(faces[:index] + faces[index + 1 :]) for index in range(len(faces))}
        if harms == {volley.harm_of(faces)}:
            yield say("One die fewer is not enough: the unit would suffer the same.")

    def apply(self, intervention: Intervention, context: OrderContext) -> None:
        roll = intervention.world.table.rolls[-1]
        index = (intervention.die or self.dice_that_count(intervention.world, roll)[0]) - 1
        roll.cancelled = sorted([*roll.cancelled, index])
        context.tell(say("A die becomes a miss: {face}.", face=LABELS[FACES[roll.dice[index]]]))


class Rally(Effect):
    def options(self, world: EmpireWorld, by: str) -> Iterator[Arguments]:
        units = world.field.of(by)
        yield from ({"unit": unit.at} for unit in [unit for unit in units if unit.missing] or units)

    def check_moment(self, intervention: Intervention) -> Refusal | None:
        return None if in_command(intervention.world) else WRONG_PHASE(phases=LABELS["command"])

    def check(self, intervention: Intervention) -> Iterator[Refusal]:
        return check_rally(intervention.world.field, intervention.unit)

    def apply(self, intervention: Intervention, context: OrderContext) -> None:
        regain(intervention.world, intervention.unit, intervention.unit.missing, context)


EFFECTS: dict[InterventionName, Effect] = {
    "initiative": Initiative(),
    "attack_order": AttackOrder(),
    "defence_order": DefenceOrder(),
    "example": Example(),
    "rally": Rally(),
    "lead": Lead(),
}
