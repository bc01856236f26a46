"""Tactique's part of the pages."""

from collections.abc import Mapping

from akeras.table.faces.outlook import Outlook

from ..empire.world import EmpireWorld
from .ground import Ground
from .pieces import draw_pieces


class EmpireFaces:
    def board(self, outlook: Outlook[EmpireWorld]) -> str:
        ground = Ground(outlook.world.grid)
        return ground.svg + draw_pieces(outlook.world, ground)

    def slots(self, outlook: Outlook[EmpireWorld]) -> Mapping[str, str]:
        return {}

    def panel(self, outlook: Outlook[EmpireWorld], name: str, query: Mapping[str, str]) -> str | None:
        return None
