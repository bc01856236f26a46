from . import harad
from .jis import (
    Battle,
    EndedBattle,
    Fortification,
    JisModifier,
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
    "JisModifier",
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
