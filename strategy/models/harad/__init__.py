"""Harad's rows. Their defaults are the campaign file's, which leaves a default value out."""

from .board import Border, Gate, Yield
from .nations import Coffers, Fleet, Gaol, Nation, Troop
from .play import Caravan, Instance, March, Modifier, Offer, Turn, TurnMemory
from .rules import HaradRules

__all__ = [
    "Border", "Caravan", "Coffers", "Fleet", "Gaol", "Gate", "HaradRules", "Instance", "March",
    "Modifier", "Nation", "Offer", "Troop", "Turn", "TurnMemory", "Yield",
]  # fmt: skip
