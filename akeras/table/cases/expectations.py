"""Checks the `expect` steps of a case."""

from collections.abc import Iterator, Mapping
from typing import Any

from akeras.engine.documents import Document, value_at
from akeras.engine.world import AnyWorld

from ..files import as_json


def in_the_format(world: AnyWorld, path: str) -> bool:
    root, _, rest = path.partition(".")
    if root == "factions" and rest and rest.partition(".")[0] not in world.factions:
        return False
    return world.has_path(path)


def unmet(world: AnyWorld, export: Document, expected: Mapping[str, Any]) -> Iterator[str]:
    for path, wanted in expected.items():
        if not in_the_format(world, path):
            yield f"{path} is not a path of this campaign"
        elif _normalised(found := value_at(export, path)) != _normalised(wanted):
            yield f"{path} is {_shown(found)}, not {_shown(wanted)}"


def _normalised(value: Any) -> Any:
    """Everything empty becomes None, at any depth, and `true` stays apart from 1."""
    if isinstance(value, Mapping):
        value = {key: kept for key, inner in value.items() if (kept := _normalised(inner)) is not None}
    elif isinstance(value, list):
        value = [_normalised(inner) for inner in value]
    return ("true",) if value is True else value or None


def _shown(value: Any) -> str:
    return "absent" if value is None else " ".join(as_json(value).split())
