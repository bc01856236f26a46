"""One roll of one unit against another: how many dice, and what their faces do."""

from collections.abc import Sequence
from typing import NamedTuple

from .constants import ADVANTAGE, ARTILLERY, CAVALRY, COVER, FACES, FLAG, HILL
from .field import Field, Unit
from .hexes import distance

MAX_DICE = 100  # past any order; a file may give a combat any number
_FACE_OF = {name: face for face, name in FACES.items()}


class Harm(NamedTuple):
    lost: int  # elements, those that a blocked retreat costs included
    rows: int  # given up; none when the unit dies
    destroyed: bool = False


class Volley(NamedTuple):
    dice: int
    hitting: tuple[int, ...]
    hits_per_element: int
    flags_ignored: int
    rows_per_flag: int
    room: int  # rows that the target is free to give up
    elements: int

    def harm(self, hits: int, flags: int) -> Harm:
        owed = max(0, flags - self.flags_ignored) * self.rows_per_flag
        rows = min(owed, self.room)
        lost = hits // self.hits_per_element + owed - rows
        return Harm(self.elements, 0, destroyed=True) if lost >= self.elements else Harm(lost, rows)

    def harm_of(self, faces: Sequence[int]) -> Harm:
        return self.harm(sum(face in self.hitting for face in faces), faces.count(FLAG))


def dice_penalties(field: Field, roller: Unit, target: Unit) -> list[str]:
    """The terrain penalties that apply. Each removes one die."""
    own, theirs = field.board.terrain[roller.at], field.board.terrain[target.at]
    found = {
        "into_cover": theirs in COVER,
        "out_of_cover": roller.type == CAVALRY and own in COVER,
        "uphill": theirs == HILL and own != HILL and distance(roller.at, target.at) == 1,
    }
    return [name for name, applies in found.items() if applies]


def own_dice(roller: Unit, target: Unit) -> int:
    figures = roller.figures
    return figures.dice if distance(roller.at, target.at) <= figures.close_range else figures.far_dice


def aim(field: Field, roller: Unit, target: Unit, extra_dice: int = 0, riposte: bool = False) -> Volley:
    dice = max(1, own_dice(roller, target) + extra_dice - len(dice_penalties(field, roller, target)))
    dice = min(dice, MAX_DICE)
    face = _FACE_OF[target.type]
    hitting = (face, ADVANTAGE) if field.is_supported(roller, defending=riposte) else (face,)
    rows_per_flag = 2 if target.type == CAVALRY else 1
    steady = int(field.is_supported(target, defending=not riposte))
    return Volley(
        dice=dice,
        hitting=hitting,
        hits_per_element=2 if target.type == ARTILLERY and distance(roller.at, target.at) > 1 else 1,
        flags_ignored=dice if "sacrificed" in target.status else steady,
        rows_per_flag=rows_per_flag,
        room=field.retreats(target, dice * rows_per_flag)[0],
        elements=target.elements,
    )
