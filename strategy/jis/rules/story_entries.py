"""The JIS's effects, actions, events and rules of scoring."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, StrictInt

from akeras.engine.catalogue import effects, story_entries
from akeras.engine.catalogue.base import Catalogue
from akeras.engine.catalogue.effects import AnyPlace, Changes, Namer, Signed
from akeras.engine.catalogue.entries import MOST_IN_A_LIST, Amounts
from akeras.engine.schema import Key, Ref, Widget
from akeras.engine.text import Series, Text, listed, say, say_count

from . import labels
from .constants import PATROL
from .entries import ResourceKey
from .modifiers import Modifier

Sessions = Annotated[StrictInt, Field(ge=1, le=1000)]
PlayedPhase = Literal["upkeep", "movement", "rebuilding"]


class LaidModifier(Modifier):
    key: ClassVar[None] = None  # type: ignore[misc]  # it gets one when it is laid
    turns: Sessions | None = None
    at: AnyPlace | None = None

    def sentence(self, catalogue: Catalogue, name: Namer = str) -> Series:
        turns = self.turns
        duration = say_count("for {n} session", "for {n} sessions", turns) if turns else effects.UNTIL_ENDED
        return listed([super().sentence(catalogue), *effects.place_in_words(self.at, name), duration], " ")


class Effect(effects.Effect):
    goods: Changes[ResourceKey] | None = None
    take: Amounts[ResourceKey] | None = None
    units: Changes[Literal["patrol"]] | None = None  # type: ignore[assignment]
    modifier: LaidModifier | None = None
    fortifications: Signed | None = None

    def in_words(self, catalogue: Catalogue, name: Namer) -> Text | Series:
        if self.fortifications:
            return self.changes_in_words(catalogue, {"fortification": self.fortifications})
        return super().in_words(catalogue, name)

    def amount(self, catalogue: Catalogue, key: str, count: int) -> Text:
        return labels.amount(key, count) if key in labels.AMOUNTS else super().amount(catalogue, key, count)


class Action(story_entries.Action[Effect]):
    cost: Amounts[ResourceKey] = {}
    phases: Annotated[list[PlayedPhase], Field(min_length=1, max_length=MOST_IN_A_LIST)] = [
        "upkeep",
        "rebuilding",
    ]
    roles: Annotated[list[Literal["player"]], Field(max_length=MOST_IN_A_LIST), Widget("hidden")] = []
    requires: Annotated[
        list[Annotated[Key, Ref(("specialisations", "goods"))]], Field(max_length=MOST_IN_A_LIST)
    ] = []


class Event(story_entries.Event[Effect]):
    pass


class ScoreRule(story_entries.ScoreRule):
    """A territory is a square that the ORGA has marked as the faction's."""

    per: Annotated[Key, Ref(("goods",), also=("camp_level", "territory", PATROL))]

    def counted(self, catalogue: Catalogue) -> Text | str:
        return say("patrol") if self.per == PATROL else super().counted(catalogue)
