"""The rulebook's names and numbers."""

from typing import Literal, get_args

Good = Literal["florin", "iron", "leather", "ration", "wood", "stone", "rope", "common_plant", "rare_plant"]
Specialisation = Literal[
    "headquarters", "improved_defence", "holy_place", "smugglers_den", "mage_tower",
    "farm", "garden", "mine", "sawmill", "trade_kiosk",
]  # fmt: skip
Trait = Literal["undead", "red_tribunal"]
Phase = Literal["closed", "scene", "upkeep", "movement", "rebuilding"]
Stance = Literal["patrols", "fortifications", "ask"]

GOODS: tuple[Good, ...] = get_args(Good)
SPECIALISATIONS: tuple[Specialisation, ...] = get_args(Specialisation)
SESSION: tuple[Phase, ...] = ("scene", "upkeep", "movement", "rebuilding", "closed")
PLAYED_PHASES: tuple[Phase, ...] = ("upkeep", "movement", "rebuilding")
CAMP_PHASES: tuple[Phase, ...] = ("upkeep", "rebuilding")

INFLUENCE = "influence"
PATROL = "patrol"
PIECES = (PATROL, "patrols", "fortification")

WILD, ROAD, RIVER, PORT, VILLAGE, CLOSED = ".=~PV#"
TERRAINS = {
    WILD: "wild",
    ROAD: "road",
    RIVER: "river",
    PORT: "port",
    VILLAGE: "village",
    CLOSED: "impassable",
}

TITLE_NOTORIETY = 5
FIRST_CAMP_LEVEL = 3
LEVELS_PER_SPECIALISATION = 3
PATROL_COST = {INFLUENCE: 1, "iron": 1, "leather": 1, "ration": 1}
MATERIALS_PER_LEVEL = 2
FLORINS_PER_LEVEL = 5
PRODUCE: dict[str, dict[Good, int]] = {
    "farm": {"leather": 1, "ration": 1},
    "garden": {"common_plant": 2, "rare_plant": 1},
    "mine": {"iron": 1, "stone": 1},
    "sawmill": {"wood": 1, "rope": 1},
}
KIOSK_COST = 2
KIOSK_FLORINS_PER_PIP = 15
BOAT_COST = 2
# Patrols lost on each face of the d10.
ENCOUNTER_LOSSES = (0, 0, 0, 0, 0, 0, 1, 1, 1, 2)
WALL_LOOT: tuple[Good, ...] = ("wood", "stone")
PATROL_LOOT: tuple[Good, ...] = ("iron", "leather", "ration")
