"""Orders that recruit and upgrade units."""

from collections.abc import Iterator, Mapping
from typing import Self

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, Place
from akeras.engine.text import Text, say

from ..constants import LARGEST_FLEET
from ..counts import minus, summed, times
from ..economy.production import recruiting_limit, recruits_left
from ..keys import UnitKey
from ..movement.paths import can_stand, waters_around
from ..state import Ferry, Troop
from ..troops import available_units, free_to_march, galleys_at, landed_at, note_kinds
from ..world import HaradWorld
from .base import GENERAL, NOTHING_CHOSEN, PlanningOrder, check_own_land, check_units
from .research import check_technologies

UNFIT_GROUND = Refusal("unfit_ground", say("{unit} cannot stand at {place}."))
ENEMY_PRESENT = Refusal("enemy_present", say("Drive the enemy out of {place} first."), waivable=True)
LEVY_LIMIT = Refusal(
    "levy_limit",
    say("Your land raises {limit} combat units a turn, and {left} can still be raised."),
    waivable=True,
)
NOT_SEAFARING = Refusal("not_seafaring", say("Only a seafaring nation builds ships."), waivable=True)
NO_SHIPYARD = Refusal("no_shipyard", say("{place} does not border your land."), waivable=True)
FLEET_FULL = Refusal("fleet_full", say("A fleet is at most {most} galleys."))
NO_SUCH_UPGRADE = Refusal("no_such_upgrade", say("{unit} cannot become {to}."))


class Recruit(PlanningOrder):
    kind = "recruit"
    domestic = True
    heading = "recruit"
    title = say("Recruit")
    roles = GENERAL

    at: Place
    unit: UnitKey
    count: Count = 1

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        lands = world.lands_of(by)
        for place in sorted({*lands, *(water for land in lands for water in waters_around(world, land))}):
            yield from cls.choices_at(world, by, place)

    @classmethod
    def choices_at(cls, world: HaradWorld, by: str, place: str) -> Iterator[Self]:
        territory = world.territories[place]
        units: list[str] = []
        if not territory.is_water:
            units = [
                unit
                for unit in world.catalogue.marchers
                if territory.owner == by and can_stand(world, {unit: 1}, place)
            ]
            units += world.catalogue.spies
        elif world.factions[by].seafaring and _borders_land_of(world, by, place):
            units = list(world.catalogue.ships)
        return (cls.make(by, at=place, unit=unit) for unit in world.catalogue.units if unit in units)

    def is_secret_in(self, world: HaradWorld) -> bool:
        return self.unit in world.catalogue.unseen

    def places(self) -> tuple[str, ...]:
        return (self.at,)

    def price(self, world: HaradWorld) -> Mapping[str, int]:
        return self.with_fee(world, times(world.catalogue.units[self.unit].cost, self.count))

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        territory = world.territories[self.at]
        yield from check_technologies(world, self.by, world.catalogue.units[self.unit].requires)
        if not self.count:
            yield NOTHING_CHOSEN
        elif territory.is_water != (self.unit in world.catalogue.ships) or (
            self.unit in world.catalogue.marchers and not can_stand(world, {self.unit: 1}, self.at)
        ):
            yield UNFIT_GROUND(unit=world.label(self.unit), place=territory.name)
        elif self.unit in world.catalogue.ships:
            yield from self._check_shipyard(world)
        elif self.unit in world.catalogue.marchers:
            yield from check_own_land(world, self.by, self.at)
            # Only on its own land is a faction sure to see the enemy.
            if territory.owner == self.by and world.enemies_at(self.at, self.by):
                yield ENEMY_PRESENT(place=territory.name)
            if self.unit in world.catalogue.combat_units and self.count > (
                left := recruits_left(world, self.by)
            ):
                yield LEVY_LIMIT(limit=recruiting_limit(world, self.by), left=left)

    def _check_shipyard(self, world: HaradWorld) -> Iterator[Refusal]:
        faction = world.factions[self.by]
        if not faction.seafaring:
            yield NOT_SEAFARING
        if not _borders_land_of(world, self.by, self.at):
            yield NO_SHIPYARD(place=world.place_name(self.at))
        if (
            self.unit in world.catalogue.warships
            and len(galleys_at(faction, self.at)) + self.count > LARGEST_FLEET
        ):
            yield FLEET_FULL(most=LARGEST_FLEET)

    def _words(self, world: HaradWorld) -> dict[str, object]:
        return {"units": world.amount(self.unit, self.count), "place": world.place_name(self.at)}

    def describe(self, world: HaradWorld) -> Text:
        return say("Recruit {units} at {place}", **self._words(world))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        faction = world.factions[self.by]
        note_kinds(world, self.by, self.at)
        faction.add_units(self.at, self.unit, self.count)
        if self.unit in world.catalogue.combat_units:
            faction.recruited += self.count
        line = say("{who} recruits {units} at {place}.", who=world.who(self.by), **self._words(world))
        context.tell(line, [self.by] if self.is_secret_in(world) else world.witnesses(self.by, self.at))


def _borders_land_of(world: HaradWorld, key: str, water: str) -> bool:
    shores = (world.territories[place] for place in world.around(water))
    return any(shore.owner == key and not shore.is_water for shore in shores)


class Upgrade(PlanningOrder):
    kind = "upgrade"
    heading = "upgrade"
    domestic = True
    title = say("Upgrade")
    roles = GENERAL

    at: Place
    unit: UnitKey
    to: UnitKey
    count: Count = 1

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for place in world.factions[by].units:
            for unit in (
                available_units(world, world.factions[by], place)
                if world.territories[place].owner == by
                else ()
            ):
                better = (to for to in world.catalogue.upgrades_of(unit) if can_stand(world, {to: 1}, place))
                yield from (cls.make(by, at=place, unit=unit, to=to) for to in better)

    def places(self) -> tuple[str, ...]:
        return (self.at,)

    def price(self, world: HaradWorld) -> Mapping[str, int]:
        units = world.catalogue.units
        return self.with_fee(world, times(minus(units[self.to].cost, units[self.unit].cost), self.count))

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.to not in world.catalogue.upgrades_of(self.unit):
            yield NO_SUCH_UPGRADE(unit=world.label(self.unit), to=world.label(self.to))
            return
        yield from check_technologies(world, self.by, world.catalogue.units[self.to].requires)
        yield from check_own_land(world, self.by, self.at)
        yield from check_units(
            world, self.at, {self.unit: self.count}, available_units(world, world.factions[self.by], self.at)
        )
        if not can_stand(world, {self.to: 1}, self.at):
            yield UNFIT_GROUND(unit=world.label(self.to), place=world.place_name(self.at))

    def _words(self, world: HaradWorld) -> dict[str, object]:
        units, place = world.amount(self.unit, self.count), world.place_name(self.at)
        return {"units": units, "better": world.amount(self.to, self.count), "place": place}

    def describe(self, world: HaradWorld) -> Text:
        return say("Upgrade {units} to {better} at {place}", **self._words(world))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        faction = world.factions[self.by]
        # An upgrade neither frees a unit that has landed nor costs one its place at a river crossing.
        self._retrain(
            landed_at(faction, self.at), self.count - free_to_march(world, faction, self.at).get(self.unit, 0)
        )
        ferries = [ferry for ferry in faction.ferries if ferry.at == self.at]
        waiting = sum(ferry.units.get(self.unit, 0) for ferry in ferries)
        self._retrain(ferries, self.count - max(0, faction.at(self.at)[self.unit] - waiting))
        faction.add_units(self.at, self.to, self.count)
        faction.add_units(self.at, self.unit, -self.count)
        line = say(
            "{who} upgrades {units} to {better} at {place}.", who=world.who(self.by), **self._words(world)
        )
        context.tell(line, [self.by] if self.is_secret_in(world) else world.witnesses(self.by, self.at))

    def is_secret_in(self, world: HaradWorld) -> bool:
        return self.unit in world.catalogue.scouts or self.to in world.catalogue.scouts

    def _retrain(self, groups: list[Troop] | list[Ferry], count: int) -> None:
        for group in groups:
            share = max(0, min(count, group.units.get(self.unit, 0)))
            group.units = summed([group.units, {self.unit: -share, self.to: share}])
            count -= share
