"""The ORGA's corrections: any value of the campaign file, with a reason that the journal keeps."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated, Any

from pydantic import Field

from ..documents import Change, Document, changed, differences, leaves, value_at
from ..order_context import ONLY_THE_ORGA, OrderContext
from ..orders import OrgaOrder
from ..refusals import Malformed, Refusal
from ..schema import Counts, FactionKey, Key, Name, Names, Place, Widget
from ..text import Text, say
from ..wording import changes_in_words, problem_in_words
from ..world import AnyWorld

# Dotted paths, nested mappings, or both.
Edits = Annotated[dict[str, Any], Widget("edits")]
# Where the arguments of an order may hold some.
EDITS_IN_ORDERS = ("changes", "ruling.changes")

BAD_CORRECTION = Refusal("bad_correction", say("This cannot stand. {problem}"))
NOTHING_CHANGES = Refusal("nothing_changes", say("This changes nothing."))
NO_SUCH_PIECES = Refusal("no_such_pieces", say("{who} does not have these pieces at {place}."))
_FIXED = ("akeras", "rules", "catalogue")


def edited(world: AnyWorld, edits: Edits) -> AnyWorld:
    document = world.document()
    document = changed(document, [Change(path, None, value) for path, value in leaves(edits)])
    end_relations(world, document)
    world.follow_edits(document)
    result = type(world).from_document(document)
    names = Names({*world.factions, *result.factions}, result.places, result.catalogue)
    for path, _ in leaves(edits):
        if path in _FIXED or not (result.has_path(path, names) or world.has_path(path)):
            raise Malformed(say("There is no such value to correct."), path)
    return result


def end_relations(world: AnyWorld, document: Document) -> None:
    """Removes an alliance or a war from both sides, or the other side would restore it."""
    for (key, faction), bond in product(world.factions.items(), ("allies", "enemies")):
        for other in getattr(faction, bond, ()):
            ours, theirs = (value_at(document, f"factions.{side}.{bond}") or [] for side in (key, other))
            if isinstance(ours, list) and isinstance(theirs, list) and other not in ours and key in theirs:
                theirs.remove(key)


def check_edits(world: AnyWorld, edits: Edits) -> Iterator[Refusal]:
    try:
        edited(world, edits).check_edit(world)
    except Malformed as problem:
        yield BAD_CORRECTION(problem=problem_in_words(world, problem))


def apply_edits(world: AnyWorld, edits: Edits, context: OrderContext) -> None:
    result = edited(world, edits)
    if changes := differences(world.document(), result.document()):
        context.tell(
            say("Changed: {changes}.", changes=changes_in_words(result, changes, most=8)), ONLY_THE_ORGA
        )
    result.follow_correction(world, context)
    for field in type(world).model_fields:
        setattr(world, field, getattr(result, field))


def admin_summary(world: AnyWorld, changes: list[Change]) -> Text:
    return say("Edit in the admin: {changes}", changes=changes_in_words(world, changes, most=8))


class Correct(OrgaOrder[AnyWorld]):
    kind = "correct"
    title = say("Correct")

    changes: Edits
    reason: Name

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        if refusal := next(check_edits(world, self.changes), None):
            yield refusal
        elif edited(world, self.changes).document() == world.document():
            yield NOTHING_CHANGES

    def describe(self, world: AnyWorld) -> Text:
        return say("Correction: {reason}", reason=self.reason)

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        context.tell(self.describe(world), ONLY_THE_ORGA)
        apply_edits(world, self.changes, context)


class MovePieces(OrgaOrder[AnyWorld]):
    kind = "move_pieces"
    title = say("Move pieces by hand")

    faction: FactionKey
    origin: Place = Field(alias="from")
    to: Place
    units: Annotated[Counts[Key], Widget("units")]
    reason: Name

    def _edits(self, world: AnyWorld) -> Edits:
        faction = world.factions[self.faction]
        return {
            f"factions.{self.faction}.units.{place}.{kind}": faction.units.get(place, {}).get(kind, 0)
            + sign * count
            for kind, count in self.units.items()
            for place, sign in ((self.origin, -1), (self.to, 1))
        }

    def check(self, world: AnyWorld) -> Iterator[Refusal]:
        there = world.factions[self.faction].units.get(self.origin, {})
        if not self.units or self.origin == self.to:
            yield NOTHING_CHANGES
        elif any(there.get(kind, 0) < count for kind, count in self.units.items()):
            yield NO_SUCH_PIECES(who=world.who(self.faction), place=world.place_name(self.origin))
        else:
            yield from check_edits(world, self._edits(world))

    def describe(self, world: AnyWorld) -> Text:
        return say("Correction: {reason}", reason=self.reason)

    def apply(self, world: AnyWorld, context: OrderContext) -> None:
        context.tell(self.describe(world), ONLY_THE_ORGA)
        apply_edits(world, self._edits(world), context)
