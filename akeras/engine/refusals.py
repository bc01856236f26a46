"""Errors: `Malformed` for invalid input, and `Refused` for an order that a rule forbids."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .text import Text, say


@dataclass(frozen=True)
class Refusal:
    """Declared once as a constant, then called with the values that its sentence needs."""

    code: str
    message: Text
    waivable: bool = False  # the ORGA may force the order past it
    timing: bool = False  # the order is sound, and its moment has not come

    def __call__(self, **values: object) -> "Refusal":
        return Refusal(self.code, self.message(**values), self.waivable, self.timing)


class Refused(Exception):
    def __init__(self, *refusals: Refusal) -> None:
        self.refusals: Sequence[Refusal] = refusals
        self.code = refusals[0].code
        self.waivable = all(refusal.waivable for refusal in refusals)

    def __str__(self) -> str:
        return " ".join(str(refusal.message) for refusal in self.refusals)


class Malformed(Exception):
    def __init__(self, problem: Text, place: str = "", code: str = "malformed") -> None:
        self.problem = problem
        self.place = place
        self.code = code

    def details(self) -> dict[str, Any]:
        """Extra fields for the JSON error response."""
        return {}

    def __str__(self) -> str:
        if not self.place:
            return str(self.problem)
        return str(say("{place}: {problem}", place=self.place, problem=self.problem))
