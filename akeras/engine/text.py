"""Sentences marked for translation, and put into a language only when they are shown."""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol

from . import french


class Translator(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


_translator: Translator = gettext.NullTranslations()
_language: Callable[[], str] = lambda: "en"  # noqa: E731
_is_masked: ContextVar[Callable[[str], object] | None] = ContextVar("is_masked", default=None)


def translate_with(translator: Translator, language: Callable[[], str]) -> None:
    global _translator, _language
    _translator, _language = translator, language


def _filled(sentence: str, values: Mapping[str, object]) -> str:
    if "{" not in sentence:
        return sentence
    if not _depends_on_a_name(sentence) or _language() != "fr":
        return sentence.format_map(values)

    def agreed(clause: re.Match[str]) -> str:
        return french.in_the_plural(clause[0]) if _is_plural(values[clause["subject"]]) else clause[0]

    def as_literal(found: re.Match[str]) -> str:
        return french.joined_to(found[1], str(values[found[2]])).replace("{", "{{").replace("}", "}}")

    return french.JOINING.sub(as_literal, french.CLAUSE.sub(agreed, sentence)).format_map(values)


@lru_cache(maxsize=4096)
def _depends_on_a_name(sentence: str) -> bool:
    return bool(french.JOINING.search(sentence) or french.CLAUSE.search(sentence))


def _is_plural(subject: object) -> bool:
    return (isinstance(subject, Series) and len(subject.parts) > 1) or french.is_plural(str(subject))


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


class Enumeration(Series):
    """With "and" before the last part."""

    def __str__(self) -> str:
        if len(self.parts) < 2:
            return super().__str__()
        return str(say("{first} and {last}", first=listed(self.parts[:-1]), last=self.parts[-1]))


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


def joined(parts: Iterable[object]) -> Series:
    return Enumeration(tuple(parts), ", ")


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
