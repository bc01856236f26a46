"""The table of one section of the catalogue, and the figures that are changed in it."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, get_args

from akeras.engine.catalogue.base import Address
from akeras.engine.catalogue.entries import Entry
from akeras.engine.catalogue.values import changed_fields, checked, default_of, fields_of, is_idle, values_of
from akeras.engine.catalogue_wording import (
    APPEARANCE,
    LABELLED,
    NOTHING,
    Fact,
    facts_of,
    label_of,
    value_in_words,
)
from akeras.engine.documents import HOUSE_RULES, Document, put, value_at
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Record, coerce_to_type, unwrap
from akeras.engine.text import say
from akeras.engine.wording import problem_in_words
from akeras.engine.world import AnyWorld

from ..base import AnyDraft, AnyWorkshop
from .changing import (
    NO_ENTRY,
    in_rulebook,
    rule_of,
    set_house_rules,
    smallest_rule,
    untouched_entries,
    with_rules,
)
from .entry_form import CHANGED_MEANWHILE
from .shapes import bounds_of, shape_of


@dataclass(frozen=True)
class Figure:
    name: str  # the entry's key, then the path in it
    label: object
    value: int | None
    bounds: tuple[int | None, int | None]
    unit: object = ""  # for a count of a good
    icon: str = ""


@dataclass(frozen=True)
class Cell:
    label: object
    figures: Sequence[Figure]
    words: object  # for what is not a figure
    rulebook: object  # the rulebook's value in words, where it differs

    @property
    def is_blank(self) -> bool:
        return not self.figures and self.words == NOTHING and self.rulebook is None


@dataclass(frozen=True)
class Row:
    entry: Entry
    status: str  # "added", "changed" or blank
    swatch: str
    cells: Sequence[Cell]
    facts: Sequence[Fact]
    warnings: Sequence[object]


@dataclass(frozen=True)
class Tab:
    section: str
    title: object
    changes: int


def status_of(world: AnyWorld, address: Address, entry: Entry) -> str:
    """What only an option alters is not marked, since the row could not put it back."""
    if not (printed := in_rulebook(world, address)):
        return "added"
    return "changed" if rule_of(world, address) and changed_fields(printed, entry) else ""


def tabs_of(world: AnyWorld) -> list[Tab]:
    catalogue = world.catalogue
    changed = [name for name, entry in catalogue.entries() if status_of(world, (name, entry.key), entry)]
    changed += [address[0] for address in catalogue.removed if in_rulebook(world, address)]
    return [Tab(name, section.title, changed.count(name)) for name, section in catalogue.sections().items()]


def swatch_of(workshop: AnyWorkshop, entry: Entry) -> str:
    drawn = "look" in type(entry).model_fields
    return workshop.swatch(getattr(entry, "look", None), getattr(entry, "colour", None)) if drawn else ""


class SectionTable:
    """A column for each figure that an entry sets. The other fields are told in words."""

    def __init__(self, workshop: AnyWorkshop, world: AnyWorld, section: str) -> None:
        self.workshop, self.world, self.section = workshop, world, section
        self.closed = world.catalogue.sections()[section].closed
        self.title = world.catalogue.sections()[section].title
        self.entries = list(world.catalogue.section(section).values())
        self.warnings = list(world.catalogue.warnings())
        self.fields = self._columns()
        self.headings = [label_of(world, field) for field in self.fields]
        self.rows = [self._row(entry) for entry in self.entries]
        self.has_facts = any(row.facts or row.warnings for row in self.rows)
        self.can_be_cleared = not self.closed and len(untouched_entries(world, section)) > 1
        self.removed = [
            (entry, bool(in_rulebook(world, address)))
            for address, entry in world.catalogue.removed.items()
            if address[0] == section
        ]

    def _columns(self) -> list[str]:
        columns: dict[str, int] = {}
        for entry in self.entries:
            kind = type(entry)
            for field, value in values_of(entry).items():
                shape = shape_of(kind.annotations()[field])
                if field == "value" or shape in ("number", "mapping"):
                    columns[field] = columns.get(field, 0) + (
                        value != default_of(kind, field) or (bool(value) and shape == "mapping")
                    )
        # A figure that only one entry in a long table sets reads better in words.
        least = 2 if len(self.entries) > 4 else 1
        return [field for field, count in columns.items() if count >= least or field == "cost"]

    def _row(self, entry: Entry) -> Row:
        address = (self.section, entry.key)
        printed = in_rulebook(self.world, address)
        return Row(
            entry,
            status_of(self.world, address, entry),
            swatch_of(self.workshop, entry),
            [self._cell(entry, printed, field) for field in self.fields],
            [fact for fact in facts_of(self.world, entry) if fact.field not in self.fields],
            [text for where, text in self.warnings if where == address],
        )

    def _cell(self, entry: Entry, printed: Entry | None, field: str) -> Cell:
        world, annotation, value = self.world, type(entry).annotations()[field], values_of(entry)[field]
        name, label = f"{entry.key}.{field}", label_of(world, field)
        if is_idle(entry, field):
            return Cell(label, (), NOTHING, None)
        spoken, figures = LABELLED(place=entry.title, problem=label), []
        if shape_of(annotation) == "number":
            figures = [Figure(name, spoken, value, bounds_of(annotation))]
        elif shape_of(annotation) == "mapping":
            key_type, item = get_args(unwrap(annotation)[0])
            for key, count in (
                world.catalogue.in_order(value or {}).items() if shape_of(item) == "number" else ()
            ):
                unit = value_in_words(world, key_type, key)
                figures.append(
                    Figure(
                        f"{name}.{key}", f"{spoken}, {unit}", count, bounds_of(item), unit, world.icon(key)
                    )
                )
        usual, rulebook = values_of(printed)[field] if printed else value, world.house_rules.edition.catalogue
        difference = value_in_words(world, annotation, usual, rulebook) if usual != value else None
        return Cell(label, figures, value_in_words(world, annotation, value), difference)


class TypedFigure(Record):
    was: str
    now: str


def set_figures(
    draft: AnyDraft, section: str, figures: Mapping[str, TypedFigure]
) -> tuple[AnyWorld | None, dict[str, Document]]:
    """The world that results, or else the error of each figure and the value that it has now."""
    world, errors = draft.world, dict[str, Document]()
    edited: dict[str, Document] = {}
    for name, typed in figures.items():
        key, _, path = name.partition(".")
        try:
            if not (entry := world.catalogue.section(section).get(key)):
                raise Malformed(NO_ENTRY)
            values = edited.setdefault(key, values_of(entry))
            was, now = (coerce_to_type(int, text.strip() or None) for text in (typed.was, typed.now))
            if (there := value_at(values, path)) not in (was, now):
                errors[name] = {
                    "message": CHANGED_MEANWHILE(value=there or 0),
                    "was": "" if there is None else there,
                }
            else:
                _set_figure(type(entry), values, path, now)
        except Malformed as problem:
            errors[name] = {"message": problem.problem}
    if errors:
        return None, errors
    addresses = {(section, key): values for key, values in edited.items()}
    rules = {
        at: smallest_rule(world, at, rule_of(world, at).get("like"), values)
        for at, values in addresses.items()
    }
    try:
        return set_house_rules(draft, with_rules(draft, rules)), {}
    except Malformed as problem:
        place = f"{problem.place}.".removeprefix(f"{HOUSE_RULES}.{section}.")
        if not (name := next((each for each in figures if f"{each}.".startswith(place)), "")):
            raise Malformed(problem_in_words(world, problem)) from None
        return None, {name: {"message": problem.problem}}


def _set_figure(kind: type[Entry], values: Document, path: str, figure: Any) -> None:
    field, _, inner = path.partition(".")
    if field not in values or field in APPEARANCE:
        raise Malformed(say("There is no such field."))
    if figure is None and not inner and fields_of(kind)[field].default is not None:
        raise Malformed(say("This is missing."))
    typed = {field: deepcopy(values[field])}
    put(typed, path, figure)
    values[field] = checked(kind, field, typed.get(field))
