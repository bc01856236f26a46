"""The one way to write a bonus. Each game names its effects and its conditions."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import Field, StrictInt

from ..schema import Key
from ..text import Series, Text, listed
from .base import Catalogue
from .entries import MOST_IN_A_LIST, Entry, Frozen

# For each condition, the values that hold here and now: {"side": {"attacker"}, "against": {"undead"}}.
Facts = Mapping[str, Container[object]]
Size = Annotated[StrictInt, Field(ge=-10_000, le=10_000)]


class When(Frozen):
    """A game adds one optional field for each condition."""

    def holds(self, facts: Facts) -> bool:
        return all(value is None or value in facts.get(name, ()) for name, value in self.__dict__.items())

    def in_words(self, catalogue: Catalogue) -> Iterable[Text]:
        """A clause for each condition that is set, such as "against the undead"."""
        return ()


class Modifier(Frozen):
    """A game narrows `effect` and `when`."""

    effect: str
    size: Size
    when: When = When()
    # What a stored battle calls it. By default, its bearer's key.
    key: Key | None = None

    @classmethod
    def unused_fields(cls, section: str, effect: object) -> set[str]:
        """The fields and conditions that mean nothing for this effect, on an entry of this section."""
        return set()

    @abstractmethod
    def effect_in_words(self, catalogue: Catalogue) -> Text:
        """Such as "+1 to an attack die"."""

    def sentence(self, catalogue: Catalogue) -> Series:
        return listed([self.effect_in_words(catalogue), *self.when.in_words(catalogue)], " ")


M = TypeVar("M", bound=Modifier)


class Bearer(Entry, Generic[M]):
    modifiers: Annotated[list[M], Field(max_length=MOST_IN_A_LIST)] = []


@dataclass(frozen=True)
class Bonus(Generic[M]):
    """A modifier that applies, with the entry that bears it."""

    bearer: Entry
    modifier: M

    @property
    def key(self) -> str:
        return self.modifier.key or self.bearer.key


def bonuses(bearers: Iterable[Bearer[M]], effect: str, facts: Facts) -> list[Bonus[M]]:
    return [
        Bonus(bearer, modifier)
        for bearer in bearers
        for modifier in bearer.modifiers
        if modifier.effect == effect and modifier.when.holds(facts)
    ]


def total(found: Iterable[Bonus[M]]) -> int:
    return sum(bonus.modifier.size for bonus in found)


def signed(size: int) -> str:
    return f"{size:+}".replace("-", "−")
