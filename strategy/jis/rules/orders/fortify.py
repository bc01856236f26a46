from collections.abc import Iterator, Mapping
from typing import Self

from akeras.engine.catalogue.modifiers import Facts, bonuses, total
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.text import Text, say

from ..constants import INFLUENCE
from ..entries import SpecialisationKey
from ..world import JisWorld
from .base import CampAction

SPECIALISATION_DUE = Refusal(
    "specialisation_due", say("Level {level} brings a new specialisation: choose it.")
)
NO_SPECIALISATION_DUE = Refusal(
    "no_specialisation_due", say("Level {level} brings no new specialisation."), waivable=True
)
ALREADY_HELD = Refusal("specialisation_held", say("The camp already has this specialisation: {name}."))
NOT_OFFERED = Refusal(
    "specialisation_not_offered", say("Only the ORGA gives this specialisation: {name}."), waivable=True
)
RUIN_HELD = Refusal("ruin_held", say("An enemy holds the ruin: it cannot be rebuilt."), waivable=True)


def check_offered(world: JisWorld, specialisation: str) -> Iterator[Refusal]:
    if (entry := world.catalogue.specialisations[specialisation]).hidden:
        yield NOT_OFFERED(name=entry.title)


class Fortify(CampAction):
    kind = "fortify"
    title = say("Fortify the camp")

    specialisation: SpecialisationKey | None = None

    @classmethod
    def choices(cls, world: JisWorld, by: str) -> Iterator[Self]:
        plain = cls.make(by)
        if plain._specialisation_due(world):
            yield from (cls.make(by, specialisation=key) for key in plain._on_offer(world))
        else:
            yield plain

    def extra_cost(self, world: JisWorld) -> Mapping[str, int]:
        numbers = world.catalogue.numbers
        return dict.fromkeys(numbers.materials.value, numbers.materials_per_level.value * self._level(world))

    def gain(self, world: JisWorld) -> Mapping[str, int]:
        return {INFLUENCE: influence} if (influence := self._influence(world)) > 0 else {}

    def check(self, world: JisWorld) -> Iterator[Refusal]:
        due, camp = self._specialisation_due(world), self.camp(world)
        if not camp.level and world.hostiles(camp.at, self.by):
            yield RUIN_HELD
        if not self.specialisation:
            if due:
                yield SPECIALISATION_DUE(level=self._level(world))
        elif self.specialisation in camp.specialisations:
            yield ALREADY_HELD(name=self._name(world))
        elif not due:
            yield NO_SPECIALISATION_DUE(level=self._level(world))
        if self.specialisation:
            yield from check_offered(world, self.specialisation)

    def describe(self, world: JisWorld) -> Text:
        if self.specialisation:
            return say(
                "Fortify to level {level}: {name}",
                level=self._level(world),
                name=self._name(world),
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
            world.adjust(self.by, INFLUENCE, min(0, self._influence(world)))
            context.tell(say("New specialisation: {name}.", name=self._name(world)))

    def _level(self, world: JisWorld) -> int:
        return self.camp(world).level + 1

    def _name(self, world: JisWorld) -> Text:
        return world.catalogue.specialisations[self.specialisation or ""].title

    def _influence(self, world: JisWorld) -> int:
        """The PI that the new specialisation gives, or takes, at once."""
        if not self.specialisation:
            return 0
        facts: Facts = {"terrain": [world.terrain_at(self.camp(world).at).key], "position": ["own_camp"]}
        return total(bonuses([world.catalogue.specialisations[self.specialisation]], "influence", facts))

    def _on_offer(self, world: JisWorld) -> list[str]:
        held = self.camp(world).specialisations
        return [key for key in world.catalogue.offered_specialisations if key not in held]

    def _specialisation_due(self, world: JisWorld) -> bool:
        earned = self._level(world) // world.catalogue.numbers.levels_per_specialisation.value
        return earned > len(self.camp(world).specialisations) and bool(self._on_offer(world))
