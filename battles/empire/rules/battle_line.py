"""Places an army automatically, in a line of battle."""

from collections.abc import Iterable, Sequence
from itertools import cycle

from akeras.engine.geometry import position

from .constants import CHIEF, Edge
from .hexes import Board

RANKS = 2


def line_of_battle(board: Board, edge: Edge, zone: Iterable[str]) -> list[str]:
    """Sorts the zone's hexes in filling order: two ranks from the centre outward, the front one first."""
    depths = {place: board.rows_from(edge, place) for place in zone}
    front = max(depths.values(), default=0)

    def turn(place: str) -> tuple[int, ...]:
        column, rank = position(place)[0], front - depths[place]
        return rank // RANKS, abs(2 * column - board.width + 1), column, rank

    return sorted(depths, key=turn)


def post_generals(line: Sequence[str]) -> dict[str, str]:
    """Places the chief at the centre and a general on each wing, in the second rank where possible."""
    front, rear = line[::RANKS], line[1::RANKS]
    posts = [*rear[:1], *rear[:0:-1], *front[::-1]]
    return dict(zip((CHIEF, "2", "3"), cycle(posts)))
