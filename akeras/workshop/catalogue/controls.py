"""The controls of the editor's form, made from a value and its type. `reading.py` does the reverse."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from akeras.engine.catalogue.entries import LANGUAGES
from akeras.engine.catalogue.modifiers import Modifier
from akeras.engine.catalogue.values import default_of, fields_of
from akeras.engine.catalogue_wording import label_of, sentence_of, value_in_words
from akeras.engine.schema import Record, Ref, unwrap
from akeras.engine.text import listed, say
from akeras.engine.world import AnyWorld
from akeras.table.languages import current_language

from ..base import AnyWorkshop
from ..tools import faction_options
from .effects import SOME_FACTIONS, effect_options, recipient_options, secret_options
from .reading import free_faces, sides_of, without_blanks
from .shapes import bounds_of, is_sparse, options_of, shape_of, tag_options, types_in_form

COLOURS = (
    "#8fae6b", "#4f7a4a", "#5d7a62", "#7fa9c9", "#3f6d8e", "#e2cf92",
    "#c9975b", "#a8553a", "#8a7f73", "#4d4844", "#e9eef2", "#8b6aa8",
)  # fmt: skip
# The shapes whose partials are not in controls.html, by template.
_TEMPLATES = {
    "effects": ("effects", "bare", "recipients", "square", "roll", "outcomes", "faces", "picture"),
    "appearance": ("names", "paragraphs", "tags", "icon", "look", "colour"),
}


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
    style: str = ""  # a class for a record's frame
    sentence: object = None
    other: str = ""  # what was typed beside the options
    error: object = None
    rulebook: object = None  # the rulebook's value in words, where it differs

    @property
    def step(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def template(self) -> str:
        file = next((name for name, shapes in _TEMPLATES.items() if self.shape in shapes), "controls")
        return f"workshop/catalogue/{file}.html#{self.shape}"

    def innermost(self, path: str) -> "Control | None":
        """The last one shown on the way to this path."""
        shown = (part for part in self.with_parts() if part.shape != "kept")
        return next(reversed([part for part in shown if f"{path}.".startswith(f"{part.name}.")]), None)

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
            case "effects":
                self._fill_effects(control, get_args(bare)[0], value or [])
            case "roll" if value:
                self._fill_roll(control, bare, value)
            case "place":
                self._fill_place(control)
            case "picture":
                control.removable = True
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
        if issubclass(record, Modifier):
            _leave_out(control, record, record.unused_fields(self.section, values.get("effect")))
        control.sentence = sentence_of(record, without_blanks(dict(values)), self.world)

    def _fill_effects(self, control: Control, effect: Any, items: Sequence[dict[str, Any]]) -> None:
        control.options = list(effect_options(self.world, effect, self.section))
        for rank, values in enumerate(items):
            path, kinds = f"{control.name}.{rank}", [name for name in values if name != "to"]
            parts = [
                self._effect_part(path, name, effect.annotations()[name], values[name]) for name in kinds
            ]
            if not (values.get("modifier") or {}).get("at"):
                parts.append(self._recipients(f"{path}.to", values))
            parts.sort(key=lambda part: part.shape != "recipients" or "modifier" not in values)
            label = listed(label_of(self.world, name) for name in kinds)
            sentence = sentence_of(effect, without_blanks(values), self.world)
            control.parts.append(
                Control(path, label, "record", parts=parts, removable=True, sentence=sentence, style="effect")
            )

    def _effect_part(self, path: str, name: str, annotation: Any, value: Any) -> Control:
        part = self.make(f"{path}.{name}", label_of(self.world, name), annotation, value, True)
        if name == "report":
            part.shape = "kept"
        elif name == "reveal":
            secrets = dict(secret_options(self.world))
            part.options = [option for option in part.options if option[0] in secrets or option[2]]
        elif part.shape in ("mapping", "record"):
            for inner in part.parts:
                inner.removable = part.shape == "mapping" and len(part.parts) > 1
            part.shape = "bare"
        return part

    def _recipients(self, path: str, effect: dict[str, Any]) -> Control:
        to = effect.get("to")
        options = dict(recipient_options(self.section, effect))
        chosen = SOME_FACTIONS if isinstance(to, list) else to if to in options else ""
        control = Control(path, say("For whom"), "recipients", required=True)
        control.options = [(value, label, value == chosen) for value, label in options.items()]
        if isinstance(to, list):
            # A faction that this campaign lacks stays, so that the form never drops it in silence.
            names = {key: key for key in to} | dict(faction_options(self.world))
            control.parts = [Control(f"{path}.{key}", names[key], "kept", key in to) for key in sorted(names)]
        return control

    def _fill_place(self, control: Control) -> None:
        if not (places := self.world.named_places()):
            control.shape = "square"
            return
        options: dict[str, object] = {"target": say("The chosen place"), **dict(places)}
        if control.value:
            options.setdefault(control.value, control.value)
        control.shape = "choice"
        control.options = [(key, name, key == control.value) for key, name in options.items()]

    def _fill_roll(self, control: Control, roll: type[Record], values: Mapping[str, Any]) -> None:
        self._fill_record(control, roll, values)
        control.removable, outcomes = True, control.parts[-1]
        control.parts[0].label = say("Faces of the die")
        sides, free = sides_of(values), free_faces(values)
        outcomes.shape, outcomes.options = "outcomes", free
        if free and sides <= 20:
            outcomes.sentence = say("On {faces}, nothing happens.", faces=listed(free))
        for outcome in outcomes.parts:
            faces, effects = outcome.parts
            outcome.style, effects.label = "outcome-row", ""
            shown = dict.fromkeys([*range(1, sides + 1), *(faces.value or ())])
            faces.options = [(face, sides, face not in free) for face in shown]

    def _icon(self, annotation: Any, key: Any) -> str:
        return self.world.icon(key) if Ref.of(annotation) else ""


def _leave_out(control: Control, record: type[Record], unused: set[str]) -> None:
    """One that is filled in stays, so that it can be seen and cleared."""
    control.parts = [
        part
        for part in control.parts
        if part.step not in unused or part.value not in (None, default_of(record, part.step))
    ]
    for part in control.parts:
        if part.shape == "record":
            part.options = [option for option in part.options if option[0] not in unused]


def _languages(name: str, texts: Mapping[str, str]) -> list[Control]:
    """The reader's language first. The other is blank while it says the same."""
    first, *others = sorted(LANGUAGES, key=lambda code: code != current_language())
    shown = {code: texts.get(code, "") for code in (first, *others)}
    return [
        Control(f"{name}.{code}", code, "text", "" if code != first and text == shown[first] else text)
        for code, text in shown.items()
    ]
