"""A game of Tactique: its fields, their validation, and queries on them."""

from collections.abc import Container, Iterable
from math import ceil
from typing import Annotated, Any, Literal, cast, get_args

from pydantic import AfterValidator, ValidationInfo

from akeras.engine.documents import HOUSE_RULES, Document, put, value_at
from akeras.engine.drawings import grid_of, tidy_grid
from akeras.engine.refusals import Malformed
from akeras.engine.text import Text, say
from akeras.engine.viewers import Viewer
from akeras.engine.world import World

from . import labels
from .catalogue import EDITIONS, EmpireCatalogue, Override, rulebook
from .constants import FACES, POINTS, PRICED_ORDERS, Edge
from .entries import Numbers
from .field import Field, Unit
from .field_labels import FIELD_LABELS
from .figures import Figures, Settings, overrides
from .hexes import Board, distance, read_board
from .state import Side, Table

EDGES: tuple[Edge, ...] = get_args(Edge)


def _tidy(drawing: str, info: ValidationInfo) -> str:
    return tidy_grid(drawing, info.context.catalogue.by_symbol) if info.context else drawing


class EmpireWorld(World[Side]):
    rules: Literal["empire"]
    settings: Settings
    figures: Figures
    grid: Annotated[str, AfterValidator(_tidy)]
    table: Table

    implied = {**World.implied, "table": {}, "figures": {}}
    editions = EDITIONS
    labels = {key: rulebook().orders[key].title for key in PRICED_ORDERS} | labels.LABELS
    field_labels = FIELD_LABELS
    die_faces = FACES
    one_unit_per_place = True

    _overrides: tuple[Override, ...] = ()

    @classmethod
    def from_document(cls, document: Document) -> "EmpireWorld":
        # The format names these for every game; a battlefield has none to list.
        unused = ("borders", "territories", "battles")
        document = {key: value for key, value in document.items() if key not in unused or value}
        document[HOUSE_RULES] = rules = cls.house_rules_of(document)
        level, listed = cast(EmpireCatalogue, rules.catalogue).numbers.starting_level.value, []
        if isinstance(factions := document.get("factions"), dict):
            if len(factions) > len(EDGES):
                raise Malformed(say("A battle has two sides, not {count}.", count=len(factions)), "factions")
            document["factions"], listed = _completed(factions, level), list(factions)
        world = super().from_document(document)
        world._normalise_table([str(key) for key in listed])
        return world

    @classmethod
    def places_of(cls, document: Document) -> Container[str]:
        catalogue = cast(EmpireCatalogue, cls.house_rules_of(document).catalogue)
        return read_board(grid_of(document, catalogue.by_symbol), catalogue.impassable)

    def normalise(self) -> None:
        self._overrides = tuple(overrides(self.settings, self.figures))
        super().normalise()
        catalogue, board, taken = self.catalogue, self.places, set[str]()
        for key, side in self.factions.items():
            side.units = {place: counts for place, counts in side.units.items() if counts}
            side.status = {place: said for place, said in side.status.items() if said and place in side.units}
            for place in side.units:
                if problem := _placement_error(catalogue, board, side, place, taken):
                    raise Malformed(problem, f"factions.{key}.units.{place}")
                taken.add(place)
            for name, place in side.generals.items():
                if place not in side.units:
                    problem = say("A general rides with a unit, and its side has none at {place}.")
                    raise Malformed(problem(place=place), f"factions.{key}.generals.{name}")
            if self.table.phase != "deployment" and side.units:
                side.breaks_at = self.breaking_point(side)
        if len(sides := list(self.factions.values())) == len(EDGES):
            place = f"factions.{list(self.factions)[1]}"
            if sides[0].edge == sides[1].edge:
                raise Malformed(say("The two sides cannot hold the same edge."), f"{place}.edge")
            if sides[0].computer and sides[1].computer:
                raise Malformed(say("The computer plays one side at most."), f"{place}.computer")

    def follow_edits(self, document: Document) -> None:
        """Moves generals and status with a unit moved by hand, and removes a removed unit's generals."""
        for key, side in self.factions.items():
            root = f"factions.{key}"
            if not isinstance(units := value_at(document, f"{root}.units"), dict):
                continue
            held = {place for place, unit in units.items() if isinstance(unit, dict) and any(unit.values())}
            left, reached = side.units.keys() - held, held - side.units.keys()
            to = reached.pop() if len(left) == len(reached) == 1 else None
            for place in left:
                if to and place in side.status:
                    put(document, f"{root}.status.{to}", side.status[place])
                for name in side.generals_at(place):
                    if value_at(document, f"{root}.generals.{name}") == place:
                        put(document, f"{root}.generals.{name}", to)

    def _normalise_table(self, listed: list[str]) -> None:
        table = self.table
        if not listed:
            return
        # Past the first turn, whose turn it is no longer tells who began.
        table.first = table.first or (table.active if table.turn == 1 else None) or listed[0]
        table.active = table.active or table.first
        if table.phase != "over":
            table.winner = None
        # A correction may have taken away what a combat was about. The game must not wait for it.
        field = self.field
        own, enemies = self.factions[table.active].units, field.units.keys()
        combat, opening, fighting = table.combat, table.opening, table.phase == "combat"
        if combat and not (
            fighting
            and combat.origin in own
            and combat.to in enemies - own.keys()
            and (combat.stage == "defence" or self._roll_fits(combat.origin, combat.to))
        ):
            table.combat = None
        if opening and not (
            table.phase in ("movement", "combat")
            and opening.unit in own
            and (opening.advanced or opening.to not in enemies)
            and field.admits(field.units[opening.unit], opening.to)
        ):
            table.opening = None

    def _roll_fits(self, *places: str) -> bool:
        return any({roll.origin, roll.to} == {*places} for roll in self.table.rolls[-1:])

    @property
    def catalogue(self) -> EmpireCatalogue:
        """The house rules, with the file's `figures` and `settings` where they differ from the rulebook."""
        return cast(EmpireCatalogue, self.house_rules.catalogue).overridden(self._overrides)

    @property
    def numbers(self) -> Numbers:
        return self.catalogue.numbers

    @property
    def resources(self) -> tuple[str, ...]:
        return POINTS, *self.catalogue.goods

    @property
    def static_inputs(self) -> object:
        return super().static_inputs, self._overrides

    @property
    def places(self) -> Board:
        return read_board(self.grid, self.catalogue.impassable)

    @property
    def field(self) -> Field:
        """A snapshot of the units and the board."""
        catalogue, units = self.catalogue, {}
        kinds, types = catalogue.units, catalogue.type_of
        for key, side in self.factions.items():
            goods = [catalogue.goods[good] for good in side.treasury]
            for at, counts in side.units.items():
                status = side.status.get(at, ())
                for kind, elements in counts.items():
                    units[at] = Unit(
                        key, side.edge, at, kind, elements, kinds[kind], types[kind], status, goods
                    )
        return Field(read_board(self.grid, catalogue.impassable), units, catalogue)

    def breaking_point(self, side: Side) -> int:
        return side.breaks_at or max(
            1, ceil((len(side.units) + side.losses) / self.numbers.breaking_share.value)
        )

    @property
    def session(self) -> int | None:
        return None if self.table.phase == "over" else self.table.turn

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def is_at_start(self) -> bool:
        return self.table.phase == "deployment"

    @property
    def moment(self) -> int:
        """Increases by one with each side's turn."""
        table = self.table
        if table.phase == "deployment":
            return table.turn * 2 - 1
        moment = table.turn * 2 + (0 if table.active == table.first else 1)
        return moment + 2 if table.phase == "over" else moment

    def hide_from(self, viewer: Viewer) -> None:
        """The board is public. Of the goods, only the enemy's hidden ones are not."""
        hidden = self.catalogue.hidden
        if not hidden:
            return
        # `figures` names every kind of the rulebook, which would count as seeing it.
        secret = {key for name, key in hidden if name == "units"} - {
            unit.kind for unit in self.field.units.values()
        }
        shown = {kind: each for kind, each in self.figures.units.items() if kind not in secret}
        self.figures = self.figures.model_copy(update={"units": shown})
        for key, side in self.factions.items():
            if key != viewer.faction:
                side.treasury = {
                    good: n for good, n in side.treasury.items() if ("goods", good) not in hidden
                }

    def enemy_of(self, side: str) -> str:
        return next((key for key in self.factions if key != side), side)

    def awaited(self) -> list[str]:
        """The sides whose move the game waits for."""
        table = self.table
        if table.phase == "over" or not table.active or len(self.factions) < len(EDGES):
            return []
        if table.phase == "deployment":
            sides = [table.active, self.enemy_of(table.active)]
            return [key for key in sides if not self.factions[key].ready] or sides
        if not table.combat:
            return [table.active]
        answering = table.combat.to if table.combat.stage == "defence" else table.rolls[-1].to
        return [key for key, side in self.factions.items() if answering in side.units]

    def generals_near(self, side: str, place: str) -> list[str]:
        own, reach = self.factions[side], self.numbers.general_reach.value
        return [name for name in own.generals_chief_last if distance(own.generals[name], place) <= reach]

    def queue_order(self) -> list[str]:
        return list(dict.fromkeys([*self.awaited(), *self.factions]))

    def is_up(self, faction: str) -> bool:
        return faction in self.awaited()

    def stock(self, faction: str, resource: str) -> int:
        return (
            self.factions[faction].command_points if resource == POINTS else super().stock(faction, resource)
        )

    def adjust(self, faction: str, resource: str, amount: int) -> None:
        if resource == POINTS:
            side = self.factions[faction]
            side.command_points = max(0, side.command_points + amount)
        else:
            super().adjust(faction, resource, amount)

    def can_pay(self, side: str, *orders: str) -> bool:
        price = self.catalogue.price(*orders)
        return all(self.stock(side, resource) >= count for resource, count in price.items())

    def label(self, key: str, sections: Iterable[str] = ()) -> Text | str:
        is_card = key in PRICED_ORDERS and not self.catalogue.find(key)
        return self.catalogue.orders[key].title if is_card else super().label(key, sections)

    def amount(self, resource: str, count: int) -> Text:
        if resource == "elements" and not self.catalogue.find(resource):
            return labels.elements(count)
        if unit := self.catalogue.units.get(resource):  # a hex holds one unit, and its count is of elements
            return say("{kind} ({elements})", kind=unit.noun, elements=labels.elements(count))
        return labels.points(count) if resource == POINTS else super().amount(resource, count)

    def unit_name(self, place: str) -> Text | str:
        for side in self.factions.values():
            for kind in side.units.get(place, ()):
                name = (
                    self.labels["garrison"]
                    if side.has(place, "garrison")
                    else self.catalogue.units[kind].title
                )
                return say("{kind} ({place})", kind=name, place=place)
        return place


def _placement_error(
    catalogue: EmpireCatalogue, board: Board, side: Side, place: str, taken: Container[str]
) -> Text | None:
    (kind, elements), *others = side.units[place].items()
    if others or place in taken:
        return say("A hex holds one unit only.")
    if not catalogue.admits(catalogue.by_symbol[board.terrain[place]], kind):
        return say("{square} cannot be entered.", square=place)
    if elements > (most := catalogue.units[kind].elements):
        return say("This must be at most {le}, not {value}.", le=most, value=elements)
    return None


def _completed(factions: dict[Any, Any], level: int) -> dict[Any, Any]:
    """Gives a free edge, the south first, and the usual command level to each side that names none."""
    records = {key: fields or {} for key, fields in factions.items()}
    named = [fields.get("edge") for fields in records.values() if isinstance(fields, dict)]
    free = (edge for edge in EDGES if edge not in named)
    for key, fields in records.items():
        if isinstance(fields, dict):
            usual = {"command_level": level} if fields.get("command_level") is None else {}
            records[key] = {**fields, **usual, "edge": fields.get("edge") or next(free)}
    return records
