"""The history's filters."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from akeras.engine.spelling import plain
from akeras.engine.wording import changes_in_words
from akeras.engine.world import AnyWorld
from akeras.table.languages import Phrase, in_this_language
from akeras.table.models import Campaign, Entry

from .replay import active_entries, turns_of

EDITS = "edits"


def numbers_matching(campaign: Campaign, query: Mapping[str, str]) -> list[int]:
    """The latest first. `by`, `turn`, `kind` and `words` narrow the list, and `undone` widens it."""
    entries = campaign.entry_set.all() if query.get("undone") else active_entries(campaign)
    if by := without_nulls(query.get("by", "")):
        entries = entries.filter(by=by)
    if (kind := without_nulls(query.get("kind", ""))) == EDITS:
        entries = entries.filter(kind__in=[Entry.Kind.WORKSHOP, Entry.Kind.ADMIN])
    elif kind:
        entries = entries.filter(kind=Entry.Kind.ORDER, arguments__order=kind)
    if turn := query.get("turn"):
        played = next((numbers for each, numbers in turns_of(campaign).items() if str(each) == turn), [0])
        entries = entries.filter(number__range=(played[0], played[-1]))
    summaries = dict(entries.order_by("-number").values_list("number", "summary"))
    if not (words := plain(query.get("words", "")).split()):
        return list(summaries)
    # Compared here and not by the database, which would tell "é" from "E".
    lines = defaultdict(list)
    for number, text in campaign.event_set.values_list("entry__number", "text"):
        lines[number].append(text)
    return [number for number, summary in summaries.items() if _mentions([summary, *lines[number]], words)]


def without_nulls(typed: str) -> str:
    return typed.replace("\0", "")


def _mentions(phrases: Iterable[Phrase], words: Iterable[str]) -> bool:
    text = plain(" ".join(map(in_this_language, phrases)))
    return all(word in text for word in words)


@dataclass(frozen=True)
class Row:
    entry: Entry
    world: AnyWorld

    @property
    def changes(self) -> object:
        return (
            ""
            if self.entry.kind == Entry.Kind.START
            else changes_in_words(self.world, self.entry.change_list())
        )

    @property
    def undone(self) -> bool:
        return hasattr(self.entry, "undone_by")

    @property
    def may_be_taken_back(self) -> bool:
        return not self.undone and self.entry.kind not in (Entry.Kind.START, Entry.Kind.UNDO)
