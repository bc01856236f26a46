"""What a change of the house rules means to the players: what they are told, and their waiting orders."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from akeras.engine.catalogue_wording import differences_in_words
from akeras.engine.documents import HOUSE_RULES
from akeras.engine.order_context import Line
from akeras.engine.plans import Plan, Step
from akeras.engine.schema import UNKNOWN_KEY
from akeras.engine.text import Text, listed, say
from akeras.engine.viewers import PLAYER, SCREEN, Viewer
from akeras.engine.world import AnyWorld

from .models import Declaration
from .rulesets import Ruleset
from .storage.worlds import State

logger = logging.getLogger(__name__)

MOST_CHANGES_TOLD = 8
# What would mean nothing to a player.
_UNTOLD = ("hidden", "symbol", "plural")


@dataclass(frozen=True)
class AffectedOrder:
    """A waiting order that has another price, or is now refused. It stays in the queue."""

    row: Declaration
    secret: bool
    consequence: Text

    @property
    def sentence(self) -> Text:
        order = say("a secret order") if self.secret else self.row
        return say("{order} → {consequence}", order=order, consequence=self.consequence)

    @property
    def line(self) -> Line:
        return Line(say("This affects a waiting order: {what}", what=self.sentence), [self.row.by])


def announcements(before: State, after: State) -> list[Line]:
    """One line for everybody, and others for the factions that know of secret entries."""
    if before.world.house_rules == after.world.house_rules:
        return []
    public = _changes_seen(before, after, Viewer(SCREEN))
    lines = [Line(_announcement(list(public.values())))] if public else []
    if before.world.catalogue.secrets or after.world.catalogue.secrets:
        readers, private = defaultdict(list), {}
        for faction in (key for key in after.world.factions if key in before.world.factions):
            seen = _changes_seen(before, after, Viewer(PLAYER, faction))
            if more := tuple(words for words in seen if words not in public):
                readers[more].append(faction)
                private[more] = [seen[words] for words in more]
        lines += [Line(_announcement(private[more]), factions) for more, factions in readers.items()]
    return lines


def _changes_seen(before: State, after: State, viewer: Viewer) -> dict[str, object]:
    """Each sentence, under its text. An entry that has just become secret is not mentioned."""
    old, new = before.view(viewer), after.view(viewer)
    if (unknown := old.house_rules.unknown | new.house_rules.unknown) != old.house_rules.unknown:
        old = old.model_copy(update={HOUSE_RULES: before.world.house_rules.without(unknown)})
    differences = differences_in_words(new, old.catalogue, new.catalogue, _UNTOLD)
    return {str(words): words for _, words in differences}


def _announcement(changes: Sequence[object]) -> Text:
    more = ["…"] if len(changes) > MOST_CHANGES_TOLD else []
    return say("The rules change: {changes}.", changes=listed([*changes[:MOST_CHANGES_TOLD], *more], " · "))


def affected_orders(
    ruleset: Ruleset, before: State, after: State, waiting: Sequence[Declaration]
) -> Iterator[AffectedOrder]:
    """Each plan is judged on its player's view, so that what the player is told betrays nothing."""
    for faction in sorted(
        {row.by for row in waiting} & before.world.factions.keys() & {*after.world.factions}
    ):
        rows = {row.public_id: row for row in waiting if row.by == faction}
        plan, viewer = [row.waiting(ruleset) for row in rows.values()], Viewer(PLAYER, faction)
        try:
            old, new = (Plan(state.view(viewer), plan).forecast().steps for state in (before, after))
        except Exception:  # changing the rules may be the way to mend that plan
            logger.exception("A plan could not be forecast")
            continue
        earlier = {step.waiting.id: step for step in old}
        for step in new:
            if consequence := _consequence(after.view(viewer), earlier[step.waiting.id], step):
                yield AffectedOrder(rows[step.waiting.id], step.secret, consequence)


def _consequence(view: AnyWorld, old: Step[AnyWorld], new: Step[AnyWorld]) -> Text | None:
    known = {refusal.code for refusal in old.refusals}
    if refusal := next((each for each in new.refusals if not each.timing and each.code not in known), None):
        gone = say("It names something that is no longer in the rules.")
        return gone if refusal.code == UNKNOWN_KEY else refusal.message
    if new.price == old.price or UNKNOWN_KEY in known:
        return None
    return (
        say("It now costs {price}.", price=view.amounts(new.price)) if new.price else say("It is now free.")
    )
