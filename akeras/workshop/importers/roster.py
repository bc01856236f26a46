"""A spreadsheet of participants, as the `factions` of a campaign file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from akeras.engine.documents import Document, put, value_at
from akeras.engine.order_context import key_for
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import Text, say

from .cells import Sheet, no_value
from .job import LONGEST_NAME, AnswerNeeded, ImportJob, short_list
from .roster_columns import NOTES, RosterFormat, is_nothing, name_key
from .roster_groups import groups_in
from .roster_headers import NAMING, Header, find_table
from .sheets import read_sheets

MOST_FACTIONS = 500
TOO_MANY = say("A campaign has at most {most} factions.", most=MOST_FACTIONS)
NEEDS_A_NAME = say("A name of 1 to {most} characters is needed.", most=LONGEST_NAME)
OTHER_VALUES = say("“{name}” is already on row {number}, with other values.")
CANCELLED = re.compile(r"\b(annul|rembours|refus|cancel|refund|desist|desinscri|not attending)")


@dataclass
class Entry:
    """One row."""

    number: int
    cells: list[str]
    character: str
    person: str
    groups: list[str] = field(default_factory=list)
    fields: Document = field(default_factory=dict)

    @property
    def place(self) -> str:
        return str(say("row {number}", number=self.number))


def read_roster(raw: bytes, job: ImportJob, form: RosterFormat) -> dict[str, Document]:
    """Returns the factions of the sheet. An empty cell gives no value."""
    sheet, header = find_table(read_sheets(raw, job), job, form)
    for rows, columns in sheet.merged:
        # A cell merged down several rows, such as a faction's name, applies to each of them.
        if len(rows) > 1 and rows[0] > header.row:
            sheet.fill(rows, columns)
    if lacking := [(y, x) for y, x in sheet.without_value if y > header.row and x in header.roles.values()]:
        job.remarks.append(no_value(lacking))
    entries = list(_entries(sheet, header, job, form))
    by_person = bool(header.roles.keys() & set(NAMING) - {"faction"})
    if "faction" in header.roles and not (form.one_each and by_person):
        factions = _one_for_each_group(entries, job)
    else:
        factions = _one_for_each_person(entries, job, "faction" in header.roles)
    if not factions:
        raise Malformed(no_value(lacking) if lacking else say("There is nobody under the header."))
    return factions


def _entries(sheet: Sheet, header: Header, job: ImportJob, form: RosterFormat) -> Iterator[Entry]:
    rows, group_at = _rows_to_read(sheet, header, job), header.roles.get("faction")
    named_alone = {name_key(sheet.text(y, group_at)) for y in rows} if group_at is not None else set()
    groups: dict[str, list[str]] = {}
    for y in rows:
        cells = {role: sheet.text(y, x) for role, x in header.roles.items()}
        entry = Entry(y + 1, sheet.rows[y], *_names(cells, header))
        if not (entry.character or entry.person):
            lacking = [(y, x) for role, x in header.roles.items() if role in NAMING]
            if lacking := [at for at in lacking if at in sheet.without_value]:
                raise Malformed(no_value(lacking), entry.place)
        if group_at is not None:
            if (cell := cells["faction"]) not in groups:
                groups[cell] = groups_in(sheet.lines.get((y, group_at), [cell]), named_alone, job)
            entry.groups = groups[cell]
        for column in form.columns:
            if not is_nothing(cell := cells.get(column.role, "")):
                try:
                    entry.fields[column.path] = column.read(cell, job)
                except Malformed as problem:
                    problem.place = f"{entry.place}, {sheet.text(header.row, header.roles[column.role])}"
                    raise
        if form.clean_row:
            form.clean_row(entry.fields)
        yield entry


def _rows_to_read(sheet: Sheet, header: Header, job: ImportJob) -> list[int]:
    rows = [
        y
        for y, row in enumerate(sheet.rows)
        if y > header.row and row and row != sheet.rows[header.row] and not _is_remark(row, header)
    ]
    if hidden := [y for y in rows if y in sheet.hidden_rows]:
        numbers = short_list(y + 1 for y in hidden)
        question = say("Hidden rows: {rows}. Are they part of the roster?", rows=numbers)
        options = {"read": say("Read them"), "skip": say("Leave them out")}
        answer = job.choose("hidden", question, options, job.earlier_answers.get("hidden", "read"))
        job.lasting_answers["hidden"] = answer
        if answer == "read":
            job.remarks.append(say("Hidden rows were read too: {rows}.", rows=numbers))
        else:
            job.remarks.append(say("Hidden rows were left out: {rows}.", rows=numbers))
            rows = [y for y in rows if y not in sheet.hidden_rows]
    if (status := header.roles.get("status")) is not None:
        cancelled = {y for y in rows if CANCELLED.search(plain(sheet.text(y, status)))}
        _remark(
            job, say("Cancelled tickets were left out. Rows: {rows}."), [y + 1 for y in sorted(cancelled)]
        )
        rows = [y for y in rows if y not in cancelled]
    return rows


def _remark(job: ImportJob, sentence: Text, numbers: Sequence[int]) -> None:
    if numbers:
        job.remarks.append(sentence(rows=short_list(numbers)))


def _is_remark(row: Sequence[str], header: Header) -> bool:
    """A line of totals, a comment or a rule."""
    first = next(cell for cell in row if cell)
    alone = sum(map(bool, row)) == 1 and len(header.roles) > 1
    names = [row[x] for role, x in header.roles.items() if role in NAMING and x < len(row) and row[x]]
    return all(plain(name) in ("total", "totaux", "totals") for name in names or [first]) or (
        alone and (first.startswith(("#", "//")) or not plain(first))
    )


def _names(cells: dict[str, str], header: Header) -> tuple[str, str]:
    """The character's and the person's. A first name goes with the nearer column of names."""
    given = {role: cells.get(role, "") for role in NAMING}
    character = " ".join(
        part for part in (given["character_first_name"], given["character"]) if not is_nothing(part)
    )
    if first := given["first_name"]:
        beside = [role for role in ("name", "player") if role in header.roles]
        role = min(
            beside, key=lambda role: abs(header.roles[role] - header.roles["first_name"]), default="name"
        )
        given[role] = (
            given[role]
            if f" {plain(first)} " in f" {plain(given[role])} " and " " in given[role]
            else f"{first} {given[role]}".strip()
        )
    if not character and given["name"] and given["player"]:
        return given["name"], given["player"]
    return character, given["name"] or given["player"]


def _add(factions: dict[str, Document], name: str, entry: Entry) -> str:
    if not name or len(name) > LONGEST_NAME:
        raise Malformed(NEEDS_A_NAME, entry.place)
    if len(factions) >= MOST_FACTIONS:
        raise Malformed(TOO_MANY, entry.place)
    factions[key := key_for(name_key(name), factions)] = {"name": name}
    return key


def _one_for_each_group(entries: Sequence[Entry], job: ImportJob) -> dict[str, Document]:
    factions: dict[str, Document] = {}
    members: dict[str, tuple[str, list[Entry]]] = {}
    for entry in entries:
        for group in entry.groups:
            if name_key(group) not in members:
                members[name_key(group)] = _add(factions, group, entry), []
            members[name_key(group)][1].append(entry)
    for key, rows in members.values():
        faction = factions[key]
        for entry in rows:
            for path, value in entry.fields.items():
                if path not in ("npc", NOTES) and value_at(faction, path) not in (None, value):
                    raise Malformed(OTHER_VALUES(name=faction["name"], number=rows[0].number), entry.place)
                put(faction, path, value)
        if "npc" in faction:
            faction["npc"] = all(entry.fields.get("npc") for entry in rows)
        if NOTES in faction:
            faction[NOTES] = "\n".join(dict.fromkeys(e.fields[NOTES] for e in rows if NOTES in e.fields))
    outside = [entry.number for entry in entries if not entry.groups]
    _remark(job, say("Rows that name no faction were left out: {rows}."), outside)
    return factions


def _one_for_each_person(entries: Sequence[Entry], job: ImportJob, grouped: bool) -> dict[str, Document]:
    factions: dict[str, Document] = {}
    groups: dict[str, list[str]] = {}
    namesakes: dict[str, dict[str, Entry]] = {}
    for entry in entries:
        name = entry.character or entry.person
        earlier = namesakes.setdefault(name_key(name), {})
        key = _same_person(entry, earlier, job)
        if not key:
            if earlier:
                name = _unique_name(name, entry, len(earlier) + 1, factions)
                sentence = say("Two people bear one name. That of row {number} is called “{name}”.")
                job.remarks.append(sentence(number=entry.number, name=name))
            earlier[key := _add(factions, name, entry)] = entry
        for path, value in entry.fields.items():
            put(factions[key], path, value)
        groups[key] = entry.groups or groups.get(key, [])
    if any(entry.character for entry in entries):
        unnamed = [entry.number for entry in entries if not entry.character]
        _remark(job, say("With no character's name, the player's was taken. Rows: {rows}."), unnamed)
    if grouped:
        _ally(factions, groups)
    return factions


def _same_person(entry: Entry, earlier: dict[str, Entry], job: ImportJob) -> str | None:
    """The key of an earlier row of this name, if this row only repeats or corrects it."""
    name = entry.character or entry.person
    alike = [key for key, other in earlier.items() if name_key(other.person) == name_key(entry.person)]
    if not alike:
        return None
    key = next((key for key in alike if earlier[key].cells == entry.cells), alike[0])
    other = earlier[key]
    agree = other.groups == entry.groups and all(
        other.fields.get(path, value) == value for path, value in entry.fields.items()
    )
    repeated = other.cells == entry.cells or (agree and entry.character and entry.person)
    question = say("{problem} Is it the same person?", problem=OTHER_VALUES(name=name, number=other.number))
    if other.cells == entry.cells:
        question = say(
            "Row {number} repeats row {first}. Is it the same person?",
            number=entry.number,
            first=other.number,
        )
    options = {"same": say("Yes: the later row counts"), "other": say("No: they are two people")}
    try:
        if job.choose(f"row {entry.number}", question, options, "same" if repeated else None) == "other":
            return None
    except AnswerNeeded as doubt:
        doubt.place = entry.place
        raise
    sentence = say("“{name}” is on rows {first} and {number}, and counts once.")
    job.remarks.append(sentence(name=name, first=other.number, number=entry.number))
    return key


def _unique_name(name: str, entry: Entry, rank: int, factions: dict[str, Document]) -> str:
    by_player = f"{name} ({entry.person})"
    free = len(by_player) <= LONGEST_NAME and all(each["name"] != by_player for each in factions.values())
    return by_player if entry.character and entry.person and free else f"{name[: LONGEST_NAME - 6]} ({rank})"


def _ally(factions: dict[str, Document], groups: dict[str, list[str]]) -> None:
    spellings: dict[str, str] = {}
    own = {
        key: [spellings.setdefault(name_key(name), name) for name in names] for key, names in groups.items()
    }
    for key, faction in factions.items():
        mine = set(own[key])
        faction["allies"] = sorted(
            other for other in factions if other != key and not mine.isdisjoint(own[other])
        )
        if mine:
            faction["group"] = ", ".join(own[key])[:LONGEST_NAME]
