"""A whole catalogue: sections of entries. Each game declares its sections as the fields of a subclass."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, TypeVar, get_args, get_origin

from ..documents import Document
from ..schema import Ref, unwrap
from ..text import Text
from .entries import Entry, Frozen

V = TypeVar("V")
# A section's name and a key in it.
Address = tuple[str, str]


@dataclass(frozen=True)
class Section:
    """Annotates a field of a catalogue: `dict[Key, SomeEntry]`, or a record with an entry in each field."""

    title: Text
    # Its keys are the code's own: house rules change its entries, and add or remove none.
    closed: bool = False
    # Its keys may stand side by side with those of the other such sections, so none is used twice.
    unique: bool = False
    # Its keys stand for nothing in the state, so `find` leaves them out unless it is asked for the section.
    story: bool = False
    # A seat knows none of its entries at first.
    secret: bool = False


class _KeysBySections(dict[tuple[str, ...], frozenset[str]]):
    def __init__(self, catalogue: "Catalogue") -> None:
        self.catalogue = catalogue

    def __missing__(self, sections: tuple[str, ...]) -> frozenset[str]:
        self[sections] = frozenset(key for name in sections for key in self.catalogue.section(name))
        return self[sections]


class Catalogue(Frozen):
    # The names of what the house rules removed, for old records that still count it.
    _removed: dict[Address, Entry] = {}
    # The section, key and name of each optional field that the house rules empty.
    _emptied: tuple[tuple[str, str, str], ...] = ()

    @classmethod
    @cache
    def sections(cls) -> Mapping[str, Section]:
        return {
            name: next(note for note in unwrap(annotation)[1] if isinstance(note, Section))
            for name, annotation in cls.annotations().items()
        }

    @classmethod
    def entry_type(cls, section: str, key: str) -> type[Entry]:
        bare, _ = unwrap(cls.annotations()[section])
        found: type[Entry] = get_args(bare)[1] if get_origin(bare) is dict else bare.annotations()[key]
        return found

    def has_path(self, path: str) -> bool:
        """Whether house rules can have this path: a section, a key in it, and a field of that entry."""
        name, key, field = [*path.split("."), "", ""][:3]
        if not key:
            return not name or name in self.sections()
        if name not in self.sections() or (self.sections()[name].closed and key not in self.section(name)):
            return False
        return field in ("", "removed") or field in self.entry_type(name, key).annotations()

    def section(self, name: str) -> Mapping[str, Entry]:
        """Empty for a section that this game does not have."""
        entries: Any = self.__dict__.get(name, {})
        return entries if isinstance(entries, dict) else entries.__dict__

    def entries(self) -> Iterator[tuple[str, Entry]]:
        return ((name, entry) for name in self.sections() for entry in self.section(name).values())

    def find(self, key: str, sections: Iterable[str] = ()) -> Entry | None:
        """Looks in `sections`, then in the `unique` ones, then in the other open ones, such as the terrains.
        A removed entry still has its name and icon."""
        for name in sections:
            if entry := self.section(name).get(key):
                return entry
        return self._by_key.get(key)

    @property
    def removed(self) -> Mapping[Address, Entry]:
        """Each has only its name and its icon."""
        return self._removed

    def choices(self, ref: Ref) -> list[str]:
        """The keys that a reference accepts, in the catalogue's order."""
        entries = [entry for name in ref.sections for entry in self.section(name).values()]
        tags = sorted({tag for entry in entries for tag in entry.tags}) if ref.or_tag else []
        return list(dict.fromkeys([*ref.also, *(entry.key for entry in entries), *tags]))

    def accepts(self, ref: Ref, key: str) -> bool:
        if key in ref.also or key in self.keys_by_sections[ref.sections]:
            return True
        return (ref.or_tag and key in self.choices(ref)) or (ref.or_removed and self.has_removed(ref, key))

    @cached_property
    def keys_by_sections(self) -> Mapping[tuple[str, ...], frozenset[str]]:
        return _KeysBySections(self)

    def has_removed(self, ref: Ref, key: str) -> bool:
        return any((name, key) in self._removed for name in ref.sections)

    def cost_of(self, order: str) -> Mapping[str, int]:
        """The fixed price of one of the game's own orders."""
        return self.in_order(getattr(self.section("orders").get(order), "cost", {}))

    def in_order(self, counts: Mapping[str, V]) -> dict[str, V]:
        """As the catalogue lists them, after those that it does not list, such as PI."""
        return dict(sorted(counts.items(), key=lambda pair: self._ranks.get(pair[0], -1)))

    @cached_property
    def hidden(self) -> frozenset[Address]:
        return frozenset((name, entry.key) for name, entry in self.entries() if entry.hidden)

    @cached_property
    def secrets(self) -> frozenset[Address]:
        """What a seat may not know: the hidden entries, and all those of the secret sections."""
        return self.hidden | {
            (name, each.key) for name, each in self.entries() if self.sections()[name].secret
        }

    def document(self) -> Document:
        """In full, so that it changes nothing when given back as house rules."""
        printed: Document = self.model_dump(exclude_none=True)
        for name, key, field in self._emptied:
            printed[name][key][field] = False
        for name, key in self._removed:
            printed[name][key] = {"removed": True}
        return printed

    def check(self) -> None:
        """Raises `Malformed` on a rule of this game that cannot work. Its references are known to hold."""

    def warnings(self) -> Iterator[tuple[Address, Text]]:
        """What can work but is doubtful, such as a free unit."""
        return iter(())

    def idle_settings(self) -> list[str]:
        """The settings and figures that apply to none of its entries."""
        return []

    def idle_orders(self) -> list[str]:
        """The kinds of order that need a unit that it lacks."""
        return []

    @cached_property
    def _by_key(self) -> Mapping[str, Entry]:
        removed = ((name, entry) for (name, _), entry in self._removed.items())
        found = [(self.sections()[name], entry) for name, entry in [*removed, *self.entries()]]
        found = [(section, entry) for section, entry in found if not section.story]
        others = {entry.key: entry for section, entry in found if not section.closed and not section.unique}
        return others | {entry.key: entry for section, entry in found if section.unique}

    @cached_property
    def _ranks(self) -> Mapping[str, int]:
        return {key: rank for rank, key in enumerate(self._by_key)}
