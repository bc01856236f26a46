"""A galley's voyages and attacks. Each costs it one point."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, StrictInt

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey, Place
from akeras.engine.text import Text, say

from ..constants import LARGEST_FLEET
from ..counts import only, size
from ..movement.paths import blocking_city_owner, waters_around
from ..state import Assault, Galley
from ..troops import available_units, galleys_at, kind_of, mark_as_ordered, move_units, note_kinds
from ..world import HaradWorld
from .base import CLOSED, GENERAL, PlanningOrder
from .march import NOT_ADJACENT
from .recruit import FLEET_FULL

GalleyNumber = Annotated[StrictInt, Field(ge=1, le=LARGEST_FLEET)]

NO_GALLEY = Refusal("no_galley", say("You have no such galley at {place}."))
NO_POINTS = Refusal("no_points", say("A galley has {points} actions a turn, and none is left at {place}."))
NOT_WATER = Refusal("not_water", say("{place} is not water."))
GRAPPLED = Refusal(
    "grappled", say("The galleys at {place} are locked in a fight, and cannot leave."), waivable=True
)
UNDER_ATTACK = Refusal(
    GRAPPLED.code, say("The galleys at {place} are attacked: nobody leaves them before the battle."), True
)
NO_PASSAGE = Refusal(
    "no_passage",
    say("{place} runs through a city of {who}: it takes an alliance or a right of passage."),
    waivable=True,
)
NOT_AT_WAR = Refusal("not_at_war", say("Declare war on {who} first."))
NO_PREY = Refusal("no_prey", say("{who} has no galley at {place}."))
NO_MEANS = Refusal(
    "no_means", say("This takes a galley of yours there or, on a river, free troops on a bank.")
)
ALREADY_ATTACKED = Refusal("already_attacked", say("This fight is already joined."))


class SeaOrder(PlanningOrder):
    roles = GENERAL

    galley: GalleyNumber | None = None  # its rank among those in the same water; by default, the fittest

    def fleet(self, world: HaradWorld, water: str) -> list[Galley]:
        galleys = galleys_at(world.factions[self.by], water)
        return galleys[self.galley - 1 : self.galley] if self.galley else galleys

    def able(self, world: HaradWorld, water: str) -> list[Galley]:
        """The galleys with a point left: the fullest first, then those with most points."""
        galleys = [
            galley
            for galley in self.fleet(world, water)
            if galley.spent < world.catalogue.numbers.ship_actions.value
        ]
        return sorted(galleys, key=lambda galley: (-size(galley.aboard), galley.spent))

    def check_galley(self, world: HaradWorld, water: str) -> Iterator[Refusal]:
        if not self.fleet(world, water):
            yield NO_GALLEY(place=world.place_name(water))
        elif not self.able(world, water):
            yield NO_POINTS(points=world.catalogue.numbers.ship_actions.value, place=world.place_name(water))


class Voyage(SeaOrder):
    kind = "voyage"
    title = say("Sail")

    origin: Place = Field(alias="from")
    to: Place

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for water in dict.fromkeys(galley.at for galley in world.factions[by].galleys):
            yield from (cls.make(by, {"from": water, "to": to}) for to in waters_around(world, water))

    def places(self) -> tuple[str, ...]:
        return self.origin, self.to

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        origin, to = map(world.place_name, self.places())
        yield from self.check_galley(world, self.origin)
        if not world.territories[self.to].is_water:
            yield NOT_WATER(place=to)
        elif self.to not in world.around(self.origin):
            yield NOT_ADJACENT(to=to, origin=origin)
        elif world.is_closed(self.to):
            yield CLOSED(place=to)
        elif keeper := blocking_city_owner(world, self.by, self.to):
            yield NO_PASSAGE(place=to, who=world.who(keeper))
        if any(each.at == self.origin and self.by in (each.by, each.against) for each in world.assaults):
            yield GRAPPLED(place=origin)
        if len(galleys_at(world.factions[self.by], self.to)) >= LARGEST_FLEET:
            yield FLEET_FULL(most=LARGEST_FLEET)

    def describe(self, world: HaradWorld) -> Text:
        return say("Sail a galley: {way}", way=world.place_names(self.places(), " → "))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        galley = self.able(world, self.origin)[0]
        note_kinds(world, self.by, self.origin, self.to)
        move_units(
            world, self.by, self.origin, self.to, {**galley.aboard, kind_of(world, self.by, galley): 1}
        )
        galley.at, galley.spent = self.to, galley.spent + 1
        line = say("{who} sails a galley: {way}.", way=world.place_names(self.places(), " → "))
        context.tell(line(who=world.who(self.by)), world.witnesses(self.by, *self.places()))


class AttackAtSea(SeaOrder):
    kind = "attack_at_sea"
    title = say("Attack a galley")

    at: Place
    against: FactionKey
    bank: Place | None = Field(default=None, alias="from")  # by default a galley attacks, else the first bank

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for key in world.factions[by].enemies:
            waters = (
                place
                for place, there in world.factions[key].units.items()
                if only(there, world.catalogue.warships)
            )
            orders = (cls.make(by, at=water, against=key) for water in waters)
            yield from (order for order in orders if order.fleet(world, order.at) or order.shore(world))

    def places(self) -> tuple[str, ...]:
        return (self.bank, self.at) if self.bank else (self.at,)

    def shore(self, world: HaradWorld) -> str | None:
        """The bank that the attack comes from, when it does not come from a galley."""
        if world.territories[self.at].kind != "river" or (self.able(world, self.at) and not self.bank):
            return None
        banks = (place for place in world.around(self.at) if not world.territories[place].is_water)
        manned = (bank for bank in banks if self.bank in (None, bank) and self._troops(world, bank))
        return min(manned, key=lambda bank: self._is_joined(world, bank), default=None)

    def _is_joined(self, world: HaradWorld, bank: str | None) -> bool:
        """Each bank joins in by an order of its own. The galleys there are in the fight from the first."""
        return any(
            each.at == self.at
            and {each.by, each.against} == {self.by, self.against}
            and (not bank or (each.by, each.bank) == (self.by, bank))
            for each in world.assaults
        )

    def _troops(self, world: HaradWorld, bank: str) -> dict[str, int]:
        return only(available_units(world, world.factions[self.by], bank), world.catalogue.combat_units)

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        # Having the means comes first: without them, the faction may not see what is there.
        if not self.shore(world):
            if self.bank or not self.fleet(world, self.at):
                yield NO_MEANS
                return
            yield from self.check_galley(world, self.at)
        if not world.at_war(self.by, self.against):
            yield NOT_AT_WAR(who=world.who(self.against))
        elif not only(world.factions[self.against].at(self.at), world.catalogue.warships):
            yield NO_PREY(who=world.who(self.against), place=world.place_name(self.at))
        elif self._is_joined(world, self.shore(world)):
            yield ALREADY_ATTACKED

    def describe(self, world: HaradWorld) -> Text:
        sentence = (
            say("Attack the galleys of {who} at {place} from {bank}", bank=world.place_name(self.bank))
            if self.bank
            else say("Attack the galleys of {who} at {place}")
        )
        return sentence(who=world.who(self.against), place=world.place_name(self.at))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        if bank := self.shore(world):
            mark_as_ordered(world.factions[self.by], bank, self._troops(world, bank))
        else:
            self.able(world, self.at)[0].spent += 1
        world.assaults.append(Assault(at=self.at, by=self.by, against=self.against, bank=bank))
        line = say("{who} attacks the galleys of {other} at {place}.", place=world.place_name(self.at))
        context.tell(
            line(who=world.who(self.by), other=world.who(self.against)), world.witnesses(self.by, self.at)
        )
