"""The page that imports a roster."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse

from akeras.engine.documents import differences
from akeras.engine.schema import Record
from akeras.engine.text import Text, listed, say
from akeras.engine.wording import changes_in_words, word
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign
from akeras.table.storage.worlds import state_of

from ..base import AnyDraft
from ..edits.roster import IMPORTED, Line, earlier_answers, import_into
from ..importers.job import LARGEST_UPLOAD, ImportJob
from ..importers.roster import read_roster
from ..importers.roster_headers import ROLES
from ..registry import workshop_of
from ..words import HERALDRY_FIELDS, describe
from .access import for_admins
from .files import uploaded
from .importing import import_page


@dataclass(frozen=True)
class Row:
    line: Line
    faction: Any
    new: bool
    details: object


@for_admins("GET", "POST")
def import_roster(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = state_of(campaign).world
    form = workshop_of(campaign).roster_format(world)
    lines: list[Line] = []

    def read(job: ImportJob) -> Callable[[AnyDraft], Text]:
        job.earlier_answers = earlier_answers(campaign)
        roster = read_roster(uploaded(request, LARGEST_UPLOAD), job, form)

        def write(draft: AnyDraft) -> Text:
            lines[:] = import_into(draft, roster, job, campaign)
            return IMPORTED

        return write

    def show(campaign: Campaign, draft: AnyDraft, result: AnyWorld) -> dict[str, Any]:
        rows = _rows(lines, draft.world, result)
        again = any(line.key in draft.world.factions for line in lines)
        return {"rows": rows, "taken": sum(line.taken for line in lines), "again": again}

    fields = {column.role: word(world, column.role) for column in form.columns}
    context = {
        "part": "parts/roster",
        "columns": list(fields.values()),
        "roles": {**ROLES, **fields},
        "one_each": form.one_each,
    }
    return import_page(request, campaign, "import_roster", "factions", read, show, **context)


def _rows(lines: list[Line], before: AnyWorld, after: AnyWorld) -> list[Row]:
    """What the roster says of each new faction, and what it changes in each of the others."""
    old, new = (world.document().get("factions", {}) for world in (before, after))
    rows = []
    for line in lines:
        key, faction = line.key, after.factions.get(line.key)
        changes = differences(old[key], new[key]) if key in old else []
        parts = [_from_the_sheet(after, faction, line)] if faction and key not in old else []
        parts += [str(changes_in_words(after, changes))] if changes else []
        if (note := after.notes.factions.get(key)) != before.notes.factions.get(key):
            parts.append(str(say("{place}: {problem}", place=word(after, "notes"), problem=note)))
        rows.append(Row(line, faction, key not in old, str(listed(filter(None, parts), " · "))))
    return rows


def _from_the_sheet(world: AnyWorld, faction: Record, line: Line) -> str:
    """Leaves out what every new faction starts with. Units may come from a column of another name."""
    fields = (info.alias or name for name, info in type(faction).model_fields.items())
    defaults = (name for name in fields if name not in line.fields and name != "units")
    return describe(world, faction, skip=(*HERALDRY_FIELDS, *defaults))
