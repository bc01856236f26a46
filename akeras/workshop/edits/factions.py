"""Edits that add, remove and place factions."""

from akeras.engine.order_context import key_for
from akeras.engine.refusals import Malformed
from akeras.engine.schema import FactionKey, Prose
from akeras.engine.spelling import plain, tidy
from akeras.engine.text import Text, listed, say
from akeras.table.removals import require_removable

from ..base import AnyDraft, Edit
from ..importers.roster import MOST_FACTIONS
from ..importers.roster_columns import colour_named_in
from .references import update_references


class AddFactions(Edit):
    name_in_requests = "add_factions"

    names: Prose  # one on each line
    npc: bool = False

    def apply(self, draft: AnyDraft) -> Text:
        factions, added = draft.part("factions"), []
        for name in filter(None, map(tidy, self.names.splitlines())):
            if any(
                (plain(each["name"]) or each["name"]) == (plain(name) or name) for each in factions.values()
            ):
                draft.remarks.append(say("{who} is already in the campaign.", who=name))
                continue
            if len(factions) >= MOST_FACTIONS:
                raise Malformed(say("A campaign has at most {most} factions.", most=MOST_FACTIONS))
            fields = {"name": name, "npc": self.npc, **draft.workshop.new_faction(draft.world)}
            if (colour := colour_named_in(name)) not in (each.get("colour") for each in factions.values()):
                fields["colour"] = colour
            factions[key_for(name, factions)] = fields
            added.append(name)
        return say("Added: {names}", names=listed(added))


class RemoveFaction(Edit):
    name_in_requests = "remove_faction"

    faction: FactionKey

    def apply(self, draft: AnyDraft) -> Text:
        world, key = draft.world, self.faction
        require_removable(world, key)
        del draft.part("factions")[key]
        # Clearing the faction from these records would make them apply to everyone.
        shared = [("messages", "to", key), ("missions", "audience", [key])]
        of_the_game = [(part, field, key) for part, field in draft.workshop.faction_records.items()]
        for part, field, alone in [*shared, *of_the_game]:
            if part in draft.document:
                draft.document[part] = {
                    name: each for name, each in draft.part(part).items() if each.get(field) != alone
                }
        update_references(draft, "faction", {key: None})
        return say("Removed: {names}", names=world.who(key))


class PlaceFactions(Edit):
    name_in_requests = "give_homes"

    def apply(self, draft: AnyDraft) -> Text:
        unplaced = draft.workshop.unplaced_factions(draft.world)
        draft.workshop.place_factions(draft, unplaced)
        return say("Placed on the map: {names}", names=draft.world.who_all(unplaced))
