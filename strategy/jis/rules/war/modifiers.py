"""The specialisations that change dice."""

from collections.abc import Sequence

from akeras.engine.text import Text, say
from battles.dice.rounds import Modifiers

from ..constants import Trait
from ..state import Faction

PENALTY = "mages_falter"
MODIFIER_NAMES: dict[str, Text] = {
    PENALTY: say("Mage tower −1"),
    "mage_tower": say("Mage tower +1"),
    "holy_place": say("Holy place +1"),
    "improved_defence": say("Improved defence +1"),
}


def attack_modifiers(front: Faction, defenders: Sequence[Faction], walls_stand: bool) -> list[str]:
    applies = {
        PENALTY: front.has("mage_tower") and _any_is(defenders, "red_tribunal"),
        "mage_tower": front.has("mage_tower") and not walls_stand,
        "holy_place": front.has("holy_place") and _any_is(defenders, "undead"),
    }
    return [name for name, holds in applies.items() if holds]


def defence_modifiers(defender: Faction, attackers: Sequence[Faction], square: str) -> list[str]:
    applies = {
        PENALTY: defender.has("mage_tower") and _any_is(attackers, "red_tribunal"),
        "improved_defence": defender.has("improved_defence") and defender.camps_at(square),
    }
    return [name for name, holds in applies.items() if holds]


def count_modifiers(names: Sequence[str]) -> Modifiers:
    penalties = names.count(PENALTY)
    return Modifiers(len(names) - penalties, penalties)


def _any_is(factions: Sequence[Faction], trait: Trait) -> bool:
    return any(trait in faction.traits for faction in factions)
