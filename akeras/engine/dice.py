"""Sources of dice: the server, faces typed by the ORGA, an earlier roll, or a forecast's assumption."""

import re
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from .refusals import Malformed
from .text import Text, say, say_count


class Die(NamedTuple):
    sides: int
    face: int


class DiceGroup(NamedTuple):
    """Dice that one person rolls together."""

    label: Text  # whose they are, and what for
    number: int
    sides: int


class DiceNeeded(Malformed):
    """Raised when more faces must be typed. `groups` lists every group asked for so far, in order."""

    def __init__(self, groups: Sequence[DiceGroup], typed: Sequence[int]) -> None:
        self.groups, self.typed = list(groups), list(typed)
        group = [each for each in groups for _ in range(each.number)][len(typed)]
        problem = say_count(
            "Too few dice: {n} more is needed. Next: {label} (d{sides}).",
            "Too few dice: {n} more are needed. Next: {label} (d{sides}).",
            sum(each.number for each in groups) - len(typed),
            label=group.label,
            sides=group.sides,
        )
        super().__init__(problem, code="bad_dice")
        self.order_id = ""  # when it is an order of the queue

    def details(self) -> dict[str, Any]:
        groups = [
            {"label": str(each.label), "count": each.number, "sides": each.sides} for each in self.groups
        ]
        return {"dice": {"order": self.order_id, "typed": self.typed, "groups": groups}}


class Dice:
    """Rolls random dice on the server, and records them."""

    source = "server"

    def __init__(self) -> None:
        self.rolled: list[Die] = []
        self.groups: list[DiceGroup] = []

    def roll(self, sides: int, label: Text | None = None) -> int:
        return self.roll_groups(DiceGroup(label or say("Dice"), 1, sides))[0][0].face

    def roll_groups(self, *groups: DiceGroup) -> list[list[Die]]:
        """Groups that are sure to be rolled go in one call, so that the ORGA is asked for them together."""
        self.groups += groups
        return [[self._next_die(group.sides) for _ in range(group.number)] for group in groups]

    def _next_die(self, sides: int) -> Die:
        self.rolled.append(Die(sides, self._next_face(sides)))
        return self.rolled[-1]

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
            raise DiceNeeded(self.groups, self.faces)
        face = self.faces[len(self.rolled)]
        if not 1 <= face <= sides:
            raise Malformed(
                say("{face} is not a face of a d{sides}.", face=face, sides=sides), code="bad_dice"
            )
        return face


class KeptDice(Dice):
    """Reuses an undone order's faces, so that an undo is no free reroll. The server rolls any others."""

    source = "kept"

    def __init__(self, kept: Iterable[Sequence[int]]) -> None:
        super().__init__()
        self.kept = [Die(*die) for die in kept]

    def _next_face(self, sides: int) -> int:
        if self.kept and self.kept[0].sides == sides:
            return self.kept.pop(0).face
        self.source = Dice.source
        return super()._next_face(sides)


class AskedDice(KeptDice):
    """Reuses the kept faces, if any, then raises `DiceNeeded` instead of rolling."""

    def __init__(self, kept: Iterable[Sequence[int]] = ()) -> None:
        super().__init__(kept)

    def _next_face(self, sides: int) -> int:
        if not self.kept or self.kept[0].sides != sides:
            raise DiceNeeded(self.groups, [die.face for die in self.rolled])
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
