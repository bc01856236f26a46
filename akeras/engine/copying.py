"""Copies of a world. One is made for each order, forecast and view, and `deepcopy` is ten times slower."""

from copy import deepcopy
from typing import Any, TypeVar, cast

from pydantic import BaseModel

T = TypeVar("T")
_UNCHANGING = frozenset({str, int, bool, float, type(None)})
_CONTAINERS = frozenset({dict, list})
_set = object.__setattr__


def copied(value: T) -> T:
    """Frozen records are shared, and so is anything whose `__deepcopy__` says so."""
    return cast(T, _copy(value))


def _copy(value: Any) -> Any:
    kind = type(value)
    if kind is dict:
        twin = value.copy()
        for key, each in value.items():
            if (kind := type(each)) not in _UNCHANGING:
                twin[key] = kind() if kind in _CONTAINERS and not each else _copy(each)
        return twin
    if kind is list:
        return [each if type(each) in _UNCHANGING else _copy(each) for each in value]
    if BaseModel not in kind.__mro__:
        return value.__deepcopy__({}) if hasattr(value, "__deepcopy__") else deepcopy(value)
    if kind.model_config.get("frozen"):
        return value
    twin, private = object.__new__(kind), value.__pydantic_private__
    _set(twin, "__dict__", _copy(value.__dict__))
    _set(twin, "__pydantic_fields_set__", set(value.__pydantic_fields_set__))
    _set(twin, "__pydantic_private__", private and dict(private))
    _set(twin, "__pydantic_extra__", None)
    return twin
