"""How the editor asks for a value of each type, and the choices that it offers."""

from collections.abc import Sequence
from typing import Any, Literal, get_args, get_origin

from akeras.engine.catalogue.effects import Roll
from akeras.engine.catalogue.entries import Suggested
from akeras.engine.catalogue.values import default_of, fields_of
from akeras.engine.catalogue_wording import key_in_words, label_of, value_in_words
from akeras.engine.schema import Colour, Record, Ref, is_record, unwrap, widget_of
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

from ..tools import faction_options

Options = Sequence[tuple[Any, object]]
_WIDGETS = (
    "names",
    "paragraphs",
    "icon",
    "tags",
    "look",
    "prose",
    "effects",
    "recipients",
    "faces",
    "picture",
    "place",
)


def shape_of(annotation: Any) -> str:
    """The name of the partial that draws it. A value that is "kept" passes through the form unseen."""
    (bare, notes), widget = unwrap(annotation), widget_of(annotation)
    origin = get_origin(bare)
    if widget in _WIDGETS:
        return widget
    if widget == "hidden":
        return "kept"
    if origin is Literal or widget == "faction" or any(isinstance(note, Ref | Suggested) for note in notes):
        return "choice"
    if origin is dict:
        return "mapping" if shape_of(get_args(bare)[0]) == "choice" else "kept"
    if origin is list:
        return "list"
    if is_record(bare):
        return "roll" if issubclass(bare, Roll) else "record"
    if bare is bool:
        return "choice" if type(None) in get_args(annotation) else "tick"
    if bare is str:
        return "colour" if get_args(Colour)[1] in notes else "text"
    return "number" if bare is int else "kept"


def options_of(world: AnyWorld, annotation: Any) -> Options:
    bare, notes = unwrap(annotation)
    if ref := Ref.of(annotation):
        keys = dict.fromkeys(world.catalogue.choices(ref))
        return [(key, key_in_words(world, ref, key)) for key in keys]
    if widget_of(annotation) == "faction":
        return faction_options(world)
    if bare is bool:
        return [(True, say("yes")), (False, say("no"))]
    if suggested := [key for note in notes if isinstance(note, Suggested) for key in note.keys]:
        return [(key, value_in_words(world, annotation, key)) for key in suggested]
    return [(value, label_of(world, value)) for value in get_args(bare)]


def tag_options(world: AnyWorld, section: str, field: str) -> list[tuple[str, object, object]]:
    """The key, label and explanation of each tag on offer. Any field but `tags` takes those of units."""
    entries = [*world.catalogue.section(section).values()]
    known: dict[str, object] = {}
    if field == "tags":
        closed = world.catalogue.sections()[section].closed
        known |= {} if closed else getattr(world.catalogue.entry_type(section, ""), "known_tags", {})
    else:
        # The rulebook may use one that no unit has, such as one for every unit.
        entries += world.house_rules.edition.catalogue.section(section).values()
        known |= {tag: "" for unit in world.catalogue.section("units").values() for tag in unit.tags}
    tags = dict.fromkeys([*known, *sorted(tag for entry in entries for tag in getattr(entry, field, ()))])
    return [(tag, label_of(world, tag), known.get(tag, "")) for tag in tags]


def bounds_of(annotation: Any) -> tuple[int | None, int | None]:
    rules = [rule for note in unwrap(annotation)[1] for rule in getattr(note, "metadata", [note])]
    return (
        max((rule.ge for rule in rules if hasattr(rule, "ge")), default=None),
        min((rule.le for rule in rules if hasattr(rule, "le")), default=None),
    )


def types_in_form(record: type[Record]) -> dict[str, Any]:
    """A record's own key is kept as it is: the ORGA never has to think of one."""
    return {field: Any if field == "key" else kind for field, kind in record.annotations().items()}


def is_sparse(record: type[Record]) -> bool:
    """Every field is optional, as with conditions. The form shows those that are set, and offers the rest."""
    return not any(info.is_required() for info in fields_of(record).values())


def first_value(world: AnyWorld, annotation: Any) -> Any:
    """What something that was just added starts with."""
    bare, _ = unwrap(annotation)
    match shape_of(annotation):
        case "choice" | "look":
            return next((value for value, _ in options_of(world, annotation)), None)
        case "number":
            least, most = bounds_of(annotation)
            return min(max(1, least or 0), 1 if most is None else most)
        case "tick":
            return True
        case "faces":
            return []
        case "record":
            return {} if is_sparse(bare) else first_values(world, bare)
    return None


def first_values(world: AnyWorld, record: type[Record]) -> dict[str, Any]:
    return {
        field: first_value(world, record.annotations()[field])
        if info.is_required()
        else default_of(record, field)
        for field, info in fields_of(record).items()
    }


def holds_records(annotation: Any) -> bool:
    return shape_of(annotation) == "list" and shape_of(get_args(unwrap(annotation)[0])[0]) == "record"
