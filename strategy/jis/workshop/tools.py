"""The map editor's tools for camps and patrols."""

from akeras.engine.text import say
from akeras.engine.wording import word
from akeras.engine.world import AnyWorld
from akeras.workshop.tools import DRAG_TO_PLACE, Tool, count_field, faction_field


def camp_tools(world: AnyWorld) -> list[Tool]:
    hint = say("Tap the square of this faction's camp.")
    tools = [
        Tool(word(world, "camp"), "camp", "tap", hint, {"edit": "camp"}, [faction_field(world)]),
        Tool(
            word(world, "patrol"),
            "patrol",
            "brush",
            DRAG_TO_PLACE,
            {"edit": "units"},
            [faction_field(world), count_field(3)],
        ),
    ]
    return tools if world.factions else []
