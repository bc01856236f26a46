"""Numbers that remember how a file spelled them, since `010` or `1.10` may turn out to be a name."""

import re
from typing import Self


class Spelled:
    spelling: str

    def spelled(self, spelling: str) -> Self:
        self.spelling = spelling
        return self

    def __repr__(self) -> str:
        return self.spelling


class SpelledInt(Spelled, int):
    pass


class SpelledFloat(Spelled, float):
    pass


def read_int(text: str) -> int | str:
    """A leading zero does not make it octal, and `1:30` is no number."""
    digits = text.replace("_", "")
    try:
        number = int(digits, 0 if "x" in digits or "b" in digits else 10)
    except ValueError:
        return text
    return number if re.fullmatch("0|-?[1-9][0-9]*", text) else SpelledInt(number).spelled(text)


def read_float(text: str) -> float | str:
    try:
        number = float(text)
    except ValueError:
        return text
    return number if repr(number) == text else SpelledFloat(number).spelled(text)
