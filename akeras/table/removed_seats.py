"""A removed faction's seats are kept closed, so that its printed cards work again after an undo."""

from collections.abc import Iterable, Iterator

from django.db.models import Q

from .models import Campaign, Entry, Faction


def detach_seats(campaign: Campaign, key: str, entry: Entry | None = None) -> None:
    """Detaches the seats before their faction's row is deleted. A revoked seat is deleted with it."""
    in_between = Q(former_faction=key, closed_by=None)
    seats = campaign.seat_set.filter(Q(faction__key=key, revoked=False) | in_between)
    seats.update(faction=None, revoked=True, former_faction=key, closed_by=entry)


def follow_factions(campaign: Campaign, entry: Entry, repeats: Entry | None) -> bool:
    """A faction gets back the seats closed by the entry that is undone, or by the undo of the one that is
    repeated. One that merely bears the same key gets none. True when some wait for `attach_seats`."""
    undone = Q(closed_by=entry.undoes_id) if entry.undoes_id else None
    source = undone or (Q(closed_by__undoes=repeats) if repeats else None)
    returning = 0
    for key, arrives in _added_and_removed_factions(entry.changes):
        if not arrives:
            detach_seats(campaign, key, entry)
        elif source:
            returning += campaign.seat_set.filter(source, former_faction=key).update(closed_by=None)
    return bool(returning)


def attach_seats(campaign: Campaign) -> None:
    """Reattaches the seats, once their factions have rows again."""
    seats = campaign.seat_set.filter(closed_by=None)
    for faction in Faction.objects.filter(campaign=campaign, key__in=seats.values("former_faction")):
        seats.filter(former_faction=faction.key).update(faction=faction, revoked=False, former_faction="")


def _added_and_removed_factions(changes: Iterable[list[object]]) -> Iterator[tuple[str, bool]]:
    for path, before, after in changes:
        match str(path).split("."):
            case ["factions", key, "name"] if before is None or after is None:
                yield key, before is None
