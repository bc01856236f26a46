"""Troops that waylay caravans: which caravans they meet, and the outcome to propose."""

from dataclasses import dataclass

from ..battle_sides import bare_power, without_repeated_harms
from ..bonuses import facts_in_battle, laid, of_holdings, of_terrain, of_units, total
from ..constants import Side
from ..counts import capped, divide_up, first, only, size
from ..state import Caravan, Claim, PlacedModifier, Wares
from ..world_state import HaradState
from .routes import road


def road_of(world: HaradState, caravan: Caravan) -> list[str]:
    """The caravan's road, or the shortest one if a war has closed its allies' road."""
    return road(world, caravan.route, *caravan.parties) or road(world, "caravan", *caravan.parties) or []


@dataclass(frozen=True)
class Holdup:
    """A caravan meets a troop. The stronger wins, the escort on a tie, with a battle's usual losses."""

    world: HaradState
    claim: Claim
    key: str

    @property
    def at(self) -> str:
        return self.claim.at

    @property
    def by(self) -> str:
        return self.claim.by

    @property
    def caravan(self) -> Caravan:
        return self.world.caravans[self.key]

    @property
    def robbers(self) -> dict[str, int]:
        return capped(self.claim.units, self.world.army(self.by, self.at))

    @property
    def guards(self) -> dict[str, int]:
        return (
            only(self.caravan.escort.units, self.world.catalogue.combat_units) if self.caravan.escort else {}
        )

    @property
    def power(self) -> int:
        modifiers = without_repeated_harms(self.world.modifiers_on(self.by, "power", self.at))
        return self._power(self.by, "attacker", self.robbers, self.guards, modifiers)

    @property
    def escort_power(self) -> int:
        escort, sender = self.caravan.escort, self.caravan.sender
        if not escort or not self.guards:
            return 0
        # A troop's modifiers went with the escort only if no army stayed behind.
        home = None if self.world.army(sender, escort.at) else escort.at
        modifiers = [each for each in self.world.modifiers_on(sender, "power", home) if each.of]
        return self._power(sender, "defender", self.guards, self.robbers, modifiers)

    def _power(
        self, key: str, side: Side, units: dict[str, int], foes: dict[str, int], placed: list[PlacedModifier]
    ) -> int:
        world = self.world
        facts = facts_in_battle(world, self.at, side, foes)
        bonuses = [
            *of_units(world, units, "power", facts, foes=foes),
            *of_terrain(world, self.at, "power", facts),
            *of_holdings(world, key, "power", facts),
            *laid(placed, facts),
        ]
        return max(0, bare_power(world, units) + total(bonuses))

    @property
    def succeeds(self) -> bool:
        return not self.guards or self.power > self.escort_power

    @property
    def loot(self) -> tuple[Wares, Wares]:
        return (self.caravan.give, self.caravan.get) if self.succeeds else ({}, {})

    @property
    def escort_losses(self) -> dict[str, int]:
        return self._losses(self.guards, self.robbers, not self.succeeds)

    @property
    def robber_losses(self) -> dict[str, int]:
        return self._losses(self.robbers, self.guards, self.succeeds)

    def _losses(self, units: dict[str, int], foes: dict[str, int], won: bool) -> dict[str, int]:
        settings, by_rank = self.world.settings, self.world.catalogue.by_rank
        if won:
            return first(units, min(size(foes), size(units) * settings.winner_loses // 100), by_rank)
        return first(units, divide_up(size(units) * settings.loser_loses, 100), by_rank)


def holdups(world: HaradState) -> list[Holdup]:
    """For each caravan with a load, the next troop on its road. One that has a battle to fight waits."""
    waiting = [
        claim
        for claim in world.claims
        if claim.deed == "waylay"
        and claim.at not in world.battles
        and not world.enemies_at(claim.at, claim.by)
    ]
    found: list[Holdup] = []
    for key, caravan in sorted(world.caravans.items()) if waiting else ():
        met = (
            Holdup(world, claim, key)
            for place in road_of(world, caravan)
            for claim in waiting
            if claim.at == place and key not in claim.met and claim.by not in caravan.parties
        )
        if (caravan.give or caravan.get) and (holdup := next((each for each in met if each.robbers), None)):
            found.append(holdup)
    return found
