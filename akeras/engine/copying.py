"""Copies of a world. One is made for each order, forecast and view, and `deepcopy` is ten times slower."""

from copy import deepcopy
from functools import cache
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

from pydantic import BaseModel

from .schema import unwrap

T = TypeVar("T")
_UNCHANGING = frozenset({str, int, bool, float, type(None)})
_CONTAINERS = frozenset({dict, list})
_set = object.__setattr__


def copied(value: T) -> T:
    """Frozen records are shared, and so is anything whose `__deepcopy__` says so."""
    return cast(T, _copy(value))


def _copy(value: Any) -> Any:
    kind: Any = type(value)
    if kind is dict:
        twin = value.copy()
        for key, each in value.items():
            if type(each) not in _UNCHANGING:
                twin[key] = _copy(each)
        return twin
    if kind is list:
        return [each if type(each) in _UNCHANGING else _copy(each) for each in value]
    if (changing := _changing_fields(kind)) is None:
        return value if _is_unchanging(kind) else _by_its_own_means(value)
    fields = value.__dict__.copy()
    for name, is_flat in changing:
        if type(each := fields[name]) in _CONTAINERS and (is_flat or not each):
            fields[name] = each.copy()
        elif each is not None:
            fields[name] = _copy(each)
    twin, private = object.__new__(kind), value.__pydantic_private__
    _set(twin, "__dict__", fields)
    _set(twin, "__pydantic_fields_set__", value.__pydantic_fields_set__.copy())
    _set(twin, "__pydantic_private__", private and private.copy())
    _set(twin, "__pydantic_extra__", None)
    return twin


def _by_its_own_means(value: Any) -> Any:
    return value.__deepcopy__({}) if hasattr(value, "__deepcopy__") else deepcopy(value)


@cache
def _changing_fields(kind: type) -> list[tuple[str, bool]] | None:
    """Of a record that can change: the fields to copy, each with whether its items can be shared."""
    if not issubclass(kind, BaseModel) or _is_unchanging(kind):
        return None
    types = {name: unwrap(field.annotation)[0] for name, field in kind.model_fields.items()}
    return [
        (name, get_origin(bare) in _CONTAINERS and _is_unchanging(get_args(bare)[-1]))
        for name, bare in types.items()
        if not _is_unchanging(bare)
    ]


def _is_unchanging(annotation: Any) -> bool:
    bare = annotation if isinstance(annotation, type) else unwrap(annotation)[0]
    if not isinstance(bare, type):
        return get_origin(bare) is Literal
    return bare in _UNCHANGING or bool(getattr(bare, "model_config", {}).get("frozen"))
