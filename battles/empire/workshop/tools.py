"""The map editor's tools for units and generals."""

from akeras.engine.text import say
from akeras.engine.wording import word
from akeras.workshop.tools import DRAG_TO_PLACE, Tool, choice_field, faction_field

from ..rules.world import EmpireWorld


def army_tools(world: EmpireWorld) -> list[Tool]:
    units = [(key, unit.title) for key, unit in world.catalogue.units.items()]
    kinds = choice_field("kind", say("Unit"), [*units, ("", say("No unit"))])
    hint = say("Tap a unit to give it a general, or to take him away. A side's first one is its chief.")
    tools = [
        Tool(
            say("Units"), "infantry", "brush", DRAG_TO_PLACE, {"edit": "units"}, [faction_field(world), kinds]
        ),
        Tool(word(world, "generals"), "general", "tap", hint, {"edit": "general"}),
    ]
    return tools if world.factions else []
