"""What people read for the arguments of the orders that every game shares."""

from .heraldry import EMBLEMS
from .text import Text, say

GLOSSARY: dict[str, Text] = {
    **EMBLEMS,
    "allies": say("Allies"),
    "answer": say("Answer"),
    "at": say("Place"),
    "audience": say("For (nobody ticked: everyone)"),
    "changes": say("Changes"),
    "clear": say("Clear it"),
    "colour": say("Colour"),
    "emblem": say("Emblem"),
    "faction": say("Faction"),
    "factions": say("Factions"),
    "from": say("From"),
    "gain": say("Gain"),
    "goal": say("Goal"),
    "mission": say("Mission"),
    "name": say("Name"),
    "of": say("Belongs to"),
    "pictures": say("Pictures"),
    "price": say("Price"),
    "probe": say("Probe it"),
    "reach": say("Reach it"),
    "reason": say("Reason"),
    "reward": say("Reward"),
    "scene": say("Scene"),
    "secured": say("Secured"),
    "standing_approval": say("Standing approval"),
    "text": say("Text"),
    "title": say("Title"),
    "to": say("To"),
    "units": say("Pieces"),
}
