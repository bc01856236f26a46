"""A roster, written on a draft."""

from dataclasses import dataclass

from akeras.engine.refusals import Malformed
from akeras.engine.story.corrections import end_relations
from strategy.maps.importers.reading import Reading
from strategy.maps.importers.roster import MOST_FACTIONS, TOO_MANY
from strategy.maps.importers.roster_updates import Roster, Update

from .drafts import AnyDraft

TAKE, AFRESH = "take:", "afresh"


@dataclass(frozen=True)
class Line:
    """What became of one entry of the roster."""

    answer: str  # the key of the answer that takes it or leaves it out
    key: str
    name: str
    taken: bool


def import_into(draft: AnyDraft, roster: Roster, reading: Reading) -> list[Line]:
    roster = {key: {k: v for k, v in entry.items() if k != "group"} for key, entry in roster.items()}
    update = Update(draft.document, roster)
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
