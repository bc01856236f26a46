"""The entries of the sections `actions`, `events` and `score`. A game narrows their effects and keys."""

from collections.abc import Iterator
from typing import Annotated, Any, Generic, Literal, Self

from pydantic import Field, StrictBool, StrictInt, model_validator

from ..documents import Document
from ..refusals import Malformed
from ..schema import Key, Widget
from ..text import Series, Text, listed, say
from .base import Address, Catalogue, Section
from .effects import UNTOLD, E, Effect, Effects, Namer, Roll, Signed, effects_in_words, points_in_words
from .entries import Divisor, Entry

ACTIONS = Section(say("Actions"), story=True)
EVENTS = Section(say("Events"), story=True, secret=True)
SCORE = Section(say("Score"), story=True)
_NEEDS_A_PLACE = say("This needs a place: give the action a place as its target.")
_COUNTED = {"territory": say("territory"), "city": say("city"), "camp_level": say("level of the camp")}


class EntryWithEffects(Entry, Generic[E]):
    effects: Effects[E] = []
    roll: Roll[E] | None = None

    def every_effect(self) -> Iterator[tuple[str, E]]:
        """With the path of each, those of the roll included."""
        yield from ((f"effects.{rank}", effect) for rank, effect in enumerate(self.effects))
        for number, outcome in enumerate(self.roll.outcomes if self.roll else ()):
            for rank, effect in enumerate(outcome.effects):
                yield f"roll.outcomes.{number}.effects.{rank}", effect

    def sentence(self, catalogue: Catalogue, name: Namer = str) -> Text | Series:
        if not self.roll:
            return effects_in_words(self.effects, catalogue, name)
        parts: list[Effect | Roll[E]] = [*self.effects, self.roll]
        return listed((part.sentence(catalogue, name) for part in parts), " ; ")

    def for_a_seat(self, fields: Document, unseen: frozenset[str]) -> Document:
        def shown(holder: Document) -> Document:
            if not holder.get("effects"):
                return holder
            effects = (self._effect_for_a_seat(effect, unseen) for effect in holder["effects"])
            return holder | {"effects": list(filter(None, effects))}

        if (roll := fields.get("roll")) and roll.get("outcomes"):
            # An outcome left with no effect would hint at a secret.
            outcomes = [each for each in map(shown, roll["outcomes"]) if each.get("effects")]
            fields = fields | {"roll": roll | {"outcomes": outcomes}}
        return shown(fields)

    def _effect_for_a_seat(self, effect: Document, unseen: frozenset[str]) -> Document | None:
        """News is not read ahead. An effect with only hidden goods, units or factions leaves no trace."""
        if isinstance(to := effect.get("to"), list):
            effect = effect | {"to": [key for key in to if key not in unseen]}
        if {} in effect.values() or effect.get("to") == []:
            return None
        return effect | {"news": UNTOLD} if effect.get("news") else effect


class Action(EntryWithEffects[E], Generic[E]):
    cost: dict[str, int] = {}
    phases: list[Any] = []
    roles: list[Any] = []  # empty: every role
    requires: list[str] = []
    target: Literal["faction", "place"] | None = None
    range: Annotated[StrictInt, Field(ge=0, le=1000)] | None = None
    per_turn: Divisor | None = None
    per_campaign: Divisor | None = None
    secret: StrictBool = False

    @model_validator(mode="after")
    def _aim_at_a_place_if_needed(self) -> Self:
        if not self.target and any(effect.needs_a_place for _, effect in self.every_effect()):
            vars(self)["target"] = "place"
        return self

    @property
    def takes_a_place(self) -> bool:
        """Whether its order may have an `at`: its target, or where its units come and go."""
        return self.target == "place" or any(effect.units for _, effect in self.every_effect())

    @property
    def reach(self) -> int | None:
        """Its range. Unless the ORGA has said otherwise, new units come only where the faction stands."""
        if self.range is not None or self.target == "place":
            return self.range
        counts = (count for _, effect in self.every_effect() for count in (effect.units or {}).values())
        return 0 if any(count > 0 for count in counts) else None

    def problems(self) -> Iterator[tuple[str, Text]]:
        if self.range is not None and not self.takes_a_place:
            yield "range", _NEEDS_A_PLACE
        for path, effect in self.every_effect():
            if effect.needs_a_target and not self.target:
                yield path, say("This needs a target: give the action a faction or a place as its target.")
            elif effect.needs_a_place and self.target != "place":
                yield path, _NEEDS_A_PLACE


class Event(EntryWithEffects[E], Generic[E]):
    default_icon = "horn"

    picture: Annotated[Key, Widget("picture")] | None = None
    turn: Annotated[StrictInt, Field(ge=0, le=9999)] | None = None

    def problems(self) -> Iterator[tuple[str, Text]]:
        for path, effect in self.every_effect():
            if effect.to in ("self", "target") or effect.take is not None:
                yield path, say("An event has no actor and no target: its effects go to all, or to factions.")

    def _effect_for_a_seat(self, effect: Document, unseen: frozenset[str]) -> Document | None:
        """What it did to named factions is theirs to know."""
        return None if isinstance(effect.get("to"), list) else super()._effect_for_a_seat(effect, unseen)


class ScoreRule(Entry):
    default_icon = "trophy"

    per: str
    points: Signed

    def counted(self, catalogue: Catalogue) -> Text | str:
        entry = catalogue.find(self.per)
        return _COUNTED.get(self.per) or (entry.noun if entry else self.per)

    def sentence(self, catalogue: Catalogue, name: Namer = str) -> Text:
        return say(
            "{points} for each {what}", points=points_in_words(self.points), what=self.counted(catalogue)
        )


def factions_listed(catalogue: Catalogue) -> set[str]:
    """Those that the actions name in a `to`."""
    actions = (each for each in catalogue.section("actions").values() if isinstance(each, Action))
    lists = (effect.to for action in actions for _, effect in action.every_effect())
    return {key for to in lists if isinstance(to, list) for key in to}


def modifier_title(catalogue: Catalogue, name: str | None) -> Text | str | None:
    """A laid modifier's name: in every language, if it is that of an action or an event."""
    for section in ("events", "actions"):
        for entry in catalogue.section(section).values():
            if not entry.hidden and name in [text[:1].upper() + text[1:] for text in entry.name.values()]:
                return entry.title
    return name


def check_story(catalogue: Catalogue) -> None:
    for name, entry in catalogue.entries():
        for path, problem in entry.problems() if isinstance(entry, Action | Event) else ():
            raise Malformed(problem, f"{name}.{entry.key}.{path}")


def story_warnings(catalogue: Catalogue) -> Iterator[tuple[Address, Text]]:
    for key, action in catalogue.section("actions").items():
        if not isinstance(action, Action):
            continue
        if not any(action.every_effect()):
            yield ("actions", key), say("It has no effect.")
        elif not (action.cost or action.per_turn or action.per_campaign):
            yield ("actions", key), say("It costs nothing and has no limit, so it can be used without end.")
