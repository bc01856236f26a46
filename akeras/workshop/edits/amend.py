"""The edit that every form of the workshop posts."""

from typing import Any

from akeras.engine.documents import differences, pruned, put
from akeras.engine.schema import Record
from akeras.engine.story.corrections import end_relations
from akeras.engine.text import Text, say
from akeras.engine.wording import changes_in_words

from ..base import AnyDraft, Edit


class Amended(Record):
    """The parts of the campaign file that a form may touch."""

    name: Any = None
    settings: dict[str, Any] = {}
    figures: dict[str, Any] = {}
    factions: dict[str, dict[str, Any]] = {}
    territories: dict[str, dict[str, Any]] = {}
    notes: dict[str, Any] = {}


class Amend(Edit):
    """Writes only the values changed since the form was opened, so a stale form undoes nothing."""

    name_in_requests = "amend"

    was: Amended = Amended()
    now: Amended = Amended()

    def apply(self, draft: AnyDraft) -> Text:
        before = draft.world.document()
        for change in differences(pruned(self.was.model_dump()), pruned(self.now.model_dump())):
            put(draft.document, change.path, change.after)
        end_relations(draft.world, draft.document)
        changes = differences(before, draft.result().document())
        return say("Changed: {changes}.", changes=changes_in_words(draft.world, changes, most=3))
