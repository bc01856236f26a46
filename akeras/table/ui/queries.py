"""The query string with which a page asks for a panel."""

from collections.abc import Mapping

Query = Mapping[str, str]
MOST_DIGITS = 6


def number_in(query: Query, name: str, default: int = 0) -> int:
    typed = query.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) <= MOST_DIGITS else default
