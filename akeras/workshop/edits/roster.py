"""Applies an imported roster to a draft."""

from dataclasses import dataclass

from akeras.engine.refusals import Malformed
from akeras.engine.story.corrections import end_relations
from akeras.engine.text import say
from akeras.table.models import Campaign, Entry

from ..base import AnyDraft
from ..importers.job import ImportJob
from ..importers.roster import MOST_FACTIONS, TOO_MANY
from ..importers.roster_updates import Roster, remembered_in_journal

IMPORTED = say("Roster imported")
TAKE, AFRESH = "take:", "afresh"


@dataclass(frozen=True)
class Line:
    """One faction of the roster, and whether it was imported."""

    answer: str  # the key of the answer that takes it or leaves it out
    key: str
    name: str
    taken: bool


def import_into(draft: AnyDraft, roster: Roster, job: ImportJob, campaign: Campaign) -> list[Line]:
    imports = campaign.entry_set.filter(
        kind=Entry.Kind.WORKSHOP, summary__en=IMPORTED.template, undone_by=None
    )
    earlier = remembered_in_journal(
        change for entry in imports.order_by("number") for change in entry.change_list()
    )
    update = draft.workshop.roster_update(draft.document, roster, earlier)
    left_out = {
        key for key in roster if job.answers.get(TAKE + key, "no" if update.was_dropped(key) else "") == "no"
    }
    update.apply(left_out, afresh=job.answers.get(AFRESH) == "yes")
    if len(update.factions) > MOST_FACTIONS:
        raise Malformed(TOO_MANY)
    end_relations(draft.world, draft.document)
    draft.workshop.fill_dependent_fields(draft)  # may give factions the place where their units go
    draft.remarks += update.place_units()
    return [
        Line(TAKE + key, update.keys[key], entry["name"], key not in left_out)
        for key, entry in roster.items()
    ]
