"""Checks the drawing of a grid, whether its cells are squares or hexes."""

from collections.abc import Collection, Iterable

from .documents import Document
from .geometry import LARGEST_GRID, read_grid, square_name
from .refusals import Malformed
from .text import say
from .validation_errors import Invalid


def tidy_grid(drawing: str, terrains: Collection[str]) -> str:
    grid = read_grid(drawing)
    if not grid.rows:
        raise Invalid(say("This cannot be empty."))
    if max(grid.height, *map(len, grid.rows)) > LARGEST_GRID:
        raise Invalid(say("A grid is at most {size} × {size}.", size=LARGEST_GRID))
    for row, symbols in enumerate(grid.rows):
        if len(symbols) != grid.width:
            problem = say("Row {row} has {found} squares where row 1 has {width}.")
            raise Invalid(problem(row=row + 1, found=len(symbols), width=grid.width))
        if strange := symbols.lstrip("".join(terrains)):
            square = square_name(grid.width - len(strange), row)
            problem = say("{square} is “{symbol}”, which is not one of: {expected}")
            raise Invalid(problem(square=square, symbol=strange[0], expected=" ".join(terrains)))
    return as_drawing(grid.rows)


def as_drawing(rows: Iterable[Iterable[str]]) -> str:
    return "".join("".join(row) + "\n" for row in rows)


def grid_of(document: Document, terrains: Collection[str]) -> str:
    """The normalised `grid` text of a document that has not been validated yet."""
    drawing = document.get("grid")
    try:
        return tidy_grid(drawing if isinstance(drawing, str) else "", terrains)
    except Invalid as invalid:
        raise Malformed(invalid.problem if drawing else say("This is missing."), "grid") from None
