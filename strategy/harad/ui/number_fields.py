"""Reads whole numbers from a panel's query, and builds form fields for them."""

from collections.abc import Mapping
from typing import Any

from akeras.table.ui.forms import Field

from ..rules.world import HaradWorld

LONGEST = 6


def number_in(query: Mapping[str, str], name: str, default: int = 0) -> int:
    typed = query.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) <= LONGEST else default


def number_fields(world: HaradWorld, root: str, counts: Mapping[Any, int | None]) -> list[Field]:
    """A field for each good or unit. A value of None leaves it blank."""
    return [
        Field(f"{root}.{item}", world.label(item), "number", count, icon=world.icon(item))
        for item, count in counts.items()
    ]
