"""The system check that fails while a field of a game's state would be lost at a restart."""

from collections.abc import Iterator
from typing import Any

from django.core.checks import Error

from ..rulesets import RULESETS, Ruleset
from .coverage import unstored_fields
from .mappers import Rows, StoredPath
from .worlds import mappers_of

STORAGE_TAG = "storage"
# `read_rows` supplies the format's version, which is the same for every campaign.
FORMAT_VERSION_PATH = StoredPath("akeras")


def check_storage(**kwargs: Any) -> list[Error]:
    return [error for ruleset in RULESETS.values() for error in _errors(ruleset)]


def _errors(ruleset: Ruleset) -> Iterator[Error]:
    mappers = mappers_of(ruleset.key)
    for rows in (mapper for mapper in mappers if isinstance(mapper, Rows)):
        for column in rows.missing_columns():
            yield Error(
                f"A mapper stores '{column}' in the model {rows.model.__name__}, which has no such field.",
                hint=f"Add the field '{column}' to {rows.model._meta.label}, then run makemigrations.",
                obj=ruleset.key,
                id="table.E002",
            )
    stored = [FORMAT_VERSION_PATH, *(path for mapper in mappers for path in mapper.stored_paths())]
    for path, declared_by in unstored_fields(ruleset.world, stored).items():
        yield Error(
            f"{declared_by} ('{path}' in a campaign file) is not stored, and would be lost at a restart.",
            hint=(
                "Add a field to a model (a JSONField for a list, a mapping or a record), name it in MAPPERS "
                "in the game's storage.py, then run makemigrations. A field that every game has belongs in "
                "COMMON_MAPPERS, in akeras/table/storage/worlds.py."
            ),
            obj=ruleset.key,
            id="table.E001",
        )
