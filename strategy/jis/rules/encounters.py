"""Encounters on wild squares, and their exact odds."""

from .constants import ENCOUNTER_LOSSES, WILD
from .world_state import JisState

ENCOUNTER_DIE = len(ENCOUNTER_LOSSES)


def is_dangerous(world: JisState, square: str) -> bool:
    mark = world.marks.get(square)
    is_safe = world.settings.secured_is_safe and mark is not None and mark.secured
    return world.places[square] == WILD and not is_safe and not world.occupants(square)


def losses_on(face: int, patrols: int) -> int:
    return min(patrols, ENCOUNTER_LOSSES[face - 1])


def path_odds(patrols: int, wild_squares: int) -> list[float]:
    """The chance of each number of losses, from 0 up, for a group that crosses all these squares."""
    spread = [1.0] + [0.0] * min(patrols, wild_squares * max(ENCOUNTER_LOSSES))
    for _ in range(wild_squares):
        before, spread = spread, [0.0] * len(spread)
        for lost, chance in enumerate(before):
            for face in range(1, ENCOUNTER_DIE + 1) if chance else ():
                spread[lost + losses_on(face, patrols - lost)] += chance / ENCOUNTER_DIE
    return spread
