"""What another game's views may import to open a battle, show it and count its losses."""

from battles.models import Origin

from .casualties import casualties_of
from .rules.casualties import GARRISON
from .rules.world import EmpireWorld
from .ui.pieces import picture_of

__all__ = ["GARRISON", "EmpireWorld", "Origin", "casualties_of", "picture_of"]
