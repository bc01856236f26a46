"""The base of every game's state: factions, house rules and the ORGA's story."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Mapping
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import Field

from . import heraldry
from .catalogue.base import Address, Catalogue
from .catalogue.effects import points_in_words
from .catalogue.house_rules import FIRST_EDITION, Edition, HouseRules
from .catalogue.references import addresses_in
from .copying import copied
from .documents import HOUSE_RULES, Document, pruned
from .factions import Faction
from .odds import OddsShown
from .order_context import OrderContext
from .refusals import Malformed
from .schema import (
    Count,
    Key,
    Keyed,
    Name,
    Names,
    Place,
    Record,
    SharedPart,
    add,
    cap_counts,
    has_path,
)
from .spelling import plain
from .story_state import (
    POINTS,
    Ending,
    Finale,
    Firing,
    Mark,
    Message,
    Mission,
    Notes,
    Scene,
    Stage,
)
from .text import Series, Text, listed, say
from .viewers import ORGA, Viewer

FORMAT_VERSION = 1
NO_RESOURCE = say("This game has no resource “{key}”.")
TurnNumber = Annotated[Count, Field(ge=1, le=9999)]


class Backdrop(Record):
    """The ORGA's own picture of the map. Its top left is at 0, 0, and its size is in the shapes' units."""

    picture: Key
    width: Annotated[Count, Field(ge=1)]
    height: Annotated[Count, Field(ge=1)]


class Settings(Record):
    standing_approval: list[Key] = []
    odds: OddsShown = "exact"  # for the players and the public screen


F = TypeVar("F", bound=Faction)


class World(Record, Generic[F]):
    """The fields are the campaign file's. A game adds its own and fills in the abstract methods."""

    akeras: Literal[1]
    name: Name
    rules: Key
    edition: Key = Field(FIRST_EDITION, alias="catalogue")
    house_rules: HouseRules
    settings: Settings
    factions: Keyed[Key, F] = {}
    stage: Stage = Stage()
    scenes: Keyed[Key, Scene] = {}
    missions: Keyed[Key, Mission] = {}
    messages: Keyed[Key, Message] = {}
    marks: Keyed[Place, Mark] = {}
    notes: Notes = Notes()
    backdrop: Backdrop | None = None
    fired: Keyed[Key, Firing] = {}  # by event
    ending: Ending | None = None
    finale: Finale = Finale()

    implied = {"settings": {}, "name": "Akeras"}
    # The catalogues that the game ships, by the name that a file gives as `catalogue`.
    editions: ClassVar[Mapping[str, Edition]]
    # What people read for the keys of the file and the arguments of orders.
    labels: ClassVar[Mapping[str, Text]]
    field_labels: ClassVar[Mapping[str, Text]] = {}  # for the fields that `labels` does not name
    entry_labels: ClassVar[Mapping[str, Text]] = {}  # for the fields that read otherwise in the catalogue
    this_turn: ClassVar[Text] = say("this turn")  # for the middle of a sentence
    # For a game whose dice bear pictures: the key of each face.
    die_faces: ClassVar[Mapping[int, str]] = {}
    # True when the count at a place is the strength of one unit, and not a number of pieces.
    one_unit_per_place: ClassVar[bool] = False

    # Set on a view, where the absence of a piece proves nothing.
    _partial: bool = False
    # Set on a view, which lacks what the others' scores are counted from.
    _known_scores: Mapping[str, int] | None = None
    # Set on a view. The true world is the ORGA's, who always has the figures.
    _odds_shown: OddsShown = "exact"

    @classmethod
    def turn_title(cls, turn: int | str) -> Text:
        """A game may have its own word for a turn."""
        return say("Turn {turn}", turn=turn)

    @classmethod
    def from_document(cls, document: Document) -> Self:
        factions = document.get("factions")
        if isinstance(factions, dict):
            document = {**document, "factions": heraldry.with_defaults(factions)}
        rules = cls.house_rules_of(document)
        document = {**document, HOUSE_RULES: rules}
        names = Names(
            factions if isinstance(factions, dict) else (), cls.places_of(document), rules.catalogue
        )
        world = cls.read(document, names)
        world.normalise()
        return world

    @classmethod
    def house_rules_of(cls, document: Document) -> HouseRules:
        """Those of an unread document. The rest of it is read in their light."""
        if isinstance(raw := document.get(HOUSE_RULES), HouseRules):
            return raw
        name = FIRST_EDITION if document.get("catalogue") is None else str(document["catalogue"])
        if name not in cls.editions:
            problem = say("This Akeras has no catalogue “{name}”. It has: {known}.")
            raise Malformed(problem(name=name[:60], known=listed(cls.editions)), "catalogue")
        return cls.editions[name].with_house_rules({} if raw is None else raw)

    @property
    def catalogue(self) -> Catalogue:
        """The rules in force. In a view, only those that the viewer knows. A game narrows the type."""
        return self.house_rules.catalogue

    @property
    def resources(self) -> tuple[str, ...]:
        """What a faction can be paid in or charged."""
        return tuple(self.catalogue.section("goods"))

    @property
    def rare_resources(self) -> tuple[str, ...]:
        """A form folds them away."""
        return ()

    @property
    def unit_kinds(self) -> tuple[str, ...]:
        return tuple(self.catalogue.section("units"))

    @property
    def terrains(self) -> Mapping[str, str]:
        """For a game on a grid: the key of each symbol."""
        entries = self.catalogue.section("terrains").values()
        return {symbol: entry.key for entry in entries if (symbol := getattr(entry, "symbol", None))}

    def has_path(self, path: str, names: Names | None = None) -> bool:
        """Whether a file of this campaign can have this dotted path, filled or not."""
        root, _, rest = path.partition(".")
        if root == HOUSE_RULES:
            return self.catalogue.has_path(rest)
        return has_path(type(self), path, names or self.names)

    def document(self) -> Document:
        return pruned(self.model_dump(exclude_defaults=True))

    def shared_document(self) -> Document:
        """Like `document`, but reuses the map's parts. They are shared, so never change the result."""
        board = {name: part.document for name, part in self.shared_parts().items() if part}
        document = self._pieces() | board
        return {name: document[name] for name in self.annotations() if name in document}

    def read_again(self) -> Self:
        """A copy made by writing and validating the document. The map is not validated again."""
        try:
            return self.from_document(self._pieces() | self.shared_parts())
        except Malformed:  # an order may have taken a figure past its ceiling
            return self.from_document(cap_counts(self._pieces()) | self.shared_parts())

    def shared_parts(self) -> dict[str, SharedPart]:
        return {name: part for name, part in vars(self).items() if isinstance(part, SharedPart)}

    def _pieces(self) -> Document:
        return pruned(self.model_dump(exclude_defaults=True, exclude=set(self.shared_parts())))

    @property
    def static_inputs(self) -> object:
        """The values that any fragment may show. When they change, every fragment is rendered again."""
        factions = [(key, each.name, each.colour, each.sign, each.npc) for key, each in self.factions.items()]
        return self.name, self.settings, self.house_rules, factions

    def clone(self) -> Self:
        return copied(self)

    def copy_for(self, viewer: Viewer) -> Self:
        """A copy for `hide_from` to change. A game may share the parts that it only replaces."""
        return self.clone()

    def add_faction(self, key: str, **fields: Any) -> None:
        """It gets a colour and an emblem that are still free."""
        document = self.document()
        document["factions"] = {**document.get("factions", {}), key: fields}
        self.factions = self.from_document(document).factions

    def normalise(self) -> None:
        """Fills in derived values, and raises `Malformed` if the state is inconsistent."""
        if ORGA in self.factions:
            raise Malformed(say("This key is the ORGA's own."), f"factions.{ORGA}")
        for key, faction in self.factions.items():
            if key in faction.allies:
                raise Malformed(say("A faction cannot be its own ally."), f"factions.{key}.allies")
            for ally in faction.allies:
                self.factions[ally].allies = sorted({*self.factions[ally].allies, key})
        if self.stage.scene and self.stage.scene not in self.scenes:
            raise Malformed(say("There is no scene “{key}”.", key=self.stage.scene), "stage.scene")
        for key, mission in self.missions.items():
            if unknown := [each for each in mission.reward if each not in (*self.resources, POINTS)]:
                raise Malformed(NO_RESOURCE(key=unknown[0]), f"missions.{key}.reward")

    def check_edit(self, before: Self) -> None:
        """Refuses a change that is valid in a campaign file, but not as an edit of a running game."""

    def follow_correction(self, before: Self, context: OrderContext) -> None:
        """Applies the consequences of an edit by hand, such as a new war."""

    def follow_up(self, context: OrderContext) -> None:
        """Applies the consequences of any change: an order, or an edit in the admin or the workshop."""

    def follow_edits(self, document: Document) -> None:
        """Fills in the fields that depend on the edited ones, before the document is validated."""

    @classmethod
    @abstractmethod
    def places_of(cls, document: Document) -> Container[str]:
        """The places declared by a document that has not been validated yet."""

    @property
    @abstractmethod
    def places(self) -> Container[str]: ...

    @property
    @abstractmethod
    def moment(self) -> int:
        """Grows with each phase. An order lapses when the moment that it was due at has passed."""

    @property
    @abstractmethod
    def turn(self) -> int: ...

    @property
    def is_at_start(self) -> bool:
        """Whether the table still stands where a new campaign begins."""
        return self.turn == 0

    @property
    def session(self) -> int | None:
        """The current session's number, or None between two. A scene and the curtain end with it."""
        return self.turn

    @property
    def drafts_from(self) -> int | None:
        """The first moment of the next session, in a game whose players can draft its orders."""
        return None

    def is_draft(self, due: int | None) -> bool:
        return due is not None and (first := self.drafts_from) is not None and due >= first

    def rescheduled(self, before: Self) -> dict[str, tuple[int, int]]:
        """For each faction whose orders are now for another session: its first moment before, and now."""
        return {}

    @abstractmethod
    def hide_from(self, viewer: Viewer) -> None:
        """Removes the game's secrets from this copy. Only `view_for` calls it."""

    def keys_held(self, faction: str) -> set[str]:
        """The keys of the catalogue that meet a `requires` for this faction. A game adds its own."""
        holder = self.factions[faction]
        return {*holder.treasury, *(kind for there in holder.units.values() for kind in there)}

    def entries_in_sight(self, viewer: Viewer) -> set[Address]:
        """Those that this view still names once `hide_from` is done, and the terrains of a grid."""
        grid = getattr(self, "grid", "")
        terrains = {("terrains", key) for symbol, key in self.terrains.items() if symbol in grid}
        return {*addresses_in(self), *terrains}

    def hide_entries(self, unknown: frozenset[Address]) -> None:
        """Removes these from where a view names them without showing them, such as a battle's bonuses."""

    def queue_order(self) -> list[str]:
        """The factions that go first, such as the one that is up. The others are served as they came."""
        return []

    def is_up(self, faction: str) -> bool:
        return False

    def played_factions(self) -> list[str]:
        """All but the NPCs."""
        return [key for key, faction in self.factions.items() if not faction.npc]

    def factions_by_name(self) -> list[tuple[str, F]]:
        """In the order of a dictionary, with the NPCs last."""
        return sorted(self.factions.items(), key=lambda pair: (pair[1].npc, plain(pair[1].name)))

    def places_by_name(self, places: Iterable[str]) -> list[str]:
        return sorted(places, key=lambda place: plain(self.place_name(place)))

    def present(self) -> list[str]:
        return self.played_factions()

    def stock(self, faction: str, resource: str) -> int:
        return self.factions[faction].treasury.get(resource, 0)

    def adjust(self, faction: str, resource: str, amount: int) -> None:
        add(self.factions[faction].treasury, resource, amount)

    def give(self, faction: str, counts: Mapping[str, int]) -> None:
        """A faction learns of a hidden good that it is handed as a token, since no treasury records it."""
        for resource, count in counts.items():
            if resource == POINTS:
                self.add_points(faction, count)
                continue
            self.adjust(faction, resource, count)
            if self.is_prop(resource) and ("goods", resource) in self.catalogue.hidden:
                self.factions[faction].learn(("goods", resource))

    def add_points(self, faction: str, count: int) -> None:
        self.factions[faction].points = cap_counts(self.factions[faction].points + count)

    def count_held(self, faction: str, key: str) -> int:
        """How many the faction has of what a rule of scoring counts. A game adds its lands and camps."""
        holder: Faction = self.factions[faction]
        return holder.treasury.get(key, 0) + sum(there.get(key, 0) for there in holder.units.values())

    def is_prop(self, resource: str) -> bool:
        """True when the resource is a physical token that the ORGA collects and hands over."""
        return False

    def place_name(self, place: str) -> str:
        return place

    def named_places(self) -> list[tuple[str, str]]:
        """Keys and names for a form to choose from. Empty on a board whose places are typed, such as B4."""
        return []

    def label(self, key: str, sections: Iterable[str] = ()) -> Text | str:
        """What people read for a key of the catalogue, or else for a field or a value of the file."""
        entry = self.catalogue.find(key, sections)
        return entry.heading if entry else self.labels.get(key, key)

    def own_title(self, kind: str) -> Text | None:
        """The name that the house rules give to a kind of order, if it is not the rulebook's."""
        entry = self.catalogue.section("orders").get(kind)
        printed = self.house_rules.edition.catalogue.section("orders").get(kind)
        return entry.title if entry and printed and entry.name != printed.name else None

    def icon(self, key: str) -> str:
        """The name of the icon for a key of the catalogue. Any other key is its own icon's name."""
        entry = self.catalogue.find(key)
        return entry.shown_icon if entry else "trophy" if key == POINTS else key

    def amount(self, resource: str, count: int) -> Text:
        if resource == POINTS:
            return points_in_words(count)
        if entry := self.catalogue.find(resource):
            return entry.amount(count)
        return say("{count} {what}", count=count, what=self.label(resource))

    @property
    def partial(self) -> bool:
        return self._partial

    @property
    def odds_shown(self) -> OddsShown:
        """How this world's reader is told a chance. Pages ask this, and never the setting."""
        return self._odds_shown

    @property
    def known_scores(self) -> Mapping[str, int] | None:
        return self._known_scores

    @property
    def fog_lifted(self) -> bool:
        return self.ending is not None and self.finale.fog_lifted

    @property
    def shows_ranking(self) -> bool:
        """Whether every seat may know every score."""
        return self.ending is not None or getattr(self.settings, "show_ranking", False)

    @property
    def names(self) -> Names:
        return Names(self.factions, self.places, self.catalogue)

    def who(self, faction: str) -> str | Text:
        if faction == ORGA:
            return say("the ORGA")
        return self.factions[faction].name if faction in self.factions else say("an unknown force")

    def who_all(self, factions: Iterable[str]) -> Series:
        return listed(map(self.who, factions))

    def amounts(self, counts: Mapping[Any, int]) -> Series:
        return listed(self.amount(resource, count) for resource, count in counts.items())

    def side_of(self, faction: str) -> set[str]:
        return {faction, *self.factions[faction].allies} if faction in self.factions else set()


AnyWorld = World[Any]
W = TypeVar("W", bound=AnyWorld)
