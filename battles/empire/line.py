"""A line of battle, for an army that nobody has placed by hand."""

from collections.abc import Iterable, Sequence

from akeras.engine.geometry import position

from .figures import CHIEF, Edge
from .hexes import Board

RANKS = 2


def line_of_battle(board: Board, edge: Edge, zone: Iterable[str]) -> list[str]:
    """The zone's hexes as an army fills them: two ranks from the centre outward, the front one first."""
    depths = {place: board.rows_from(edge, place) for place in zone}
    front = max(depths.values(), default=0)

    def turn(place: str) -> tuple[int, ...]:
        column, rank = position(place)[0], front - depths[place]
        return rank // RANKS, abs(2 * column - board.width + 1), column, rank

    return sorted(depths, key=turn)


def post_generals(line: Sequence[str]) -> dict[str, str]:
    """In the second rank: the chief at the centre, and one on each wing. A small army doubles them up."""
    rear = line[1::RANKS] or line
    return {CHIEF: rear[0], "2": rear[-1], "3": rear[-2:][0]}
