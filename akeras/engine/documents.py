"""Campaign documents as nested mappings, and the changes between two of them."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

Document = dict[str, Any]


class Change(NamedTuple):
    """One dotted path. None stands for a path that is absent."""

    path: str
    before: Any
    after: Any

    def reversed(self) -> "Change":
        return Change(self.path, self.after, self.before)


def value_at(document: Any, path: str) -> Any:
    for step in path.split("."):
        if isinstance(document, Mapping):
            document = document.get(step)
        elif isinstance(document, list) and step.isdecimal() and int(step) < len(document):
            document = document[int(step)]
        else:
            return None
    return document


def put(document: Document, path: str, value: Any) -> None:
    """Sets a path, making the mappings that lead to it. None removes it."""
    step, _, rest = path.partition(".")
    if rest:
        if not isinstance(document.get(step), dict):
            if value is None:
                return
            document[step] = {}
        put(document[step], rest, value)
    elif value is None:
        document.pop(step, None)
    else:
        document[step] = deepcopy(value)


def pruned(document: Document) -> Document:
    """Removes empty mappings, so that equal states have equal documents."""
    kept = {key: pruned(value) if isinstance(value, dict) else value for key, value in document.items()}
    return {key: value for key, value in kept.items() if value != {}}


def leaves(document: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in document.items():
        if isinstance(value, Mapping):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def differences(before: Document, after: Document, prefix: str = "") -> list[Change]:
    """The changes between two documents, value by value, so that only edits of one value conflict."""
    changes = []
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if old is new or old == new:
            continue
        if isinstance(old, dict) or isinstance(new, dict):
            changes += differences(old or {}, new or {}, f"{prefix}{key}.")
        else:
            changes.append(Change(f"{prefix}{key}", old, new))
    return changes


def changed(document: Document, changes: Iterable[Change]) -> Document:
    result = deepcopy(document)
    for change in changes:
        put(result, change.path, change.after)
    return pruned(result)
