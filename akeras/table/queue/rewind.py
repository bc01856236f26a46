"""Takes back an earlier entry: undoes everything down to it, then applies the later ones again."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Q

from akeras.engine.acts import ONLY_THE_ORGA, Act, Line
from akeras.engine.dice import KeptDice
from akeras.engine.documents import Change, Document, changed, differences, value_at
from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.text import say
from akeras.engine.world import ORGA, AnyWorld

from ..ledger import Ledger
from ..models import Campaign, Entry, Status
from ..storage.worlds import state_of
from .undo import NOTHING_TO_UNDO, let_go, release_orders, undoable, without

TANGLED = Refusal("tangled", say("Entry {number} cannot be undone any more, so the rewind stops short."))
OTHER_DICE = Refusal("other_dice", say("It would need dice that were never rolled."))
LEANED_ON_IT = Refusal("leaned_on_it", say("It was built on what is taken back."))
NAMED = ("factions.", "territories.")
RANDOM_KEY = re.compile(r"\bk[0-9a-f]{12}\b")


@dataclass(frozen=True)
class Redo:
    """What becomes of a later entry. With no world, it no longer stands."""

    entry: Entry
    world: AnyWorld | None = None
    summary: object = ""
    lines: Sequence[Line] = ()
    dice: Sequence[Sequence[int]] = ()
    obstacle: Exception | None = None

    @property
    def returns_to_queue(self) -> bool:
        return not self.world and self.entry.declaration is not None and self.entry.by != ORGA


@dataclass
class Rewind:
    """Worked out without a write or a roll, so that its preview is its result."""

    target: Entry
    world: AnyWorld
    undos: list[tuple[Entry, AnyWorld]] = field(default_factory=list)
    redos: list[Redo] = field(default_factory=list)


def plan_rewind(campaign: Campaign, number: int) -> Rewind:
    entries = list(undoable(campaign).filter(number__gte=number).select_related("declaration"))
    if not entries or entries[-1].number != number:
        raise Refused(NOTHING_TO_UNDO)
    state = state_of(campaign)
    rewind, document = Rewind(entries[-1], state.world), state.document
    for entry in entries:
        if (earlier := without(document, entry)) is None:
            raise Refused(TANGLED(number=entry.number))
        document = earlier
        try:
            rewind.world = type(rewind.world).from_document(document)
        except Malformed:
            raise Refused(TANGLED(number=entry.number)) from None
        rewind.undos.append((entry, rewind.world))
    for entry in reversed(entries[:-1]):
        try:
            if entry.kind == Entry.Kind.ORDER:
                redo = _order_again(campaign, rewind.world, entry)
            else:
                redo = _edit_again(rewind.world, entry)
        except (Refused, Malformed) as obstacle:
            redo = Redo(entry, obstacle=obstacle)
        rewind.redos.append(redo)
        rewind.world = redo.world or rewind.world
    return rewind


def _order_again(campaign: Campaign, before: AnyWorld, entry: Entry) -> Redo:
    arguments = dict(entry.arguments)
    order = campaign.ruleset.kind(arguments.pop("order", None)).make(entry.by, arguments)
    world, act = before.clone(), Act(KeptDice(entry.dice))
    order.carry_out(world, act, entry.forced)
    if act.dice.source != KeptDice.source:
        raise Refused(OTHER_DICE)
    document = _with_its_first_keys(before.document(), world.document(), entry.change_list())
    return Redo(
        entry, type(world).from_document(document), order.describe(before), act.lines, act.dice.rolled
    )


def _edit_again(before: AnyWorld, entry: Entry) -> Redo:
    document, changes = before.document(), entry.change_list()
    # Reading would otherwise make a nameless faction or territory out of what is said of one that is gone.
    subjects = {".".join(path.split(".")[:2]) for path, *_ in changes if path.startswith(NAMED)}
    created = {change.path.removesuffix(".name") for change in changes if change.before is None}
    if any(value_at(document, subject) is None for subject in subjects - created):
        raise Refused(LEANED_ON_IT)
    rebased = [change._replace(after=_rebased(change, value_at(document, change.path))) for change in changes]
    return Redo(entry, type(before).from_document(changed(document, rebased)), entry)


def _rebased(change: Change, now: Any) -> Any:
    """A grid or a list is one value, which must not bring back what was taken out of it."""
    _, before, after = change
    if now == before:
        return after
    if isinstance(before or after, list):
        was, kept, wanted = ({repr(item): item for item in each or []} for each in (before, now, after))
        struck = was.keys() - (kept.keys() & wanted.keys())
        return [item for key, item in (kept | wanted).items() if key not in struck]
    if change.path == "grid" and [*map(len, before.split())] == [*map(len, now.split())] == [
        *map(len, after.split())
    ]:
        return "".join(kept if old == new else new for old, kept, new in zip(before, now, after, strict=True))
    if change.path == "grid" or change.path.endswith(".shape"):
        raise Refused(LEANED_ON_IT)
    return after


def _with_its_first_keys(before: Document, after: Document, first: Sequence[Change]) -> Document:
    """What an order creates has a random key, by which later orders name it."""

    def created(changes: Sequence[Change]) -> list[str]:
        paths = (change.path for change in changes if change.before is None)
        found = dict.fromkeys(key for path in paths for key in RANDOM_KEY.findall(path))
        return [key for key in found if key not in json.dumps(before)]

    if not (old_keys := created(first)):
        return after
    renamed = dict(zip(created(differences(before, after)), old_keys, strict=False))
    document: Document = json.loads(
        RANDOM_KEY.sub(lambda key: renamed.get(key[0], key[0]), json.dumps(after))
    )
    return document


def rewind(ledger: Ledger, number: int, author: str, requeue: bool = False) -> Rewind:
    """With `requeue`, the order that is taken back waits in the queue again, with its dice."""
    plan = plan_rewind(ledger.campaign, number)
    with ledger.series() as record:
        for entry, world in plan.undos:
            summary = say("Undone: {what}", what=entry)
            lines = [Line(summary, ONLY_THE_ORGA)] if entry == plan.target else []
            record(world, summary, lines, kind=Entry.Kind.UNDO, author=author, by=ORGA, undoes=entry)
            entry.event_set.update(undone=True)
        release_orders(ledger, plan.world, plan.target, plan.target.dice if requeue else None)
        for redo in plan.redos:
            if redo.world:
                _record_again(record, redo, author, plan.world.moment)
            else:
                release_orders(ledger, plan.world, redo.entry, redo.entry.dice)
    return plan


def _record_again(record: Callable[..., Entry], redo: Redo, author: str, moment: int) -> None:
    first = redo.entry
    again = record(
        redo.world,
        redo.summary,
        redo.lines,
        kind=first.kind,
        author=author,
        by=first.by,
        declaration=first.declaration,
        arguments=first.arguments,
        forced=first.forced,
        dice=redo.dice,
        dice_source=KeptDice.source if redo.dice else "",
    )
    let_go(first, Q(status=Status.LAPSED, due__gte=moment))
    first.stopped.update(stopped_by=again)
