"""The story's part of the campaign file."""

from typing import Annotated, Generic, Literal, Self

from pydantic import Field, StrictInt, model_validator

from .catalogue.effects import E, Effects
from .schema import (
    LARGEST_COUNT,
    Count,
    FactionKey,
    FactionSet,
    Key,
    Keyed,
    Name,
    Place,
    Prose,
    Record,
    Remark,
    Resources,
    Widget,
)
from .text import say
from .validation_errors import Invalid

POINTS = "points"
Points = Annotated[StrictInt, Field(ge=-LARGEST_COUNT, le=LARGEST_COUNT)]
# Resources, and points.
Reward = Annotated[Resources, Widget("reward")]
Goal = Literal["probe", "reach", "clear"]
Pictures = Annotated[list[Key], Field(max_length=12), Widget("pictures")]


class Stage(Record):
    scene: Remark = ""  # the key of the one being shown
    curtain: bool = False


class Scene(Record):
    title: Name
    text: Prose | None = None
    pictures: Pictures = []
    turn: Count | None = None  # when it was first shown
    present: FactionSet = []


class Mission(Record):
    text: Prose
    audience: FactionSet = []  # empty: everyone
    at: Place | None = None
    goal: Goal = "reach"
    reward: Reward = {}
    claims: FactionSet = []  # who met the goal and waits for the ORGA's word
    done: bool = False
    done_by: FactionKey | None = None
    partners: FactionSet = []  # who else was paid for it

    @property
    def readers(self) -> list[str] | None:
        return self.audience or None


class MissionWithEffects(Mission, Generic[E]):
    effects: Effects[E] = []  # played with the reward


class Message(Record):
    text: Prose | None = None  # a request may be refused without a word
    question: Prose | None = None  # the request that it answers
    refused: bool = False
    to: FactionKey | None = None  # nobody: news to all
    turn: Count = 0
    sent: Remark

    # Spelt even when empty, or its row would take the time of the import.
    implied = {"sent": ""}

    @model_validator(mode="after")
    def _require_text(self) -> Self:
        if not self.text and not self.question:
            raise Invalid(say("A message needs a text."))
        return self

    @property
    def readers(self) -> list[str] | None:
        return [self.to] if self.to else None


class Mark(Record):
    secured: bool = False
    of: FactionKey | None = None


class Notes(Record):
    places: Keyed[Place, Prose] = {}
    factions: Keyed[FactionKey, Prose] = {}
    # What the last roster said of each faction, as "path=value". It outlives one that is removed.
    roster: Keyed[Key, list[Prose]] = {}


class Uses(Record):
    """How often a faction has used an action."""

    turn: Count = 0  # of the latest use
    this_turn: Count = 0
    total: Count = 0


class Award(Record):
    points: Points
    reason: Remark = ""
    turn: Count = 0


class Firing(Record):
    """The latest turn in which an event was fired: at all, in public, and on each faction apart."""

    turn: Count
    public: Count | None = None
    factions: Keyed[Key, Count] = {}

    implied = {"turn": 0}


class Ending(Record):
    turn: Count
    standings: Keyed[Key, Points] = {}  # plain keys: they outlive a faction that is removed

    implied = {"turn": 0}


class Finale(Record):
    """Apart from the ending, so that the end can be undone whatever was shown since."""

    epilogues: Keyed[Key, Prose] = {}
    step: Count = 0
    fog_lifted: bool = False
