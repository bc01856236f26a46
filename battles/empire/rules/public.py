"""What another game's rules may import to set up a battle and read its result. No Django."""

from .battle_line import line_of_battle, post_generals
from .casualties import GARRISON, Casualties
from .constants import COMMAND_LEVEL, OPEN, Edge, Kind
from .hexes import Board, read_board
from .state import Figures
from .world import EmpireWorld

__all__ = [
    "COMMAND_LEVEL",
    "GARRISON",
    "OPEN",
    "Board",
    "Casualties",
    "Edge",
    "EmpireWorld",
    "Figures",
    "Kind",
    "line_of_battle",
    "post_generals",
    "read_board",
]
