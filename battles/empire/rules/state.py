"""Tactique's part of the campaign file."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictInt, model_validator

from akeras.engine import factions
from akeras.engine.schema import Count, Counts, FactionKey, Key, Keyed, Record, Square

from .catalogue import rulebook
from .constants import CHIEF, SIDES, ComputerLevel, Edge, ManoeuvreName, Phase, Status
from .entries import GoodKey, Positive, UnitKey

COMMAND_LEVEL = rulebook().numbers.starting_level.value
Face = Annotated[StrictInt, Field(ge=1, le=SIDES)]
Statuses = Annotated[list[Status], AfterValidator(lambda statuses: sorted(set(statuses)))]
RollKind = Literal["attack", "riposte", "ambush"]
CombatStage = Literal["defence", "example", "retreat"]


class Side(factions.Faction):
    treasury: Counts[GoodKey] = {}
    units: Keyed[Square, Counts[UnitKey]] = {}
    status: Keyed[Square, Statuses] = {}
    generals: Keyed[Key, Square] = {}
    edge: Edge
    command_level: Count
    command_points: Count
    losses: Count = 0
    # Zero until the world settles it, or while the army is still being deployed.
    breaks_at: Count = 0
    computer: bool = False
    computer_level: ComputerLevel = "normal"
    ready: bool = False

    implied = {"command_level": COMMAND_LEVEL}

    @model_validator(mode="before")
    @classmethod
    def _starting_points(cls, raw: Any) -> Any:
        if not isinstance(raw, dict) or raw.get("command_points") is not None:
            return raw
        level = raw.get("command_level")
        return raw | {"command_points": level if type(level) is int else COMMAND_LEVEL}

    @property
    def generals_chief_last(self) -> list[str]:
        """The generals' names, the chief last since a reconnaissance needs him."""
        return sorted(self.generals, key=lambda name: (name == CHIEF, name))

    def has(self, place: str, status: Status) -> bool:
        return status in self.status.get(place, ())

    def mark(self, place: str, *statuses: Status) -> None:
        self.status[place] = sorted({*self.status.get(place, ()), *statuses})

    def unmark(self, place: str, *statuses: Status) -> None:
        if kept := [status for status in self.status.pop(place, ()) if status not in statuses]:
            self.status[place] = kept

    def activate(self, place: str) -> None:
        self.unmark(place, "moved", "winded")
        self.mark(place, "activated")

    def relocate(self, moves: Mapping[str, str]) -> None:
        """Moves these units at once, each with its generals and its status."""
        self.units = {moves.get(place, place): unit for place, unit in self.units.items()}
        self.status = {moves.get(place, place): status for place, status in self.status.items()}
        self.generals = {name: moves.get(place, place) for name, place in self.generals.items()}

    def generals_at(self, place: str) -> list[str]:
        return [name for name, at in self.generals.items() if at == place]


class Roll(Record):
    kind: RollKind
    by: FactionKey
    origin: Square = Field(alias="from")
    to: Square
    dice: list[Face]
    hitting: list[Face]  # the faces that are hits in this roll
    cancelled: list[Count] = []  # positions in `dice`, from 0
    # What it did, once taken.
    lost: Count = 0
    driven_back: bool = False
    destroyed: bool = False

    def uncancelled_faces(self) -> list[int]:
        return [face for index, face in enumerate(self.dice) if index not in self.cancelled]


class Combat(Record):
    """An attack that waits for somebody's answer."""

    origin: Square = Field(alias="from")
    to: Square
    stage: CombatStage
    extra_dice: Count = 0
    steps: Count = 0  # of the retreat being chosen


class Opening(Record):
    """A hex that a melee just cleared."""

    origin: Square = Field(alias="from")
    to: Square
    advanced: bool = False

    @property
    def unit(self) -> str:
        return self.to if self.advanced else self.origin


class TrailStep(Record):
    by: FactionKey
    origin: Square = Field(alias="from")
    to: Square


class Table(Record):
    turn: Positive
    phase: Phase
    active: FactionKey | None = None
    first: FactionKey | None = None
    winner: FactionKey | None = None
    manoeuvre: ManoeuvreName | None = None
    activations: Count = 0
    activation_left: bool = False  # a general seized the initiative before the turn's own activation
    ridden: list[Key] = []  # the generals who changed unit this turn
    combat: Combat | None = None
    opening: Opening | None = None
    # The latest combat's dice and the latest moves, for whoever was not looking.
    rolls: list[Roll] = []
    trail: list[TrailStep] = []

    implied = {"turn": 1, "phase": "command"}
