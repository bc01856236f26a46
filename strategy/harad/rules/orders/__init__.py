"""Every order of Harad."""

from akeras.engine.orders import AnyOrder

from .amendments import AmendLine
from .battle import AutoResolve, CountFighters, DismissResult, ProposeResult, SettleBattle
from .calls import AnswerCall, CallPlayers, ScheduleBattle
from .clock import Clock
from .decline import Decline
from .diplomacy import DeclareWar, GrantPassage, SetRelation, SignTreaty
from .land import Breed, Exploit, Harness
from .march import CancelMarch, OrderMarch
from .modifiers import EndModifier, GrantModifier
from .offer import MakeOffer
from .offer_answers import Accept, Carry, TurnDown
from .passengers import Disembark, Embark, Transship
from .petition import Petition
from .prisoners import Execute, Release
from .recruit import Recruit, Upgrade
from .research import Research
from .robbery import RobCaravan, SettleRobbery, Waylay
from .sea import AttackAtSea, Voyage
from .spy import Spy
from .story import EFFECT_ORDERS
from .tolls import SetToll, WaiveToll
from .treasury import AnswerTax, Convert, SetTax
from .turn import Finish, NextPhase

ORDERS: tuple[type[AnyOrder], ...] = (
    SetTax, Exploit, Breed, Harness, Convert, Research,
    MakeOffer, Accept, TurnDown, Carry, DeclareWar, SignTreaty, GrantPassage, Release, Execute,
    SetToll, WaiveToll, Recruit, Upgrade, OrderMarch, Waylay, CancelMarch, Decline, AnswerCall, Spy,
    Voyage, Embark, Disembark, Transship, AttackAtSea, Finish, Petition,
    NextPhase, Clock, CallPlayers, CountFighters, SettleBattle, AutoResolve, ProposeResult, AmendLine,
    ScheduleBattle, DismissResult,
    RobCaravan, SettleRobbery, GrantModifier, EndModifier, SetRelation, AnswerTax,
    *EFFECT_ORDERS,
)  # fmt: skip
