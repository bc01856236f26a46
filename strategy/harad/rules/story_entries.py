"""Harad's effects, actions, events and rules of scoring."""

from typing import Annotated, Literal

from pydantic import Field

from akeras.engine.catalogue import effects, story_entries
from akeras.engine.catalogue.base import Catalogue
from akeras.engine.catalogue.effects import AnyPlace, Changes, Namer
from akeras.engine.catalogue.entries import MOST_IN_A_LIST, Frozen
from akeras.engine.schema import Key, Ref
from akeras.engine.text import Series, listed, say, say_count

from .constants import Phase
from .entries import Price
from .keys import GoodKey, UnitKey
from .modifiers import BorneModifier, Modifier

Role = Literal["chief", "general", "merchant", "guild", "player"]


class LaidModifier(Modifier, Frozen):
    at: AnyPlace | None = None

    def sentence(self, catalogue: Catalogue, name: Namer = str) -> Series:
        what: object = say("no entry")
        if self.effect != "closed":
            borne = BorneModifier(effect=self.effect, size=self.size, good=self.good, when=self.when)
            what = borne.sentence(catalogue)
        duration = (
            say_count("for {n} turn", "for {n} turns", self.turns) if self.turns else effects.UNTIL_ENDED
        )
        return listed([what, *effects.place_in_words(self.at, name), duration], " ")


class Effect(effects.Effect):
    goods: Changes[GoodKey] | None = None
    take: Price | None = None
    units: Changes[UnitKey] | None = None
    modifier: LaidModifier | None = None

    @property
    def needs_a_place(self) -> bool:
        closes = self.modifier is not None and self.modifier.effect == "closed" and not self.modifier.at
        return closes or super().needs_a_place


class Action(story_entries.Action[Effect]):
    cost: Price = {}
    phases: Annotated[list[Phase], Field(min_length=1, max_length=MOST_IN_A_LIST)] = ["planning"]
    roles: Annotated[list[Role], Field(max_length=MOST_IN_A_LIST)] = []
    requires: Annotated[
        list[Annotated[Key, Ref(("technologies", "goods", "units"))]], Field(max_length=MOST_IN_A_LIST)
    ] = []


class Event(story_entries.Event[Effect]):
    pass


class ScoreRule(story_entries.ScoreRule):
    per: Annotated[Key, Ref(("goods", "units"), also=("territory", "city"))]
