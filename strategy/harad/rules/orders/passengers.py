"""Troops board galleys, leave them, or pass from one to another. Each galley that works pays one point."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Self

from pydantic import Field

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Place
from akeras.engine.text import Text, say

from ..counts import capped, first, minus, only, size, summed
from ..movement.marching import cancel_pinned_marches
from ..movement.paths import can_enter, can_stand, waters_around
from ..state import Galley, Troop, Units
from ..troops import (
    available_units,
    following_modifiers,
    galleys_at,
    move_units,
    next_arrival,
    remove_available,
    room_at,
    room_of,
)
from ..world import HaradWorld
from .base import CLOSED, NOTHING_CHOSEN, check_leaving, check_units
from .march import NOT_ADJACENT
from .sea import NO_GALLEY, UNDER_ATTACK, GalleyNumber, SeaOrder

NO_ROOM = Refusal("no_room", say("A galley carries {most} units, and there is room for {room} more."))
NOT_ABOARD = Refusal("not_aboard", say("Aboard the galleys that can still act: {units}."))
NOT_A_SHORE = Refusal("not_a_shore", say("These units cannot stand at {place}."))

Shares = list[tuple[Galley, dict[str, int]]]


def _unloading(galleys: list[Galley], units: dict[str, int]) -> Shares:
    """Picks the galleys to unload: a single one if it has all the units."""
    shares = []
    for galley in sorted(galleys, key=lambda galley: bool(minus(units, galley.aboard))):
        if share := capped(units, galley.aboard):
            shares.append((galley, share))
            units = minus(units, share)
    return shares


def _loading(world: HaradWorld, key: str, galleys: list[Galley], units: dict[str, int]) -> Shares:
    """Picks the galleys to load: a single one if it has room for all the units."""
    shares = []
    for galley in sorted(galleys, key=lambda galley: size(units) > _room_left(world, key, [galley])):
        if share := first(units, _room_left(world, key, [galley]), world.catalogue.marchers):
            shares.append((galley, share))
            units = minus(units, share)
    return shares


def _room_left(world: HaradWorld, key: str, galleys: list[Galley]) -> int:
    return sum(room_of(world, key, galley) - size(galley.aboard) for galley in galleys)


class Transfer(SeaOrder):
    origin: Place = Field(alias="from")
    to: Place
    units: Units

    @abstractmethod
    def news(self) -> Text: ...

    def is_secret_in(self, world: HaradWorld) -> bool:
        return bool(only(self.units, world.catalogue.scouts))

    def places(self) -> tuple[str, ...]:
        return self.origin, self.to

    def words(self, world: HaradWorld, units: dict[str, int]) -> dict[str, object]:
        way = tuple(dict.fromkeys(self.places()))  # two galleys may lie in the same water
        return {"units": world.amounts(units), "way": world.place_names(way, " → ")}

    def check_adjacent(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.to not in world.around(self.origin):
            yield NOT_ADJACENT(to=world.place_name(self.to), origin=world.place_name(self.origin))
        elif world.is_closed(self.to):
            yield CLOSED(place=world.place_name(self.to))

    def check_aboard(self, world: HaradWorld) -> Iterator[Refusal]:
        aboard = summed(galley.aboard for galley in self.able(world, self.origin))
        if not self.units:
            yield NOTHING_CHOSEN
        elif not self.able(world, self.origin):
            yield from self.check_galley(world, self.origin)
        elif minus(self.units, aboard):
            yield NOT_ABOARD(units=world.amounts(aboard))
        if any((each.at, each.against) == (self.origin, self.by) for each in world.assaults):
            yield UNDER_ATTACK(place=world.place_name(self.origin))

    def check_room(self, world: HaradWorld, galleys: list[Galley]) -> Iterator[Refusal]:
        if galleys and size(self.units) > (room := _room_left(world, self.by, galleys)):
            yield NO_ROOM(most=max(room_of(world, self.by, galley) for galley in galleys), room=room)

    def unload(self, world: HaradWorld) -> None:
        for galley, share in _unloading(self.able(world, self.origin), self.units):
            galley.aboard, galley.spent = minus(galley.aboard, share), galley.spent + 1

    def announce(self, world: HaradWorld, context: OrderContext) -> None:
        seen = only(self.units, world.catalogue.combat_units)
        line = self.news()(who=world.who(self.by), **self.words(world, seen or self.units))
        context.tell(line, world.witnesses(self.by, *self.places()) if seen else [self.by])


class Embark(Transfer):
    kind = "embark"
    title = say("Embark")

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        faction = world.factions[by]
        for water in dict.fromkeys(galley.at for galley in faction.galleys):
            for shore in world.around(water):
                units = first(
                    available_units(world, faction, shore),
                    room_at(world, by, water),
                    world.catalogue.marchers,
                )
                if units and not world.territories[shore].is_water:
                    yield cls.make(by, {"from": shore, "to": water, "units": units})

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if world.territories[self.origin].is_water:
            yield NOT_A_SHORE(place=world.place_name(self.origin))
        yield from self.check_adjacent(world)
        yield from check_units(
            world, self.origin, self.units, available_units(world, world.factions[self.by], self.origin)
        )
        yield from self.check_galley(world, self.to)
        yield from self.check_room(world, self.able(world, self.to))
        yield from check_leaving(world, self.by, self.origin, self.units)

    def describe(self, world: HaradWorld) -> Text:
        return say("Embark {units}: {way}", **self.words(world, self.units))

    def news(self) -> Text:
        return say("{who} embarks {units}: {way}.")

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        for galley, share in _loading(world, self.by, self.able(world, self.to), self.units):
            galley.aboard, galley.spent = summed([galley.aboard, share]), galley.spent + 1
        for modifier in following_modifiers(world, self.by, self.origin, self.units):
            modifier.at = self.to
        remove_available(world.factions[self.by], self.origin, self.units)
        world.factions[self.by].place(self.to, self.units)
        self.announce(world, context)


class Disembark(Transfer):
    kind = "disembark"
    title = say("Disembark")

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        faction = world.factions[by]
        for water in dict.fromkeys(galley.at for galley in faction.galleys if galley.aboard):
            for shore in world.around(water):
                units = {
                    unit: n
                    for unit, n in available_units(world, faction, water).items()
                    if can_enter(world, {unit: n}, shore)
                }
                if units:
                    yield cls.make(by, {"from": water, "to": shore, "units": units})

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from self.check_aboard(world)
        yield from self.check_adjacent(world)
        if not can_stand(world, self.units, self.to):
            yield NOT_A_SHORE(place=world.place_name(self.to))

    def warnings(self, world: HaradWorld) -> Iterator[Text]:
        if only(self.units, world.catalogue.combat_units) and world.is_hostile(self.to, self.by):
            yield say("The enemy holds {place}: expect a battle.", place=world.place_name(self.to))

    def describe(self, world: HaradWorld) -> Text:
        return say("Land {units}: {way}", **self.words(world, self.units))

    def news(self) -> Text:
        return say("{who} lands {units}: {way}.")

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        self.unload(world)
        move_units(world, self.by, self.origin, self.to, self.units)
        troop = Troop(
            at=self.to, units=self.units, trail=[self.origin], arrived=next_arrival(world), landed=True
        )
        world.factions[self.by].troops.append(troop)
        self.announce(world, context)
        if only(self.units, world.catalogue.combat_units):
            cancel_pinned_marches(world, self.to, context)


class Transship(Transfer):
    """The galley that gives the troops pays the point."""

    kind = "transship"
    title = say("Transship")

    onto: GalleyNumber | None = None

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        faction = world.factions[by]
        for water in dict.fromkeys(galley.at for galley in faction.galleys if galley.aboard):
            giver = max(galleys_at(faction, water), key=lambda galley: size(galley.aboard))
            for to in [water, *waters_around(world, water)]:
                takers = [galley for galley in galleys_at(faction, to) if galley is not giver]
                room = _room_left(world, by, takers)
                if units := first(giver.aboard, room, world.catalogue.marchers):
                    yield cls.make(by, {"from": water, "to": to, "units": units})

    def takers(self, world: HaradWorld) -> list[Galley]:
        givers = [id(galley) for galley, _ in _unloading(self.able(world, self.origin), self.units)]
        galleys = galleys_at(world.factions[self.by], self.to)
        chosen = galleys[self.onto - 1 : self.onto] if self.onto else galleys
        return [galley for galley in chosen if id(galley) not in givers]

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from self.check_aboard(world)
        if self.to != self.origin:
            yield from self.check_adjacent(world)
        if not self.takers(world):
            yield NO_GALLEY(place=world.place_name(self.to))
        yield from self.check_room(world, self.takers(world))

    def describe(self, world: HaradWorld) -> Text:
        return say("Move {units} to another galley: {way}", **self.words(world, self.units))

    def news(self) -> Text:
        return say("{who} moves {units} to another galley: {way}.")

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        takers = self.takers(world)
        self.unload(world)
        for galley, share in _loading(world, self.by, takers, self.units):
            galley.aboard = summed([galley.aboard, share])
        move_units(world, self.by, self.origin, self.to, self.units)
        self.announce(world, context)
