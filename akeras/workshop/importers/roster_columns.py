"""The columns that a roster may have, under their French and English headers, and how each cell reads."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from akeras.engine.geometry import SQUARE_PATTERN
from akeras.engine.heraldry import COLOURS, EMBLEMS
from akeras.engine.refusals import Malformed
from akeras.engine.schema import LARGEST_COUNT
from akeras.engine.spelling import plain
from akeras.engine.text import Text, say
from strategy.jis.rules.constants import SPECIALISATIONS
from strategy.jis.rules.labels import LABELS

from .reading import Reading, vocabulary

TICKS = "✓✔☑☒✅✗✘"
# What people type to say that there is nothing to type.
NOTHING = (
    "", "n a", "na", "none", "aucun", "aucune", "neant", "null", "ras", "tbd", "a definir", "a venir",
    "a determiner", "pas encore", "je ne sais pas", "je ne sais pas encore", "ne sais pas", "nsp",
    "i don t know", "i don t know yet", "not sure", "undecided",
)  # fmt: skip
# The two paths that are not a faction's own.
NOTES, PATROLS = "notes", "patrols"
LONGEST_NOTE = 5000


def is_nothing(cell: str) -> bool:
    return plain(cell) in NOTHING and not any(tick in cell for tick in TICKS)


def identity(name: str) -> str:
    """What two spellings of one name share. Outside the Latin script, a mark makes another name."""
    return words if (words := plain(name)) and not re.search("[^\0-\u024f]", words) else name.casefold()


@dataclass(frozen=True)
class Column:
    path: str  # inside a faction of the campaign file
    headers: str
    read: Callable[[str, Reading], object]

    @property
    def role(self) -> str:
        return self.path.removesuffix(".at").rpartition(".")[2]


def whole_number(cell: str, reading: Reading) -> int:
    if re.fullmatch(r"\d([.,]\d+)?[eE]\+?0?\d", cell):  # a spreadsheet's scientific format
        cell = f"{float(cell.replace(',', '.')):.2f}"
    found = re.fullmatch(r"'?\+? ?(\d{1,3}(?:[ ']\d{3})+|\d{1,10})(?:[.,]0{1,2})? ?%?", cell)
    if not found or (number := int(re.sub(r"\D", "", found[1]))) > LARGEST_COUNT:
        raise Malformed(say("A whole number of 0 or more is expected, not “{value}”.", value=cell[:40]))
    return number


_YES_OR_NO = vocabulary(
    yes="yes, y, oui, o, x, 1, true, vrai, pnj, npc", no="no, n, non, 0, false, faux, pj, pc"
)


def yes_or_no(cell: str, reading: Reading) -> bool:
    if any(tick in cell for tick in TICKS):
        return True
    if plain(cell) not in _YES_OR_NO:
        raise Malformed(say("Yes or no is expected, not “{value}”.", value=cell[:40]))
    return _YES_OR_NO[plain(cell)] == "yes"


def square(cell: str, reading: Reading) -> str:
    name = re.sub(r"[ -]", "", cell).upper()
    if not re.fullmatch(SQUARE_PATTERN, name):
        raise Malformed(say("“{value}” is not the name of a square, such as B4.", value=cell[:40]))
    return name


_POST = re.compile(
    r"(?i)(?:(\d{1,6}) *(?:patrouilles?|patrols?)? *(?:en|à|a|sur|at|in|on|x|×|@) +)?"
    r"([a-z]{1,2}\d{1,3})(?: *[:=x×( ] *(\d{1,6})\)?)?"
)


def patrols(cell: str, reading: Reading) -> int | dict[str, int]:
    """A number, or where they stand: "2 en B4, C5" or "B4: 2; C5: 1"."""
    posts = [_POST.fullmatch(part.strip()) for part in re.split(r"[,;/+]| et | and ", cell)]
    if not all(posts):
        return whole_number(cell, reading)
    counts: Counter[str] = Counter()
    for post in filter(None, posts):
        counts[square(post[2], reading)] += int(post[1] or post[3] or 1)
    return dict(counts)


def note(cell: str, reading: Reading) -> str:
    if len(cell) > LONGEST_NOTE:
        raise Malformed(say("This is longer than {max_length} characters.", max_length=LONGEST_NOTE))
    return cell


_COLOUR_NAMES = (
    "orange", "blue, bleu", "green, vert", "purple, violet, mauve", "yellow, jaune, gold, or",
    "teal, turquoise", "pink, rose", "indigo", "olive, kaki", "brown, brun, marron", "red, rouge",
    "grey, gray, gris, black, noir",
)  # fmt: skip
_COLOURS = vocabulary(**dict(zip(COLOURS, _COLOUR_NAMES, strict=True)))


def colour(cell: str, reading: Reading) -> str:
    if re.fullmatch("#?[0-9a-fA-F]{6}", cell):
        return f"#{cell.lstrip('#').lower()}"
    if plain(cell) not in _COLOURS:
        raise Malformed(say("“{value}” is not a colour, such as #a23b2a.", value=cell[:40]))
    return _COLOURS[plain(cell)]


def colour_named_in(name: str) -> str | None:
    """That of "La Garde bleue". Gold is left out, since "or" is a word of both languages."""
    stems = (re.sub(ending, "", word) for word in plain(name).split() for ending in ("s$", "e?s?$"))
    return next((_COLOURS[stem] for stem in stems if stem in _COLOURS and stem != "or"), None)


def _one_of(word: str, words: Mapping[str, str], options: Mapping[str, Text], reading: Reading) -> str:
    """A slip of one letter is read through; anything else is asked."""
    known = {plain(key): key for key in options} | dict(words)
    if close := get_close_matches(plain(word), known, n=1, cutoff=0.9):
        return known[close[0]]
    return reading.choose(word.casefold(), say("What does “{word}” stand for?", word=word[:40]), options)


_EMBLEMS = vocabulary(
    fox="renard", owl="hibou, chouette", stag="cerf", wolf="loup", boar="sanglier", eagle="aigle",
    serpent="snake", horse="cheval", anchor="ancre", sun="soleil", moon="lune", oak="chêne",
    flame="flamme, feu", crown="couronne", lily="lys, lis", skull="crâne", scales="balance",
    swords="épées", spider="araignée",
)  # fmt: skip
_SPECIALISATIONS = vocabulary(
    headquarters="quartier général, qg, hq",
    improved_defence="défense améliorée, improved defense",
    holy_place="lieu saint",
    smugglers_den="repère de contrebandier, repaire de contrebandiers, smuggler's den",
    mage_tower="tour de mage, tour du mage",
    farm="ferme",
    garden="jardin",
    sawmill="scierie",
    trade_kiosk="kiosque de commerce, kiosque, kiosk",
)


def emblem(cell: str, reading: Reading) -> str:
    return _one_of(cell, _EMBLEMS, EMBLEMS, reading)


def specialisations(cell: str, reading: Reading) -> list[str]:
    options: dict[str, Text] = {key: LABELS[key] for key in SPECIALISATIONS}
    words = filter(plain, map(str.strip, re.split(r"[,;/+&]| et | and ", cell)))
    return list(dict.fromkeys(_one_of(word, _SPECIALISATIONS, options, reading) for word in words))


def _goods(**headers: str) -> list[Column]:
    return [Column(f"treasury.{good}", words, whole_number) for good, words in headers.items()]


@dataclass(frozen=True)
class RosterForm:
    """How a game reads a list of people."""

    columns: tuple[Column, ...]
    # True: each character is a faction, allied to those of its group. False: each group is one.
    one_each: bool


EVERY_GAME = (
    Column("colour", "couleur, colour, color", colour),
    Column("emblem", "emblème, emblem, blason", emblem),
    Column("npc", "pnj, npc", yes_or_no),
    Column(NOTES, "note, remarque, commentaire, comment, remark, note orga, note privée, private note", note),
)
TEAMS = RosterForm(EVERY_GAME, one_each=False)
JIS_ROSTER = RosterForm(
    (
        *EVERY_GAME,
        Column("notoriety", "notoriété, notoriety, renown, renommée, sélections de notoriété", whole_number),
        Column("bonus", "bonus, bonus de notoriété, notoriety bonus, objets magiques", whole_number),
        Column(
            "defence",
            "défense, defence, defense, niveau de défense, defence level, "
            "niveau de défense de la faction, faction's defence level",
            whole_number,
        ),
        Column(PATROLS, "patrouille, patrol", patrols),
        Column("camp.at", "camp, case, square, position, emplacement, case du camp", square),
        Column("camp.level", "niveau, level, fortifications, niveau du camp, camp level", whole_number),
        Column(
            "camp.specialisations",
            "spécialisation, specialization, spécialité, speciality, specialty, spécialisation du camp, "
            "spécialisation de camp, camp specialisation",
            specialisations,
        ),
        *_goods(
            florin="florin",
            iron="fer, iron",
            leather="cuir, leather",
            ration="ration",
            wood="bois, wood",
            stone="pierre, stone",
            rope="corde, rope",
            common_plant="plante commune, plantes communes, common plant",
            rare_plant="plante rare, plantes rares, rare plant",
        ),
    ),
    one_each=True,
)
HARAD_ROSTER = RosterForm(
    (
        *EVERY_GAME,
        Column("wealth", "richesse, wealth", whole_number),
        Column("tax_rate", "impôt, taux d'imposition, taxe, tax, tax rate", whole_number),
        Column(
            "seafaring", "maritime, marin, nation maritime, tradition de navigation, seafaring", yes_or_no
        ),
        *_goods(
            crown="couronne, crown",
            food="nourriture, vivres, food",
            iron="fer, iron",
            gold="or, gold",
            horse="cheval, chevaux, horse",
        ),
    ),
    one_each=False,
)
ROSTER_FORMS = {"jis": JIS_ROSTER, "harad": HARAD_ROSTER}
