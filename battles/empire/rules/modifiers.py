"""Tactique's modifiers. Each acts on a unit: the one that bears it, stands on it, or whose side holds it."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, model_validator

from akeras.engine.catalogue import modifiers
from akeras.engine.catalogue.base import Catalogue
from akeras.engine.schema import Key, Ref
from akeras.engine.text import Text, say, say_count
from akeras.engine.validation_errors import Invalid

from .constants import MAX_FIGURE, TYPES
from .labels import LABELS

UnitOrTag = Annotated[Key, Ref(("units",), also=TYPES, or_tag=True)]
Effect = Literal["dice", "enemy_dice", "pace", "support", "flags"]
_CLAUSES = {
    "attacker": say("when it attacks"),
    "defender": say("when it defends"),
    "melee": say("in a melee"),
    "ranged": say("at a distance"),
    "above": say("if it holds the high ground"),
    "below": say("if the enemy holds the high ground"),
}


def name_in(catalogue: Catalogue, section: str, key: str) -> Text | str:
    """The name of an entry, or of a tag."""
    entry = catalogue.section(section).get(key)
    return entry.title if entry else LABELS[key] if key in TYPES else key


class When(modifiers.When):
    unit: UnitOrTag | None = None
    terrain: Annotated[Key, Ref(("terrains",), or_tag=True)] | None = None
    against: UnitOrTag | None = None
    side: Literal["attacker", "defender"] | None = None
    distance: Literal["melee", "ranged"] | None = None
    height: Literal["above", "below"] | None = None

    def in_words(self, catalogue: Catalogue) -> Iterator[Text]:
        if self.unit:
            yield say("for “{unit}”", unit=name_in(catalogue, "units", self.unit))
        if self.terrain:
            yield say("standing on “{terrain}”", terrain=name_in(catalogue, "terrains", self.terrain))
        if self.against:
            yield say("facing “{unit}”", unit=name_in(catalogue, "units", self.against))
        yield from (_CLAUSES[value] for value in (self.side, self.distance, self.height) if value)


class Modifier(modifiers.Modifier):
    effect: Effect
    size: Annotated[StrictInt, Field(ge=-MAX_FIGURE, le=MAX_FIGURE)]
    when: When = When()

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        when = self.when
        if self.effect == "pace" and (when.against or when.side or when.distance or when.height):
            raise Invalid(say("A move has no enemy: it can depend only on the unit and its terrain."))
        return self

    def effect_in_words(self, catalogue: Catalogue) -> Text:
        count = abs(self.size)
        return {
            "dice": say_count("{size} die to its rolls", "{size} dice to its rolls", count),
            "enemy_dice": say_count(
                "{size} die to rolls against it", "{size} dice to rolls against it", count
            ),
            "pace": say_count("{size} hex to its move", "{size} hexes to its move", count),
            "flags": say_count("{size} flag ignored", "{size} flags ignored", count),
            "support": say("Supported") if self.size > 0 else say("Never supported by its friends"),
        }[self.effect](size=modifiers.signed(self.size))
