"""Whole numbers in a panel: read from its query, or asked for in its form."""

from collections.abc import Mapping
from typing import Any

from akeras.table.ui.forms import Field

from ..rules.labels import LABELS

LONGEST = 6


def number_in(query: Mapping[str, str], name: str, default: int = 0) -> int:
    typed = query.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) <= LONGEST else default


def number_fields(root: str, counts: Mapping[Any, int | None]) -> list[Field]:
    """One for each good or unit. None leaves it blank."""
    return [
        Field(f"{root}.{item}", LABELS[item], "number", count, icon=item) for item, count in counts.items()
    ]
