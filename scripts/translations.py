"""Brings the French catalogue in step with the code, compiles it, and lists what is left to translate.

It uses Babel, so it runs where GNU gettext is absent.
"""

import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import templatize

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "akeras" / "locale" / "fr" / "LC_MESSAGES" / "django.po"
SOURCES = ("akeras", "battles", "strategy", "templates")
KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    **dict.fromkeys(["say", "gettext_lazy"]),
    **dict.fromkeys(["say_count", "ngettext_lazy"], (1, 2)),
    "pgettext_lazy": DEFAULT_KEYWORDS["pgettext"],
}


def marked_messages() -> Iterator[tuple[Path, Message]]:
    for file in sorted(file for source in SOURCES for file in (ROOT / source).rglob("*")):
        if file.suffix not in (".py", ".html", ".svg") or "migrations" in file.parts:
            continue
        code = file.read_text(encoding="utf-8")
        if file.suffix != ".py":
            code = "\n".join(line.strip() for line in templatize(code).splitlines())
        for _, text, _, context in extract("python", BytesIO(code.encode()), KEYWORDS):
            yield file.relative_to(ROOT), Message(text, context=context)


def stored() -> Catalog:
    with CATALOGUE.open("rb") as file:
        return read_po(file)


def in_step(old: Catalog) -> Catalog:
    """The code's messages, with the translations that `old` has."""
    new = Catalog("fr", project="Akeras", version="1", fuzzy=False, header_comment="# Akeras in French.")
    # Django's own French has two plural forms, where Babel would add a third for millions.
    new.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    new.creation_date = new.revision_date = old.creation_date
    new.msgid_bugs_address = new.last_translator = new.language_team = "Akeras"
    for _, message in marked_messages():
        known = old.get(message.id, message.context)
        fits = known and known.pluralizable == message.pluralizable
        blank = ("", "") if message.pluralizable else ""
        new.add(message.id, known.string if known and fits else blank, context=message.context)
    return new


def untranslated(catalogue: Catalog) -> list[Message]:
    return [
        each
        for each in catalogue
        if each.id and not all(each.string or [""] if each.pluralizable else [each.string])
    ]


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def save(catalogue: Catalog) -> None:
    with CATALOGUE.open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True, sort_output=True)
    CATALOGUE.with_suffix(".mo").write_bytes(compiled(stored()))


def main() -> None:
    settings.configure()
    catalogue = in_step(stored())
    save(catalogue)
    if missing := untranslated(catalogue):
        names = "\n".join(f"  {each.id}" for each in missing)
        sys.exit(
            f"{names}\n{len(missing)} to translate in {CATALOGUE.relative_to(ROOT)}; then run this again."
        )


if __name__ == "__main__":
    main()
