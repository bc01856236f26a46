"""Describes any part of a campaign file in words."""

from collections.abc import Mapping
from typing import Any

from akeras.engine.field_labels import UNSPOKEN
from akeras.engine.schema import Record
from akeras.engine.text import say
from akeras.engine.wording import field_label, named
from akeras.engine.world import AnyWorld

HERALDRY_FIELDS = ("name", "colour", "emblem")


def labelled_values(world: AnyWorld, record: Record, skip: tuple[str, ...] = ()) -> list[tuple[str, str]]:
    """The label and the text of each field that is set. A true boolean has an empty text."""
    found: list[tuple[str, str]] = []
    for attribute, info in type(record).model_fields.items():
        name, value = info.alias or attribute, getattr(record, attribute)
        unusual = value != info.default if type(info.default) is bool else value and value != info.default
        if unusual and name not in UNSPOKEN and name not in skip:
            # Without the hint that a form's label has in brackets.
            label = str(field_label(world, name)).partition(" (")[0]
            if name == "text" or (name == "at" and not found):
                label = ""
            if value is True or (text := describe(world, value)):
                found.append((label, "" if value is True else text))
    return found


def describe(world: AnyWorld, value: Any, skip: tuple[str, ...] = ()) -> str:
    if isinstance(value, Record):
        return " · ".join(_labelled(label, text) for label, text in labelled_values(world, value, skip))
    if isinstance(value, Mapping):
        if value and all(
            key in (*world.resources, *world.unit_kinds) and type(count) is int
            for key, count in value.items()
        ):
            return str(world.amounts(value))
        return " ; ".join(_entry(world, key, item) for key, item in value.items())
    if isinstance(value, list):
        nested = any(isinstance(item, Record | list) for item in value)
        return (" ; " if nested else ", ").join(describe(world, item) for item in value)
    if isinstance(value, bool):
        return str(say("yes") if value else say("no"))
    return str(named(world, value) if isinstance(value, str) else value)


def _entry(world: AnyWorld, key: str, item: Any) -> str:
    """Describes one item of a mapping. A record's key is left out unless it is a faction or a place."""
    known = key in world.factions or key in world.places or not isinstance(item, Record)
    if type(item) is int:
        return f"{named(world, key)} × {item}"
    return _labelled(named(world, key), describe(world, item)) if known else describe(world, item)


def _labelled(label: object, text: str) -> str:
    return str(say("{place}: {problem}", place=label, problem=text) if text and label else text or label)
