"""The edits that remove entries of the catalogue, put one back, or return it to the rulebook."""

from typing import Literal

from akeras.engine.catalogue.base import Address
from akeras.engine.documents import HOUSE_RULES
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key
from akeras.engine.text import Text, listed, say

from ..base import AnyDraft, Edit
from .changing import (
    NO_ENTRY,
    change_rules,
    in_rulebook,
    refuse_if_used,
    rule_of,
    untouched_entries,
    uses_in_play,
    uses_in_rules,
    with_rules,
)

_REMOVED = {"removed": True}


class ChangeEntry(Edit):
    name_in_requests = "entry"

    section: Key
    key: Key
    # "reset" drops the house rule: an entry of the rulebook is as printed again, and any other is gone.
    action: Literal["remove", "put_back", "reset"]

    def apply(self, draft: AnyDraft) -> Text:
        world, address = draft.world, (self.section, self.key)
        entry, rule = world.catalogue.section(self.section).get(self.key), rule_of(world, address)
        if not entry and address not in world.catalogue.removed:
            raise Malformed(NO_ENTRY)
        if self.action == "remove" and entry:
            refuse_if_used(entry, [*uses_in_play(world, address), *uses_in_rules(world, address)])
            # Spelt out, since a removed entry inherits nothing and its name must stay secret.
            rule |= _REMOVED | ({"hidden": True} if entry.hidden else {})
        elif self.action == "put_back":
            rule.pop("removed", None)
        dropped = self.action == "reset" or (not rule and in_rulebook(world, address))
        return change_rules(draft, with_rules(draft, {address: None if dropped else rule}))


class ClearSection(Edit):
    """Removes the rulebook's untouched entries from one section, for a world that is not the rulebook's."""

    name_in_requests = "clear_section"

    section: Key

    def apply(self, draft: AnyDraft) -> Text:
        world = draft.world
        untouched = {(self.section, entry.key): entry for entry in untouched_entries(world, self.section)}
        leaving = {address for address in untouched if not any(uses_in_play(world, address))}
        while needed := _needed(draft, leaving):
            leaving -= needed
        staying = listed(entry.title for address, entry in untouched.items() if address not in leaving)
        remark = say("Still in use, and so kept: {names}. The cross on a row says where.", names=staying)
        if not leaving:
            raise Malformed(remark if untouched else NO_ENTRY, code="in_use")
        if staying.parts:
            draft.remarks.append(remark)
        return change_rules(draft, with_rules(draft, dict.fromkeys(leaving, _REMOVED)))


def _needed(draft: AnyDraft, leaving: set[Address]) -> set[Address]:
    """Those that an entry which stays still names, or else one that the game cannot do without."""
    if named := {address for address in leaving if any(uses_in_rules(draft.world, address, leaving))}:
        return named
    try:
        draft.world.house_rules.edition.with_house_rules(with_rules(draft, dict.fromkeys(leaving, _REMOVED)))
    except Malformed as problem:
        return {
            (name, key)
            for name, key in leaving
            if f"{problem.place}.".startswith(f"{HOUSE_RULES}.{name}.{key}.")
        }
    return set()
