"""Form fields for counts of goods or units."""

from collections.abc import Mapping
from typing import Any

from akeras.table.ui.forms import Field

from ..rules.world import HaradWorld


def number_fields(world: HaradWorld, root: str, counts: Mapping[Any, int | None]) -> list[Field]:
    """A field for each good or unit. A value of None leaves it blank."""
    return [
        Field(f"{root}.{item}", world.label(item), "number", count, icon=world.icon(item))
        for item, count in counts.items()
    ]
