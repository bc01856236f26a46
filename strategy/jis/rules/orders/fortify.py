from collections.abc import Iterator, Mapping
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say

from ..constants import (
    INFLUENCE,
    LEVELS_PER_SPECIALISATION,
    MATERIALS_PER_LEVEL,
    SPECIALISATIONS,
    Specialisation,
)
from ..labels import LABELS
from ..world import JisWorld
from .base import CampAction

SPECIALISATION_DUE = Refusal(
    "specialisation_due", say("Level {level} brings a new specialisation: choose it.")
)
NO_SPECIALISATION_DUE = Refusal(
    "no_specialisation_due", say("Level {level} brings no new specialisation."), waivable=True
)
ALREADY_HELD = Refusal("specialisation_held", say("The camp already has this specialisation: {name}."))
RUIN_HELD = Refusal("ruin_held", say("An enemy holds the ruin: it cannot be rebuilt."), waivable=True)


class Fortify(CampAction):
    kind = "fortify"
    title = say("Fortify the camp")

    specialisation: Specialisation | None = None

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        plain = cls.make(by)
        if plain._specialisation_due(world):
            held = plain.camp(world).specialisations
            yield from (cls.make(by, specialisation=name) for name in SPECIALISATIONS if name not in held)
        else:
            yield plain

    def cost(self, world: JisWorld) -> Mapping[str, int]:
        materials = MATERIALS_PER_LEVEL * self._level(world)
        return {INFLUENCE: 1, "wood": materials, "stone": materials}

    def gain(self, world: JisWorld) -> Mapping[str, int]:
        return {INFLUENCE: 1} if self.specialisation == "headquarters" else {}

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        due, camp = self._specialisation_due(world), self.camp(world)
        if not camp.level and world.hostiles(camp.at, self.by):
            yield RUIN_HELD
        if not self.specialisation:
            if due:
                yield SPECIALISATION_DUE(level=self._level(world))
        elif self.specialisation in camp.specialisations:
            yield ALREADY_HELD(name=LABELS[self.specialisation])
        elif not due:
            yield NO_SPECIALISATION_DUE(level=self._level(world))

    def describe(self, world: JisWorld) -> Text:
        if self.specialisation:
            return say(
                "Fortify to level {level}: {name}",
                level=self._level(world),
                name=LABELS[self.specialisation],
            )
        return say("Fortify to level {level}", level=self._level(world))

    def perform(self, world: JisWorld, context: OrderContext) -> None:
        camp = self.camp(world)
        camp.level += 1
        context.tell(
            say("{who} fortifies the camp to level {level}.", who=world.who(self.by), level=camp.level)
        )
        if self.specialisation:
            camp.specialisations.append(self.specialisation)
            context.tell(say("New specialisation: {name}.", name=LABELS[self.specialisation]))

    def _level(self, world: JisWorld) -> int:
        return self.camp(world).level + 1

    def _specialisation_due(self, world: JisWorld) -> bool:
        earned = min(self._level(world) // LEVELS_PER_SPECIALISATION, len(SPECIALISATIONS))
        return earned > len(self.camp(world).specialisations)
