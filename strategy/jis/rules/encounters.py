"""Encounters on dangerous squares, and their exact odds."""

from collections import Counter
from collections.abc import Sequence

from .world_state import JisState

# The patrols lost on each face.
EncounterDie = Sequence[int]


def encounter_die(world: JisState, square: str) -> EncounterDie:
    """Empty when the square is safe."""
    mark = world.marks.get(square)
    is_safe = world.settings.secured_is_safe and mark is not None and mark.secured
    die = world.terrain_at(square).encounters
    return die if die and not is_safe and not world.occupants(square) else ()


def chance_of_no_loss(die: EncounterDie) -> float:
    return die.count(0) / len(die) if die else 1.0


def path_odds(patrols: int, dice: Sequence[EncounterDie]) -> list[float]:
    """The chance of each number of losses, from 0 up, for a group that rolls all these dice."""
    spread = [1.0] + [0.0] * min(patrols, sum(map(max, dice)))
    for die in dice:
        before, spread, faces = spread, [0.0] * len(spread), Counter(die)
        for lost, chance in enumerate(before):
            for more, count in faces.items() if chance else ():
                spread[min(patrols, lost + more)] += chance * count / len(die)
    return spread
