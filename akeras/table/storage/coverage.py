"""Compares the type of a game's state with the paths that its mappers store."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from akeras.engine.catalogue.house_rules import HouseRules
from akeras.engine.schema import unwrap

from .mappers import ANY_KEY, StoredPath

Steps = tuple[str, ...]


def unstored_fields(state: type[BaseModel], stored: Iterable[StoredPath]) -> dict[str, str]:
    """The dotted path of each value that no mapper stores, and the `Class.field` that declares it."""
    return dict(_unstored(state, (), state.__name__, list(stored)))


def _unstored(
    annotation: Any, steps: Steps, declared_by: str, stored: Sequence[StoredPath]
) -> Iterator[tuple[str, str]]:
    """`stored` holds only the paths that begin with `steps`."""
    bare, _ = unwrap(annotation)
    here = [path for path in stored if len(path.steps) == len(steps)]
    deeper = [path for path in stored if len(path.steps) > len(steps)]
    if any(path.nested or not _is_container(bare) for path in here):
        return
    children = list(_children(bare, declared_by))
    if not deeper or not children:
        yield ".".join(steps), declared_by
        return
    for step, child, child_declared_by in children:
        matching = [path for path in deeper if path.steps[len(steps)] in (step, ANY_KEY)]
        yield from _unstored(child, (*steps, step), child_declared_by, matching)


def _children(bare: Any, declared_by: str) -> Iterator[tuple[str, Any, str]]:
    """The fields of a record, or the keys of a mapping: each one if they are listed, else `ANY_KEY`."""
    if isinstance(bare, type) and issubclass(bare, BaseModel):
        for name, field in bare.model_fields.items():
            yield field.alias or name, field.rebuild_annotation(), f"{bare.__name__}.{name}"
    elif bare is HouseRules:
        yield ANY_KEY, dict[str, Any], declared_by
    elif get_origin(bare) is dict:
        key_type, value_type = get_args(bare)
        key_type, _ = unwrap(key_type)
        for key in get_args(key_type) if get_origin(key_type) is Literal else [ANY_KEY]:
            yield str(key), value_type, declared_by


def _is_container(annotation: Any) -> bool:
    """Whether a value of this type needs more than one plain column."""
    bare, _ = unwrap(annotation)
    kind = get_origin(bare) or bare
    if kind is Literal:
        return False
    if isinstance(kind, type) and issubclass(kind, str | int | float):
        return False
    if isinstance(kind, type) and issubclass(kind, BaseModel | Iterable):
        return True
    return kind is Any or any(map(_is_container, get_args(bare)))
