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
    Session,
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
    "Session",
    "Territory",
    "Treasury",
    "harad",
]
