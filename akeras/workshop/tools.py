"""The editor's tools. Each is a small form, to which a gesture on the map adds the last arguments."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from akeras.engine.documents import Document
from akeras.engine.geometry import Grid
from akeras.engine.text import Text, say
from akeras.engine.wording import word
from akeras.engine.world import AnyWorld
from akeras.table.ui.forms import Field, Options

from .importers.painted_grid import Legend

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
    """A territory's values, which the editor draws over the board."""

    kind: str
    look: str
    yields: Mapping[Any, int]
    transform: str
    colour: str | None = None  # its terrain's own


INSPECT = Tool(say("Select"), "pointer", "inspect", say("Tap a place to edit it. Drag to move the map."))
DRAG_TO_PAINT = say("Drag over the map to paint.")
DRAG_TO_PLACE = say("Tap or drag over the places where they stand.")


def choice_field(name: str, label: object, options: Options) -> Field:
    return Field(name, label, "chips", options[0][0] if options else None, options=options)


def labelled_options(world: AnyWorld, keys: Iterable[str]) -> Options:
    return [(key, word(world, key)) for key in keys]


def faction_options(world: AnyWorld) -> Options:
    return [(key, faction.name) for key, faction in world.factions_by_name()]


def faction_field(world: AnyWorld) -> Field:
    return choice_field("faction", word(world, "faction"), faction_options(world))


def count_field(value: int) -> Field:
    return Field("count", say("How many (0 removes them)"), "number", value, required=True)


def grid_tools(grid: Grid, legend: Legend) -> list[Tool]:
    # Plain ground comes last: on a blank map, a brush that started with it would seem broken.
    ground, *features = ((key, legend.titles[key]) for key in legend.symbols)
    terrains = choice_field("terrain", say("Terrain"), [*features, ground])
    size = [
        Field("columns", say("Columns"), "number", grid.width, required=True),
        Field("rows", say("Rows"), "number", grid.height, required=True),
        choice_field(
            "columns_at",
            say("Columns come and go"),
            [("right", say("On the right")), ("left", say("On the left"))],
        ),
        choice_field(
            "rows_at", say("Rows come and go"), [("bottom", say("At the bottom")), ("top", say("At the top"))]
        ),
    ]
    resizing = say("A change on the left or at the top gives every place a new name. The pieces follow.")
    return [
        INSPECT,
        Tool(say("Terrain"), "brush", "brush", DRAG_TO_PAINT, {"edit": "paint"}, [terrains]),
        Tool(say("Resize"), "resize", "none", resizing, {"edit": "resize"}, size),
    ]
