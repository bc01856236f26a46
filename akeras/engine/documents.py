"""Campaign documents as nested mappings, and the changes between two of them."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

Document = dict[str, Any]
# Under this key an empty mapping is a value. So an entry (section.key) changes whole and is never pruned.
HOUSE_RULES = "house_rules"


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
    """Without empty mappings, so that one state has one document."""
    kept = _pruned(document)
    if isinstance(rules := document.get(HOUSE_RULES), dict) and any(each != {} for each in rules.values()):
        kept[HOUSE_RULES] = {name: deepcopy(entries) for name, entries in rules.items() if entries != {}}
    return kept


def _pruned(document: Document) -> Document:
    kept = {key: _pruned(value) if isinstance(value, dict) else value for key, value in document.items()}
    return {key: value for key, value in kept.items() if value != {}}


def leaves(document: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """In the house rules, a field and an empty entry are leaves."""
    for key, value in document.items():
        depth = _depth_in_house_rules(f"{prefix}{key}")
        if isinstance(value, Mapping) and depth < (3 if value else 2):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _depth_in_house_rules(path: str) -> int:
    """1 for a section, 2 for an entry, 3 for a field. 0 anywhere else."""
    return path.count(".") if path.startswith(f"{HOUSE_RULES}.") else 0


def differences(before: Document, after: Document, prefix: str = "") -> list[Change]:
    """The changes between two documents, value by value, so that only edits of one value conflict."""
    changes = []
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        if old is new or old == new:
            continue
        if (isinstance(old, dict) or isinstance(new, dict)) and _depth_in_house_rules(prefix) < 2:
            changes += differences(old or {}, new or {}, f"{prefix}{key}.")
        else:
            changes.append(Change(f"{prefix}{key}", old, new))
    return changes


def changed(document: Document, changes: Iterable[Change]) -> Document:
    result = deepcopy(document)
    for change in changes:
        put(result, change.path, change.after)
    return pruned(result)
