"""The editor's tools. Each is a small form, to which a gesture on the map adds the last arguments."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from akeras.engine.documents import Document
from akeras.engine.geometry import Grid
from akeras.engine.text import Text, say
from akeras.engine.world import AnyWorld
from akeras.table.ui.forms import Field, Options
from strategy.harad.rules.constants import GOODS, Crossing, Kind, Terrain

from ..importers.painted_grid import Legend
from ..words import word

# static/js/workshop/gestures.js says what each one adds.
Gesture = Literal["inspect", "tap", "brush", "stroke", "pair", "corner", "border", "pins", "none"]


@dataclass(frozen=True)
class Tool:
    title: Text | str
    icon: str  # which also names it in the page's address
    gesture: Gesture
    hint: Text
    body: Document = field(default_factory=dict)
    fields: Sequence[Field] = ()

    @property
    def arguments(self) -> str:
        return json.dumps(self.body)


class Link(NamedTuple):
    one: str
    other: str
    kind: str
    path: str


class Caption(NamedTuple):
    """What a brush changes and the board may not show, over a picture least of all."""

    kind: str
    terrain: str
    yields: Mapping[Any, int]
    transform: str


INSPECT = Tool(say("Select"), "pointer", "inspect", say("Tap a place to edit it. Drag to move the map."))
DRAG_TO_PAINT = say("Drag over the map to paint.")
DRAG_TO_POST = say("Tap or drag over the places where they stand.")
NEW_NAME = Field("name", say("Name of the new territory"), "text")


def _choice(name: str, label: object, options: Options) -> Field:
    return Field(name, label, "chips", options[0][0] if options else None, options=options)


def _words(world: AnyWorld, keys: Iterable[str]) -> Options:
    return [(key, word(world, key)) for key in keys]


def _factions(world: AnyWorld) -> Options:
    return sorted(((key, faction.name) for key, faction in world.factions.items()), key=lambda pair: pair[1])


def _faction(world: AnyWorld) -> Field:
    return _choice("faction", word(world, "faction"), _factions(world))


def _count(value: int) -> Field:
    return Field("count", say("How many (0 removes them)"), "number", value, required=True)


def grid_tools(grid: Grid, legend: Legend) -> list[Tool]:
    # Plain ground comes last: on a blank map, a brush that started with it would seem broken.
    ground, *features = ((key, legend.titles[key]) for key in legend.symbols)
    terrains = _choice("terrain", say("Terrain"), [*features, ground])
    size = [
        Field("columns", say("Columns"), "number", grid.width, required=True),
        Field("rows", say("Rows"), "number", grid.height, required=True),
        _choice(
            "columns_at",
            say("Columns come and go"),
            [("right", say("On the right")), ("left", say("On the left"))],
        ),
        _choice(
            "rows_at", say("Rows come and go"), [("bottom", say("At the bottom")), ("top", say("At the top"))]
        ),
    ]
    resizing = say("A change on the left or at the top gives every place a new name. The pieces follow.")
    return [
        INSPECT,
        Tool(say("Terrain"), "brush", "brush", DRAG_TO_PAINT, {"edit": "paint"}, [terrains]),
        Tool(say("Resize"), "resize", "none", resizing, {"edit": "resize"}, size),
    ]


def camp_tools(world: AnyWorld) -> list[Tool]:
    pitching = say("Tap the square of this faction's camp.")
    tools = [
        Tool(word(world, "camp"), "camp", "tap", pitching, {"edit": "camp"}, [_faction(world)]),
        Tool(
            word(world, "patrol"),
            "patrol",
            "brush",
            DRAG_TO_POST,
            {"edit": "units"},
            [_faction(world), _count(3)],
        ),
    ]
    return tools if world.factions else []


def army_tools(world: AnyWorld) -> list[Tool]:
    kinds = _choice("kind", say("Unit"), [*_words(world, world.unit_kinds), ("", say("No unit"))])
    riding = say("Tap a unit to give it a general, or to take him away. A side's first one is its chief.")
    tools = [
        Tool(say("Units"), "infantry", "brush", DRAG_TO_POST, {"edit": "units"}, [_faction(world), kinds]),
        Tool(word(world, "generals"), "general", "tap", riding, {"edit": "general"}),
    ]
    return tools if world.factions else []


def region_tools(world: AnyWorld) -> list[Tool]:
    return [INSPECT, *_SHAPING, *_brushes(world), *_crossings(world), *_garrisons(world)]


_SHAPING = (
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


def _brushes(world: AnyWorld) -> list[Tool]:
    goods = [Field(f"yields.{good}", word(world, good), "number", icon=good) for good in GOODS]
    brushes = {
        "kind": ("brush", _choice("kind", word(world, "kind"), _words(world, get_args(Kind)))),
        "terrain": ("peaks", _choice("terrain", word(world, "terrain"), _words(world, get_args(Terrain)))),
        "owner": ("flag", _choice("owner", word(world, "owner"), [*_factions(world), ("", say("Nobody"))])),
        "yields": ("sheaf", Field("yields", word(world, "yields"), "group", required=True, parts=goods)),
    }
    return [
        Tool(word(world, name), icon, "brush", DRAG_TO_PAINT, {"edit": "paint", "field": name}, [choice])
        for name, (icon, choice) in brushes.items()
    ]


def _crossings(world: AnyWorld) -> list[Tool]:
    land, *others = _words(world, get_args(Crossing))
    kinds = _choice("kind", say("Make it"), [*others, land, ("", say("No border"))])
    marking = say("Click a border, or the line that stands for it.")
    linking = say("Tap two territories that do not touch, to make them neighbours across the sea.")
    return [
        Tool(say("Borders"), "waves", "border", marking, {"edit": "border"}, [kinds]),
        Tool(say("Link"), "link", "pair", linking, {"edit": "border", "kind": "land"}),
    ]


def _garrisons(world: AnyWorld) -> list[Tool]:
    fields = [_faction(world), _choice("kind", say("Unit"), _words(world, world.unit_kinds)), _count(1)]
    return (
        [Tool(say("Units"), "shield", "brush", DRAG_TO_POST, {"edit": "units"}, fields)]
        if world.factions
        else []
    )
