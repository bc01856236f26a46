"""The names that Harad's procedures use. What the rulebook lists is in the catalogue."""

from typing import Literal, get_args

Kind = Literal["farmland", "city", "wild", "sea", "river"]
Crossing = Literal["land", "river", "bridge"]
Phase = Literal["planning", "setup", "instances", "resolution"]
Route = Literal["direct", "sea", "caravan", "allied_caravan"]
Opening = Literal["frontal", "surprise", "ambush"]
Side = Literal["attacker", "defender"]
Deed = Literal["pillage", "scorch", "annex", "waylay"]
BorneEffect = Literal["production", "power", "pace", "upkeep", "income", "recruits", "prisoners", "charge"]
Effect = Literal[BorneEffect, "closed"]
Source = Literal["artefact", "potion", "luxury", "technology", "event", "sabotage", "poison", "action"]
# The lines that the end of a turn writes, which the ORGA may amend.
ClosingCause = Literal[
    "annexation", "harvest", "plunder", "fishing", "escort", "upkeep", "famine",
    "captives", "starved", "epidemic", "caravan", "tax", "wealth", "labour",
]  # fmt: skip
Cause = Literal[
    ClosingCause, "exploit", "breed", "harness", "convert", "recruit", "upgrade", "research", "trade",
    "carriage", "toll", "robbery", "spying", "theft", "spoils", "losses", "release", "execute",
    "modifier", "land_lost", "orga", "fee", "action", "event", "reward", "answer",
]  # fmt: skip

HARMS: tuple[Source, ...] = ("sabotage", "poison")
PHASES: tuple[Phase, ...] = get_args(Phase)
ROUTES: tuple[Route, ...] = get_args(Route)
SLOW_ROUTES: tuple[Route, ...] = ("caravan", "allied_caravan")
SIDES: tuple[Side, ...] = get_args(Side)
CLOSING_CAUSES: tuple[ClosingCause, ...] = get_args(ClosingCause)

# Not rules: each galley has a record, and a path is stored, so they need bounds.
HIGHEST_TOLL = 10_000
LARGEST_FLEET = 200
LONGEST_PATH = 50
# The terrain of water, and of a territory that names none.
OPEN_GROUND = "normal"
