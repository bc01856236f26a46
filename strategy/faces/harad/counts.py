"""Whole numbers in a panel: read from its query, or asked for in its form."""

from collections.abc import Mapping
from typing import Any

from akeras.table.faces.forms import Field

from ...rules.harad.glossary import GLOSSARY

LONGEST = 6


def number_in(query: Mapping[str, str], name: str, default: int = 0) -> int:
    typed = query.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) <= LONGEST else default


def number_fields(root: str, counts: Mapping[Any, int | None]) -> list[Field]:
    """One for each good or unit. None leaves it blank."""
    return [
        Field(f"{root}.{item}", GLOSSARY[item], "number", count, icon=item) for item, count in counts.items()
    ]
