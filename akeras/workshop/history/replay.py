"""The world as it stood after any entry of the journal."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from django.db.models import QuerySet

from akeras.engine.documents import Document, pruned, put
from akeras.engine.viewers import ORGA, Viewer
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign, Entry
from akeras.table.ui.recent_history import events_for

from ..registry import workshop_of

_PREPARED = {"scenes", "house_rules", "finale"}


def active_entries(campaign: Campaign) -> QuerySet[Entry]:
    """The journal, without the undone entries and the entries that undid them."""
    return campaign.entry_set.filter(undone_by__isnull=True, undoes__isnull=True).order_by("number")


def entries_for_players(campaign: Campaign) -> list[int]:
    """The start and the orders played, less those that only hold what the ORGA keeps to itself."""
    kinds = (Entry.Kind.START, Entry.Kind.ORDER)
    entries = active_entries(campaign).filter(kind__in=kinds).values_list("number", "kind", "changes")
    numbers = []
    for number, kind, changes in entries.iterator(chunk_size=50):
        parts = {path.partition(".")[0] for path, *_ in changes}
        if kind == Entry.Kind.START or ("notes" not in parts and parts - _PREPARED):
            numbers.append(number)
    return numbers


def stops_known_to(campaign: Campaign, viewer: Viewer) -> list[int]:
    """The start of play, each entry that the viewer heard of, and the present.

    No other entry counts, since even the number of stops would tell of a rival's secret order.
    """
    heard = active_entries(campaign).filter(pk__in=events_for(campaign, viewer).values("entry"))
    latest = campaign.entry_set.count()
    if not (first := _first_played(heard)):
        return [latest]
    passing = {name for name, kind in campaign.ruleset.kinds.items() if kind.closes_turn}
    played = list(heard.filter(number__gte=first).values_list("number", "declaration__kind"))
    return [first - 1, *(number for number, kind in played[:-1] if kind not in passing), latest]


def first_played_entry(campaign: Campaign) -> int | None:
    """The number of the first active order that a faction gave or that changed the turn or the phase.
    The ORGA's earlier orders, such as scenes and missions, count as preparation."""
    return _first_played(active_entries(campaign))


def _first_played(entries: QuerySet[Entry]) -> int | None:
    orders = entries.filter(kind=Entry.Kind.ORDER).values_list("number", "by", "changes")
    for number, by, changes in orders.iterator(chunk_size=50):
        if by != ORGA or any(path in ("table.turn", "table.phase") for path, *_ in changes):
            return number
    return None


def last_entry_before_play(campaign: Campaign) -> int:
    first = first_played_entry(campaign)
    return first - 1 if first else campaign.entry_set.count()


def turns_of(campaign: Campaign, with_preparation: bool = False) -> dict[int, list[int]]:
    """The numbers of each turn's active entries."""
    last_prepared = 0 if with_preparation else last_entry_before_play(campaign)
    turns: dict[int, list[int]] = {}
    opens = workshop_of(campaign).opens_its_turn
    for (_, before), (number, after) in pairwise(active_entries(campaign).values_list("number", "turn")):
        if number > last_prepared:
            turns.setdefault(after if opens else before, []).append(number)
    return turns


def worlds_at(campaign: Campaign, numbers: Collection[int]) -> Iterator[tuple[int, AnyWorld]]:
    """Rebuilds the world after each entry from the stored changes, without running any rule."""
    document: Document = {}
    entries = campaign.entry_set.filter(number__lte=max(numbers, default=0)).order_by("number")
    for number, changes in entries.values_list("number", "changes").iterator():
        for path, _, after in changes:
            put(document, path, after)
        if number in numbers:
            yield number, campaign.ruleset.world.from_document(pruned(document))


def world_at(campaign: Campaign, number: int) -> AnyWorld:
    return dict(worlds_at(campaign, [number]))[number]
