"""Applies an imported roster to a draft."""

from dataclasses import dataclass

from django.db.models import QuerySet

from akeras.engine.refusals import Malformed
from akeras.engine.story.corrections import end_relations
from akeras.engine.text import say
from akeras.table.models import Campaign, Entry

from ..base import AnyDraft
from ..importers.job import ImportJob
from ..importers.roster import MOST_FACTIONS, TOO_MANY
from ..importers.roster_updates import Roster, remembered_in_journal

IMPORTED = say("Roster imported")
TAKE, AFRESH, ANSWERS = "take:", "afresh", "answers"


@dataclass(frozen=True)
class Line:
    """One faction of the roster, and whether it was imported."""

    answer: str  # the key of the answer that takes it or leaves it out
    key: str
    name: str
    taken: bool
    fields: frozenset[str]  # those that the sheet gives


def _imports(campaign: Campaign) -> QuerySet[Entry]:
    edits = campaign.entry_set.filter(kind=Entry.Kind.WORKSHOP, undone_by=None)
    return edits.filter(summary__en=IMPORTED.template).order_by("number")


def earlier_answers(campaign: Campaign) -> dict[str, str]:
    """How the last roster was read: its columns and its hidden rows."""
    arguments = _imports(campaign).values_list("arguments", flat=True).last() or {}
    return dict(arguments.get(ANSWERS, {}))


def import_into(draft: AnyDraft, roster: Roster, job: ImportJob, campaign: Campaign) -> list[Line]:
    earlier = remembered_in_journal(change for entry in _imports(campaign) for change in entry.change_list())
    draft.arguments[ANSWERS] = job.lasting_answers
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
        Line(TAKE + key, update.keys[key], entry["name"], key not in left_out, frozenset(entry))
        for key, entry in roster.items()
    ]
