"""Every order of the JIS."""

from akeras.engine.orders import AnyOrder

from .alliances import Ally, BreakAlliance, DeclineAlliance
from .clocks import SessionClock, SetClocks
from .disengage import LetGo, PartingRoll, Retreat, Truce, Withdraw
from .fight import BattleOrder, Fight
from .fortify import Fortify
from .founding import Enrol, FoundCamp
from .give import Give
from .losses import ChooseLosses, SetStance
from .modifiers import EndModifier, GrantModifier
from .move import Move, Sail
from .npcs import PlaceNpc, ShowNpc
from .orga_battles import CloseBattle, OpenBattle, ShowBattle
from .pillage import Pillage, ShareLosses
from .pledge import PledgePatrols, Unpledge
from .probe import Probe
from .session import NextPhase, OpenSession, SeatLatecomer, SetOrder, Skip
from .story import EFFECT_ORDERS
from .tax import Tax
from .train import Train
from .turn import Delay, EndTurn, Resume
from .use import Use

BATTLE_ORDERS: tuple[type[BattleOrder], ...] = (
    Fight, ChooseLosses, Truce, Retreat, LetGo, PartingRoll, Withdraw, Pillage, ShareLosses,
)  # fmt: skip
ORDERS: tuple[type[AnyOrder], ...] = (
    Train, Fortify, Tax, Use, Move, Sail, Probe, PledgePatrols, Unpledge,
    EndTurn, Delay, Resume, FoundCamp, Give, SetStance, *BATTLE_ORDERS,
    Ally, DeclineAlliance, BreakAlliance,
    OpenSession, NextPhase, SeatLatecomer, Skip, SetOrder, Enrol, SessionClock, SetClocks,
    PlaceNpc, ShowNpc, OpenBattle, ShowBattle, CloseBattle, GrantModifier, EndModifier,
    *EFFECT_ORDERS,
)  # fmt: skip
