"""The JIS's lasting bonuses: their effects, their conditions, and how they read."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from akeras.engine.catalogue import modifiers
from akeras.engine.catalogue.base import Catalogue
from akeras.engine.schema import Key, Ref
from akeras.engine.text import Text, say

from .constants import PATROL

Effect = Literal["attack_die", "defence_die", "influence", "patrol_limit"]
DIE_EFFECTS: tuple[Effect, ...] = ("attack_die", "defence_die")
# The most +1, and the most −1, that count for one side in a round.
MOST_ON_DICE = 20

_EFFECTS: dict[Effect, Text] = {
    "attack_die": say("{size} to an attack die"),
    "defence_die": say("{size} to a defence die"),
    "influence": say("{size} PI each session"),
    "patrol_limit": say("{size} to the limit of patrols"),
}


class When(modifiers.When):
    against: Annotated[Key, Ref(("traits",), also=(PATROL,), or_tag=True)] | None = None
    side: Literal["attacker", "defender"] | None = None
    # In a battle, that of the square. Otherwise, that of the camp.
    terrain: Annotated[Key, Ref(("terrains",))] | None = None
    walls: Literal["none", "standing"] | None = None
    position: Literal["own_camp", "away"] | None = None

    def in_words(self, catalogue: Catalogue) -> Iterator[Text]:
        if self.against:
            trait = catalogue.section("traits").get(self.against)
            other = say("Patrols") if self.against == PATROL else self.against
            yield say("against “{name}”", name=trait.title if trait else other)
        if self.side:
            yield say("when attacking") if self.side == "attacker" else say("when defending")
        if self.terrain:
            terrain = catalogue.section("terrains").get(self.terrain)
            yield say("on “{name}”", name=terrain.title if terrain else self.terrain)
        if self.walls:
            yield say("where no wall stands") if self.walls == "none" else say("where walls stand")
        if self.position:
            yield say("at one's own camp") if self.position == "own_camp" else say("away from one's own camp")


class Modifier(modifiers.Modifier):
    effect: Effect
    when: When = When()

    def effect_in_words(self, catalogue: Catalogue) -> Text:
        return _EFFECTS[self.effect](size=modifiers.signed(self.size))

    @property
    def can_apply(self) -> bool:
        """False when its conditions can never hold where its effect counts."""
        when = self.when
        if self.effect in DIE_EFFECTS:
            return when.side != ("defender" if self.effect == "attack_die" else "attacker")
        return when.against is None and when.side is None and when.walls is None and when.position != "away"


class Applied(NamedTuple):
    """A modifier that counts in a round, under the name that the stored round gives it."""

    name: str
    size: int
