"""The columns that a roster may have, under their French and English headers, and how each cell reads."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from akeras.engine.catalogue.entries import Entry
from akeras.engine.documents import Document
from akeras.engine.geometry import SQUARE_PATTERN
from akeras.engine.heraldry import COLOURS, EMBLEMS
from akeras.engine.refusals import Malformed
from akeras.engine.schema import LARGEST_COUNT
from akeras.engine.spelling import plain
from akeras.engine.text import Text, say

from .job import ImportJob, vocabulary

TICKS = "✓✔☑☒✅✗✘"
# What people type to say that there is nothing to type.
NOTHING = (
    "", "n a", "na", "none", "aucun", "aucune", "neant", "null", "ras", "tbd", "a definir", "a venir",
    "a determiner", "pas encore", "je ne sais pas", "je ne sais pas encore", "ne sais pas", "nsp",
    "i don t know", "i don t know yet", "not sure", "undecided",
)  # fmt: skip
# The path of the ORGA's private note, which is stored outside the faction.
NOTES = "notes"
LONGEST_NOTE = 5000


def is_nothing(cell: str) -> bool:
    return plain(cell) in NOTHING and not any(tick in cell for tick in TICKS)


def name_key(name: str) -> str:
    """Normalises a name for comparison. Accents are ignored in the Latin script only."""
    return words if (words := plain(name)) and not re.search("[^\0-\u024f]", words) else name.casefold()


@dataclass(frozen=True)
class Column:
    path: str  # inside a faction of the campaign file
    headers: str
    read: Callable[[str, ImportJob], object]

    @property
    def role(self) -> str:
        return self.path.removesuffix(".at").rpartition(".")[2]


def whole_number(cell: str, job: ImportJob) -> int:
    if re.fullmatch(r"\d([.,]\d+)?[eE]\+?0?\d", cell):  # a spreadsheet's scientific format
        cell = f"{float(cell.replace(',', '.')):.2f}"
    found = re.fullmatch(r"'?\+? ?(\d{1,3}(?:[ ']\d{3})+|\d{1,10})(?:[.,]0{1,2})? ?%?", cell)
    if not found or (number := int(re.sub(r"\D", "", found[1]))) > LARGEST_COUNT:
        raise Malformed(say("A whole number of 0 or more is expected, not “{value}”.", value=cell[:40]))
    return number


_YES_OR_NO = vocabulary(
    yes="yes, y, oui, o, x, 1, true, vrai, pnj, npc", no="no, n, non, 0, false, faux, pj, pc"
)


def yes_or_no(cell: str, job: ImportJob) -> bool:
    if any(tick in cell for tick in TICKS):
        return True
    if plain(cell) not in _YES_OR_NO:
        raise Malformed(say("Yes or no is expected, not “{value}”.", value=cell[:40]))
    return _YES_OR_NO[plain(cell)] == "yes"


def square(cell: str, job: ImportJob) -> str:
    name = re.sub(r"[ -]", "", cell).upper()
    if not re.fullmatch(SQUARE_PATTERN, name):
        raise Malformed(say("“{value}” is not the name of a square, such as B4.", value=cell[:40]))
    return name


def note(cell: str, job: ImportJob) -> str:
    if len(cell) > LONGEST_NOTE:
        raise Malformed(say("This is longer than {max_length} characters.", max_length=LONGEST_NOTE))
    return cell


_COLOUR_NAMES = (
    "orange", "blue, bleu", "green, vert", "purple, violet, mauve", "yellow, jaune, gold, or",
    "teal, turquoise", "pink, rose", "indigo", "olive, kaki", "brown, brun, marron", "red, rouge",
    "grey, gray, gris, black, noir",
)  # fmt: skip
_COLOURS = vocabulary(**dict(zip(COLOURS, _COLOUR_NAMES, strict=True)))


def colour(cell: str, job: ImportJob) -> str:
    if re.fullmatch("#?[0-9a-fA-F]{6}", cell):
        return f"#{cell.lstrip('#').lower()}"
    if plain(cell) not in _COLOURS:
        raise Malformed(say("“{value}” is not a colour, such as #a23b2a.", value=cell[:40]))
    return _COLOURS[plain(cell)]


def colour_named_in(name: str) -> str | None:
    """The colour in a name such as "La Garde bleue". "Or" is skipped: it is also an English word."""
    stems = (re.sub(ending, "", word) for word in plain(name).split() for ending in ("s$", "e?s?$"))
    return next((_COLOURS[stem] for stem in stems if stem in _COLOURS and stem != "or"), None)


def one_of(word: str, words: Mapping[str, str], options: Mapping[str, Text], job: ImportJob) -> str:
    """Matches a word to an option, allowing for a small typo. Otherwise it asks the user."""
    known = {plain(key): key for key in options} | dict(words)
    if close := get_close_matches(plain(word), known, n=1, cutoff=0.9):
        return known[close[0]]
    return job.choose(word.casefold(), say("What does “{word}” stand for?", word=word[:40]), options)


_EMBLEMS = vocabulary(
    fox="renard", owl="hibou, chouette", stag="cerf", wolf="loup", boar="sanglier", eagle="aigle",
    serpent="snake", horse="cheval", anchor="ancre", sun="soleil", moon="lune", oak="chêne",
    flame="flamme, feu", crown="couronne", lily="lys, lis", skull="crâne", scales="balance",
    swords="épées", spider="araignée",
)  # fmt: skip


def emblem(cell: str, job: ImportJob) -> str:
    return one_of(cell, _EMBLEMS, EMBLEMS, job)


def names_of(entry: Entry) -> list[str]:
    """What a file may call an entry of the catalogue, in any language."""
    names = [entry.key, *entry.name.values(), *entry.plural.values(), *getattr(entry, "label", {}).values()]
    return [words for words in dict.fromkeys(map(plain, names)) if words]


def treasury_columns(**headers: str) -> list[Column]:
    return [Column(f"treasury.{good}", words, whole_number) for good, words in headers.items()]


@dataclass(frozen=True)
class RosterFormat:
    """The columns of a game's roster, and how its rows become factions."""

    columns: tuple[Column, ...]
    # True: each character is a faction, allied to those of its group. False: each group is one.
    one_each: bool
    # Changes the values read from one row, by path, where a column can fill more than one field.
    clean_row: Callable[[Document], None] | None = None


COMMON_COLUMNS = (
    Column("colour", "couleur, colour, color", colour),
    Column("emblem", "emblème, emblem, blason", emblem),
    Column("npc", "pnj, npc", yes_or_no),
    Column(NOTES, "note, remarque, commentaire, comment, remark, note orga, note privée, private note", note),
)
TEAMS = RosterFormat(COMMON_COLUMNS, one_each=False)
