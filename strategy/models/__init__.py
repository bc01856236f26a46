from . import harad
from .jis import (
    Battle,
    EndedBattle,
    Fortification,
    JisRules,
    Participant,
    Patrol,
    Pledge,
    Report,
    Sitting,
    Treasury,
)
from .territories import Territory

__all__ = [
    "Battle",
    "EndedBattle",
    "Fortification",
    "JisRules",
    "Participant",
    "Patrol",
    "Pledge",
    "Report",
    "Sitting",
    "Territory",
    "Treasury",
    "harad",
]
