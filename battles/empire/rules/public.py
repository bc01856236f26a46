"""What another game's rules may import to set up a battle and read its result. No Django."""

from typing import Literal

from .battle_line import line_of_battle, post_generals
from .casualties import GARRISON, Casualties
from .catalogue import EmpireCatalogue, rulebook
from .constants import Edge
from .hexes import Board, read_board
from .state import COMMAND_LEVEL
from .world import EmpireWorld

# The kinds of the rulebook. A board's house rules may add to them.
Kind = Literal[
    "light_infantry", "heavy_infantry", "elite_infantry",
    "light_cavalry", "heavy_cavalry", "elite_cavalry", "artillery",
]  # fmt: skip
OPEN = rulebook().terrains["open"].symbol

__all__ = [
    "COMMAND_LEVEL",
    "GARRISON",
    "OPEN",
    "Board",
    "Casualties",
    "Edge",
    "EmpireCatalogue",
    "EmpireWorld",
    "Kind",
    "line_of_battle",
    "post_generals",
    "read_board",
    "rulebook",
]
