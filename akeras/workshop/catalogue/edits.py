"""The edits that remove an entry of the catalogue, put it back, or return it to the rulebook."""

from typing import Literal

from akeras.engine.refusals import Malformed
from akeras.engine.schema import Key
from akeras.engine.text import Text

from ..base import AnyDraft, Edit
from .changing import (
    NO_ENTRY,
    change_rules,
    in_rulebook,
    refuse_if_used,
    rule_of,
    uses_in_play,
    uses_in_rules,
    with_rules,
)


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
            rule |= {"removed": True} | ({"hidden": True} if entry.hidden else {})
        elif self.action == "put_back":
            rule.pop("removed", None)
        dropped = self.action == "reset" or (not rule and in_rulebook(world, address))
        return change_rules(draft, with_rules(draft, {address: None if dropped else rule}))
