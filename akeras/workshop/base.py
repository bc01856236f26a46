"""The classes that a game extends: its Workshop, and the edits that change a draft of the campaign file."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic

from akeras.engine.catalogue.base import Address
from akeras.engine.documents import Document, pruned
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Record
from akeras.engine.text import Text
from akeras.engine.wording import path_in_words
from akeras.engine.world import W
from akeras.table.ui.forms import Field

from .importers.painted_grid import Legend
from .importers.regions import RegionLegend
from .importers.roster_columns import TEAMS, RosterFormat
from .importers.roster_updates import RosterUpdate
from .reports import Balance, Block, Finding, Measure
from .tools import Caption, Link, Tool


class Draft(Generic[W]):
    """A copy of the campaign file for an edit to change."""

    def __init__(self, workshop: "Workshop[W]", world: W) -> None:
        self.workshop = workshop
        self.world = world  # as it was before the edit
        self.document = world.document()
        self.remarks: list[Text] = []
        self.renames_places = False
        self.arguments: Document = {}  # kept with the edit's entry in the journal
        self.edited_entries: set[Address] = set()  # those of the catalogue

    def part(self, name: str) -> Document:
        found: Document = self.document.setdefault(name, {})
        return found

    def result(self) -> W:
        self.workshop.fill_dependent_fields(self)
        try:
            return type(self.world).from_document(pruned(self.document))
        except Malformed as problem:
            problem.place = str(path_in_words(self.world, problem.place))
            raise


AnyDraft = Draft[Any]


class Edit(Record):
    """One change made in the workshop. Its fields are its arguments, validated like an order's."""

    name_in_requests: ClassVar[str]

    @abstractmethod
    def apply(self, draft: AnyDraft) -> Text:
        """Changes the draft's document, and returns a summary for the journal."""


class Workshop(ABC, Generic[W]):
    """Everything that the workshop needs to know about one game."""

    description: Text
    on_regions = False
    edits: Sequence[type[Edit]]
    blank: Document
    # The house rules of a new campaign, where a file's defaults are not the closest to the rulebook.
    starting_settings: Document = {}
    # Whether the players can be shown the ORGA's own picture under the map.
    takes_backdrop = False
    # Campaign files to start from, beside the demo's.
    examples: Sequence[Path] = ()
    placing_tool: str  # the icon of the tool that puts a faction on the map
    roster_update: type[RosterUpdate] = RosterUpdate
    # The fields of a faction that its form asks for, after those of every game.
    faction_field_names: Sequence[str]
    # The fields of a faction that a dossier gives, besides those.
    dossier_field_names: Sequence[str] = ()
    # The parts of the campaign file whose records go when their faction is removed, and the field naming it.
    faction_records: Mapping[str, str] = {}
    # The parts of the world whose keys are places. Printed sheets show those keys instead of row numbers.
    parts_by_place: Sequence[str] = ()
    # The map generator's fields, beside the seed: label, default, minimum and maximum.
    sizes: Mapping[str, tuple[Text, int, int, int]]
    # The label of the field that sets the next turn's number. None: it cannot be set.
    next_turn_label: Text | None = None
    # True: the order that changes the turn opens the new one. False: it closes the old one.
    opens_its_turn = False
    # By kind of order, how the gazette sums up `{who}` gave it. It leaves out the other routine orders.
    routine_sentences: Mapping[str, Text] = {}
    measures: Sequence[Measure[W]]
    slip_orders: Sequence[str]

    @abstractmethod
    def outlines(self, world: W) -> Mapping[str, str]:
        """Each place's SVG path, in the units of the game's board."""

    @abstractmethod
    def generate_map(self, world: W, seed: int, **sizes: int) -> Document: ...

    @abstractmethod
    def replace_map(self, draft: Draft[W], board: Document) -> None:
        """Replaces the map, and keeps the pieces."""

    @abstractmethod
    def unplaced_factions(self, world: W) -> list[str]:
        """The players' factions that have no place on the map."""

    @abstractmethod
    def place_factions(self, draft: Draft[W], factions: Sequence[str]) -> None: ...

    @abstractmethod
    def findings(self, world: W) -> Iterator[Finding]: ...

    @abstractmethod
    def balance(self, world: W) -> Balance: ...

    @abstractmethod
    def tools(self, world: W) -> list[Tool]: ...

    def with_starting_settings(self, document: Document) -> Document:
        """Adds the starting settings to a blank or example campaign file."""
        return {**document, "settings": {**self.starting_settings, **document.get("settings", {})}}

    def new_faction(self, world: W) -> Document:
        """The fields that a faction added by its name starts with."""
        return {}

    def roster_format(self, world: W) -> RosterFormat:
        return TEAMS

    def grid_legend(self, world: W) -> Legend | None:
        """The terrains of a grid. None for a game played on regions."""
        return None

    def region_legend(self, world: W) -> RegionLegend:
        return RegionLegend()

    def occupied(self, world: W) -> set[str]:
        """The places that hold pieces."""
        return {place for faction in world.factions.values() for place in faction.units}

    def extent(self, draft: Draft[W]) -> tuple[float, float] | None:
        """The right and bottom edges of the map's shapes, if it has any."""
        return None

    def links(self, world: W) -> list[Link]:
        """Borders, which the editor shows as lines."""
        return []

    def captions(self, world: W) -> Mapping[str, Caption]:
        return {}

    def territory_blocks(self, world: W, faction: str) -> Iterator[Block]:
        """The tables of territories on a faction's printed sheet, or on the ORGA's if `faction` is empty."""
        return iter(())

    def report_blocks(self, world: W, faction: str) -> Iterator[Block]:
        """The reports in a faction's dossier, such as what its patrols have probed."""
        return iter(())

    def place_fields(self, world: W, place: str) -> list[Field]:
        return []

    def swatch(self, look: str | None, colour: str | None) -> str:
        """An inline SVG of a terrain with this look. A colour of None is the look's own."""
        return ""

    def fill_dependent_fields(self, draft: Draft[W]) -> None:
        """Fills in the fields that depend on the edited ones."""
        return


AnyWorkshop = Workshop[Any]
