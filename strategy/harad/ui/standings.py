"""A summary of every nation, for the console and the tent's screen."""

from dataclasses import dataclass
from functools import cached_property

from akeras.engine.text import Text
from akeras.table.ui.bulletin import Bonds, fewest_rows, ranked
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.catalogue import HaradCatalogue
from ..rules.constants import PHASES
from ..rules.counts import only
from ..rules.economy.waylaying import Holdup, holdups
from ..rules.orders.modifiers import describe_modifier
from ..rules.state import Faction
from ..rules.turns import forecast_turn
from ..rules.world import HaradWorld


@dataclass(frozen=True)
class Standing:
    key: str
    faction: Faction
    lands: int
    finished: bool
    catalogue: HaradCatalogue

    @property
    def id(self) -> str:
        return self.key

    def purse(self) -> list[tuple[str, int]]:
        """The common goods, and the items that it holds."""
        held, catalogue = self.faction.treasury, self.catalogue
        common = (good for good in catalogue.goods if good not in catalogue.rare_goods)
        return [*((good, held.get(good, 0)) for good in common), *only(held, catalogue.items).items()]


def forecast_inputs(world: HaradWorld, key: str) -> object:
    """All that a nation's end of turn depends on. Whether a claim holds depends on every army."""
    shared = world.turn, world.modifiers, world.caravans, world.amendments, world.claims and vars(world)
    # A march does not count, and in a forecast its key is new every time.
    return vars(world.factions[key]) | {"marches": None}, world.places.lands.get(key), shared


class Standings:
    phases = PHASES

    def __init__(self, viewer_context: ViewerContext[HaradWorld]) -> None:
        self.viewer_context, self.world = viewer_context, viewer_context.world

    @cached_property
    def nations(self) -> list[Standing]:
        world = self.world
        return [
            Standing(key, faction, len(world.lands_of(key)), key in world.table.finished, world.catalogue)
            for key, faction in world.factions_by_name()
        ]

    def players(self) -> list[Standing]:
        return [each for each in self.nations if not each.faction.npc]

    @cached_property
    def ranked(self) -> list[tuple[int, Standing]]:
        """The players, by their number of territories."""
        players = {each.key: each for each in self.players()}
        lands = {key: each.lands for key, each in players.items()}
        return [(rank, players[key]) for rank, key, _ in ranked(lands)]

    def wars(self) -> Bonds:
        return fewest_rows({each.key: each.faction.enemies for each in self.nations})

    def alliances(self) -> Bonds:
        return fewest_rows({each.key: each.faction.allies for each in self.nations})

    @cached_property
    def hungry(self) -> list[tuple[str, dict[str, int]]]:
        return [(key, short) for key in self.world.factions if (short := self._short(key))]

    def _short(self, key: str) -> dict[str, int]:
        world = self.world
        return self.viewer_context.memoize(
            f"short {key}", forecast_inputs(world, key), lambda: forecast_turn(world, key).short.get(key, {})
        )

    @cached_property
    def holdups(self) -> list[Holdup]:
        return holdups(self.world)

    def modifiers(self) -> list[tuple[str, Text]]:
        return [
            (key, describe_modifier(self.world, modifier)) for key, modifier in self.world.modifiers.items()
        ]

    def seconds(self) -> int:
        """The seconds shown while the clock is not running."""
        table = self.world.table
        return (
            self.world.settings.minutes_of(table.phase) * 60
            if table.seconds_left is None
            else table.seconds_left
        )
