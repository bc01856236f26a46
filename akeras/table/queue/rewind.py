"""Takes back an earlier entry: undoes everything down to it, then applies the later ones again."""

import json
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from django.db.models import Q

from akeras.engine.dice import KeptDice
from akeras.engine.documents import Change, Document, changed, differences, pruned, put, value_at
from akeras.engine.knowledge import masked_lines
from akeras.engine.order_context import ONLY_THE_ORGA, Line, OrderContext
from akeras.engine.orders import AnyOrder
from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.story.corrections import BAD_CORRECTION, EDITS_IN_ORDERS, NOTHING_CHANGES, admin_summary
from akeras.engine.text import say
from akeras.engine.viewers import ORGA
from akeras.engine.wording import RANDOM_KEY, changes_in_words, problem_in_words
from akeras.engine.world import AnyWorld

from ..disconnects import client_has_left
from ..languages import Phrase, in_every_language, in_this_language
from ..models import Campaign, Declaration, Entry, Event, Status
from ..rule_changes import announcements
from ..storage.worlds import State, state_of
from ..writer import CampaignWriter, NewEntry
from .rebasing import rebased, rebased_edits
from .undo import NOTHING_TO_UNDO, release_orders, release_stopped_orders, undoable

# Entries, the one taken back included. Enough for a turn in which 12 nations give 80 orders each.
DEEPEST = 1000
TOO_DEEP = Refusal(
    "too_deep",
    say("A take-back reaches {most} entries back at most, and this one is {depth} back. Make a correction."),
)
# In the arguments of an edit after which the same name means another place.
RENAMES_PLACES = "renames_places"
PLACES_RENAMED = Refusal(
    "places_renamed",
    say("Entry {number} gave every place a new name, and a take-back cannot cross it. Make a correction."),
)
TANGLED = Refusal("tangled", say("Entry {number} cannot be undone any more, so the rewind stops short."))
OTHER_DICE = Refusal("other_dice", say("It would need dice that were never rolled."))
ABANDONED = Refusal("abandoned", say("The page was closed before the answer was ready."))
MOVED_ON = Refusal("moved_on", say("The game has moved on since this preview. Here it is again."))


@dataclass(frozen=True)
class Redo:
    """The outcome for a later entry. With no `again`, the entry is dropped."""

    entry: Entry
    again: NewEntry | None = None
    # Why it no longer stands, or what an edit now changes when that differs from what it first did.
    remark: Phrase = field(default_factory=dict)
    code: str = ""

    @property
    def returns_to_queue(self) -> bool:
        return not self.again and self.entry.declaration_id is not None and self.entry.by != ORGA

    @property
    def explanation(self) -> str:
        return in_this_language(self.remark)


@dataclass(frozen=True)
class Rewind:
    """A planned take-back. It needs no write, lock or roll, so its preview equals its result.

    It holds the packed changes of each step, and only the last world.
    """

    stamp: str
    target: Entry
    world: AnyWorld
    undos: Sequence[NewEntry]
    redos: Sequence[Redo]

    @property
    def dropped(self) -> list[Redo]:
        return [redo for redo in self.redos if not redo.again]


# One plan at a time, and the latest is kept: a page that is reloaded or confirmed costs nothing more.
_planning = threading.Lock()
_latest: dict[tuple[str, int], Rewind] = {}


def plan_rewind(campaign: Campaign, number: int) -> Rewind:
    entries = undoable(campaign).filter(number__gte=number)
    if not entries.filter(number=number).exists():
        raise Refused(NOTHING_TO_UNDO)
    if (depth := entries.count()) > DEEPEST:
        raise Refused(TOO_DEEP(most=DEEPEST, depth=depth))
    if depth > 1 and (renaming := entries.filter(arguments__has_key=RENAMES_PLACES).first()):
        raise Refused(PLACES_RENAMED(number=renaming.number))
    with _planning:
        campaign.refresh_from_db()
        while (key := (campaign.stamp, number)) not in _latest:
            state, later = state_of(campaign), list(entries.defer("changes"))
            campaign.refresh_from_db()
            # Otherwise a writer came between the two readings.
            if campaign.stamp == state.stamp:
                if not later or later[-1].number != number:
                    raise Refused(NOTHING_TO_UNDO)
                _latest.clear()
                _latest[state.stamp, number] = _plan(campaign, state, later)
        return _latest[key]


def _plan(campaign: Campaign, state: State, entries: Sequence[Entry]) -> Rewind:
    """`entries` has the latest first."""
    target, first = entries[-1], pruned(state.document)
    undos = [_undo(first, entry, earlier.turn) for entry, earlier in pairwise(entries)]
    below = pruned(first)
    _undo(below, target, 0)
    try:
        now = State(type(state.world).from_document(pruned(below)))
    except Malformed:
        raise Refused(TANGLED(number=target.number)) from None
    undos.append(_undo_entry(target, differences(pruned(first), now.document), now.world.turn, told=True))
    # From here on, `first` is the document on which the next entry was first played.
    redos = []
    for entry in reversed(entries[:-1]):
        _stop_if_client_left()
        try:
            play_again = _order_again if entry.kind == Entry.Kind.ORDER else _edit_again
            redo, now = play_again(campaign, now, entry, first)
        except Refused as refused:
            redo = Redo(entry, remark=in_every_language(refused), code=refused.code)
        except Malformed as unsound:
            refusal = BAD_CORRECTION(problem=problem_in_words(state.world, unsound))
            redo = Redo(entry, remark=in_every_language(refusal.message), code=refusal.code)
        redos.append(redo)
        for path, _, after in entry.changes:
            _put_and_prune(first, path, after)
        del entry.changes
    return Rewind(state.stamp, target, now.world, undos, redos)


def _stop_if_client_left() -> None:
    if client_has_left():
        raise Refused(ABANDONED)


def _undo(document: Document, entry: Entry, turn: int) -> NewEntry:
    changes = [change.reversed() for change in entry.change_list()]
    del entry.changes  # read again when needed: all of them at once would fill the memory
    _stop_if_client_left()
    if any(value_at(document, change.path) != change.before for change in changes):
        raise Refused(TANGLED(number=entry.number))
    for change in changes:
        _put_and_prune(document, change.path, change.after)
    return _undo_entry(entry, changes, turn)


def _put_and_prune(document: Document, path: str, value: object) -> None:
    """Leaves no empty mapping behind, which would pass for a faction or a camp that is still there."""
    put(document, path, value)
    while (path := path.rpartition(".")[0]) and value_at(document, path) == {}:
        put(document, path, None)


def _undo_entry(entry: Entry, changes: list[Change], turn: int, told: bool = False) -> NewEntry:
    summary = say("Undone: {what}", what=entry)
    lines = [Line(summary, ONLY_THE_ORGA)] if told else []
    return NewEntry.of(changes, turn, summary, lines, kind=Entry.Kind.UNDO, by=ORGA, undoes=entry).packed()


def _order_again(campaign: Campaign, before: State, entry: Entry, first: Document) -> tuple[Redo, State]:
    arguments = json.loads(json.dumps(entry.arguments))
    kind = campaign.ruleset.kind(arguments.pop("order", None))
    original, edits = kind.make(entry.by, arguments), False
    for path in EDITS_IN_ORDERS:
        if typed := value_at(original.arguments(), path):
            put(arguments, path, rebased_edits(before.world, typed, first))
            edits = True
    order = kind.make(entry.by, arguments)
    if entry.forced:
        _require_same_waiver(order, before.world, original, type(before.world).from_document(pruned(first)))
    world, context = before.world.clone(), OrderContext(KeptDice(entry.dice))
    order.carry_out(world, context, entry.forced)
    if context.dice.source != KeptDice.source:
        raise Refused(OTHER_DICE)
    world, renamed = _with_its_first_keys(before, world, entry.change_list())
    after = State(world).remembering(before)
    facts = {
        "arguments": {"order": order.kind, **order.arguments()},
        "dice": context.dice.rolled,
        "dice_source": KeptDice.source if context.dice.rolled else "",
    }
    changes = differences(before.document, after.document)
    lines = [*(_with_keys(line, renamed) for line in context.lines), *announcements(before, after)]
    again = _entry_again(entry, changes, after, order.describe(before.world), lines, facts)
    return Redo(entry, again, _what_it_now_changes(entry, after, changes) if edits else {}), after


def _require_same_waiver(order: AnyOrder, world: AnyWorld, original: AnyOrder, first: AnyWorld) -> None:
    """Refuses a forced order that now breaks a rule other than those that the ORGA waived."""
    waived = {refusal.code for refusal in original.refusals(first)}
    standing = order.refusals(world)
    if any(refusal.code not in waived for refusal in standing):
        raise Refused(*(refusal for refusal in standing if refusal.code not in waived))
    if not all(refusal.waivable for refusal in standing):
        raise Refused(*standing)
    lacked = _shortfall(original, first)
    if standing and any(count > lacked.get(good, 0) for good, count in _shortfall(order, world).items()):
        raise Refused(*standing)


def _shortfall(order: AnyOrder, world: AnyWorld) -> dict[str, int]:
    return {} if order.check_references(world) else order.shortfall(world)


def _edit_again(campaign: Campaign, before: State, entry: Entry, first: Document) -> tuple[Redo, State]:
    edited = changed(before.document, rebased(before.world, entry.change_list(), first))
    after = State(campaign.ruleset.world.from_document(edited)).remembering(before)
    if not (changes := differences(before.document, after.document)):
        raise Refused(NOTHING_CHANGES)
    remark = _what_it_now_changes(entry, after, changes)
    summary: object = entry
    lines = announcements(before, after)
    if entry.kind == Entry.Kind.ADMIN:
        summary = admin_summary(after.world, changes)
        lines.insert(0, Line(summary, ONLY_THE_ORGA))
    elif remark:
        summary = say("Changed: {changes}.", changes=changes_in_words(after.world, changes, most=3))
    return Redo(entry, _entry_again(entry, changes, after, summary, lines, {}), remark), after


def _what_it_now_changes(entry: Entry, after: State, changes: list[Change]) -> Phrase:
    def numbers(each: Sequence[Change]) -> set[Change]:
        return {change for change in each if int in (type(change.before), type(change.after))}

    if numbers(changes) == numbers(entry.change_list()):
        return {}
    return in_every_language(say("Now: {changes}.", changes=changes_in_words(after.world, changes, most=8)))


def _entry_again(
    first: Entry, changes: list[Change], after: State, summary: object, lines: Sequence[Line], facts: Document
) -> NewEntry:
    kept = {name: getattr(first, name) for name in ("kind", "author", "by", "declaration_id", "forced")}
    kept |= {"arguments": first.arguments, **facts}
    told = masked_lines(lines, after.view)
    return NewEntry.of(changes, after.world.turn, summary, told, repeats=first, **kept).packed()


def _with_its_first_keys(
    before: State, world: AnyWorld, first: Sequence[Change]
) -> tuple[AnyWorld, dict[str, str]]:
    """What an order creates has a random key, by which later orders name it. Also returns the new names."""

    def keys_in(changes: Sequence[Change]) -> list[str]:
        paths = (change.path for change in changes if change.before is None)
        return list(dict.fromkeys(key for path in paths for key in RANDOM_KEY.findall(path)))

    if not (old_keys := keys_in(first)):
        return world.read_again(), {}
    board = world.shared_parts()
    old, new = (
        {name: part for name, part in document.items() if name not in board}
        for document in (before.document, world.shared_document())
    )
    taken = json.dumps(old)
    fresh = [[key for key in keys if key not in taken] for keys in (keys_in(differences(old, new)), old_keys)]
    renamed = dict(zip(*fresh, strict=False))
    pieces = json.loads(RANDOM_KEY.sub(lambda key: renamed.get(key[0], key[0]), json.dumps(new)))
    return world.from_document(pieces | board), renamed


def _with_keys(line: Line, renamed: dict[str, str]) -> Line:
    if not (news := line.news):
        return line
    factions = tuple(renamed.get(key, key) for key in news.factions)
    return replace(line, news=replace(news, factions=factions, scene=renamed.get(news.scene, news.scene)))


def rewind(writer: CampaignWriter, plan: Rewind, author: str, requeue: bool = False) -> None:
    """Only writes. With `requeue`, the order that is taken back waits in the queue again, with its dice."""
    if plan.stamp != writer.campaign.stamp:
        raise Refused(MOVED_ON)
    campaign, target, kept = writer.campaign, plan.target, [redo for redo in plan.redos if redo.again]
    undone = undoable(campaign).filter(number__gte=target.number)
    Event.objects.filter(entry__in=undone.values("pk")).update(undone=True)
    drafts = [*(each.by_author(author) for each in plan.undos), *(each.again for each in kept if each.again)]
    with writer.series(drafts, plan.world) as entries:
        # The queue may have changed since the plan was made, which the stamp does not tell.
        fresh = campaign.entry_set.defer("changes").select_related("declaration")
        release_orders(writer, plan.world, fresh.get(pk=target.pk), target.dice if requeue else None)
        for entry in fresh.filter(pk__in=[redo.entry.pk for redo in plan.dropped]).order_by("number"):
            release_orders(writer, plan.world, entry, entry.dice)
        stoppers = set(Declaration.objects.filter(campaign=campaign).values_list("stopped_by", flat=True))
        for redo, again in zip(kept, entries[len(plan.undos) :], strict=True):
            if redo.entry.pk in stoppers:
                release_stopped_orders(redo.entry, Q(status=Status.LAPSED, due__gte=plan.world.moment))
                redo.entry.stopped.update(stopped_by=again)
