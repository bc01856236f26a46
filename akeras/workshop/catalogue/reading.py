"""Reads the editor's form. What is wrong is kept as typed, so that it can be shown again beside its error."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args

from akeras.engine.catalogue.effects import MOST_FACES
from akeras.engine.catalogue.entries import LANGUAGES
from akeras.engine.schema import Record, coerce_to_type, unwrap
from akeras.engine.spelling import tidy
from akeras.engine.world import AnyWorld

from .effects import SOME_FACTIONS, new_effect
from .shapes import first_value, options_of, shape_of, types_in_form

OTHER_COLOUR = "other"


class Action(Record):
    """A button of the form: it adds `what` to the list, mapping or record at `add`, or removes a path."""

    add: str = ""
    what: str = ""
    remove: str = ""


@dataclass(frozen=True)
class FormReader:
    """A field's name is its dotted path. A list, mapping or record has its own name for each of its steps."""

    world: AnyWorld
    typed: Mapping[str, list[str]]
    action: Action

    def read(self, path: str, annotation: Any) -> Any:
        text, (bare, _) = self._text(path), unwrap(annotation)
        match shape_of(annotation):
            case "names" | "paragraphs":
                return {code: words for code in LANGUAGES if (words := self._text(f"{path}.{code}"))}
            case "tags":
                others = (
                    tidy(tag).replace(" ", "_") for tag in re.split("[,;]", self._text(f"{path}.other"))
                )
                return list(dict.fromkeys(filter(None, [*self.typed.get(path, []), *others])))
            case "choice" | "look":
                values = (value for value, _ in options_of(self.world, annotation) if str(value) == text)
                return next(values, text or None)
            case "colour":
                return (self._text(f"{path}.other") if text == OTHER_COLOUR else text) or None
            case "tick":
                return bool(text)
            case "number":
                return coerce_to_type(int, text or None)
            case "list":
                return self._list(path, get_args(bare)[0])
            case "effects":
                effect = get_args(bare)[0]
                added = [new_effect(self.world, effect, self.action.what)] if self.action.add == path else []
                return [*(self.read(f"{path}.{step}", effect) for step in self._steps(path)), *added]
            case "recipients" if text == SOME_FACTIONS:
                return self.typed.get(f"{path}.some", [])
            case "place" if not self.world.named_places():
                return "target" if self._text(f"{path}.target") else text.upper() or None
            case "faces":
                return [coerce_to_type(int, face) for face in self.typed.get(path, [])]
            case "roll":
                return self._roll(path, bare)
            case "picture" if self.action.remove == path:
                return None
            case "mapping":
                return self._parts(
                    path, dict.fromkeys([*self._steps(path), self.action.what], get_args(bare)[1])
                )
            case "record":
                return self._parts(path, types_in_form(bare))
            case "kept":
                with suppress(ValueError, RecursionError):
                    return json.loads(text)
        return text or None

    def _text(self, name: str) -> str:
        return "".join(self.typed.get(name, [])[-1:]).replace("\r\n", "\n").strip()

    def _steps(self, path: str) -> list[str]:
        steps = dict.fromkeys(self.typed.get(path, []))
        return [step for step in steps if f"{path}.{step}" != self.action.remove]

    def _list(self, path: str, item: Any) -> list[Any]:
        items = [self.read(f"{path}.{step}", item) for step in self._steps(path)]
        if self.action.add != path:
            return items
        if shape_of(item) == "choice":
            return items + [
                value for value, _ in options_of(self.world, item) if str(value) == self.action.what
            ]
        return [*items, first_value(self.world, item)]

    def _roll(self, path: str, kind: type[Record]) -> dict[str, Any] | None:
        if self.action.add == path:
            return {"die": 6, "outcomes": [{"faces": [6]}]}
        if self.action.remove == path or not self._steps(path):
            return None
        roll = self._parts(path, types_in_form(kind))
        if self.action.add == f"{path}.outcomes" and roll.get("outcomes"):
            roll["outcomes"][-1]["faces"] = free_faces(roll)[-1:]
        return roll

    def _parts(self, path: str, types: Mapping[str, Any]) -> dict[str, Any]:
        parts = {
            step: self.read(f"{path}.{step}", types[step]) for step in self._steps(path) if step in types
        }
        if self.action.add == path and self.action.what in types:
            parts.setdefault(self.action.what, first_value(self.world, types[self.action.what]))
        return parts


def sides_of(roll: Mapping[str, Any]) -> int:
    """While what is typed is no die, the form shows six faces."""
    return die if isinstance(die := roll.get("die"), int) and 1 <= die <= MOST_FACES else 6


def free_faces(roll: Mapping[str, Any]) -> list[int]:
    used = [face for outcome in roll.get("outcomes", ()) for face in outcome.get("faces", ())]
    return [face for face in range(1, sides_of(roll) + 1) if face not in used]


def without_blanks(value: Any) -> Any:
    """A box left blank counts as absent. In a list it stays, as an error, or the rest would change rank."""
    if isinstance(value, dict):
        return {key: without_blanks(item) for key, item in value.items() if item is not None}
    return (
        [without_blanks("" if item is None else item) for item in value] if isinstance(value, list) else value
    )
