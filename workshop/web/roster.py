"""The page that imports a roster."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

from akeras.engine.documents import differences
from akeras.engine.text import Text
from akeras.engine.world import AnyWorld
from akeras.table.models import Campaign
from akeras.table.storage.worlds import state_of
from strategy.maps.importers.reading import LARGEST_UPLOAD, Reading
from strategy.maps.importers.roster import read_roster

from ..edits.drafts import AnyDraft
from ..edits.factions import enrol
from ..games import game_of
from ..words import HERALDRY, changes_in_words, word, worded
from .access import for_admins
from .files import uploaded
from .importing import bring


@for_admins("GET", "POST")
def import_roster(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    form = game_of(campaign).roster

    def read(reading: Reading) -> Callable[[AnyDraft], Text]:
        roster = read_roster(uploaded(request, LARGEST_UPLOAD), reading, form)
        return lambda draft: enrol(draft, roster)

    world = state_of(campaign).world
    columns = [word(world, column.path.removesuffix(".at").rpartition(".")[2]) for column in form.columns]
    return bring(request, campaign, "import_roster", "factions", read, _preview, columns=columns)


def _preview(campaign: Campaign, draft: AnyDraft, result: AnyWorld) -> dict[str, Any]:
    return {"rows": _rows(draft.world, result)}


def _rows(before: AnyWorld, after: AnyWorld) -> list[tuple[Any, bool, object]]:
    """Each faction, whether it is new, and what the roster says of it or changes in it."""
    rows: list[tuple[Any, bool, object]] = []
    old, new = (world.document().get("factions", {}) for world in (before, after))
    for key, faction in after.factions.items():
        if key in old:
            changes = differences(old[key], new[key])
            rows.append((faction, False, changes_in_words(after, changes) if changes else ""))
        else:
            rows.append((faction, True, worded(after, faction, skip=HERALDRY)))
    return rows
