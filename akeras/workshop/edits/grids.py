"""Edits of a grid, whether its cells are squares or hexes."""

from collections.abc import Collection
from math import dist
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from akeras.engine.drawings import as_drawing
from akeras.engine.geometry import LARGEST_GRID, Grid, position, read_grid, square_name
from akeras.engine.refusals import Malformed, Refused
from akeras.engine.schema import Square
from akeras.engine.text import Text, say

from ..base import Edit
from ..importers.painted_grid import Legend
from .pieces import OCCUPIED, WOULD_FALL_OFF, list_places, moved, painted
from .references import update_references

Side = Annotated[StrictInt, Field(ge=1, le=LARGEST_GRID)]
Squares = Annotated[list[Square], Field(min_length=1)]
RENAMED = say("Every place has a new name: {was} is now {now}. Print the map again.")
NO_ROOM = say("The map has no free place left for the pieces.")


class PaintTerrain(Edit):
    name_in_requests = "paint"

    places: Squares
    terrain: str

    def apply(self, draft: Any) -> Text:
        workshop, places = draft.workshop, set(self.places)
        legend = workshop.grid_legend(draft.world)
        if not (symbol := legend.symbols.get(self.terrain)):
            raise Malformed(say("{value} cannot be used here.", value=repr(self.terrain)[:60]), "terrain")
        held = places & workshop.occupied(draft.world)
        if spared := {place for place in held if not workshop.can_stay(draft.world, place, symbol)}:
            draft.remarks.append(OCCUPIED(places=list_places(spared)))
            places -= spared
        rows = list(map(list, read_grid(draft.world.grid).rows))
        for column, row in map(position, places):
            rows[row][column] = symbol
        draft.document["grid"] = as_drawing(rows)
        return painted(legend.titles[self.terrain], len(places))


class Resize(Edit):
    """At the right and the bottom, no square changes its name. At the left or the top, all of them do."""

    name_in_requests = "resize"

    columns: Side
    rows: Side
    columns_at: Literal["right", "left"] = "right"
    rows_at: Literal["bottom", "top"] = "bottom"

    def apply(self, draft: Any) -> Text:
        old, ground = read_grid(draft.world.grid), _plain_ground(draft)
        right = self.columns - old.width if self.columns_at == "left" else 0
        down = self.rows - old.height if self.rows_at == "top" else 0
        if down % 2 and draft.workshop.staggered:
            raise Malformed(
                say("At the top, rows of hexes come and go two at a time, or they would not fit.")
            )
        replacements = {
            square_name(x, y): square_name(x + right, y + down)
            if x + right in range(self.columns) and y + down in range(self.rows)
            else None
            for x, y, _ in old.cells()
        }
        if cut := {place for place in draft.workshop.occupied(draft.world) if not replacements[place]}:
            raise Refused(WOULD_FALL_OFF(places=list_places(cut)))
        if right or down:
            was, now = next((was, now) for was, now in replacements.items() if now)
            draft.renames_places = True
            draft.remarks.append(RENAMED(was=was, now=now))
        if draft.world.backdrop:
            draft.remarks.append(say("The picture is stretched over the new grid."))
        update_references(draft, "place", replacements)
        draft.document["grid"] = as_drawing(
            [old.symbol(x - right, y - down) or ground for x in range(self.columns)] for y in range(self.rows)
        )
        return say("Map resized to {columns} × {rows}", columns=self.columns, rows=self.rows)


def replace_grid(draft: Any, drawing: str) -> None:
    """Pieces whose square is gone or closed go to the nearest free one."""
    grid, taken = read_grid(drawing), draft.workshop.occupied(draft.world)
    replacements: dict[str, str | None] = {
        square: None for square in read_grid(draft.world.grid).squares() if square not in grid
    }
    for square in sorted(taken):
        if grid[square] and draft.workshop.can_stay(draft.world, square, grid[square]):
            continue
        replacements[square] = free_square = _nearest_free(grid, _plain_ground(draft), square, taken)
        taken.add(free_square)
        draft.remarks.append(moved(square, free_square))
    update_references(draft, "place", replacements)
    draft.document["grid"] = drawing


def _plain_ground(draft: Any) -> str:
    legend: Legend = draft.workshop.grid_legend(draft.world)
    return next(iter(legend.symbols.values()))


def _nearest_free(grid: Grid, ground: str, square: str, taken: Collection[str]) -> str:
    free = [each for each in grid.squares(ground) if each not in taken]
    if not free:
        raise Malformed(NO_ROOM)
    return min(free, key=lambda each: dist(position(each), position(square)))


GRID_EDITS = (PaintTerrain, Resize)
