"""The rulebook's names and numbers. What it leaves open is in `settings`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

Luxury = Literal["amber", "wine", "lion_fur", "spices", "ivory", "precious_wood", "pearls", "jade"]
Good = Literal["crown", "food", "iron", "gold", "horse", Luxury]
CombatUnit = Literal["light_infantry", "heavy_infantry", "light_cavalry", "heavy_cavalry"]
Ship = Literal["fishing_boat", "trade_ship", "galley"]
Unit = Literal[CombatUnit, "scout", "spy_network", Ship]
Ware = Literal[Good, "prisoners"]
# Whatever a line of a statement can count.
Item = Literal[Ware, Unit, "territory"]

Kind = Literal["farmland", "city", "wild", "sea", "river"]
Terrain = Literal["normal", "forest", "desert", "mountain"]
Crossing = Literal["land", "river", "bridge"]
Phase = Literal["planning", "setup", "instances", "resolution"]
Route = Literal["direct", "sea", "caravan", "allied_caravan"]
Opening = Literal["frontal", "surprise", "ambush"]
Side = Literal["attacker", "defender"]
Deed = Literal["pillage", "scorch", "annex", "waylay"]
BorneEffect = Literal["production", "power", "pace", "upkeep", "income", "recruits", "prisoners", "charge"]
Effect = Literal[BorneEffect, "closed"]
# What a unit can play as on the Tactique board.
BoardKind = Literal[
    "light_infantry", "heavy_infantry", "elite_infantry", "light_cavalry", "heavy_cavalry", "elite_cavalry",
    "artillery",
]  # fmt: skip
Source = Literal["artefact", "potion", "luxury", "technology", "event", "sabotage", "poison"]
# The lines that the end of a turn writes, which the ORGA may amend.
ClosingCause = Literal[
    "annexation", "harvest", "plunder", "fishing", "escort", "upkeep", "famine",
    "captives", "starved", "epidemic", "caravan", "tax", "wealth", "labour",
]  # fmt: skip
Cause = Literal[
    ClosingCause, "exploit", "breed", "harness", "convert", "recruit", "upgrade", "research", "trade",
    "carriage", "toll", "robbery", "spying", "theft", "spoils", "losses", "release", "execute",
    "modifier", "land_lost", "orga", "fee",
]  # fmt: skip

GOODS: tuple[Good, ...] = get_args(Good)
LUXURIES: tuple[Luxury, ...] = get_args(Luxury)
UNITS: tuple[Unit, ...] = get_args(Unit)
COMBAT_UNITS: tuple[Unit, ...] = get_args(CombatUnit)
SHIPS: tuple[Unit, ...] = get_args(Ship)
INFANTRY: tuple[Unit, ...] = ("light_infantry", "heavy_infantry")
CAVALRY: tuple[Unit, ...] = ("light_cavalry", "heavy_cavalry")
MARCHERS: tuple[Unit, ...] = (*COMBAT_UNITS, "scout")
FIGHTERS: tuple[Unit, ...] = (*COMBAT_UNITS, "galley")
UNSEEN: tuple[Unit, ...] = ("scout", "spy_network")
# Who goes first in a famine, and in the losses of a battle that nobody plays.
FIRST_TO_FALL: tuple[Unit, ...] = (*COMBAT_UNITS, "trade_ship", "galley")
HARMS: tuple[Source, ...] = ("sabotage", "poison")
PHASES: tuple[Phase, ...] = get_args(Phase)
ROUTES: tuple[Route, ...] = get_args(Route)
SLOW_ROUTES: tuple[Route, ...] = ("caravan", "allied_caravan")
SIDES: tuple[Side, ...] = get_args(Side)
CLOSING_CAUSES: tuple[ClosingCause, ...] = get_args(ClosingCause)


@dataclass(frozen=True)
class Profile:
    cost: Mapping[str, int]
    upkeep: int = 0
    pace: int = 0
    forced_pace: int = 0
    power: int = 0


PROFILES: dict[Unit, Profile] = {
    "light_infantry": Profile({"iron": 1, "food": 1}, upkeep=1, pace=1, forced_pace=2, power=1),
    "heavy_infantry": Profile({"iron": 3, "food": 1}, upkeep=1, pace=1, forced_pace=2, power=2),
    "light_cavalry": Profile({"horse": 1, "iron": 1, "food": 2}, upkeep=2, pace=2, forced_pace=4, power=2),
    "heavy_cavalry": Profile({"horse": 1, "iron": 3, "food": 2}, upkeep=2, pace=2, forced_pace=3, power=3),
    "scout": Profile({"gold": 1, "iron": 1, "horse": 1}, pace=3, forced_pace=5),
    "spy_network": Profile({"gold": 3, "crown": 1000}),
    "fishing_boat": Profile({"gold": 1, "iron": 2, "food": 4}),
    "trade_ship": Profile({"gold": 4, "iron": 6, "food": 8}, upkeep=1),
    "galley": Profile({"gold": 8, "iron": 10, "food": 10}, upkeep=2),
}
UPGRADES: dict[Unit, tuple[Unit, ...]] = {
    "light_infantry": ("heavy_infantry", "light_cavalry", "heavy_cavalry"),
    "heavy_infantry": ("heavy_cavalry",),
    "light_cavalry": ("heavy_cavalry",),
}

LOWEST_TAX, USUAL_TAX, HIGHEST_TAX = 20, 30, 40
HIGHEST_TOLL = 10_000
EXPLOITATION_COST = {"crown": 500}
STUD_COST = {"horse": 1, "food": 3}
DRAUGHT_COST = {"horse": 1}
FOOD_PER_HORSE = 3
PRISONERS_PER_FOOD = 2
TERRITORIES_PER_RECRUIT = 3
INFANTRY_PER_BONUS = 3
CAVALRY_PER_CHARGE = 2
GALLEY_POINTS = 3
DIE = 6
# Not a rule: each galley has a record, so their number needs a bound.
LARGEST_FLEET = 200
LONGEST_PATH = 50
# The terrain of water, and of a territory that names none.
OPEN_GROUND = "normal"
