"""Chooses a language, and stores a sentence in every language so that history never changes."""

import os

from django.conf import settings
from django.utils import translation

Phrase = dict[str, str]


def in_every_language(text: object) -> Phrase:
    phrase = {}
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            phrase[code] = str(text)
    return phrase


def current_language() -> str:
    return (translation.get_language() or settings.LANGUAGE_CODE)[:2]


def in_this_language(phrase: Phrase) -> str:
    return phrase.get(current_language()) or phrase.get(settings.LANGUAGE_CODE, "")


def terminal_language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "fr" if locale.startswith("fr") else "en"
