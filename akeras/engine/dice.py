"""Where faces come from: the server, the table, an earlier roll, or a preview's assumption."""

import re
import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .refusals import Malformed
from .text import say, say_count


class Die(NamedTuple):
    sides: int
    face: int


class Dice:
    """The server's dice."""

    source = "server"

    def __init__(self) -> None:
        self.rolled: list[Die] = []

    def roll(self, sides: int) -> int:
        self.rolled.append(Die(sides, self._next_face(sides)))
        return self.rolled[-1].face

    def finish(self) -> None:
        """Called once the rules have rolled all that they need."""

    def _next_face(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class TypedDice(Dice):
    """Faces rolled on the table. There must be exactly as many as the rules ask for."""

    source = "table"

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self.faces = faces

    def finish(self) -> None:
        if len(self.rolled) < len(self.faces):
            raise self.too_many(len(self.faces), len(self.rolled))

    @staticmethod
    def too_many(typed: int, needed: int) -> Malformed:
        problem = say("Too many dice: {typed} typed, {needed} needed.", typed=typed, needed=needed)
        return Malformed(problem, code="bad_dice")

    def _next_face(self, sides: int) -> int:
        if len(self.rolled) == len(self.faces):
            problem = say_count(
                "Too few dice: a d{sides} is still needed after the {n} typed.",
                "Too few dice: a d{sides} is still needed after the {n} that were typed.",
                len(self.faces),
                sides=sides,
            )
            raise Malformed(problem, code="bad_dice")
        face = self.faces[len(self.rolled)]
        if not 1 <= face <= sides:
            raise Malformed(
                say("{face} is not a face of a d{sides}.", face=face, sides=sides), code="bad_dice"
            )
        return face


class KeptDice(Dice):
    """An undone order's faces again, so that an undo is no free reroll."""

    source = "kept"

    def __init__(self, kept: Iterable[Sequence[int]]) -> None:
        super().__init__()
        self.kept = [Die(*die) for die in kept]

    def _next_face(self, sides: int) -> int:
        if self.kept and self.kept[0].sides == sides:
            return self.kept.pop(0).face
        self.source = Dice.source
        return super()._next_face(sides)


class AssumedDice(Dice):
    """A preview rolls nothing. It assumes a 1: no loss and the least gain."""

    def _next_face(self, sides: int) -> int:
        return 1


def read_faces(typed: object) -> list[int]:
    """A list of numbers, or one string of digits in which `0` and `10` both mean ten."""
    if isinstance(typed, list) and all(type(face) is int for face in typed):
        return typed
    if isinstance(typed, str) and re.fullmatch(r"[0-9\s,;/-]*", typed):
        return [int(digits) or 10 for digits in re.findall("10|[0-9]", typed)]
    raise Malformed(say("Dice are typed as digits, such as 63243."), code="bad_dice")
