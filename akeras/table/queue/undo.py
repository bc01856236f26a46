"""Undo is a new entry that names the one it takes back, and only while the values are still that entry's."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet

from akeras.engine.documents import Document, changed, value_at
from akeras.engine.order_context import ONLY_THE_ORGA, Line
from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.schema import Count, Record
from akeras.engine.text import say
from akeras.engine.viewers import ORGA
from akeras.engine.world import AnyWorld

from ..languages import in_every_language
from ..models import Campaign, Declaration, Entry, Seat, Status
from ..models.orders import Pause
from ..writer import CampaignWriter
from .actions import UNDO, last_action

NOTHING_TO_UNDO = Refusal("nothing_to_undo", say("There is nothing to undo, or it is already undone."))
BUILT_UPON = Refusal(
    "built_upon",
    say("Later orders changed the same things. Undo those first, or use “Take it back” in the history."),
)


class Undo(Record):
    entry: Count | None = None  # its number in the journal; by default, the latest order's
    requeue: bool = False
    reroll: bool = False
    mine: bool = False  # the sender's last action, whose orders go back to the queue


def undoable(campaign: Campaign) -> QuerySet[Entry]:
    kinds = [Entry.Kind.ORDER, Entry.Kind.ADMIN, Entry.Kind.WORKSHOP]
    return campaign.entry_set.filter(kind__in=kinds, undone_by__isnull=True).order_by("-number")


def undo(writer: CampaignWriter, declaration: Declaration, request: Undo, author: str) -> None:
    entries = undoable(writer.campaign)
    chosen = (
        entries.filter(kind=Entry.Kind.ORDER)
        if request.entry is None
        else entries.filter(number=request.entry)
    )
    if not (entry := chosen.first()):
        raise Refused(NOTHING_TO_UNDO)
    _save_undo(declaration, entry, {"entry": entry.number})
    _undo_entry(writer, declaration, entry, request, author)


def undo_last_action(writer: CampaignWriter, declaration: Declaration, request: Undo, seat: Seat) -> None:
    """Takes back all of it or nothing, the latest order first."""
    if request.entry is not None:
        raise Malformed(say("Give either “mine” or “entry”, not both."), "entry")
    if not (action := last_action(seat)):
        raise Refused(NOTHING_TO_UNDO)
    _save_undo(declaration, action.summary, {"mine": True})
    requeue = request.requeue or "requeue" not in request.model_fields_set
    for row in reversed(action.orders):
        if row.status == Status.REJECTED:
            _undo_rejection(writer, row)
            continue
        if not (entry := undoable(writer.campaign).filter(declaration=row).first()):
            raise Refused(NOTHING_TO_UNDO)
        # The ORGA's own orders were never in the queue, nor were those that the computer played unasked.
        was_queued = row.seat.role != ORGA if row.seat else bool(entry.author)
        each = Undo(requeue=requeue and was_queued, reroll=request.reroll, mine=True)
        _undo_entry(writer, declaration, entry, each, str(seat))
        if not entry.author and not entry.dice:  # it needed no approval, and will need none
            Declaration.objects.filter(pk=row.pk).update(kept_dice=None)


def _undo_rejection(writer: CampaignWriter, row: Declaration) -> None:
    if row.by not in writer.world.factions:
        raise Refused(BUILT_UPON)
    row.reason = ""
    _requeue(writer, writer.world, row, row.kept_dice or [])
    row.save()
    paused = writer.campaign.declaration_set.filter(status=Status.PENDING, by=row.by, pause=Pause.REJECTED)
    paused.filter(pk__gt=row.pk).update(held=False, pause="")


def _save_undo(declaration: Declaration, what: object, arguments: Document) -> None:
    declaration.by, declaration.kind, declaration.arguments = ORGA, UNDO, arguments
    declaration.decide(Status.APPLIED)
    declaration.sentence = in_every_language(say("Undone: {what}", what=what))
    declaration.save()


def _undo_entry(
    writer: CampaignWriter, declaration: Declaration, entry: Entry, request: Undo, author: str
) -> None:
    world = _world_without(writer, entry)
    summary = say("Undone: {what}", what=entry)
    entry.event_set.update(undone=True)
    dice = [] if request.reroll else entry.dice
    release_orders(writer, world, entry, kept_dice=dice if request.requeue else None)
    writer.record(
        world,
        summary,
        [Line(summary, ONLY_THE_ORGA)],
        kind=Entry.Kind.UNDO,
        author=author,
        by=ORGA,
        declaration=declaration,
        arguments=request.model_dump(exclude_defaults=True),
        undoes=entry,
    )


def _without(document: Document, entry: Entry) -> Document | None:
    """None when one of its values is no longer what the entry left."""
    changes = entry.change_list()
    if any(value_at(document, change.path) != change.after for change in changes):
        return None
    return changed(document, [change.reversed() for change in changes])


def _world_without(writer: CampaignWriter, entry: Entry) -> AnyWorld:
    if (restored := _without(writer.state.document, entry)) is None:
        raise Refused(BUILT_UPON)
    try:
        world = writer.ruleset.world.from_document(restored)
    except Malformed:
        raise Refused(BUILT_UPON) from None
    # Reading fills gaps in. A gap means that something later still leans on what was taken away.
    if world.document() != restored:
        raise Refused(BUILT_UPON)
    return world


def release_orders(
    writer: CampaignWriter, world: AnyWorld, entry: Entry, kept_dice: Sequence[Sequence[int]] | None
) -> None:
    """The orders that an undone entry stopped wait again. So does its own, when it has dice to keep."""
    release_stopped_orders(entry, Q(status__in=[Status.LAPSED, Status.PENDING]))
    if not (declaration := entry.declaration):
        return
    if kept_dice is not None and declaration.by != ORGA:
        _requeue(writer, world, declaration, kept_dice)
    else:
        declaration.decide(Status.UNDONE)
    declaration.save()


def _requeue(
    writer: CampaignWriter, world: AnyWorld, declaration: Declaration, kept_dice: Sequence[Sequence[int]]
) -> None:
    declaration.status, declaration.decided, declaration.kept_dice = Status.PENDING, None, kept_dice
    declaration.decider, declaration.action = None, ""
    declaration.due = _due_again(writer, world, declaration)


def release_stopped_orders(entry: Entry, which: Q) -> None:
    entry.stopped.filter(which).update(status=Status.PENDING, held=False, stopped_by=None, decided=None)


def _due_again(writer: CampaignWriter, world: AnyWorld, declaration: Declaration) -> int | None:
    """Gives an undone order a new due phase, so that it does not lapse before the ORGA sees it."""
    order = declaration.order(writer.ruleset)
    due = None if order.check_references(world) else order.due(world, ())
    return due if due is None or due >= world.moment else None
