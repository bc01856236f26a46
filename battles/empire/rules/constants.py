"""The keys that Tactique's procedures know."""

from typing import Literal, get_args

# The three types of unit, one for each of the die's first faces.
INFANTRY, CAVALRY, ARTILLERY = "infantry", "cavalry", "artillery"
TYPES = (INFANTRY, CAVALRY, ARTILLERY)
MAX_FIGURE = 12

SIDES = 6
FLAG, ORDER, ADVANTAGE = 4, 5, 6
FACES = {1: INFANTRY, 2: CAVALRY, 3: ARTILLERY, FLAG: "flag", ORDER: "order", ADVANTAGE: "advantage"}

POINTS = "command_points"
CHIEF = "chief"

Edge = Literal["south", "north"]
ComputerLevel = Literal["easy", "normal"]
Phase = Literal["deployment", "command", "movement", "combat", "over"]
ManoeuvreName = Literal[
    "reconnaissance", "forced_march", "courier", "combined_attack",
    "forward_march", "wide_manoeuvre", "general_assault", "rally",
]  # fmt: skip
AttackTactic = Literal["grenadiers", "carabiniers", "charge", "breakthrough"]
DefenceTactic = Literal["sacrifice", "hold", "fall_back", "ambush"]
Tactic = Literal[AttackTactic, DefenceTactic]
InterventionName = Literal["initiative", "attack_order", "defence_order", "example", "rally", "lead"]
MANOEUVRES: tuple[ManoeuvreName, ...] = get_args(ManoeuvreName)
ATTACK_TACTICS: tuple[AttackTactic, ...] = get_args(AttackTactic)
DEFENCE_TACTICS: tuple[DefenceTactic, ...] = get_args(DefenceTactic)
INTERVENTIONS: tuple[InterventionName, ...] = get_args(InterventionName)

# What a unit has done or been told this turn. Only `garrison`, which has no effect, outlasts the turn.
Status = Literal[
    "activated", "hastened", "moved", "winded", "attacked", "finished",
    "charging", "holding", "sacrificed", "led", "may_pursue", "pursued", "spurred", "garrison",
]  # fmt: skip

# The orders that a file's `figures` can price. A rally is priced by the element.
PricedOrder = Literal[
    "reconnaissance", "forced_march", "courier", "combined_attack", "forward_march", "wide_manoeuvre",
    "general_assault", "rally_infantry", "rally_cavalry", Tactic,
]  # fmt: skip
PRICED_ORDERS: tuple[PricedOrder, ...] = get_args(PricedOrder)
ORDERS_WITH_A_BONUS = ("forced_march", "forward_march", "grenadiers", "carabiniers")
