"""An entry's fields as plain values, in one spelling, so that two entries can be compared."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from ..documents import Document
from ..schema import Record, unwrap, widget_of
from ..validation_errors import explain
from .entries import LANGUAGES, Entry, OnlyWith

IN_EACH_LANGUAGE = ("names", "paragraphs")


@cache
def fields_of(record: type[Record]) -> dict[str, FieldInfo]:
    """Under the names that files use."""
    return {info.alias or name: info for name, info in record.model_fields.items()}


def values_of(entry: Entry) -> Document:
    """Every field but `key` and `like`. Inside a field, defaults are left out."""
    return {
        name: _dumped(type(entry), name, getattr(entry, attribute))
        for attribute, info in type(entry).model_fields.items()
        if (name := info.alias or attribute) not in ("key", "like")
    }


def default_of(record: type[Record], field: str) -> Any:
    """None for a field that must be given."""
    info = fields_of(record)[field]
    if field in record.implied:
        return checked(record, field, record.implied[field])
    return None if info.is_required() else _dumped(record, field, info.get_default(call_default_factory=True))


def checked(record: type[Record], field: str, raw: Any) -> Any:
    """One field as `values_of` would give it. Raises `Malformed`, with a place inside the field."""
    if raw is None:
        return default_of(record, field)
    try:
        return _dumped(record, field, _adapter(record, field).validate_python(raw))
    except ValidationError as error:
        raise explain(error) from None


def depends_on(record: type[Record], field: str) -> tuple[str, ...]:
    notes = unwrap(record.annotations()[field])[1]
    return next((note.fields for note in notes if isinstance(note, OnlyWith)), ())


def is_idle(entry: Entry, field: str) -> bool:
    """Whether the field has no effect on this entry."""
    others = depends_on(type(entry), field)
    return bool(others) and not any(getattr(entry, other) for other in others)


def changed_fields(before: Entry, after: Entry) -> list[str]:
    if before == after:
        return []
    old, new = values_of(before), values_of(after)
    return [field for field in new if old[field] != new[field]]


def _dumped(record: type[Record], field: str, value: Any) -> Any:
    dumped = _adapter(record, field).dump_python(value, exclude_defaults=True)
    if dumped == [] and fields_of(record)[field].default is None:
        return None
    if widget_of(record.annotations()[field]) not in IN_EACH_LANGUAGE:
        return dumped
    texts = [text for text in dumped.values() if text]
    return {language: dumped.get(language) or texts[0] for language in LANGUAGES} if texts else {}


@cache
def _adapter(record: type[Record], field: str) -> TypeAdapter[Any]:
    return TypeAdapter(record.annotations()[field])
