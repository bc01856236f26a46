"""The Workshop of a game played on squares or hexes."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, Generic

from akeras.engine.documents import Document
from akeras.engine.drawings import grid_of
from akeras.engine.geometry import read_grid
from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.engine.world import AnyWorld, W

from .base import Draft, Workshop
from .edits.grids import replace_grid
from .importers.painted_grid import Legend
from .tools import Tool, grid_tools


class GridWorkshop(Workshop[W], Generic[W]):
    staggered = False  # every other row sits half a cell to the right

    @abstractmethod
    def grid_legend(self, world: W) -> Legend: ...

    @abstractmethod
    def cell_outline(self, world: W, square: str) -> str: ...

    @abstractmethod
    def can_stay(self, world: W, square: str, symbol: str) -> bool:
        """Whether what stands on the square can stand on this terrain."""

    def swatches(self, world: W) -> dict[str, str]:
        """A small drawing of each terrain, for the brush and the printed legend."""
        return {
            key: self.swatch(getattr(entry, "look", None), getattr(entry, "colour", None))
            for key, entry in world.catalogue.section("terrains").items()
        }

    def outlines(self, world: Any) -> Mapping[str, str]:
        return {square: self.cell_outline(world, square) for square in read_grid(world.grid).squares()}

    def tools(self, world: Any) -> list[Tool]:
        return grid_tools(read_grid(world.grid), self.grid_legend(world))

    def replace_map(self, draft: Draft[W], board: Document) -> None:
        if "grid" not in board:
            raise Malformed(say("This game is played on a grid, and this file holds regions."))
        replace_grid(draft, grid_of(board, list(self.grid_legend(draft.world).symbols.values())))


def swatches_of(workshop: Workshop[Any], world: AnyWorld) -> dict[str, str]:
    """Empty for a game played on regions."""
    return workshop.swatches(world) if isinstance(workshop, GridWorkshop) else {}
