"""What people read for the JIS's keys."""

from akeras.engine import glossary
from akeras.engine.text import Text, say, say_count

GLOSSARY: dict[str, Text] = {
    **glossary.GLOSSARY,
    "influence": say("PI"),
    "florin": say("Florins"),
    "iron": say("Iron"),
    "leather": say("Leather"),
    "ration": say("Rations"),
    "wood": say("Wood"),
    "stone": say("Stone"),
    "rope": say("Rope"),
    "common_plant": say("Common plants"),
    "rare_plant": say("Rare plants"),
    "patrol": say("Patrols"),
    "headquarters": say("Headquarters"),
    "improved_defence": say("Improved defence"),
    "holy_place": say("Holy place"),
    "smugglers_den": say("Smugglers' den"),
    "mage_tower": say("Mage tower"),
    "farm": say("Farm"),
    "garden": say("Garden"),
    "mine": say("Mine"),
    "sawmill": say("Sawmill"),
    "trade_kiosk": say("Trade kiosk"),
    "undead": say("Undead"),
    "red_tribunal": say("Red Tribunal"),
    "closed": say("Between sessions"),
    "scene": say("Scene"),
    "upkeep": say("Upkeep"),
    "movement": say("Movement"),
    "rebuilding": say("Rebuilding"),
    "wild": say("Wild"),
    "road": say("Road"),
    "river": say("River"),
    "port": say("Port"),
    "village": say("Village"),
    "impassable": say("Impassable"),
    "absent": say("Absent"),
    "approve_battle_orders": say("Approve each choice inside a battle"),
    "ask": say("Ask after each roll"),
    "attacker": say("Attacker"),
    "best": say("Where it helps most"),
    "bonus": say("Bonus"),
    "bonus_die": say("Die that gets a +1"),
    "camp": say("Camp"),
    "defence": say("Faction's defence level"),
    "fog": say("Fog"),
    "fortifications": say("Fortifications"),
    "front": say("In front"),
    "goods": say("Goods"),
    "highest": say("The highest"),
    "leader": say("Leader"),
    "ledger": say("Kept in the treasuries"),
    "level": say("Level"),
    "lose_first": say("Give up first"),
    "losses": say("Losses"),
    "notoriety": say("Notoriety"),
    "open": say("Patrols are public"),
    "patrols": say("Patrols"),
    "props": say("Physical tokens"),
    "shown": say("Shown to all"),
    "specialisation": say("Specialisation"),
    "specialisations": say("Specialisations"),
    "starting_patrols": say("Patrols of a new camp"),
    "strict": say("Patrols are hidden"),
    "take": say("Take"),
    "target": say("Target"),
    "traits": say("Traits"),
    "until": say("Stop when down to"),
    "with": say("With"),
}

EFFECTS: dict[str, Text] = {
    "headquarters": say("+1 PI each session."),
    "improved_defence": say("+1 on a defence die at the camp."),
    "holy_place": say("+1 on a die when attacking the undead."),
    "smugglers_den": say("A probe never loses its patrol."),
    "mage_tower": say("+1 when attacking where no wall stands; −1 against the Red Tribunal."),
    "farm": say("1 PI: 1 leather or 1 ration."),
    "garden": say("1 PI: 2 common plants or 1 rare plant."),
    "mine": say("1 PI: 1 iron or 1 stone."),
    "sawmill": say("1 PI: 1 wood or 1 rope."),
    "trade_kiosk": say("2 PI: 0 to 75 florins."),
}

AMOUNTS: dict[str, Text] = {
    "influence": say_count("{n} PI", "{n} PI", 1),
    "florin": say_count("{n} florin", "{n} florins", 1),
    "iron": say_count("{n} iron", "{n} iron", 1),
    "leather": say_count("{n} leather", "{n} leather", 1),
    "ration": say_count("{n} ration", "{n} rations", 1),
    "wood": say_count("{n} wood", "{n} wood", 1),
    "stone": say_count("{n} stone", "{n} stone", 1),
    "rope": say_count("{n} rope", "{n} ropes", 1),
    "common_plant": say_count("{n} common plant", "{n} common plants", 1),
    "rare_plant": say_count("{n} rare plant", "{n} rare plants", 1),
    "patrol": say_count("{n} patrol", "{n} patrols", 1),
    "fortification": say_count("{n} fortification", "{n} fortifications", 1),
}


def amount(resource: str, count: int) -> Text:
    forms = AMOUNTS[resource]
    return Text(forms.template, plural=forms.plural, count=count)


def patrols(count: int) -> Text:
    return amount("patrol", count)
