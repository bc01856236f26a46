"""Finds a roster's header row, and what each of its columns holds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from akeras.engine.geometry import column_name
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import Text, listed, say

from .cells import Rows, Sheet, no_value
from .job import Choice, ImportJob, short_list
from .roster_columns import RosterFormat

COLUMN = "column:"  # opens the key of an answer about a column, before its letter or its header
IGNORED = "ignore"
ROLES: dict[str, Text] = {
    IGNORED: say("Not read"),
    "character": say("Character's name"),
    "character_first_name": say("Character's first name"),
    "name": say("Name or surname"),
    "first_name": say("First name"),
    "player": say("Player's name"),
    "faction": say("Faction or nation"),
    "status": say("State of the ticket"),
}
NAMING = ("character", "character_first_name", "name", "first_name", "player", "faction")
NO_HEADER = say("No header row was found. One column must be headed Character, Name or Faction.")
ROWS_SEARCHED = 30


def _words(text: str) -> set[str]:
    return set(text.split())


_FILLERS = _words(
    "d de du des l le la les un une votre vos ton ta tes son sa quel quelle quels quelles est sont et "
    "nombre nb combien avez vous e s of the your what which is are and number how many do you have"
)
_CHARACTER = _words("personnage perso character pj")
_PLAYER = _words("joueur joueuse player")
_GROUP = _words("faction nation groupe group equipe team alliance guilde guild clan royaume kingdom")
_NAME = _words("nom name appelle nomme called")
# With these, a header speaks of a character or of a faction without naming it.
_ASIDE = _words(
    "chef leader role rang rank description histoire history background pourquoi why ennemi ennemie enemy "
    "sanguin blood age ancien ancienne precedent previous former tarif price niveau level taille size "
    "urgence emergency eviter avoid second deuxieme 2 photo"
)
_PHRASES = {
    "character": "personnage, character, perso, pj, nom du personnage, character name, nom en jeu, nom rp, "
    "nom de jeu, in game name, nom du perso",
    "character_first_name": "prénom du personnage, character first name",
    "name": "nom, name, participant, nom du participant, participant name, nom de famille, last name, "
    "surname, family name, nom et prénom, prénom et nom, nom complet, full name, first and last name, "
    "attendee, attendee name, attendee last name, participant last name, nom et prénom du participant",
    "first_name": "prénom, first name, given name, prénom du participant, prénom du joueur, "
    "participant first name, attendee first name, player first name",
    "player": "joueur, joueuse, player, nom du joueur, nom de la joueuse, player name, joueur joueuse, "
    "nom et prénom du joueur, player last name, nom réel, vrai nom, real name, nom hrp, nom hors jeu",
    "faction": ", ".join(f"{word}, nom {word}, {word} name" for word in sorted(_GROUP)),
    "status": "statut, status, statut de la commande, état de la commande, statut du billet, order status, "
    "ticket status, attendee status, statut de l'inscription",
}


@dataclass(frozen=True)
class ColumnChoice(Choice):
    letter: str = ""
    sample: str = ""


@dataclass
class Header:
    row: int
    roles: dict[str, int] = field(default_factory=dict)
    repeated: list[str] = field(default_factory=list)
    loose: int = 0  # headers known by a word only, as a title or a name could be

    @property
    def score(self) -> float:
        return len(self.roles) - self.loose / 2 if self.roles.keys() & NAMING else 0


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s") for word in plain(text).split() if word not in _FILLERS]


def _phrases(form: RosterFormat) -> dict[frozenset[str], str]:
    every = _PHRASES | {column.role: column.headers for column in form.columns}
    return {frozenset(_stems(phrase)): role for role, some in every.items() for phrase in some.split(",")}


def _guess(title: str, phrases: Mapping[frozenset[str], str]) -> tuple[int, str] | None:
    """How loosely a header was understood, from 0, and its role."""
    stems = _stems(re.sub(r"\(.*?\)|\[.*?\]", "", title[:300]))
    words = frozenset(stems)
    if role := phrases.get(frozenset(_stems(title[:300]))) or phrases.get(words):
        return 0, role
    if words & _ASIDE:
        return None
    # "Notoriété de votre personnage"
    if (role := phrases.get(words - _CHARACTER - _GROUP)) and role not in ROLES:
        return 1, role
    called = any({one, other} & _NAME and {one, other} & _CHARACTER for one, other in pairwise(stems))
    if called or (words & _CHARACTER and words & _NAME and not words & (_GROUP | _PLAYER)):
        return 2, "character"
    asks_which = words & _NAME or len(stems) <= 2 or re.search(r"\b(quel|which|what|choi)", plain(title))
    if words & _GROUP and asks_which:
        return 2, "faction"
    if len(stems) <= 3 and (role := phrases.get(words - _words("appelez comment merci indiquer"))):
        return 2, role
    return None


def _answered_role(job: ImportJob, sheet: str, x: int, title: str) -> str | None:
    """The role that an answer gives to a column: by its header, or by its letter."""
    keys = (plain(title), f"{sheet}:{column_name(x)}", column_name(x).lower())
    return next((job.answers[COLUMN + key] for key in keys if key and COLUMN + key in job.answers), None)


def _earlier_roles(job: ImportJob, titles: list[str]) -> dict[int, str]:
    """The roles that were chosen by hand at the last import, if this row still has all their headers."""
    if not (roles := {key: role for key, role in job.earlier_answers.items() if key.startswith(COLUMN)}):
        return {}
    keys = [COLUMN + plain(title) for title in titles]
    return {keys.index(key): role for key, role in roles.items()} if roles.keys() <= set(keys) else {}


def _keep_roles(job: ImportJob, titles: list[str], chosen: Header, guessed: Header) -> None:
    """Keeps, by its header, the role of each column that the reader would not have guessed."""
    roles, guesses = ({x: role for role, x in each.roles.items()} for each in (chosen, guessed))
    names = [plain(title) for title in titles]
    for x, name in enumerate(names):
        if roles.get(x) != guesses.get(x) and name and names.count(name) == 1:
            job.lasting_answers[COLUMN + name] = roles.get(x, IGNORED)


def _read_row(
    y: int, titles: list[str], phrases: Mapping[frozenset[str], str], told: Mapping[int, str]
) -> Header:
    """Of two columns that claim a role, it goes to the one that was told so, or else to the plainer."""
    claims = []
    for x, title in enumerate(titles):
        guess = _guess(title, phrases) if title else None
        if x in told and (not guess or guess[1] != told[x]):
            guess = -2, told[x]
        elif guess and x in told:
            guess = -1, guess[1]
        if guess and guess[1] != IGNORED:
            claims.append((guess[0], x, guess[1]))
    header, ranks = Header(y), {}
    for rank, x, role in sorted(claims):
        if role not in header.roles:
            header.roles[role], ranks[role] = x, rank
            header.loose += rank > 1
        elif rank == ranks[role] and plain(titles[x]) == plain(titles[header.roles[role]]):
            header.repeated.append(titles[x])
    return header


def _header_row(rows: Rows, phrases: Mapping[frozenset[str], str], job: ImportJob) -> Header:
    """The row, among the first that are filled, with the most known headers; else the first full one."""
    candidates = []
    for y in [y for y, row in enumerate(rows) if row][:ROWS_SEARCHED]:
        named = {x: job.answers.get(COLUMN + plain(title)) for x, title in enumerate(rows[y]) if title}
        told = _earlier_roles(job, rows[y]) | {x: role for x, role in named.items() if role}
        candidates.append(_read_row(y, rows[y], phrases, told))
    widest = max((sum(map(bool, rows[each.row])) for each in candidates), default=0)

    def merit(header: Header) -> tuple[float, bool]:
        filled = sum(map(bool, rows[header.row]))
        return header.score, 2 * filled > widest

    return max(candidates, key=merit, default=Header(0))


def find_table(sheets: Mapping[str, Sheet], job: ImportJob, form: RosterFormat) -> tuple[Sheet, Header]:
    phrases = _phrases(form)
    found = {name: _header_row(sheet.rows, phrases, job) for name, sheet in sheets.items() if sheet.rows}
    if not found:
        lacking = next((each.without_value for each in sheets.values() if each.without_value), None)
        raise Malformed(no_value(lacking) if lacking else NO_HEADER)
    headers = {name: header for name, header in found.items() if header.score} or found
    name = next(iter(headers))
    if len(headers) > 1 or "sheet" in job.answers:
        scores = sorted(headers, key=lambda name: -headers[name].score)
        plainly = len(scores) == 1 or headers[scores[0]].score > headers[scores[1]].score
        question, options = say("Which sheet holds the roster?"), {name: name for name in headers}
        name = job.choose("sheet", question, options, scores[0] if plainly else None)
    return sheets[name], _assign_columns(name, sheets[name].rows, headers[name].row, job, form)


def _assign_columns(sheet: str, rows: Rows, y: int, job: ImportJob, form: RosterFormat) -> Header:
    titles = rows[y] + [""] * (max(map(len, rows[y:])) - len(rows[y]))
    options: dict[str, object] = {**ROLES, **{column.role: column.role for column in form.columns}}
    told = {x: role for x, role in _earlier_roles(job, titles).items() if role in options}
    told |= {x: role for x, title in enumerate(titles) if (role := _answered_role(job, sheet, x, title))}
    known = {plain(title) for title in titles} | {column_name(x).lower() for x in range(len(titles))}
    for key, role in job.answers.items():
        if not key.startswith(COLUMN):
            continue
        if role not in options:
            raise Malformed(
                say("{value} is not one of: {expected}.", value=role[:40], expected=listed(options))
            )
        if ":" not in (title := key.removeprefix(COLUMN)) and title not in known:
            raise Malformed(say("No column is headed “{header}”.", header=title[:40]))
    header = _read_row(y, titles, _phrases(form), told)
    _keep_roles(job, titles, header, _read_row(y, titles, _phrases(form), {}))
    roles, unread = {x: role for role, x in header.roles.items()}, []
    for x, title in enumerate(titles):
        sample = next((row[x] for row in rows[y + 1 :] if x < len(row) and row[x]), "")
        if title or sample:
            key, question = f"{COLUMN}{sheet}:{column_name(x)}", Text("{title}", {"title": title})
            chosen = roles.get(x, IGNORED)
            job.choices[key] = ColumnChoice(key, question, options, chosen, column_name(x), sample)
            unread += [] if x in roles else [title[:40] or column_name(x)]
    if not header.score:
        raise Malformed(NO_HEADER)
    if header.repeated:
        place = str(say("row {number}", number=y + 1))
        raise Malformed(say("Two columns are headed “{header}”.", header=header.repeated[0]), place)
    if unread:
        job.remarks.append(say("Columns left out: {headers}.", headers=short_list(unread, 30)))
    return header
