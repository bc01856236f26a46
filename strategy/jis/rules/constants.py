"""The phases of a session, and the keys that the JIS reserves."""

from typing import Literal

Phase = Literal["closed", "scene", "upkeep", "movement", "rebuilding"]
Stance = Literal["patrols", "fortifications", "ask"]

SESSION: tuple[Phase, ...] = ("scene", "upkeep", "movement", "rebuilding", "closed")
PLAYED_PHASES: tuple[Phase, ...] = ("upkeep", "movement", "rebuilding")
CAMP_PHASES: tuple[Phase, ...] = ("upkeep", "rebuilding")

INFLUENCE = "influence"
PATROL = "patrol"
PIECES = (PATROL, "patrols", "fortification")
