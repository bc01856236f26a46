"""A march: secret once approved, and played with all the others when planning closes."""

from collections.abc import Iterator
from math import prod
from typing import Annotated, Literal, Self

from pydantic import Field

from akeras.engine.odds import ChanceSentence
from akeras.engine.order_context import OrderContext, random_key
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Key, Place, Widget
from akeras.engine.text import Text, listed, say

from ..counts import only
from ..movement.marching import PreviewDice, play_marches
from ..movement.paths import barred_from, best_paths, is_forced, pace_of, river_halt, slowed_at
from ..movement.raids import may_annex, may_raid
from ..state import March, Path, Units
from ..troops import available_units, free_to_march
from ..world import HaradWorld
from .base import CLOSED, GENERAL, NOT_AT_HAND, PlanningOrder, check_leaving, check_units

ABOARD = Refusal("aboard", say("Units aboard a galley land; they do not march."))
NOT_ADJACENT = Refusal("not_adjacent", say("{to} is not next to {origin}."))
WATER = Refusal("water", say("{place} is water: only a galley carries troops there."))
IMPASSABLE = Refusal("mountain", say("{place} cannot be crossed ({terrain})."), waivable=True)
BARRED = Refusal(
    "cavalry_in_forest", say("{place} ({terrain}) is closed to {units}. Leave them behind."), waivable=True
)
SLOWED = Refusal(
    "forest_pace", say("{place} ({terrain}) slows this troop: its pace is {pace} at most."), waivable=True
)
BEYOND_PACE = Refusal(
    "beyond_pace",
    say("Too far: even forced, this troop's pace is {pace}. Leave the slowest behind."),
    waivable=True,
)
SCOUTS_ALONE = Refusal("scouts_alone", say("Scouts alone cannot pillage, burn or annex."))
SCORCH_AND_PILLAGE = Refusal("scorch_and_pillage", say("A march burns or pillages, not both."))
OFF_THE_PATH = Refusal("off_the_path", say("{place} is neither the start nor on the path."))
NOTHING_TO_RAID = Refusal(
    "nothing_to_raid", say("Only an enemy's farmland, or your own, can be pillaged or burnt.")
)
CANNOT_ANNEX = Refusal("cannot_annex", say("Only an enemy's land, or nobody's, can be annexed."))
NO_MARCH = Refusal("no_march", say("There is no such march to cancel."))

LOSES_ITS_WAY = ChanceSentence(
    say("{terrain}: {chance} to lose its way."),
    say("{terrain}: it may lose its way ({chance})."),
    say("{terrain}: it may lose its way."),
)
_DEEDS = {"pillage": say("pillage"), "annex": say("annex"), "waylay": say("waylay caravans")}


def describe_march(world: HaradWorld, march: March) -> Text:
    units, way = world.amounts(march.units), world.place_names([march.origin, *march.path], " → ")
    deeds = [say("burn {place}", place=world.place_name(march.scorch))] if march.scorch else []
    if march.then:
        deeds.append(_DEEDS[march.then])
    if deeds:
        return say("{way}: {units}; {deeds}", way=way, units=units, deeds=listed(deeds))
    return say("{way}: {units}", way=way, units=units)


def order_march(world: HaradWorld, by: str, march: March, context: OrderContext) -> None:
    if world.settings.marches == "at_once":
        play_marches(world, [(by, march)], context)
        return
    ranks = [each.rank for faction in world.factions.values() for each in faction.marches.values()]
    march.rank = max(ranks, default=0) + 1
    world.factions[by].marches[random_key()] = march
    context.tell(
        say("{who} orders a march. {march}.", who=world.who(by), march=describe_march(world, march)), [by]
    )


class OrderMarch(PlanningOrder):
    kind = "march"
    title = say("March")
    roles = GENERAL
    secret = True

    origin: Place = Field(alias="from")
    path: Path = []
    units: Units | None = None  # by default, all that have no order yet
    scorch: Place | None = None
    then: Literal["pillage", "annex"] | None = None

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for origin in world.factions[by].units:
            units = free_to_march(world, world.factions[by], origin)
            if available_units(world, world.factions[by], origin) and not world.territories[origin].is_water:
                paths = best_paths(world, by, units, origin).values() if units else ()
                for path in (list[str](), *paths):
                    yield from cls.make(by, {"from": origin, "path": path}).variants(world)

    def variants(self, world: HaradWorld) -> Iterator[Self]:
        """This march, plain and with each deed that it could do."""
        march = self.march(world)
        if self.path:
            yield self
        if not only(march.units, world.catalogue.combat_units):
            return
        if may_annex(world, self.by, march.end):
            yield self.model_copy(update={"then": "annex"})
        if may_raid(world, self.by, march.end):
            yield self.model_copy(update={"then": "pillage"})
        for place in dict.fromkeys([self.origin, *self.path]):
            if may_raid(world, self.by, place):
                yield self.model_copy(update={"scorch": place})

    def free(self, world: HaradWorld) -> dict[str, int]:
        """Units that have landed take no step, and can still act where they are."""
        return (free_to_march if self.path else available_units)(world, world.factions[self.by], self.origin)

    def troop(self, world: HaradWorld) -> dict[str, int]:
        return self.free(world) if self.units is None else self.units

    def march(self, world: HaradWorld) -> March:
        return March.read({**self.model_dump(exclude={"ruling"}), "units": self.troop(world)})

    def places(self) -> tuple[str, ...]:
        return self.origin, *self.path

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        march, free = self.march(world), self.free(world)
        if world.territories[self.origin].is_water:
            yield ABOARD
        elif not free:
            yield NOT_AT_HAND(place=world.place_name(self.origin), free=world.amounts(free))
        elif refusal := next(check_units(world, self.origin, march.units, free), None):
            yield refusal
        else:
            yield from self._check_path(world, march.units)
            yield from self._check_deeds(world, march)
            if self.path:
                yield from check_leaving(world, self.by, self.origin, march.units)

    def _check_path(self, world: HaradWorld, units: dict[str, int]) -> Iterator[Refusal]:
        for here, to in zip(self.places(), self.path, strict=False):
            territory = world.territories[to]
            if to not in world.around(here):
                yield NOT_ADJACENT(to=territory.name, origin=world.place_name(here))
            elif territory.is_water:
                yield WATER(place=territory.name)
            elif world.is_closed(to):
                yield CLOSED(place=territory.name)
            elif barred := barred_from(world, units, to):
                refusal = BARRED(units=world.amounts(barred)) if world.is_passable(to) else IMPASSABLE
                yield refusal(place=territory.name, terrain=world.terrain(to).title)
        slow_pace = world.catalogue.numbers.slowed_pace.value
        if len(self.path) > (pace := pace_of(world, self.by, self.origin, units).forced):
            yield BEYOND_PACE(pace=pace)
        elif len(self.path) > slow_pace and (place := slowed_at(world, units, self.origin, self.path)):
            yield SLOWED(place=world.place_name(place), terrain=world.terrain(place).title, pace=slow_pace)

    def _check_deeds(self, world: HaradWorld, march: March) -> Iterator[Refusal]:
        raided = self.scorch or (march.end if self.then == "pillage" else None)
        if (self.scorch or self.then) and not only(march.units, world.catalogue.combat_units):
            yield SCOUTS_ALONE
        elif self.scorch and self.then == "pillage":
            yield SCORCH_AND_PILLAGE
        elif self.scorch and self.scorch not in self.places():
            yield OFF_THE_PATH(place=world.place_name(self.scorch))
        elif raided and not may_raid(world, self.by, raided):
            yield NOTHING_TO_RAID
        elif self.then == "annex" and not may_annex(world, self.by, march.end):
            yield CANNOT_ANNEX

    def warnings(self, world: HaradWorld) -> Iterator[Text]:
        march, name = self.march(world), world.place_name
        bank = river_halt(world, self.by, march.units, self.origin, self.path)
        if bank != self.origin and is_forced(world, self.by, march.units, self.origin, self.path):
            yield say("Forced march: the troop loses its bonuses this turn.")
        if bank:
            yield say("A river with no bridge stops it at {place} until next turn.", place=name(bank))
        terrains = [world.terrain(place) for place in self.path if world.terrain(place).lost_on]
        if chance := 1 - prod(1 - world.catalogue.chance_lost(terrain.key) for terrain in terrains):
            names = listed({terrain.key: terrain.title for terrain in terrains}.values())
            yield LOSES_ITS_WAY(world.odds_shown, chance, terrain=names)
        hostile = (to for to in self.path if world.is_hostile(to, self.by))
        if only(march.units, world.catalogue.combat_units) and (place := next(hostile, None)):
            yield say("The enemy holds {place}: expect a battle.", place=name(place))
        if raided := self.scorch or (march.end if self.then == "pillage" else None):
            yield from self._raid_warnings(world, raided)
        opposite = {"pillage": "annex", "annex": "pillage"}.get(self.then or "")
        faction = world.factions[self.by]
        planned: list[tuple[str, str | None]] = [(each.end, each.then) for each in faction.marches.values()]
        planned += [(each.at, each.deed) for each in world.claims if each.by == self.by]
        if opposite and (march.end, opposite) in planned:
            yield say(
                "You both pillage and annex {place}: annexed land yields nothing.", place=name(march.end)
            )

    def _raid_warnings(self, world: HaradWorld, place: str) -> Iterator[Text]:
        territory = world.territories[place]
        if territory.owner == self.by:
            yield say("This is your own land: you gain nothing.")
        elif not territory.exploited:
            yield say(
                "{place} is not exploited: pillaging or burning it brings nothing.", place=territory.name
            )
        elif any((claim.at, claim.deed) == (place, "scorch") for claim in world.claims):
            yield say("{place} is already burnt: another raid brings nothing.", place=territory.name)
        if only(world.factions[self.by].at(place), world.catalogue.spies):
            yield say("Pillaging or burning {place} destroys your spies there.", place=territory.name)

    def describe(self, world: HaradWorld) -> Text:
        return describe_march(world, self.march(world))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        order_march(world, self.by, self.march(world), context)

    def keeps_to_giver(self, world: HaradWorld) -> bool:
        return world.settings.marches != "at_once"

    def apply_in_forecast(self, world: HaradWorld, context: OrderContext) -> None:
        context.dice = PreviewDice()
        self.apply(world, context)


class CancelMarch(PlanningOrder):
    kind = "cancel_march"
    title = say("Cancel the march")
    roles = GENERAL
    secret = True

    origin: Place = Field(alias="from")
    march: Annotated[Key, Widget("hidden")] | None = None  # by default, every march from there

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        marches = world.factions[by].marches
        return (cls.make(by, {"from": march.origin, "march": key}) for key, march in marches.items())

    def keys(self, world: HaradWorld) -> list[str]:
        marches = world.factions[self.by].marches
        return [
            key for key, march in marches.items() if march.origin == self.origin and self.march in (None, key)
        ]

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not self.keys(world):
            yield NO_MARCH

    def describe(self, world: HaradWorld) -> Text:
        return say("Cancel the march from {place}", place=world.place_name(self.origin))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        for key in self.keys(world):
            march = world.factions[self.by].marches.pop(key)
            line = say(
                "{who} cancels a march. {march}.", who=world.who(self.by), march=describe_march(world, march)
            )
            context.tell(line, [self.by])
