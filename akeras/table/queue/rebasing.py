"""Reapplies an edit to a world that differs from the one it was made on."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args, get_origin

from akeras.engine.documents import HOUSE_RULES, Change, Document, differences, leaves, value_at
from akeras.engine.refusals import Refusal, Refused
from akeras.engine.schema import Count, is_record, unwrap
from akeras.engine.text import say
from akeras.engine.wording import path_in_words
from akeras.engine.world import AnyWorld

LEANED_ON_IT = Refusal("leaned_on_it", say("It was built on what is taken back."))
TOO_FEW_LEFT = Refusal("too_few_left", say("{what}: it took away {taken}, and there would be only {left}."))
# Whole numbers that are chosen, where the others are gained and lost.
_CHOSEN = frozenset({"settings", "figures", "table", "backdrop", "yields", "reward", "turn", "rank"})


def rebased_edits(world: AnyWorld, edits: Mapping[str, Any], first: Document) -> dict[str, Any]:
    """Like `rebased`, for a correction, which names the values that it wants."""
    changes = []
    for path, value in leaves(edits):
        if isinstance(was := value_at(first, path), dict) and value is None and not _is_a_house_rule(path):
            changes += differences(was, {}, f"{path}.")
        else:
            changes.append(Change(path, was, value))
    return {change.path: change.after for change in rebased(world, changes, first)}


def rebased(world: AnyWorld, changes: Sequence[Change], first: Document) -> list[Change]:
    """`first` is the document that was edited. A count moves by as much as it did then."""
    now, result = world.shared_document(), dict[str, Change]()
    cleared = {change.path for change in changes if change.after is None}
    for change in changes:
        if _is_a_house_rule(change.path):
            result[change.path] = _house_rule(world, change, value_at(now, change.path))
            continue
        types = dict(_types_on_path(type(world), change.path))
        for path in (path for path, annotation in types.items() if _is_optional_record(annotation)):
            was, there = value_at(first, path), value_at(now, path)
            if isinstance(was, dict) and all(leaf in cleared for leaf, _ in leaves(was, f"{path}.")):
                result[path] = Change(path, there, None)
                break
            if (was is None) != (there is None):
                raise Refused(LEANED_ON_IT)
        else:
            value = value_at(now, change.path)
            counts = _is_a_count(change, types.get(change.path))
            after = _count(world, change, value) if counts else _value(change, value)
            result[change.path] = Change(change.path, value, after)
    return list(result.values())


def _is_a_house_rule(path: str) -> bool:
    return path.startswith(f"{HOUSE_RULES}.") and path.count(".") >= 2


def _house_rule(world: AnyWorld, change: Change, now: Any) -> Change:
    """An entry is one value. Only the fields that the edit changed are set again."""
    path, before, after = change
    _, section, key, *field = path.split(".")
    if field or now == before or not isinstance(after, dict):
        return Change(path, now, after)
    if now is None and key not in world.house_rules.edition.catalogue.section(section):
        raise Refused(LEANED_ON_IT)
    was = before or {}
    edited = {name: after.get(name) for name in was | after if was.get(name) != after.get(name)}
    fields = {name: value for name, value in ((now or {}) | edited).items() if value is not None}
    return Change(path, now, fields or (None if now is None else {}))


def _types_on_path(annotation: Any, path: str) -> Iterator[tuple[str, Any]]:
    steps = path.split(".")
    for depth, step in enumerate(steps, 1):
        bare, _ = unwrap(annotation)
        if get_origin(bare) is dict:
            annotation = get_args(bare)[1]
        elif is_record(bare) and step in bare.annotations():
            annotation = bare.annotations()[step]
        else:
            return
        yield ".".join(steps[:depth]), annotation


def _is_optional_record(annotation: Any) -> bool:
    """A record that exists or not, such as a faction or a camp. One of its fields alone makes no sense."""
    bare, _ = unwrap(annotation)
    return is_record(bare) and any(field.is_required() for field in bare.model_fields.values())


def _is_a_count(change: Change, annotation: Any) -> bool:
    steps = change.path.split(".")
    # A faction or a territory may bear any key.
    fields = [steps[0], *steps[2:]]
    return _bounds(annotation) == _bounds(Count) and not _CHOSEN.intersection(fields)


def _bounds(annotation: Any) -> tuple[Any, set[str]]:
    bare, notes = unwrap(annotation)
    rules = (rule for note in notes for rule in getattr(note, "metadata", [note]))
    return bare, {repr(rule) for rule in rules if hasattr(rule, "ge") or hasattr(rule, "le")}


def _count(world: AnyWorld, change: Change, now: int | None) -> int | None:
    path, before, after = change
    if now == before:
        return None if after is None else int(after)
    if world.one_unit_per_place and before and not now and path.split(".")[2:3] == ["units"]:
        raise Refused(LEANED_ON_IT)
    gained = (after or 0) - (before or 0)
    if (total := (now or 0) + gained) < 0:
        raise Refused(TOO_FEW_LEFT(what=path_in_words(world, path), taken=-gained, left=now or 0))
    return None if after is None and not total else total


def _value(change: Change, now: Any) -> Any:
    """A grid or a list is one value, which must not bring back what was taken out of it."""
    path, before, after = change
    if now == before:
        return after
    if before == after:
        return now
    if isinstance(before or after, list):
        return _list(before or [], now or [], after or [])
    if path == "grid" and _outline(before) == _outline(now) == _outline(after):
        return "".join(kept if old == new else new for old, kept, new in zip(before, now, after, strict=True))
    if path == "grid" or path.endswith(".shape"):
        raise Refused(LEANED_ON_IT)
    return after


def _outline(grid: str) -> list[int]:
    return [len(row) for row in grid.split("\n")]


def _list(before: list[Any], now: list[Any], after: list[Any]) -> list[Any]:
    was, there, wanted = (Counter(map(repr, each)) for each in (before, now, after))
    room, result = (there - (was - wanted)) | (wanted - was), []
    for item in [*now, *after]:
        if room[repr(item)]:
            room[repr(item)] -= 1
            result.append(item)
    return result
