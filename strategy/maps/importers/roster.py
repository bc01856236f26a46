"""A spreadsheet of participants, as the `factions` of a campaign file."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from akeras.engine.acts import key_for
from akeras.engine.documents import Document, leaves, put, value_at
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import listed, say

from .reading import LONGEST_NAME, Reading, vocabulary
from .roster_columns import JIS_ROSTER, NOTHING, Column, RosterForm
from .sheets import Rows, read_sheets

MOST_FACTIONS = 500
# Those that may name a row, the best first, then the one that groups rows.
_NAMING = ("character", "name", "player", "group")
_HEADERS = vocabulary(
    character="personnage, character, perso, nom du personnage, nom de personnage, character name, pj",
    name="nom, name, participant, nom du participant, participant name",
    player="joueur, joueuse, player, nom du joueur, player name",
    group="faction, nation, groupe, group, équipe, team, alliance, guilde, guild, clan, royaume, kingdom",
)
NO_HEADER = say("No header row was found. One column must be headed Character, Name or Faction.")


@dataclass
class Header:
    row: int
    naming: dict[str, int] = field(default_factory=dict)
    columns: dict[int, Column] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)

    @property
    def score(self) -> int:
        return len(self.naming) + len(self.columns) if self.naming else 0


def read_roster(raw: bytes, reading: Reading, form: RosterForm = JIS_ROSTER) -> dict[str, Document]:
    """Only what the sheet says: an empty cell gives no value."""
    rows, header = _table(read_sheets(raw), reading, form)
    preferred = _NAMING if form.one_each else ("group", *_NAMING)
    name_at = next(header.naming[each] for each in preferred if each in header.naming)
    group_at = header.naming.get("group") if form.one_each else None
    factions: dict[str, Document] = {}
    keys: dict[str, str] = {}
    groups: dict[str, str] = {}
    first_rows: dict[str, int] = {}
    for number, row in enumerate(rows[header.row + 1 :], header.row + 2):
        cells, place = dict(enumerate(row)), str(say("row {number}", number=number))
        name = cells.get(name_at, "")
        if not any(row) or row == rows[header.row] or _is_remark(row, name, header):
            continue
        if not name or len(name) > LONGEST_NAME:
            raise Malformed(say("A name of 1 to {most} characters is needed.", most=LONGEST_NAME), place)
        key = keys.setdefault(_identity(name), key_for(plain(name), factions))
        group = _identity(cells.get(group_at, "")) if group_at is not None else ""
        fields = _fields(cells, header, rows[header.row], place, reading)
        known = factions.setdefault(key, {"name": name})
        differs = any(value_at(known, path) not in (None, value) for path, value in fields.items())
        if differs or groups.setdefault(key, group) != group:
            problem = say("“{name}” is already on row {number}, with other values.")
            raise Malformed(problem(name=name, number=first_rows[key]), place)
        first_rows.setdefault(key, number)
        for path, value in fields.items():
            put(known, path, value)
        if len(factions) > MOST_FACTIONS:
            raise Malformed(say("A campaign has at most {most} factions.", most=MOST_FACTIONS), place)
    if not factions:
        raise Malformed(say("There is nobody under the header."))
    if group_at not in (None, name_at):
        for key, faction in factions.items():
            mates = [other for other in factions if other != key and groups[other] == groups[key]]
            faction["allies"] = [] if groups[key] in NOTHING else sorted(mates)
    return factions


def enrolled(present: Mapping[str, Document], roster: Mapping[str, Document]) -> dict[str, Document]:
    """The campaign's factions once the roster is in. One that is already there, by name, is updated."""
    factions = deepcopy(dict(present))
    by_name = {_identity(faction["name"]): key for key, faction in factions.items()}
    keys: dict[str, str] = {}
    named = {by_name.get(_identity(entry["name"])) for entry in roster.values()}
    for key, entry in roster.items():
        # A faction renamed in the workshop keeps the key that the first import gave it.
        renamed = key if key in factions and key not in named and key not in keys.values() else None
        taken = {*factions, *keys.values()}
        keys[key] = by_name.get(_identity(entry["name"])) or renamed or key_for(plain(entry["name"]), taken)
    for key, entry in roster.items():
        faction = factions.setdefault(keys[key], {"name": entry["name"]})
        for path, value in leaves(entry):
            if path == "allies":
                # The sheet says nothing of those who are not on it.
                unlisted = set(faction.get("allies", ())) - set(keys.values())
                value = sorted({*unlisted, *(keys[ally] for ally in value)})
            if path != "name" or _identity(value) == _identity(faction["name"]):
                put(faction, path, value)
    return factions


def _identity(name: str) -> str:
    return plain(name) or ("" if name in "-–—" else name)


def _is_remark(row: Sequence[str], name: str, header: Header) -> bool:
    """A line of totals, a comment or a rule."""
    first = next(cell for cell in row if cell)
    alone = sum(map(bool, row)) == 1 and header.score > 1
    return plain(name or first) in ("total", "totaux", "totals") or (
        alone and (first.startswith(("#", "//")) or not plain(first))
    )


def _table(sheets: Mapping[str, Rows], reading: Reading, form: RosterForm) -> tuple[Rows, Header]:
    headers = {name: header for name, rows in sheets.items() if (header := _header(rows, form))}
    if not headers:
        raise Malformed(NO_HEADER)
    sheet = next(iter(headers))
    if len(headers) > 1 or "sheet" in reading.answers:
        scores = sorted(headers, key=lambda name: -headers[name].score)
        plainly = len(scores) == 1 or headers[scores[0]].score > headers[scores[1]].score
        question, options = say("Which sheet holds the roster?"), {name: name for name in headers}
        sheet = reading.choose("sheet", question, options, scores[0] if plainly else None)
    header = headers[sheet]
    if header.repeated:
        place = str(say("row {number}", number=header.row + 1))
        raise Malformed(say("Two columns are headed “{header}”.", header=header.repeated[0]), place)
    if header.unknown:
        reading.remarks.append(say("Columns left out: {headers}.", headers=listed(header.unknown)))
    return sheets[sheet], header


def _header(rows: Rows, form: RosterForm) -> Header | None:
    """The row, among the first that are filled, that has the most known headers."""
    columns = {plain(word): column for column in form.columns for word in column.headers.split(",")}
    candidates = []
    for index in [index for index, row in enumerate(rows) if row][:30]:
        header = Header(index)
        for at, cell in enumerate(rows[index]):
            word = plain(re.sub(r"\(.*?\)|\[.*?\]", "", cell))
            word = word if word in _HEADERS or word in columns else word.removesuffix("s")
            if _HEADERS.get(word) in header.naming or columns.get(word) in header.columns.values():
                same = [each for each in rows[index][:at] if plain(each) == plain(cell)]
                (header.repeated if same else header.unknown).append(cell)
            elif word in _HEADERS:
                header.naming[_HEADERS[word]] = at
            elif word in columns:
                header.columns[at] = columns[word]
            elif cell:
                header.unknown.append(cell[:40])
        candidates.append(header)
    return max((each for each in candidates if each.score), key=lambda each: each.score, default=None)


def _fields(
    cells: Mapping[int, str], header: Header, titles: Sequence[str], place: str, reading: Reading
) -> Document:
    fields = {}
    for at, column in header.columns.items():
        if plain(cell := cells.get(at, "")) in NOTHING:
            continue
        try:
            fields[column.path] = column.read(cell, reading)
        except Malformed as problem:
            problem.place = f"{place}, {titles[at]}"
            raise
    return fields
