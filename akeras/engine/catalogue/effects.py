"""What happens once: a list of effects, and a die that chooses between several such lists."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    Field,
    StrictBool,
    StrictInt,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from ..schema import Key, Prose, Ref, Widget, without_zeros
from ..text import Series, Text, listed, say, say_count, shortened
from ..validation_errors import Invalid
from .base import Catalogue
from .entries import LARGEST_FIGURE, MOST_IN_A_LIST, Frozen

MOST_FACES = 100
QUOTED = 80  # characters of a piece of news that a sentence quotes
# What a seat reads in place of news that it has not been told.
UNTOLD = "…"
NOTHING_HAPPENS = say("nothing happens")
UNTIL_ENDED = say("until the ORGA ends it")
REVEALABLE = ("goods", "units", "specialisations", "traits", "technologies", "terrains", "actions", "score")
T = TypeVar("T")
# Gives the name of a faction or a place, which a catalogue knows only by its key.
Namer = Callable[[str], object]


def _recipients(raw: Any, read: ValidatorFunctionWrapHandler) -> Any:
    try:
        return read(raw)
    except ValidationError:
        raise Invalid(say("Write self, target, all, or a list of factions.")) from None


Signed = Annotated[StrictInt, Field(ge=-LARGEST_FIGURE, le=LARGEST_FIGURE)]
# Key → what is added, or removed.
Changes = Annotated[
    dict[T, Signed],
    Field(max_length=MOST_IN_A_LIST),
    AfterValidator(without_zeros),
]
# House rules pass between campaigns, so their factions and places are looked up only when they are played.
Recipients = Annotated[
    Literal["self", "target", "all"] | Annotated[list[Key], Field(min_length=1, max_length=500)],
    WrapValidator(_recipients),
    Widget("recipients"),
]
AnyPlace = Annotated[Key, Widget("place")]
Revealed = Annotated[Key, Ref(REVEALABLE)]
Face = Annotated[StrictInt, Field(ge=1, le=MOST_FACES)]


def points_in_words(count: int) -> Text:
    return say_count("{number} point", "{number} points", abs(count), number=str(count).replace("-", "−"))


def place_in_words(at: str | None, name: Namer) -> list[Text]:
    """Where a modifier is laid. `target` stands for the place that the order names."""
    if at == "target":
        return [say("on the chosen place")]
    return [say("at {place}", place=name(at))] if at else []


class Effect(Frozen):
    """One field is set, beside `to`. A game narrows the first four, and may add its own."""

    goods: dict[str, int] | None = None
    take: dict[str, int] | None = None
    units: dict[str, int] | None = None
    modifier: Any = None  # with an `at`, and a `sentence(catalogue, name)`
    points: Signed | None = None
    news: Prose | None = None
    report: StrictBool | None = None
    reveal: Revealed | None = None
    to: Recipients | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if not (kinds := self._kinds()):
            raise Invalid(say("This effect does nothing: choose what it does."))
        if len(kinds) > 1:
            raise Invalid(
                say("An effect does one thing. Make one for each of: {kinds}.", kinds=listed(kinds))
            )
        return self

    def _kinds(self) -> list[str]:
        fields = vars(self).items()
        return [name for name, value in fields if name != "to" and value is not None and value is not False]

    @property
    def kind(self) -> str:
        """The name of the field that is set."""
        return self._kinds()[0]

    @property
    def needs_a_target(self) -> bool:
        return self.to == "target" or (self.take is not None and self.to in (None, "self"))

    @property
    def needs_a_place(self) -> bool:
        return bool(self.report or (self.modifier and self.modifier.at == "target"))

    def sentence(self, catalogue: Catalogue, name: Namer = str) -> Text | Series:
        """Such as "the target: −2 iron". It does not name those whom it reaches by default."""
        what = self.in_words(catalogue, name)
        if self.to is None or (self.take is not None and self.needs_a_target):
            return what
        whom = {"self": say("the actor"), "target": say("the target"), "all": say("everyone")}
        who = whom[self.to] if isinstance(self.to, str) else listed(map(name, self.to))
        return say("{who}: {effect}", who=who, effect=what)

    def in_words(self, catalogue: Catalogue, name: Namer) -> Text | Series:
        if self.take:
            goods = listed(self.amount(catalogue, key, count) for key, count in self.take.items())
            return say("takes up to {goods}", goods=goods)
        if counts := self.goods or self.units:
            return self.changes_in_words(catalogue, counts)
        if self.modifier:
            return listed([self.modifier.sentence(catalogue, name)])
        if self.points:
            return listed(["+" if self.points > 0 else "", points_in_words(self.points)], "")
        if self.news:
            return (
                say("news")
                if self.news == UNTOLD
                else say("news: “{text}”", text=shortened(self.news, QUOTED))
            )
        if self.reveal:
            entry = catalogue.find(self.reveal, REVEALABLE)
            return say("reveals “{name}”", name=entry.title if entry else self.reveal)
        return say("a report on the place") if self.report else NOTHING_HAPPENS

    def changes_in_words(self, catalogue: Catalogue, counts: Mapping[str, int]) -> Series:
        return listed(
            listed(["+" if count > 0 else "−", self.amount(catalogue, key, abs(count))], "")
            for key, count in counts.items()
        )

    def amount(self, catalogue: Catalogue, key: str, count: int) -> Text:
        """A game adds what its catalogue does not list."""
        entry = catalogue.find(key)
        return entry.amount(count) if entry else say("{count} {what}", count=count, what=key)


E = TypeVar("E", bound=Effect)
Effects = Annotated[list[E], Field(max_length=MOST_IN_A_LIST), Widget("effects")]


def effects_in_words(effects: Iterable[Effect], catalogue: Catalogue, name: Namer = str) -> Text | Series:
    sentences = [effect.sentence(catalogue, name) for effect in effects]
    return listed(sentences, " ; ") if sentences else NOTHING_HAPPENS


class Outcome(Frozen, Generic[E]):
    faces: Annotated[list[Face], Field(min_length=1, max_length=MOST_FACES), Widget("faces")]
    effects: Effects[E] = []

    def sentence(self, catalogue: Catalogue, name: Namer = str) -> Text:
        effects = effects_in_words(self.effects, catalogue, name)
        return say("on {faces}: {effects}", faces=listed(self.faces), effects=effects)


@dataclass(frozen=True)
class Chance:
    """The faces of a die that bring the same effects."""

    faces: list[int]
    die: int
    effects: list[Any]

    @property
    def chance(self) -> float:
        return len(self.faces) / self.die


class Roll(Frozen, Generic[E]):
    die: Face
    outcomes: Annotated[list[Outcome[E]], Field(max_length=MOST_FACES)] = []

    implied = {"die": 6}

    @model_validator(mode="after")
    def _each_face_once(self) -> Self:
        faces = [face for outcome in self.outcomes for face in outcome.faces]
        for face in faces:
            if face > self.die:
                raise Invalid(say("{face} is not a face of a d{sides}.", face=face, sides=self.die))
            if faces.count(face) > 1:
                raise Invalid(say("The face {face} is listed twice.", face=face))
        return self

    def effects_of(self, face: int) -> list[E]:
        return next((outcome.effects for outcome in self.outcomes if face in outcome.faces), [])

    @property
    def _effective(self) -> list[Outcome[E]]:
        return [outcome for outcome in self.outcomes if outcome.effects]

    def chances(self) -> Iterator[Chance]:
        """Each outcome that does something, then all the other faces."""
        for outcome in self._effective:
            yield Chance(faces=sorted(outcome.faces), die=self.die, effects=outcome.effects)
        used = {face for outcome in self._effective for face in outcome.faces}
        if idle := [face for face in range(1, self.die + 1) if face not in used]:
            yield Chance(faces=idle, die=self.die, effects=[])

    def sentence(self, catalogue: Catalogue, name: Namer = str) -> Text:
        outcomes = listed((outcome.sentence(catalogue, name) for outcome in self._effective), " · ")
        return say(
            "roll a d{die} ({outcomes})",
            die=self.die,
            outcomes=outcomes if self._effective else NOTHING_HAPPENS,
        )
