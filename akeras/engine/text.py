"""Sentences marked for translation, and put into a language only when they are shown."""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


_translator: Translator = gettext.NullTranslations()
_language: Callable[[], str] = lambda: "en"  # noqa: E731
_is_masked: ContextVar[Callable[[str], object] | None] = ContextVar("is_masked", default=None)


def translate_with(translator: Translator, language: Callable[[], str]) -> None:
    global _translator, _language
    _translator, _language = translator, language


# French joins these words to the name that follows: "d’Aldric", "au Tertre", "des Aulnes".
_JOINING = re.compile(r"\b([Dd]e|[Qq]ue|à) \{(\w+)\}")
_CONTRACTED = {("de", "Le"): "du", ("de", "Les"): "des", ("à", "Le"): "au", ("à", "Les"): "aux"}
# A square such as "A2" keeps its "de", and so does an H, which may be aspirate.
_VOWEL = re.compile(r"[aàâeéèêiîoôuœ][^\W\d]|y[^\W\daeéiou]", re.IGNORECASE)


def _joined(word: str, name: str) -> str:
    article, _, rest = name.partition(" ")
    if rest and (contracted := _CONTRACTED.get((word, article.capitalize()))):
        return f"{contracted} {rest}"
    return f"{word[:-1]}’{name}" if word != "à" and _VOWEL.match(name) else f"{word} {name}"


def _filled(sentence: str, values: Mapping[str, object]) -> str:
    if "{" not in sentence:
        return sentence
    if not _joins_a_name(sentence):
        return sentence.format_map(values)

    def as_literal(found: re.Match[str]) -> str:
        return _joined(found[1], str(values[found[2]])).replace("{", "{{").replace("}", "}}")

    return _JOINING.sub(as_literal, sentence).format_map(values)


@lru_cache(maxsize=4096)
def _joins_a_name(sentence: str) -> bool:
    return bool(_JOINING.search(sentence))


@dataclass(frozen=True)
class Text:
    """What users typed goes in `values`, never in `template`, so their braces stay braces."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    plural: str = ""
    count: int = 0

    def __call__(self, **values: object) -> "Text":
        return Text(self.template, {**self.values, **values}, self.plural, self.count)

    def __str__(self) -> str:
        if self.plural:
            sentence = _translator.ngettext(self.template, self.plural, self.count)
            return _filled(sentence, {"n": self.count, **self.values})
        return _filled(_translator.gettext(self.template), self.values)

    # Django's templates would otherwise call it.
    do_not_call_in_templates = True


@dataclass(frozen=True)
class Series:
    parts: tuple[object, ...]
    separator: str

    def __str__(self) -> str:
        return self.separator.join(map(str, self.parts))


@dataclass(frozen=True)
class Translated:
    """What an ORGA wrote, by language. Any language stands in for a missing one."""

    texts: Mapping[str, str]
    secret: str = ""  # the key of the hidden entry that it comes from

    def __str__(self) -> str:
        if self.secret and (is_masked := _is_masked.get()) and is_masked(self.secret):
            return str(say("(unknown)"))
        return self.texts.get(_language()) or next(iter(self.texts.values()))


@dataclass(frozen=True)
class Masked:
    """A sentence for a reader who does not know the hidden entries with these keys."""

    text: object
    keys: frozenset[str]

    def __str__(self) -> str:
        return self._written(self.keys.__contains__)

    def keys_met(self) -> frozenset[str]:
        """Those that the sentence names."""
        met: set[str] = set()
        self._written(met.add)
        return self.keys & met

    def _written(self, is_masked: Callable[[str], object]) -> str:
        token = _is_masked.set(is_masked)
        try:
            return str(self.text)
        finally:
            _is_masked.reset(token)


def say(template: str, /, **values: object) -> Text:
    return Text(template, values)


def say_count(singular: str, plural: str, count: int, /, **values: object) -> Text:
    """The count is `{n}` in both forms."""
    return Text(singular, values, plural, count)


def listed(parts: Iterable[object], separator: str = ", ") -> Series:
    return Series(tuple(parts), separator)


def percent(chance: float) -> Text:
    """Never rounds a possible outcome to 0 or an uncertain one to 100."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return say("{number}%", number="<1")
    if whole == 100 and chance < 1 - 1e-12:
        return say("{number}%", number=">99")
    return say("{number}%", number=whole)


def shortened(typed: str, most: int) -> str:
    return typed if len(typed) <= most else f"{typed[:most].rstrip()}…"
