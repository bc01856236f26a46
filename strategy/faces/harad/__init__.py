"""Harad's part of the pages."""

from collections.abc import Mapping

from akeras.table.faces.outlook import Outlook

from ...rules.harad.world import HaradWorld
from .atlas import atlas_of
from .ground import ground_of
from .layers import standing_layers
from .pieces import Pieces


class HaradFaces:
    def slots(self, outlook: Outlook[HaradWorld]) -> Mapping[str, str]:
        return {}

    def panel(self, outlook: Outlook[HaradWorld], name: str, query: Mapping[str, str]) -> str | None:
        return None

    def board(self, outlook: Outlook[HaradWorld]) -> str:
        atlas = atlas_of(outlook.world)
        layers = standing_layers(outlook, atlas, Pieces(outlook, atlas))
        return "".join([ground_of(atlas), *layers.values()])
