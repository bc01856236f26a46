"""Every order of Tactique."""

from .activate import Activate
from .attack import Advance, Attack
from .base import EmpireOrder
from .defend import Defend, Retreat
from .deploy import Deploy, Ready
from .generals import Intervene, Ride
from .manoeuvre import Manoeuvre
from .move import Move
from .turn import Concede, EndTurn, WakeComputer

ORDERS: tuple[type[EmpireOrder], ...] = (
    Deploy, Ready, Manoeuvre, Ride, Activate, Move, Attack, Defend, Retreat, Advance, Intervene,
    EndTurn, Concede, WakeComputer,
)  # fmt: skip

__all__ = [
    "ORDERS", "Activate", "Advance", "Attack", "Concede", "Defend", "Deploy", "EmpireOrder", "EndTurn",
    "Intervene", "Manoeuvre", "Move", "Ready", "Retreat", "Ride", "WakeComputer",
]  # fmt: skip
