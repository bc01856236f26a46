"""Harad's models. Their defaults are the campaign file's, which leaves a default value out."""

from .board import Border, RiverCity, Yield
from .house_rules import HaradRules
from .nations import Fleet, Nation, NationTreasury, Prisoners, Troop
from .turns import Caravan, InstanceBattle, March, Modifier, Offer, Turn, TurnLists

__all__ = [
    "Border", "Caravan", "Fleet", "HaradRules", "InstanceBattle", "March", "Modifier", "Nation",
    "NationTreasury", "Offer", "Prisoners", "RiverCity", "Troop", "Turn", "TurnLists", "Yield",
]  # fmt: skip
