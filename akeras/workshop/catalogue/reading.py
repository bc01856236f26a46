"""Reads the editor's form. What is wrong is kept as typed, so that it can be shown again beside its error."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args

from akeras.engine.catalogue.entries import LANGUAGES
from akeras.engine.schema import Record, coerce_to_type, unwrap
from akeras.engine.spelling import tidy
from akeras.engine.world import AnyWorld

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

    def _parts(self, path: str, types: Mapping[str, Any]) -> dict[str, Any]:
        parts = {
            step: self.read(f"{path}.{step}", types[step]) for step in self._steps(path) if step in types
        }
        if self.action.add == path and self.action.what in types:
            parts.setdefault(self.action.what, first_value(self.world, types[self.action.what]))
        return parts


def without_blanks(value: Any) -> Any:
    """A box left blank counts as absent. In a list it stays, as an error, or the rest would change rank."""
    if isinstance(value, dict):
        return {key: without_blanks(item) for key, item in value.items() if item is not None}
    return (
        [without_blanks("" if item is None else item) for item in value] if isinstance(value, list) else value
    )
