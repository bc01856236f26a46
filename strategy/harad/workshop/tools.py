"""The map editor's tools for territories, borders and units."""

from typing import get_args

from akeras.engine.text import say
from akeras.engine.wording import word
from akeras.table.ui.forms import Field
from akeras.workshop.tools import (
    DRAG_TO_PAINT,
    DRAG_TO_PLACE,
    INSPECT,
    Tool,
    choice_field,
    count_field,
    faction_field,
    faction_options,
    labelled_options,
)

from ..rules.constants import Crossing, Kind
from ..rules.world import HaradWorld

NEW_NAME = Field("name", say("Name of the new territory"), "text")


def region_tools(world: HaradWorld) -> list[Tool]:
    return [INSPECT, *_SHAPE_TOOLS, *_brushes(world), *_border_tools(world), *_unit_tools(world)]


_SHAPE_TOOLS = (
    Tool(
        say("Pins"),
        "pin",
        "pins",
        say("Click once in each territory, seas included, and type its name. Each gets a first shape."),
        {"edit": "trace"},
    ),
    Tool(
        say("Outline"),
        "lasso",
        "stroke",
        say("Draw all the way round a new territory. It takes that ground from the others."),
        {"edit": "outline"},
        [NEW_NAME],
    ),
    Tool(
        say("Corners"),
        "corner",
        "corner",
        say(
            "Drag a corner: it moves in every territory that shares it. Drag a side to give it a new corner."
        ),
        {"edit": "corner"},
    ),
    Tool(
        say("Redraw"),
        "pencil",
        "stroke",
        say("Draw the new border from one point of the old one to another."),
        {"edit": "redraw"},
    ),
    Tool(
        say("Split"),
        "scissors",
        "stroke",
        say("Draw a line across a territory."),
        {"edit": "split"},
        [NEW_NAME],
    ),
    Tool(
        say("Merge"),
        "merge",
        "pair",
        say("Tap the territory that stays, then the one that joins it."),
        {"edit": "merge"},
    ),
    Tool(say("Erase"), "eraser", "tap", say("Tap a territory to remove it."), {"edit": "erase"}),
)


def _brushes(world: HaradWorld) -> list[Tool]:
    goods = [
        Field(f"yields.{good}", word(world, good), "number", icon=world.icon(good))
        for good in world.resources
    ]
    terrains = [(key, terrain.title) for key, terrain in world.catalogue.terrains.items()]
    brushes = {
        "kind": ("brush", choice_field("kind", word(world, "kind"), labelled_options(world, get_args(Kind)))),
        "terrain": ("peaks", choice_field("terrain", word(world, "terrain"), terrains)),
        "owner": (
            "flag",
            choice_field("owner", word(world, "owner"), [*faction_options(world), ("", say("Nobody"))]),
        ),
        "yields": ("sheaf", Field("yields", word(world, "yields"), "group", required=True, parts=goods)),
    }
    return [
        Tool(word(world, name), icon, "brush", DRAG_TO_PAINT, {"edit": "paint", "field": name}, [choice])
        for name, (icon, choice) in brushes.items()
    ]


def _border_tools(world: HaradWorld) -> list[Tool]:
    land, *others = labelled_options(world, get_args(Crossing))
    kinds = choice_field("kind", say("Make it"), [*others, land, ("", say("No border"))])
    marking = say("Click a border, or the line that stands for it.")
    linking = say("Tap two territories that do not touch, to make them neighbours across the sea.")
    return [
        Tool(say("Borders"), "waves", "border", marking, {"edit": "border"}, [kinds]),
        Tool(say("Link"), "link", "pair", linking, {"edit": "border", "kind": "land"}),
    ]


def _unit_tools(world: HaradWorld) -> list[Tool]:
    fields = [
        faction_field(world),
        choice_field("kind", say("Unit"), labelled_options(world, world.unit_kinds)),
        count_field(1),
    ]
    return (
        [Tool(say("Units"), "shield", "brush", DRAG_TO_PLACE, {"edit": "units"}, fields)]
        if world.factions
        else []
    )
