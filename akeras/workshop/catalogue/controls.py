"""The controls of the editor's form, made from a value and its type. `reading.py` does the reverse."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from akeras.engine.catalogue.entries import LANGUAGES
from akeras.engine.catalogue.values import default_of, fields_of
from akeras.engine.catalogue_wording import label_of, sentence_of, value_in_words
from akeras.engine.schema import Record, Ref, unwrap
from akeras.engine.world import AnyWorld
from akeras.table.languages import current_language

from ..base import AnyWorkshop
from .reading import without_blanks
from .shapes import bounds_of, is_sparse, options_of, shape_of, tag_options, types_in_form

COLOURS = (
    "#8fae6b", "#4f7a4a", "#5d7a62", "#7fa9c9", "#3f6d8e", "#e2cf92",
    "#c9975b", "#a8553a", "#8a7f73", "#4d4844", "#e9eef2", "#8b6aa8",
)  # fmt: skip


@dataclass
class Control:
    name: str  # its dotted path in the entry
    label: object
    shape: str
    value: Any = None
    required: bool = False
    options: Sequence[Any] = ()  # what it can be, or what can be added to it
    parts: list["Control"] = field(default_factory=list)
    bounds: tuple[int | None, int | None] = (None, None)
    icon: str = ""
    removable: bool = False
    sparse: bool = False
    sentence: object = None
    other: str = ""  # what was typed beside the options
    error: object = None
    rulebook: object = None  # the rulebook's value in words, where it differs

    @property
    def step(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def template(self) -> str:
        return f"workshop/catalogue/controls.html#{self.shape}"

    def with_parts(self) -> Iterator["Control"]:
        yield self
        for part in self.parts:
            yield from part.with_parts()


@dataclass(frozen=True)
class ControlMaker:
    workshop: AnyWorkshop
    world: AnyWorld
    section: str
    entry: Mapping[str, Any]

    def make(self, name: str, label: object, annotation: Any, value: Any, required: bool = False) -> Control:
        control, (bare, _) = Control(name, label, shape_of(annotation), value, required), unwrap(annotation)
        match control.shape:
            case "names" | "paragraphs":
                control.parts = _languages(name, value or {})
            case "choice":
                control.options = self._choices(annotation, value)
            case "look":
                control.options = [
                    (look, text, self.workshop.swatch(look, self.colour))
                    for look, text in options_of(self.world, annotation)
                ]
            case "colour":
                control.options = COLOURS
            case "tags":
                self._fill_tags(control)
            case "number":
                control.bounds = bounds_of(annotation)
            case "list":
                self._fill_list(control, get_args(bare)[0], value or [])
            case "mapping":
                self._fill_mapping(control, bare, value or {})
            case "record":
                self._fill_record(control, bare, value or {})
            case "kept":
                control.value = json.dumps(value)
        return control

    @property
    def colour(self) -> str | None:
        return self.entry.get("colour")

    def _choices(self, annotation: Any, value: Any) -> list[tuple[str, object, bool]]:
        """A value that is no longer on offer stays, so that the form never changes it in silence."""
        options = dict(options_of(self.world, annotation))
        if value is not None and value not in options:
            options[value] = value_in_words(self.world, annotation, value)
        return [(str(each), label, each == value) for each, label in options.items()]

    def _fill_tags(self, control: Control) -> None:
        control.value, control.options = (
            control.value or [],
            tag_options(self.world, self.section, control.name),
        )
        offered = {tag for tag, _, _ in control.options}
        control.other = ", ".join(tag for tag in control.value if tag not in offered)

    def _fill_list(self, control: Control, item: Any, items: Sequence[Any]) -> None:
        for rank, value in enumerate(items):
            control.parts.append(part := self.make(f"{control.name}.{rank}", rank + 1, item, value, True))
            part.removable = True
            if part.shape == "choice":
                part.shape, part.label = "chosen", value_in_words(self.world, item, value)
                part.icon = self._icon(item, value)
        if shape_of(item) == "choice":
            control.sparse = True
            control.options = [
                (str(key), text) for key, text in options_of(self.world, item) if key not in items
            ]

    def _fill_mapping(self, control: Control, mapping: Any, counts: Mapping[str, Any]) -> None:
        key_type, item = get_args(mapping)
        for key, value in counts.items():
            label = value_in_words(self.world, key_type, key)
            control.parts.append(part := self.make(f"{control.name}.{key}", label, item, value))
            part.removable, part.icon = True, self._icon(key_type, key)
        control.sparse = True
        control.options = [(key, text) for key, text in options_of(self.world, key_type) if key not in counts]

    def _fill_record(self, control: Control, record: type[Record], values: Mapping[str, Any]) -> None:
        control.sparse, offered = is_sparse(record), []
        for name, annotation in types_in_form(record).items():
            path, label = f"{control.name}.{name}", label_of(self.world, name)
            if shape_of(annotation) == "kept":
                control.parts.append(Control(path, label, "kept", json.dumps(values.get(name))))
            elif control.sparse and name not in values:
                offered.append((name, label))
            else:
                value = values[name] if name in values else default_of(record, name)
                required = control.sparse or fields_of(record)[name].is_required()
                control.parts.append(part := self.make(path, label, annotation, value, required))
                part.removable = control.sparse
        control.parts.sort(key=lambda part: part.shape in ("record", "list", "mapping"))
        control.options = offered
        control.sentence = sentence_of(record, without_blanks(dict(values)), self.world.catalogue)

    def _icon(self, annotation: Any, key: Any) -> str:
        return self.world.icon(key) if Ref.of(annotation) else ""


def _languages(name: str, texts: Mapping[str, str]) -> list[Control]:
    """The reader's language first. The other is blank while it says the same."""
    first, *others = sorted(LANGUAGES, key=lambda code: code != current_language())
    shown = {code: texts.get(code, "") for code in (first, *others)}
    return [
        Control(f"{name}.{code}", code, "text", "" if code != first and text == shown[first] else text)
        for code, text in shown.items()
    ]
