"""A form for any order, made from its arguments' types. `forms.js` turns it back into JSON."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args, get_origin

from akeras.engine.documents import Document
from akeras.engine.orders import AnyOrder
from akeras.engine.schema import Record, Ref, has_path, is_record, unwrap, widget_of
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

Options = Sequence[tuple[str, object]]


@dataclass(frozen=True)
class Field:
    name: str  # a dotted path in the request's body
    label: object
    widget: str
    value: Any = None
    required: bool = False
    options: Options = ()
    parts: Sequence["Field"] = ()
    icon: str = ""
    # Sent only when edited, so that a form left open cannot put an old value back.
    if_changed: bool = False

    @property
    def filled(self) -> bool:
        return any(part.filled for part in self.parts) if self.parts else bool(self.value)


@dataclass(frozen=True)
class Form:
    title: object
    fields: Sequence[Field]
    body: Document = field(default_factory=dict)  # what is sent along with the fields
    action: str = "orders"
    kind: str = ""  # of the order, for the fields that are drawn apart

    @property
    def verdict(self) -> Field | None:
        """The yes or no that the form's two buttons give."""
        return next((each for each in self.fields if each.widget == "verdict"), None)


def order_form(
    world: AnyWorld,
    kind: type[AnyOrder],
    values: Mapping[str, Any],
    by: str = "",
    fixed: Collection[str] = (),
) -> Form:
    """The arguments in `fixed` keep the values given, and are not asked for."""
    fields, kept = argument_fields(world, kind, values, fixed=fixed)
    return Form(
        kind.title, fields, {"order": kind.kind, **({"by": by} if by else {}), **kept}, kind=kind.kind
    )


def argument_fields(
    world: AnyWorld,
    kind: type[AnyOrder],
    values: Mapping[str, Any],
    prefix: str = "",
    fixed: Collection[str] = (),
) -> tuple[list[Field], Document]:
    """The fields to ask for, and the values that go along unseen."""
    fields = record_fields(world, kind, values, prefix, {"by", "ruling", *kind.guards, *fixed})
    asked = {each.name.removeprefix(prefix) for each in fields}
    return fields, {
        name: value for name, value in values.items() if name not in asked and name in kind.annotations()
    }


def record_fields(
    world: AnyWorld,
    record: type[Record],
    values: Mapping[str, Any],
    prefix: str = "",
    skip: Collection[str] = (),
) -> list[Field]:
    fields = []
    for attribute, info in record.model_fields.items():
        if (name := info.alias or attribute) in skip:
            continue
        value = values.get(name, None if info.is_required() else info.default)
        if found := _field(
            world, prefix + name, _label(world, name), info.rebuild_annotation(), value, info.is_required()
        ):
            fields.append(found)
    return fields


def _field(
    world: AnyWorld, name: str, label: object, annotation: Any, value: Any, required: bool
) -> Field | None:
    bare, hint = unwrap(annotation)[0], widget_of(annotation)
    origin = get_origin(bare)
    if hint in ("hidden", "edits"):
        return None
    if hint == "reward" and world.resources:
        return Field(name, label, "growing", value or {})
    if hint == "effects":
        return Field(name, label, "growing", value or [])
    if hint == "place" and (places := world.named_places()):
        return Field(name, label, "named-place", value, required, places)
    if hint in ("place", "prose", "pictures", "verdict"):
        return Field(name, label, hint, value, required)
    if origin is dict:
        key_type, inner = get_args(bare)
        keys = _count_keys(world, hint) or _options(world, key_type)
        made = {
            key: replace(part, icon=world.icon(key))
            for key, text in keys
            if (part := _field(world, f"{name}.{key}", text, inner, (value or {}).get(key), False))
        }
        parts = _rare_folded(world, name, made)
        return Field(name, label, "group", required=required, parts=parts) if parts else None
    if origin is list and widget_of(get_args(bare)[0]) == "place" and (places := world.named_places()):
        steps = enumerate([*(value or []), None], 1)
        parts = [Field(name, number, "step", place, options=places) for number, place in steps]
        return Field(name, label, "group", required=True, parts=parts)
    if origin is list:
        options = _options(world, get_args(bare)[0])
        if not options and not value and Ref.of(get_args(bare)[0]):
            return None
        return Field(name, label, "ticks" if options else "words", value or [], options=options)
    if is_record(bare):
        given = value.model_dump() if isinstance(value, Record) else value or {}
        parts = record_fields(world, bare, given, f"{name}.")
        parts = parts if required else _optional(parts)
        # An absent record must stay absent, though an unticked box of it has a value to send.
        absent = value is None and not required
        return Field(name, label, "group", required=required, parts=parts, if_changed=absent)
    if options := _options(world, annotation):
        return Field(name, label, "select", value, required, options)
    return Field(name, label, {bool: "tick", int: "number"}.get(bare, "text"), value, required)


def _optional(parts: Sequence[Field]) -> list[Field]:
    """A browser sends no form with a required field left blank, and says nothing when it is folded away."""
    return [
        replace(part, parts=_optional(part.parts)) if part.parts else replace(part, required=False)
        for part in parts
    ]


def _rare_folded(world: AnyWorld, name: str, parts: Mapping[str, Field]) -> list[Field]:
    rare = [parts[key] for key in world.rare_resources if key in parts and not parts[key].filled]
    folder = [Field(name, say("Other resources"), "folder", parts=rare)] if rare else []
    return [*(part for part in parts.values() if part not in rare), *folder]


def _options(world: AnyWorld, annotation: Any) -> Options:
    bare, hint = unwrap(annotation)[0], widget_of(annotation)
    if hint == "faction":
        return [(key, faction.name) for key, faction in world.factions_by_name()]
    if hint == "secret":
        return [
            (entry.key, entry.title)
            for name, entry in world.catalogue.entries()
            if entry.hidden and name != "events"
        ]
    if ref := Ref.of(annotation):
        return [(key, world.label(key, ref.sections)) for key in world.catalogue.choices(ref)]
    return _labelled(world, get_args(bare)) if get_origin(bare) is Literal else []


def _count_keys(world: AnyWorld, hint: str) -> Options:
    if hint == "goods":
        return [(key, world.label(key)) for key in goods_of(world)]
    keys = {"resources": world.resources, "units": world.unit_kinds}
    return [(key, world.label(key)) for key in keys.get(hint, ())]


def goods_of(world: AnyWorld) -> list[str]:
    """The resources that a treasury can hold."""
    return [
        good
        for good in world.resources
        if has_path(type(world), f"factions.any.treasury.{good}", world.names)
    ]


def _labelled(world: AnyWorld, keys: Iterable[str]) -> Options:
    return [(key, _label(world, key)) for key in keys]


def _label(world: AnyWorld, key: str) -> object:
    return world.labels.get(key, str(key).replace("_", " ").capitalize())
