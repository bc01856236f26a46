"""A roster, written on a draft."""

from dataclasses import dataclass

from akeras.engine.refusals import Malformed
from akeras.engine.story.corrections import end_relations
from akeras.engine.text import say
from akeras.table.models import Campaign, Entry

from ..importers.reading import Reading
from ..importers.roster import MOST_FACTIONS, TOO_MANY
from ..importers.roster_updates import Roster, Update, recalled
from .drafts import AnyDraft

IMPORTED = say("Roster imported")
TAKE, AFRESH = "take:", "afresh"


@dataclass(frozen=True)
class Line:
    """What became of one entry of the roster."""

    answer: str  # the key of the answer that takes it or leaves it out
    key: str
    name: str
    taken: bool


def import_into(draft: AnyDraft, roster: Roster, reading: Reading, campaign: Campaign) -> list[Line]:
    imports = campaign.entry_set.filter(
        kind=Entry.Kind.WORKSHOP, summary__en=IMPORTED.template, undone_by=None
    )
    earlier = recalled(change for entry in imports.order_by("number") for change in entry.change_list())
    update = Update(draft.document, roster, earlier)
    left_out = {
        key
        for key in roster
        if reading.answers.get(TAKE + key, "no" if update.was_dropped(key) else "") == "no"
    }
    update.apply(left_out, afresh=reading.answers.get(AFRESH) == "yes")
    if len(update.factions) > MOST_FACTIONS:
        raise Malformed(TOO_MANY)
    end_relations(draft.world, draft.document)
    draft.game.mend(draft)  # a camp gets its square before its patrols
    draft.remarks += update.place_patrols()
    return [
        Line(TAKE + key, update.keys[key], entry["name"], key not in left_out)
        for key, entry in roster.items()
    ]
