"""Finds the catalogue's keys in a document, or takes some out, by following the types of its fields."""

from collections.abc import Callable, Container, Iterator
from functools import cache
from itertools import chain
from typing import Any, get_args, get_origin

from ..documents import Document
from ..schema import Record, Ref, is_record, unwrap
from .base import Address

_DROPPED = object()
_Walk = Callable[[Any], Iterator[Address]]


def references(annotation: Any, value: Any, path: str = "") -> Iterator[tuple[str, Ref, str]]:
    """The path, the kind and the key of each reference in a dumped value."""
    bare, _ = unwrap(annotation)
    if isinstance(value, str) and (ref := Ref.of(annotation)):
        yield path, ref, value
    elif isinstance(value, list) and get_origin(bare) is list:
        for item in value:
            yield from references(get_args(bare)[0], item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            inner = f"{path}.{key}" if path else key
            if get_origin(bare) is dict:
                yield from references(get_args(bare)[0], key, inner)
            yield from references(_type_under(bare, key), item, inner)


def addresses_in(record: Record) -> Iterator[Address]:
    """Every entry that a record may name, at any depth. It walks the record itself, and only the fields
    whose types hold a reference, since each view calls it."""
    for name, walk in _walks(type(record)):
        if value := record.__dict__.get(name):
            yield from walk(value)


@cache
def _walks(record: type[Record]) -> list[tuple[str, _Walk]]:
    walks = ((name, _walk(info.rebuild_annotation())) for name, info in record.model_fields.items())
    return [(name, walk) for name, walk in walks if walk]


def _walk(annotation: Any) -> _Walk | None:
    bare, _ = unwrap(annotation)
    if ref := Ref.of(annotation):
        return lambda key: ((section, key) for section in ref.sections)
    if is_record(bare):
        return addresses_in if _walks(bare) else None
    if get_origin(bare) not in (list, dict):
        return None
    # What iterating gives: a list's items, or a mapping's keys.
    of_items = _walk(get_args(bare)[0])
    of_values = _walk(get_args(bare)[1]) if get_origin(bare) is dict else None

    def walk(container: Any) -> Iterator[Address]:
        if of_items:
            yield from chain.from_iterable(map(of_items, filter(None, container)))
        if of_values:
            yield from chain.from_iterable(map(of_values, filter(None, container.values())))

    return walk if of_items or of_values else None


def without(record: type[Record], fields: Document, gone: Container[Address]) -> Document:
    """An entry's fields, less every mention of these entries. A modifier that names one goes whole."""
    kept = {name: _without(_type_under(record, name), value, gone) for name, value in fields.items()}
    return {name: value for name, value in kept.items() if value is not _DROPPED}


def _without(annotation: Any, value: Any, gone: Container[Address]) -> Any:
    bare, _ = unwrap(annotation)
    if isinstance(value, str) and (ref := Ref.of(annotation)):
        return _DROPPED if any((section, value) in gone for section in ref.sections) else value
    if isinstance(value, list) and get_origin(bare) is list:
        return [kept for item in value if (kept := _without(get_args(bare)[0], item, gone)) is not _DROPPED]
    if not isinstance(value, dict):
        return value
    inner = {key: _without(_type_under(bare, key), item, gone) for key, item in value.items()}
    if get_origin(bare) is dict:
        keys = _without(list[get_args(bare)[0]], list(inner), gone)  # type: ignore[misc]
        return {key: inner[key] for key in keys if inner[key] is not _DROPPED}
    return _DROPPED if _DROPPED in inner.values() else inner


def _type_under(bare: Any, key: str) -> Any:
    if get_origin(bare) is dict:
        return get_args(bare)[1]
    return bare.annotations().get(key) if is_record(bare) else None
