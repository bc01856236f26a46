"""Tactique's keys, and the default numbers of a campaign."""

from typing import Literal, get_args

OPEN, WOOD, VILLAGE, HILL, WATER, BRIDGE = ".WVH~="
TERRAINS = {OPEN: "open", WOOD: "wood", VILLAGE: "village", HILL: "hill", WATER: "water", BRIDGE: "bridge"}
COVER = (WOOD, VILLAGE)
SCREENS = (WOOD, VILLAGE, HILL)

Kind = Literal[
    "light_infantry", "heavy_infantry", "elite_infantry",
    "light_cavalry", "heavy_cavalry", "elite_cavalry", "artillery",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
INFANTRY, CAVALRY, ARTILLERY = "infantry", "cavalry", "artillery"
TYPES = (INFANTRY, CAVALRY, ARTILLERY)
MAX_FIGURE = 12
ORDERS_WITH_A_BONUS = ("forced_march", "forward_march", "grenadiers", "carabiniers")
TYPE_OF = {kind: kind.rpartition("_")[2] for kind in KINDS}

SIDES = 6
FLAG, ORDER, ADVANTAGE = 4, 5, 6
FACES = {1: INFANTRY, 2: CAVALRY, 3: ARTILLERY, FLAG: "flag", ORDER: "order", ADVANTAGE: "advantage"}

POINTS = "command_points"
CHIEF = "chief"
COMMAND_LEVEL = 3
FRIENDS_FOR_SUPPORT = 2
RALLY_ROWS = 2
RALLY_CLEARANCE = 2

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

# `move` still allows an attack and `march` does not. Beyond `close_range`, a unit rolls `far_dice`.
_COLUMNS = ("elements", "move", "march", "dice", "range", "close_range", "far_dice")
UNIT_FIGURES = {
    kind: dict(zip(_COLUMNS, row, strict=True))
    for kind, row in {
        "light_infantry": (3, 2, 2, 2, 2, 2, 2),
        "heavy_infantry": (3, 1, 2, 3, 1, 1, 3),
        "elite_infantry": (3, 1, 2, 4, 1, 1, 4),
        "light_cavalry": (2, 4, 4, 2, 1, 1, 2),
        "heavy_cavalry": (2, 3, 3, 3, 1, 1, 3),
        "elite_cavalry": (2, 3, 3, 4, 1, 1, 4),
        "artillery": (1, 0, 1, 3, 4, 2, 2),
    }.items()
}

# A rally is priced by the element. `bonus` is the hexes or the dice that the order adds.
PricedOrder = Literal[
    "reconnaissance", "forced_march", "courier", "combined_attack", "forward_march", "wide_manoeuvre",
    "general_assault", "rally_infantry", "rally_cavalry", Tactic,
]  # fmt: skip
ORDER_FIGURES = {
    "reconnaissance": {"cost": 1},
    "forced_march": {"cost": 2, "bonus": 1},
    "courier": {"cost": 3},
    "combined_attack": {"cost": 4},
    "forward_march": {"cost": 5, "bonus": 1},
    "wide_manoeuvre": {"cost": 6},
    "general_assault": {"cost": 10},
    "rally_infantry": {"cost": 2},
    "rally_cavalry": {"cost": 3},
    "grenadiers": {"cost": 1, "bonus": 1},
    "carabiniers": {"cost": 2, "bonus": 1},
    "charge": {"cost": 3},
    "breakthrough": {"cost": 5},
    "sacrifice": {"cost": 3},
    "hold": {"cost": 3},
    "fall_back": {"cost": 4},
    "ambush": {"cost": 5},
}
SETTINGS = {
    "nightfall": 30,
    "activation_size": 4,
    "activation_spread": 3,
    "general_reach": 3,
    "lead_dice": 2,
    "deployment_rows": 3,
}
