"""How a game plugs into the workshop."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal

from akeras.engine.documents import Document
from akeras.engine.drawings import grid_of
from akeras.engine.geometry import read_grid
from akeras.engine.refusals import Malformed
from akeras.engine.text import Text, say
from akeras.engine.world import W
from akeras.table.ui.forms import Field

from ..edits.amend import Amend
from ..edits.drafts import Draft, Edit
from ..edits.factions import FACTION_EDITS
from ..edits.grids import lay_grid
from ..importers.painted_grid import Legend
from ..importers.roster_columns import TEAMS
from ..paper.blocks import Block
from .tools import Caption, Link, Tool, grid_tools

COMMON_EDITS = (Amend, *FACTION_EDITS)
NEEDS_FACTIONS = say("There is no faction yet.")


@dataclass(frozen=True)
class Finding:
    """Something that would spoil play. One that is not grave is only worth a look."""

    text: Text
    places: Sequence[str] = ()
    grave: bool = True
    # Where to mend one that has no place to show.
    tab: Literal["factions", "map"] = "factions"


@dataclass(frozen=True)
class Balance:
    """What each faction gets, against what it needs."""

    income: Text
    upkeep: Text
    amounts: Mapping[str, tuple[int, int]]


@dataclass(frozen=True)
class Measure(Generic[W]):
    title: Text
    of: Callable[[W, str], int]


class Game(ABC, Generic[W]):
    key: str
    pitch: Text
    on_regions = False
    edits: Sequence[type[Edit]]
    blank: Document
    # The house rules of a new campaign, where a file's defaults are not the closest to the rulebook.
    starting_settings: Document = {}
    # Whether the players can be shown the ORGA's own picture under the map.
    takes_backdrop = False
    # Campaign files to start from, beside the demo's.
    examples: Sequence[Path] = ()
    newcomer: Document = {}
    homing_tool: str  # the one that gives a faction its place on the map
    roster = TEAMS
    # The fields of a faction that its form asks for, after those of every game.
    traits: Sequence[str]
    # The parts of the campaign file that hold house rules.
    rule_parts: Sequence[str] = ("settings",)
    # What a generated map is asked for, beside its seed: each field's label, usual value and bounds.
    sizes: Mapping[str, tuple[Text, int, int, int]]
    turn_title = say("Turn {turn}")
    # The label of the field that sets the next turn's number. None: it cannot be set.
    next_turn_label: Text | None = None
    # True: the order that changes the turn opens the new one. False: it closes the old one.
    opens_its_turn = False
    measures: Sequence[Measure[W]]
    slip_orders: Sequence[str]

    @abstractmethod
    def outlines(self, world: W) -> Mapping[str, str]:
        """Each place's SVG path, in the units of the game's board."""

    @abstractmethod
    def generated(self, seed: int, **sizes: int) -> Document: ...

    @abstractmethod
    def lay(self, draft: Draft[W], board: Document) -> None:
        """Replaces the map, and keeps the pieces."""

    @abstractmethod
    def homeless(self, world: W) -> list[str]:
        """The players' factions that have no place on the map."""

    @abstractmethod
    def give_homes(self, draft: Draft[W], factions: Sequence[str]) -> None: ...

    @abstractmethod
    def findings(self, world: W) -> Iterator[Finding]: ...

    @abstractmethod
    def balance(self, world: W) -> Balance: ...

    @abstractmethod
    def tools(self, world: W) -> list[Tool]: ...

    def started(self, document: Document) -> Document:
        """A blank or an example, as a new campaign takes it."""
        return {**document, "settings": {**self.starting_settings, **document.get("settings", {})}}

    def extent(self, draft: Draft[W]) -> tuple[float, float] | None:
        """The right and bottom edges of the map's shapes, if it has any."""
        return None

    def links(self, world: W) -> list[Link]:
        """Borders, which the editor shows as lines."""
        return []

    def captions(self, world: W) -> Mapping[str, Caption]:
        return {}

    def lands(self, world: W, faction: str) -> Iterator[Block]:
        """The land on a faction's sheet. With no faction, on the ORGA's."""
        return iter(())

    def place_fields(self, world: W, place: str) -> list[Field]:
        return []

    def rule_field(self, field: Field) -> Field:
        """A field of the house rules, as this game would have it shown."""
        return field

    def mend(self, draft: Draft[W]) -> None:
        """Completes what an edit left half said."""
        return


class GridGame(Game[W], Generic[W]):
    legend: Legend
    ground: str  # the symbol of plain ground
    closed: str  # that of what cannot be entered
    staggered = False  # every other row sits half a cell to the right

    @abstractmethod
    def cell_outline(self, world: W, square: str) -> str: ...

    def outlines(self, world: Any) -> Mapping[str, str]:
        return {square: self.cell_outline(world, square) for square in read_grid(world.grid).squares()}

    def tools(self, world: Any) -> list[Tool]:
        return grid_tools(read_grid(world.grid), self.legend)

    def lay(self, draft: Draft[W], board: Document) -> None:
        if "grid" not in board:
            raise Malformed(say("This game is played on a grid, and this file holds regions."))
        lay_grid(draft, grid_of(board, list(self.legend.symbols.values())))


AnyGame = Game[Any]
