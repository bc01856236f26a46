"""Every nation at a glance, for the console and the tent's screen."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from akeras.engine.text import Text

from ...rules.harad.figures import GOODS, LUXURIES, PHASES
from ...rules.harad.orders.modifiers import spelled
from ...rules.harad.state import Faction
from ...rules.harad.turns import reckoning
from ...rules.harad.world import HaradWorld


@dataclass(frozen=True)
class Standing:
    key: str
    faction: Faction
    lands: int
    finished: bool

    def purse(self) -> list[tuple[str, int]]:
        return [(good, self.faction.treasury.get(good, 0)) for good in GOODS if good not in LUXURIES]


class Standings:
    phases = PHASES

    def __init__(self, world: HaradWorld) -> None:
        self.world = world

    @cached_property
    def nations(self) -> list[Standing]:
        world = self.world
        lands = Counter(each.owner for each in world.territories.values() if not each.is_water)
        return [
            Standing(key, faction, lands[key], key in world.table.finished)
            for key, faction in sorted(world.factions.items(), key=lambda pair: (pair[1].npc, pair[1].name))
        ]

    def players(self) -> list[Standing]:
        return [each for each in self.nations if not each.faction.npc]

    def hungry(self) -> list[tuple[str, int]]:
        return [(key, short) for key, short in reckoning(self.world).food_short.items() if short]

    def modifiers(self) -> list[tuple[str, Text]]:
        return [(key, spelled(self.world, modifier)) for key, modifier in self.world.modifiers.items()]

    def seconds(self) -> int:
        """What a clock that is not running shows."""
        table = self.world.table
        return (
            self.world.settings.minutes_of(table.phase) * 60
            if table.seconds_left is None
            else table.seconds_left
        )
