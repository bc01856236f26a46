"""The labels of Tactique's keys."""

from akeras.engine import labels
from akeras.engine.text import Text, say, say_count

from .constants import CHIEF

LABELS: dict[str, Text] = {
    **labels.LABELS,
    "artillery": say("Artillery"),
    "infantry": say("Infantry"),
    "cavalry": say("Cavalry"),
    "flag": say("Flag"),
    "order": say("Order"),
    "advantage": say("Advantage"),
    "open": say("Open ground"),
    "wood": say("Woodland"),
    "village": say("Village"),
    "hill": say("Hill"),
    "water": say("Water"),
    "bridge": say("Bridge"),
    "north": say("North"),
    "south": say("South"),
    "deployment": say("Deployment"),
    "command": say("Command"),
    "movement": say("Movement"),
    "combat": say("Combat"),
    "over": say("Battle over"),
    "rally": say("Rally"),
    "initiative": say("Seize the initiative"),
    "attack_order": say("Order to attack"),
    "defence_order": say("Order to defend"),
    "example": say("Set an example"),
    "lead": say("Take the lead"),
    "activated": say("Activated"),
    "hastened": say("On a forced march"),
    "moved": say("Has moved"),
    "winded": say("Marched too far to attack"),
    "attacked": say("Has attacked"),
    "finished": say("Finished for the turn"),
    "charging": say("Charging"),
    "holding": say("Holding its position"),
    "sacrificed": say("Ignores flags"),
    "led": say("Led by a general"),
    "may_pursue": say("May pursue"),
    "pursued": say("Has pursued"),
    "spurred": say("Ordered to pursue"),
    "garrison": say("Garrison"),
    "attack": say("Attack roll"),
    "ambush": say("Ambush"),
    "riposte": say("Riposte"),
    "command_points": say("Command points"),
    "command_level": say("Command level"),
    "losses": say("Losses"),
    "breaks_at": say("Breaks at (0: as the rules say)"),
    "edge": say("Table edge"),
    "computer": say("Played by the computer"),
    "computer_level": say("Level of the computer"),
    "easy": say("Easy"),
    "normal": say("Full strength"),
    "activation_left": say("Its own activation is still to come"),
    "generals": say("Generals"),
    "general": say("General"),
    "unit": say("Unit"),
    "units": say("Units"),
    "elements": say("Elements"),
    "tactic": say("Orders"),
    "die": say("Die"),
    "turn": say("Turn"),
    "nightfall": say("Turns before nightfall"),
    "activation_size": say("Units in an activation"),
    "activation_spread": say("Hexes between activated units"),
    "general_reach": say("Reach of a general"),
    "lead_dice": say("Dice added by a general in the lead"),
    "deployment_rows": say("Rows of deployment"),
    "approve_battle_orders": say("Approve each answer inside a combat (for real dice)"),
}


def points(count: int) -> Text:
    return say_count("{n} command point", "{n} command points", count)


def elements(count: int) -> Text:
    return say_count("{n} element", "{n} elements", count)


def general_title(name: str) -> Text:
    if name == CHIEF:
        return say("General-in-chief")
    return say("General {name}", name=name.replace("_", " ").title())
