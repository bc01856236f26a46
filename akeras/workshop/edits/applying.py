"""Saves, undoes and redoes edits through the campaign's journal."""

from dataclasses import dataclass

from django.db.models import Q

from akeras.engine.dice import Dice
from akeras.engine.documents import Document, changed, value_at
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.text import Text, say
from akeras.engine.viewers import ORGA
from akeras.table.models import Campaign, Declaration, Entry, Status
from akeras.table.queue.rewind import RENAMES_PLACES
from akeras.table.queue.undo import BUILT_UPON, NOTHING_TO_UNDO, Undo, release_stopped_orders, undo, undoable
from akeras.table.writer import CampaignWriter

from ..base import AnyDraft, Draft
from ..history.replay import first_played_entry
from ..registry import workshop_of

REDOES = "redoes"
# How far back a redo is looked for.
STEPS_REMEMBERED = 200
ORDERS_WAITING = Refusal(
    "orders_waiting",
    say("Orders are waiting, and name the places as they are now. Empty the queue first, drafts included."),
)
UNDO_PAST_PLAY = Refusal(
    "past_play",
    say("Orders were played since this edit: “{what}” Undoing it changes the game under way. Undo it?"),
)
REDO_PAST_PLAY = Refusal(
    "past_play",
    say("Orders were played since this was undone: “{what}” Redoing it changes the game under way. Redo it?"),
)
ORDERS_DUE = Refusal(
    "orders_waiting", say("Orders are waiting for this turn under its present number. Empty the queue first.")
)


def new_draft(writer: CampaignWriter) -> AnyDraft:
    return Draft(workshop_of(writer.campaign), writer.world)


def apply_edit(writer: CampaignWriter, body: Document, author: str) -> list[Text]:
    """Runs and saves the edit that a request describes. Returns remarks for its author."""
    draft = new_draft(writer)
    save_draft(writer, draft, run_edit(draft, body), author)
    return draft.remarks


def run_edit(draft: AnyDraft, body: Document) -> Text:
    arguments = dict(body)
    name = arguments.pop("edit", None)
    kind = next((each for each in draft.workshop.edits if each.name_in_requests == name), None)
    if not kind:
        raise Malformed(say("{value} cannot be used here.", value=repr(name)[:60]), "edit")
    return kind.read(arguments, draft.world.names).apply(draft)


def save_draft(writer: CampaignWriter, draft: AnyDraft, summary: object, author: str) -> None:
    waiting = writer.campaign.declaration_set.filter(status=Status.PENDING)
    if draft.renames_places and waiting.exists():
        raise Refused(ORDERS_WAITING)
    world, context = draft.result(), OrderContext(Dice())
    if world.turn != writer.world.turn:
        following = world.rescheduled(writer.world)
        if waiting.exclude(due=None).exclude(by__in=list(following)).exists():
            raise Refused(ORDERS_DUE)
    if world.document() != writer.state.document:
        world.follow_correction(writer.world, context)
        world.follow_up(context)
        arguments = draft.arguments | ({RENAMES_PLACES: True} if draft.renames_places else {})
        writer.record(
            world,
            summary,
            context.lines,
            kind=Entry.Kind.WORKSHOP,
            author=author,
            by=ORGA,
            arguments=arguments,
        )


@dataclass(frozen=True)
class UndoRedo:
    """The edit that Undo would take back, and the one that Redo would bring back."""

    undo: Entry | None
    redo: Entry | None

    @classmethod
    def of(cls, campaign: Campaign) -> "UndoRedo":
        edits = campaign.entry_set.filter(kind=Entry.Kind.WORKSHOP).defer("changes").order_by("-number")
        undos = campaign.entry_set.filter(undoes__kind=Entry.Kind.WORKSHOP)
        steps = (edits | undos).values_list("undoes_id", "arguments")[:STEPS_REMEMBERED]
        undone: list[int] = []
        for undoes, arguments in reversed(list(steps)):
            undone = [*undone, undoes] if undoes else undone[:-1] if REDOES in arguments else []
        return cls(edits.filter(undone_by__isnull=True).first(), edits.filter(pk__in=undone[-1:]).first())


def undo_edit(writer: CampaignWriter, number: int, author: str, past_play: bool = False) -> Entry:
    if not (entry := undoable(writer.campaign).filter(number=number).first()):
        raise Refused(NOTHING_TO_UNDO)
    if not past_play and _played_since(writer.campaign, number):
        raise Refused(UNDO_PAST_PLAY(what=entry))
    undo(writer, Declaration(campaign=writer.campaign), Undo(entry=number), author)
    return entry


def redo_edit(writer: CampaignWriter, number: int, author: str, past_play: bool = False) -> Entry:
    entry = UndoRedo.of(writer.campaign).redo
    if not entry or entry.number != number:
        raise Refused(NOTHING_TO_UNDO)
    document, changes = writer.state.document, entry.change_list()
    if any(value_at(document, change.path) != change.before for change in changes):
        raise Refused(BUILT_UPON)
    if not past_play and _played_since(writer.campaign, entry.undone_by.number):
        raise Refused(REDO_PAST_PLAY(what=entry))
    world = writer.ruleset.world.from_document(changed(document, changes))
    release_stopped_orders(entry.undone_by, Q(status=Status.LAPSED))
    arguments = {**entry.arguments, REDOES: number}
    writer.record(
        world, entry, (), entry, kind=Entry.Kind.WORKSHOP, author=author, by=ORGA, arguments=arguments
    )
    return entry


def _played_since(campaign: Campaign, number: int) -> bool:
    orders = undoable(campaign).filter(kind=Entry.Kind.ORDER, number__gt=number)
    return orders.exists() and first_played_entry(campaign) is not None
