"""The typed pieces that campaign files and orders are made of."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    Protocol,
    Self,
    TypeGuard,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
)

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    StrictInt,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    model_validator,
)
from pydantic_core.core_schema import CoreSchema, with_info_wrap_validator_function

from .geometry import SQUARE_PATTERN
from .numerals import Spelled
from .text import Text, listed, say
from .validation_errors import Invalid, explain

LARGEST_COUNT = 1_000_000_000
UNKNOWN_KEY = "unknown_key"
_WHOLE = re.compile(r" *([+-]?[0-9]{1,18})(?:\.0)? *")
K = TypeVar("K", bound=str)
V = TypeVar("V")


@dataclass(frozen=True)
class Ref:
    """Annotates a `Key` that names an entry in one of these sections of the catalogue."""

    sections: tuple[str, ...]
    also: tuple[str, ...] = ()  # reserved keys that may stand here too
    or_tag: bool = False  # or a tag that one of those entries has
    or_removed: bool = False  # a record of the past may name what the house rules have since removed

    @staticmethod
    def of(annotation: Any) -> "Ref | None":
        return next((note for note in unwrap(annotation)[1] if isinstance(note, Ref)), None)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return with_info_wrap_validator_function(self._check, handler(source))

    def _check(self, raw: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> str:
        keys = (names := info.context) and names.catalogue
        # A world has hundreds of references, and one that names an entry needs no other check.
        if keys and type(raw) is str and raw in keys.keys_by_sections[self.sections]:
            return raw
        key: str = read(raw)
        if keys and not keys.accepts(self, key):
            raise Invalid(unknown_key(key, keys.choices(self), keys.has_removed(self, key)), UNKNOWN_KEY)
        return key


class CatalogueKeys(Protocol):
    def accepts(self, ref: Ref, key: str) -> bool: ...

    def choices(self, ref: Ref) -> list[str]: ...

    def has_removed(self, ref: Ref, key: str) -> bool: ...


def unknown_key(key: str, known: Iterable[str], removed: bool = False) -> Text:
    if removed:
        return say("“{key}” is used here, but the house rules remove it.", key=key)
    return say("{value} is not one of: {expected}.", value=repr(key), expected=listed(known))


class _Anything:
    def __contains__(self, key: object) -> bool:
        return True


ANYTHING: Container[str] = _Anything()


class SharedPart:
    """A large field that is replaced and never changed, so that copies of a world share it."""

    document: Any

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self


@dataclass(frozen=True)
class Names:
    """The keys of a campaign's factions and places, against which validation checks references."""

    factions: Container[str]
    places: Container[str]
    catalogue: CatalogueKeys | None = None


@dataclass(frozen=True)
class Widget:
    """Tells a generated form how to ask for a value that its type leaves open."""

    name: str


def _matching(pattern: str, problem: Text) -> AfterValidator:
    compiled = re.compile(pattern)

    def check(value: str) -> str:
        if not compiled.fullmatch(value):
            raise Invalid(problem(value=value[:60]))
        return value

    return AfterValidator(check)


def _among(names_of: Callable[[Names], Container[str]], problem: Text, code: str) -> AfterValidator:
    def check(key: str, info: ValidationInfo) -> str:
        if info.context and key not in names_of(info.context):
            raise Invalid(problem(key=key), code)
        return key

    return AfterValidator(check)


def _in_key_order(mapping: dict[K, V]) -> dict[K, V]:
    return dict(sorted(mapping.items()))


def without_zeros(counts: dict[K, int]) -> dict[K, int]:
    return {key: count for key, count in sorted(counts.items()) if count}


NO_FACTION = say("There is no faction “{key}”.")
NO_PLACE = say("There is no place “{key}” on the map.")
printable = _matching(r"[^\x00-\x08\x0b\x0c\x0e-\x1f]*", say("This text holds a control character."))
_on_the_map = _among(lambda names: names.places, NO_PLACE, "unknown_place")

Key = Annotated[
    str, _matching(r"[\w-]{1,60}", say("“{value}” is not a key: use up to 60 letters, digits, - and _."))
]
FactionKey = Annotated[
    Key, _among(lambda names: names.factions, NO_FACTION, "unknown_faction"), Widget("faction")
]
Place = Annotated[Key, _on_the_map, Widget("place")]
Square = Annotated[
    str,
    _matching(SQUARE_PATTERN, say("“{value}” is not the name of a square, such as B4.")),
    _on_the_map,
    Widget("place"),
]
Colour = Annotated[str, _matching("#[0-9a-fA-F]{6}", say("“{value}” is not a colour, such as #a23b2a."))]
Name = Annotated[str, Field(min_length=1, max_length=120), printable]
Remark = Annotated[str, Field(max_length=500), printable]
Prose = Annotated[str, Field(min_length=1, max_length=20_000), printable, Widget("prose")]
Count = Annotated[StrictInt, Field(ge=0, le=LARGEST_COUNT)]
# Kept sorted, so that neither an export nor a view betrays the order in which things happened.
Keyed = Annotated[dict[K, V], AfterValidator(_in_key_order)]
Counts = Annotated[dict[K, Count], AfterValidator(without_zeros)]
FactionSet = Annotated[list[FactionKey], AfterValidator(lambda keys: sorted(set(keys)))]
Resources = Annotated[Counts[Key], Widget("resources")]


class Record(BaseModel):
    """A mapping with known fields. A field left blank counts as absent."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, serialize_by_alias=True)

    # Fields that a file may leave out, but that an export always spells.
    implied: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, /, **fields: Any) -> None:
        """Used by the rules: counts above the maximum are capped. `read` refuses them instead."""
        super().__init__(**cap_counts(fields))

    # Keeps pydantic from calling it when it reads.
    __init__.__pydantic_base_init__ = True  # type: ignore[attr-defined]

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        return {**cls.implied, **{key: value for key, value in raw.items() if value is not None}}

    def __eq__(self, other: object) -> bool:
        """Compares the fields alone, which is several times quicker than pydantic's comparison."""
        return type(other) is type(self) and self.__dict__ == other.__dict__

    @classmethod
    def read(cls, raw: Any, names: Names | None = None) -> Self:
        try:
            return cls.model_validate(raw, context=names)
        except ValidationError as error:
            raise explain(error) from None

    @classmethod
    @cache
    def annotations(cls) -> dict[str, Any]:
        """Each field's type, under the name that files use."""
        return {info.alias or name: info.rebuild_annotation() for name, info in cls.model_fields.items()}


def unwrap(annotation: Any) -> tuple[Any, list[Any]]:
    """The bare type under `Annotated` and `| None`, and what annotated it."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        bare, notes = unwrap(arguments[0])
        return bare, [*notes, *arguments[1:]]
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        return unwrap(next(argument for argument in arguments if argument is not NoneType))
    return annotation, []


def is_record(bare: object) -> TypeGuard[type[Record]]:
    return isinstance(bare, type) and issubclass(bare, Record)


def widget_of(annotation: Any) -> str:
    return next((note.name for note in reversed(unwrap(annotation)[1]) if isinstance(note, Widget)), "")


def coerce_to_type(annotation: Any, value: Any, catalogue: CatalogueKeys | None = None) -> Any:
    """Reads a file's "3" or 3.0 where a whole number belongs, and its "Farm" for farm."""
    bare, _ = unwrap(annotation)
    origin, arguments = get_origin(bare), get_args(bare)
    if isinstance(value, dict) and origin is dict:
        return {key: coerce_to_type(arguments[1], item, catalogue) for key, item in value.items()}
    if isinstance(value, dict) and is_record(bare):
        types = bare.annotations()
        return {name: coerce_to_type(types.get(name), item, catalogue) for name, item in value.items()}
    if isinstance(value, list) and origin is list:
        return [coerce_to_type(arguments[0], item, catalogue) for item in value]
    if origin is Literal and isinstance(value, str):
        return next((word for word in arguments if str(word) == value.strip().lower()), value)
    if catalogue and isinstance(value, str) and (ref := Ref.of(annotation)):
        return next((key for key in (value, value.strip().lower()) if catalogue.accepts(ref, key)), value)
    if bare is str and isinstance(value, Spelled):
        return value.spelling
    if bare is int and isinstance(value, str | float) and (number := _WHOLE.fullmatch(str(value))):
        return int(number[1])
    return value


def has_path(annotation: Any, path: str, names: Names) -> bool:
    """Whether the format has this dotted path, filled or not."""
    for step in path.split("."):
        bare, _ = unwrap(annotation)
        origin = get_origin(bare)
        if origin is dict:
            key_type, annotation = get_args(bare)
            try:
                TypeAdapter(key_type).validate_python(step, context=names)
            except ValidationError:
                return False
        elif origin is list and step.isdecimal():
            annotation = get_args(bare)[0]
        elif is_record(bare) and step in bare.annotations():
            annotation = bare.annotations()[step]
        else:
            return False
    return True


def add(counts: dict[K, int], key: K, amount: int) -> None:
    """Adds to a count, keeping it between zero and the maximum. A zero is removed."""
    total = min(counts.get(key, 0) + amount, LARGEST_COUNT)
    if total > 0:
        counts[key] = total
    else:
        counts.pop(key, None)


def cap_counts(value: V) -> V:
    """Caps a number, or every number in a document, at the largest that a file may hold."""
    if isinstance(value, dict):
        return cast(V, {key: cap_counts(item) for key, item in value.items()})
    if isinstance(value, list):
        return cast(V, [cap_counts(item) for item in value])
    if isinstance(value, int) and abs(value) > LARGEST_COUNT:
        return cast(V, LARGEST_COUNT if value > 0 else -LARGEST_COUNT)
    return value
