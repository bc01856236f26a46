"""Lays house rules over a shipped catalogue, and refuses those that cannot work."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter
from typing import Any

from pydantic import StrictBool

from ..documents import HOUSE_RULES, Document
from ..refusals import Malformed
from ..schema import Key, Record, coerce_to_type, unknown_key, unwrap
from ..text import listed, say
from .base import Address, Catalogue
from .entries import Entry, Number
from .references import references

MOST_ENTRIES = 200
RESERVED = ("influence", "points", "prisoners", "territory", "city", "camp_level")
NOT_COPIED = ("name", "plural", "label", "text", "symbol")
KEY_RESERVED = say("The key “{key}” is reserved: choose another.")
NOT_AMONG = say("{value} is not one of: {expected}.")


class _Written(Record):
    house_rules: dict[Key, dict[Key, Any] | None]


class _Directives(Record):
    like: Key | None = None
    removed: StrictBool = False


def tidied(kind: type[Catalogue], shipped: Document, raw: Any) -> Document:
    """House rules as written, less what was left blank, and with each entry as a mapping."""
    written = {}
    for name, entries in _Written.read({HOUSE_RULES: raw}).house_rules.items():
        with _at(name):
            if name not in kind.sections():
                raise Malformed(NOT_AMONG(value=repr(name), expected=listed(kind.sections())))
            if len(entries or {}) > MOST_ENTRIES:
                raise Malformed(say("This has more than {max_length} items.", max_length=MOST_ENTRIES))
        section = {}
        for key, fields in sorted((entries or {}).items()):
            with _at(f"{name}.{key}"):
                section[key] = _tidied_entry(kind, shipped, (name, key), fields)
        if section:
            written[name] = section
    return written


def _tidied_entry(kind: type[Catalogue], shipped: Document, address: Address, fields: Any) -> Document:
    name, key = address
    closed = kind.sections()[name].closed
    if closed and key not in shipped[name]:
        raise Malformed(NOT_AMONG(value=repr(key), expected=listed(shipped[name])))
    entry = kind.entry_type(name, key)
    if issubclass(entry, Number) and fields is not None and not isinstance(fields, dict):
        fields = {"value": fields}
    if not isinstance(fields, dict | None):
        raise Malformed(say("A mapping of names to values is expected here."))
    fields = {field: value for field, value in (fields or {}).items() if value is not None}
    if "key" in fields:
        raise Malformed(say("There is no such field."), "key")
    directives = _Directives.read({field: fields.get(field) for field in _Directives.model_fields})
    if closed and (directives.removed or fields.get("hidden")):
        raise Malformed(say("The game needs this entry: it can be changed, but not removed or hidden."))
    meant: Document = coerce_to_type(entry, fields)
    return meant


def laid_over(kind: type[Catalogue], shipped: Document, written: Document) -> Catalogue:
    sections, removed, emptied = {}, {}, []
    for name in kind.sections():
        own = written.get(name, {})
        sections[name] = _merged(name, shipped.get(name, {}), own)
        for key, fields in sections[name].items():
            for field in _emptied(kind.entry_type(name, key), fields):
                del fields[field]
                emptied.append((name, key, field))
        for key in (key for key, fields in own.items() if fields.get("removed")):
            fields = shipped.get(name, {}).get(key, {}) | own[key]
            with _at(f"{name}.{key}"):
                looks = {field: fields.get(field) for field in ("name", "plural", "icon")}
                removed[name, key] = Entry.read({"key": key, **looks})
    with _at(""):
        catalogue = kind.read(sections)
        catalogue._removed, catalogue._emptied = removed, tuple(emptied)
        _check_keys(catalogue, shipped)
        _check_references(catalogue)
        _check_requirements(catalogue)
        _check_symbols(catalogue)
        catalogue.check()
    return catalogue


def _emptied(entry: type[Entry], fields: Document) -> list[str]:
    """A field left blank keeps the rulebook's value, so `false` is the way to empty an optional one."""
    return [
        field
        for field, info in entry.model_fields.items()
        if fields.get(field) is False and info.default is None and unwrap(info.annotation)[0] is not bool
    ]


def fields_under(shipped: Document, written: Document, address: Address, rule: Document) -> Document:
    """The fields that an entry would have if this were its house rule."""
    name, key = address
    own = written.get(name, {}) | {key: rule}
    fields: Document = _merged(name, shipped.get(name, {}), own)[key]
    return fields


def _merged(name: str, shipped: Document, own: Document) -> Document:
    keys = [key for key in {**shipped, **own} if not own.get(key, {}).get("removed")]
    likes = {key: str(own[key]["like"]) for key in keys if "like" in own.get(key, {})}
    for key, like in likes.items():
        if like not in keys:
            problem = unknown_key(like, keys, removed=like in own)
            raise Malformed(problem, f"{HOUSE_RULES}.{name}.{key}.like")
    merged: Document = {}
    with _at(name):
        ordered = _ordered({key: [likes[key]] if key in likes else [] for key in keys}, "like")
    for key in ordered:
        start = shipped.get(key, {})
        if key in likes:
            copied = {field: value for field, value in merged[likes[key]].items() if field not in NOT_COPIED}
            start = copied | {field: start[field] for field in NOT_COPIED if field in start}
        changes = {field: value for field, value in own.get(key, {}).items() if field != "removed"}
        if "name" in changes:  # the old plural and label would belong to another word
            start = {field: value for field, value in start.items() if field not in ("plural", "label")}
        merged[key] = start | changes | {"key": key}
    return {key: merged[key] for key in keys}


def _check_keys(catalogue: Catalogue, shipped: Document) -> None:
    unique = [(name, entry.key) for name, entry in catalogue.entries() if catalogue.sections()[name].unique]
    used: dict[str, str] = {}
    # The rulebook's first, so that the fault is laid on the house rule.
    for name, key in sorted(unique, key=lambda address: address[1] not in shipped.get(address[0], {})):
        if key in RESERVED:
            raise Malformed(KEY_RESERVED(key=key), f"{name}.{key}")
        if (other := used.setdefault(key, name)) != name:
            problem = say("The key “{key}” is already used in: {section}.")
            raise Malformed(problem(key=key, section=catalogue.sections()[other].title), f"{name}.{key}")


def _check_references(catalogue: Catalogue) -> None:
    for name, entry in catalogue.entries():
        for path, ref, key in references(type(entry), entry.model_dump(), f"{name}.{entry.key}"):
            if not catalogue.accepts(ref, key):
                problem = unknown_key(key, catalogue.choices(ref), catalogue.has_removed(ref, key))
                raise Malformed(problem, path)
            hiding = [each for each in ref.sections if (each, key) in catalogue.hidden]
            if hiding and isinstance(entry, Number) and entry.value == key:
                problem = say("This cannot be hidden, since every player needs it for: {what}.")
                raise Malformed(problem(what=entry.title), f"{hiding[0]}.{key}.hidden")


def _check_requirements(catalogue: Catalogue) -> None:
    for name in (name for name, section in catalogue.sections().items() if section.unique):
        needs = {key: getattr(entry, "requires", ()) for key, entry in catalogue.section(name).items()}
        with _at(name, root=""):
            _ordered(needs, "requires")


def _check_symbols(catalogue: Catalogue) -> None:
    first: dict[str, Entry] = {}
    for key, terrain in catalogue.section("terrains").items():
        symbol = getattr(terrain, "symbol", None)
        if symbol and (other := first.setdefault(symbol, terrain)) is not terrain:
            problem = say("The symbol “{symbol}” already stands for: {terrain}.")
            raise Malformed(problem(symbol=symbol, terrain=other.title), f"terrains.{key}.symbol")


def _ordered(needs: Mapping[str, Any], field: str) -> list[str]:
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        problem = say("These go round in a circle: {keys}.", keys=listed(circle, " → "))
        raise Malformed(problem, f"{circle[0]}.{field}") from None


@contextmanager
def _at(path: str, root: str = HOUSE_RULES) -> Iterator[None]:
    """Puts a path before the place of a problem."""
    try:
        yield
    except Malformed as error:
        place = ".".join(filter(None, [root, path, error.place]))
        raise Malformed(error.problem, place, error.code) from None
