"""Describes the paths and changes of a campaign file in words."""

import re
from collections.abc import Sequence
from typing import Any

from .catalogue_wording import rule_change_in_words, rule_path_in_words
from .documents import HOUSE_RULES, Change
from .field_labels import LABELS, UNSPOKEN
from .geometry import read_grid
from .refusals import Malformed
from .text import Series, Text, listed, say, say_count
from .world import AnyWorld

RANDOM_KEY = re.compile(r"\bk[0-9a-f]{12}\b")
# Steps that the next one makes plain, and those that only wrap a form's fields.
_UNSAID = frozenset({"factions", "territories", "treasury", "units", "table", "settings"})
_WRAPPERS = frozenset({"now", "was", "ruling", "amend", "changes"})
_LONGEST_LIST = 8
_LONGEST_TEXT = 40


def word(world: AnyWorld, key: str) -> Text | str:
    """For a key of the catalogue, or else for a field or a value of the file."""
    return world.label(key) if world.catalogue.find(key) else field_label(world, key)


def field_label(world: AnyWorld, name: str) -> Text | str:
    return world.labels.get(name) or world.field_labels.get(name) or LABELS.get(name, name)


def named(world: AnyWorld, key: str) -> Text | str:
    if key in world.factions:
        return world.who(key)
    return world.place_name(key) if key in world.places else word(world, key)


def path_in_words(world: AnyWorld, path: str, gone: dict[str, str] | None = None) -> Series:
    """`factions.fox.camp.at` is "Fox · Camp · Place". `gone` names what the world no longer has."""
    steps = [step for step in path.split(".") if step]
    while len(steps) > 1 and steps[0] in _WRAPPERS:
        del steps[0]
    if steps[:1] == [HOUSE_RULES] and len(steps) > 1:
        return listed(rule_path_in_words(world, ".".join(steps[1:])), " · ")
    if steps[:1] == ["stage"] and len(steps) > 1:
        return listed([say("Scene being shown") if steps[1] == "scene" else say("Curtain down")])
    words: list[object] = []
    for depth, step in enumerate(steps, 1):
        if step in (gone or {}):
            words.append((gone or {})[step])
        elif step in _UNSAID and depth < len(steps):
            continue
        elif (name := named(world, step)) != step or step in world.factions or step in world.places:
            words.append(_Label(name) if isinstance(name, Text) else name)
        elif step.isdecimal():
            words.append(say("no. {rank}", rank=int(step) + 1))
        elif title := _title(world, steps[depth - 2], step):
            words.append(title)
        elif not RANDOM_KEY.fullmatch(step):
            words.append(_shortened(step))
    return listed(words, " · ")


def problem_in_words(world: AnyWorld, malformed: Malformed) -> Text:
    if not (place := path_in_words(world, malformed.place)).parts:
        return malformed.problem
    return say("{place}: {problem}", place=place, problem=malformed.problem)


def changes_in_words(world: AnyWorld, changes: Sequence[Change], most: int = 20) -> Series:
    """ "Fox · Iron 2 → 3". A long list is counted, and bookkeeping is told only when nothing else changed."""
    names = {
        steps[1]: change
        for change in changes
        if (steps := change.path.split("."))[0] in ("factions", "territories") and steps[2:] == ["name"]
    }
    gone = {key: change.before for key, change in names.items() if change.after is None}
    gone |= {key: change.after for key, change in names.items() if change.before is None}
    spoken = [
        each
        for each in changes
        if (steps := each.path.split("."))[0] in ("grid", HOUSE_RULES) or UNSPOKEN.isdisjoint(steps)
    ]
    parts: list[object] = []
    for change in spoken or changes:
        if len(parts) > most:
            break
        if change.path == "grid":
            parts += _squares(world, change)
        elif change.path.startswith(f"{HOUSE_RULES}."):
            parts.append(rule_change_in_words(world, change))
        elif change.path.endswith(".shape"):
            parts.append(path_in_words(world, change.path, gone))
        else:
            parts.append(_arrow(world, path_in_words(world, change.path, gone), change, gone))
    if len(parts) > most:
        parts = [*parts[:most], "…"]
    return listed(parts, " ; ")


class _Label:
    """Without the hint that a form's label has in brackets."""

    def __init__(self, text: Text) -> None:
        self.text = text

    def __str__(self) -> str:
        return str(self.text).partition(" (")[0]


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_TEXT else f"{line[:_LONGEST_TEXT]}…"


def _title(world: AnyWorld, part: str, key: str) -> str:
    """What a scene, a mission or a message is known by."""
    records = vars(world).get(part)
    record = records.get(key) if isinstance(records, dict) else None
    titles = (getattr(record, field, None) for field in ("title", "name", "text"))
    return _shortened(next((title for title in titles if isinstance(title, str)), ""))


def _arrow(world: AnyWorld, subject: object, change: Change, gone: dict[str, str]) -> Series:
    def value(raw: Any) -> object:
        if isinstance(raw, bool):
            return say("yes") if raw else say("no")
        if isinstance(raw, list) and raw:
            counted = isinstance(raw[0], dict | list) or len(raw) > _LONGEST_LIST
            return len(raw) if counted else listed(map(value, raw))
        if isinstance(raw, str):
            name = gone.get(raw) or _title(world, "scenes", raw) or named(world, raw)
            return _shortened(name) if isinstance(name, str) else name
        absent = 0 if int in (type(change.before), type(change.after)) else "–"
        return absent if raw in (None, []) else raw

    return listed([subject, value(change.before), "→", value(change.after)], " ")


def _squares(world: AnyWorld, change: Change) -> list[object]:
    """Only the squares that changed, or the size of a map that is no longer the same."""
    if not change.before or not change.after:
        return [word(world, "grid")]
    old, new = read_grid(change.before), read_grid(change.after)
    if (old.width, old.height) != (new.width, new.height):
        return [say("Map resized to {columns} × {rows}", columns=new.width, rows=new.height)]
    squares = [square for square in new.squares() if old[square] != new[square]]
    if len(squares) > _LONGEST_LIST:
        return [say_count("Terrain of {n} place", "Terrain of {n} places", len(squares))]
    names = {symbol: world.label(key, ["terrains"]) for symbol, key in world.terrains.items()}
    return [
        listed([at, names.get(old[at], old[at]), "→", names.get(new[at], new[at])], " ") for at in squares
    ]
