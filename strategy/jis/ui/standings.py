"""The participants' ranks and alliances, for the tent's screen."""

from dataclasses import dataclass

from akeras.table.ui.bulletin import Bonds, fewest_rows, ranked

from ..rules.world import JisWorld


@dataclass(frozen=True)
class Standings:
    world: JisWorld

    def ranked(self) -> list[tuple[int, str, int]]:
        return ranked({key: each.notoriety for key, each in self.world.factions.items() if not each.npc})

    def alliances(self) -> Bonds:
        return fewest_rows({key: each.allies for key, each in self.world.factions.items()})
