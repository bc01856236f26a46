"""One roll of one unit against another: how many dice, and what their faces do."""

from collections.abc import Sequence
from typing import NamedTuple

from akeras.engine.catalogue.modifiers import Bonus, total

from .constants import ADVANTAGE, ARTILLERY, CAVALRY, FACES, FLAG
from .field import Field, Unit
from .hexes import distance
from .modifiers import Modifier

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


def dice_bonuses(field: Field, roller: Unit, target: Unit, riposte: bool = False) -> list[Bonus[Modifier]]:
    """The modifiers that add dice to this roll, or take some away."""
    return field.bonuses(target, "enemy_dice", roller, not riposte) + field.bonuses(
        roller, "dice", target, riposte
    )


def aim(field: Field, roller: Unit, target: Unit, extra_dice: int = 0, riposte: bool = False) -> Volley:
    numbers, length = field.catalogue.numbers, distance(roller.at, target.at)
    dice = roller.figures.dice_at(length) + extra_dice + total(dice_bonuses(field, roller, target, riposte))
    dice = min(max(numbers.fewest_dice.value, dice), MAX_DICE)
    face = _FACE_OF[target.type]
    rows_per_flag = (numbers.cavalry_flag_rows if target.type == CAVALRY else numbers.flag_rows).value
    ignored = total(field.bonuses(target, "flags", roller, not riposte))
    if field.is_supported(target, roller, not riposte):
        ignored += numbers.supported_flags.value
    return Volley(
        dice=dice,
        hitting=(face, ADVANTAGE) if field.is_supported(roller, target, riposte) else (face,),
        hits_per_element=numbers.distant_hits.value if target.type == ARTILLERY and length > 1 else 1,
        flags_ignored=dice if "sacrificed" in target.status else max(0, ignored),
        rows_per_flag=rows_per_flag,
        room=field.retreats(target, dice * rows_per_flag)[0],
        elements=target.elements,
    )
