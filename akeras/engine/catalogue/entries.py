"""The fields that every entry of a catalogue has, and the entries that all games share."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, StrictBool, StrictInt

from akeras.icons import has_icon

from ..documents import Document
from ..schema import Key, Name, Record, Widget, printable, without_zeros
from ..text import Text, Translated, say, say_count
from ..validation_errors import Invalid

MOST_IN_A_LIST = 30
LARGEST_FIGURE = 1_000_000
LANGUAGES = ("fr", "en")
T = TypeVar("T")


def _by_language(raw: Any) -> Any:
    return raw if isinstance(raw, dict) else dict.fromkeys(LANGUAGES, raw)


def _one_character(symbol: str) -> str:
    if len(symbol) != 1 or symbol.isspace() or not symbol.isprintable():
        raise Invalid(say("A symbol is one character, such as M."))
    return symbol


Language = Literal["fr", "en"]
# A file gives one text, or one for each language.
Wording = Annotated[dict[Language, Name], BeforeValidator(_by_language), Widget("names")]
Paragraphs = Annotated[
    dict[Language, Annotated[str, Field(max_length=5000), printable]],
    BeforeValidator(_by_language),
    Widget("paragraphs"),
]
Tags = Annotated[
    list[Key],
    Field(max_length=MOST_IN_A_LIST),
    AfterValidator(lambda tags: sorted(set(tags))),
    Widget("tags"),
]
# Stands for a terrain in the drawing of a grid.
Symbol = Annotated[str, AfterValidator(_one_character)]
Figure = Annotated[StrictInt, Field(ge=0, le=LARGEST_FIGURE)]
Divisor = Annotated[StrictInt, Field(ge=1, le=LARGEST_FIGURE)]
# Key → count, such as a cost. Zeros are left out.
Amounts = Annotated[
    dict[T, Figure],
    Field(max_length=MOST_IN_A_LIST),
    AfterValidator(without_zeros),
]


@dataclass(frozen=True)
class Suggested:
    """Annotates a `Key` that a file may set freely, with the values that the editor offers."""

    keys: tuple[str, ...]


@dataclass(frozen=True)
class OnlyWith:
    """Annotates a field that means nothing until one of these others is set, so that it is not shown."""

    fields: tuple[str, ...]


class Frozen(Record):
    """Every world of a campaign shares its catalogue, so no part of it may change."""

    model_config = ConfigDict(frozen=True)


class Entry(Frozen):
    default_icon: ClassVar[str] = "star"

    key: Annotated[str, Field(exclude=True), Widget("hidden")] = ""
    like: Annotated[Key | None, Widget("hidden")] = None
    name: Wording = {}
    plural: Wording = {}
    text: Paragraphs = {}
    icon: Annotated[Key | None, Widget("icon")] = None
    tags: Tags = []
    hidden: StrictBool = False

    @property
    def title(self) -> Text:
        """Its name with a capital, as on a button."""
        return self._text(self.name, capital=True)

    @property
    def plain_title(self) -> str:
        """Its title in the present language, to be stored as a name."""
        return str(self.title)[:120]

    @property
    def heading(self) -> Text:
        """Its plural with a capital, as over a column of counts."""
        return self._text(self.plural or self.name, capital=True)

    @property
    def noun(self) -> Text:
        """Its name as written, for the middle of a sentence."""
        return self._text(self.name)

    @property
    def nouns(self) -> Text:
        return self._text(self.plural or self.name)

    @property
    def description(self) -> Text | None:
        return self._text(self.text) if any(self.text.values()) else None

    @property
    def shown_icon(self) -> str:
        return self.icon if self.icon and has_icon(self.icon) else self.usual_icon

    @property
    def usual_icon(self) -> str:
        """What it shows while the ORGA has chosen none."""
        return self.default_icon

    @property
    def key_and_tags(self) -> set[str]:
        return {self.key, *self.tags}

    def amount(self, count: int) -> Text:
        return say_count("{n} {one}", "{n} {many}", count, one=self.noun, many=self.nouns)

    def for_a_seat(self, fields: Document, unseen: frozenset[str]) -> Document:
        """Its fields as in a file, less those that only the ORGA reads and the factions in `unseen`."""
        return fields

    def _text(self, texts: Mapping[Language, str], capital: bool = False) -> Text:
        return _as_text(tuple(texts.items()), self.key, self.hidden, capital)


@lru_cache(maxsize=4096)
def _as_text(texts: tuple[tuple[str, str], ...], key: str, hidden: bool, capital: bool) -> Text:
    """Cached, since a forecast asks for the same few names hundreds of times."""
    written = {language: text for language, text in texts if text} or {"": key}
    if capital:
        written = {language: text[0].upper() + text[1:] for language, text in written.items()}
    return Text("{text}", {"text": Translated(written, key if hidden else "")})


class Counted(Entry):
    """An entry that is held in numbers, such as a good."""

    # For buttons and columns, where neither the name nor the plural would do: "Iron", and not "Irons".
    label: Wording = {}

    @property
    def title(self) -> Text:
        return self._text(self.label, capital=True) if any(self.label.values()) else super().title

    @property
    def heading(self) -> Text:
        return self.title if any(self.label.values()) else super().heading


class Number(Entry, Generic[T]):
    """One figure of the rulebook, or the key that a procedure needs. A file may give the value alone."""

    value: T
