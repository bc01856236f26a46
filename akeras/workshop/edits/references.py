"""Updates every reference in a campaign file to a place or a faction that is renamed or removed."""

from collections.abc import Mapping
from typing import Any, Literal, get_args, get_origin

from akeras.engine.schema import Widget, is_record, unwrap

from ..base import AnyDraft

Replacements = Mapping[str, str | None]


def update_references(draft: AnyDraft, what: Literal["place", "faction"], replacements: Replacements) -> None:
    """A key replaced by None is cleared where it is optional. A record that requires it is removed."""
    if replacements:
        draft.document = _rewritten(type(draft.world), draft.document, Widget(what), replacements)


def _rewritten(annotation: Any, value: Any, mark: Widget, replacements: Replacements) -> Any:
    bare, notes = unwrap(annotation)
    if isinstance(value, str):
        return replacements.get(value, value) if mark in notes else value
    if get_origin(bare) is list:
        items = (_rewritten(get_args(bare)[0], item, mark, replacements) for item in value)
        return [item for item in items if item is not None]
    if get_origin(bare) is dict:
        (key_type, item_type), result = get_args(bare), dict[str, Any]()
        for key, item in value.items():
            key = _rewritten(key_type, key, mark, replacements)
            item = _rewritten(item_type, item, mark, replacements)
            if key is not None and item is not None:
                result[key] = _merged(result[key], item) if key in result else item
        return result
    if is_record(bare):
        types = bare.annotations()
        fields = {name: _rewritten(types.get(name), item, mark, replacements) for name, item in value.items()}
        needed = (info.alias or name for name, info in bare.model_fields.items() if info.is_required())
        if any(fields.get(name) is None and value.get(name) is not None for name in needed):
            return None
        return {name: item for name, item in fields.items() if item is not None}
    return value


def _merged(one: Any, other: Any) -> Any:
    """Combines the values of two merged places: counts are added, and notes are joined."""
    if isinstance(one, str):
        return f"{one}\n{other}"
    counts = isinstance(one, dict) and all(type(count) is int for count in [*one.values(), *other.values()])
    return {kind: one.get(kind, 0) + other.get(kind, 0) for kind in one | other} if counts else one
