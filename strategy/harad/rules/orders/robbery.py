"""A troop waylays caravans, and the ORGA has one robbed."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey, Key, Place, Widget
from akeras.engine.text import Text, say

from ..counts import minus, only, summed, times
from ..economy.waylaying import Holdup, holdups
from ..state import Caravan, March, Units, Wares
from ..troops import available_units
from ..world import HaradWorld
from .base import GENERAL, NOT_AT_HAND, OrgaOrder, PlanningOrder, check_units
from .march import ABOARD, describe_march, order_march

NO_CARAVAN = Refusal("no_caravan", say("There is no such caravan on the road."))
NOT_CARRIED = Refusal("not_carried", say("The caravan has only {load}."))
NO_ROBBERS = Refusal("no_robbers", say("Only combat units can waylay a caravan."))
NOT_WAYLAID = Refusal("not_waylaid", say("No such caravan is waylaid, or its fate is already settled."))
NOT_IN_WAIT = Refusal("not_in_wait", say("The troop that waylays it has only {units}."))


class Waylay(PlanningOrder):
    """Stored as the troop's march for this turn, so `cancel_march` and a counter-order undo it."""

    kind = "waylay"
    title = say("Waylay caravans")
    roles = GENERAL
    secret = True

    at: Place
    units: Units | None = None  # by default, all the combat units that have no order yet

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        orders = (cls.make(by, at=place) for place in world.factions[by].units)
        return (order for order in orders if not any(order.check(world)))

    def places(self) -> tuple[str, ...]:
        return (self.at,)

    def march(self, world: HaradWorld) -> March:
        free = only(available_units(world, world.factions[self.by], self.at), world.catalogue.combat_units)
        return March.read({"from": self.at, "units": self.units or free, "then": "waylay"})

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        free = available_units(world, world.factions[self.by], self.at)
        units = free if self.units is None else self.units
        if world.territories[self.at].is_water:
            yield ABOARD
        elif not free:
            yield NOT_AT_HAND(place=world.place_name(self.at), free=world.amounts(free))
        elif refusal := next(check_units(world, self.at, units, free), None):
            yield refusal
        elif not only(units, world.catalogue.combat_units):
            yield NO_ROBBERS

    def describe(self, world: HaradWorld) -> Text:
        return describe_march(world, self.march(world))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        order_march(world, self.by, self.march(world), context)


class RobCaravan(OrgaOrder):
    kind = "rob_caravan"
    title = say("Rob the caravan")
    alerts = True

    caravan: Annotated[Key, Widget("hidden")] | None = None  # needless when there is only one
    # With neither, everything is taken.
    outward: Wares | None = None
    homeward: Wares | None = None
    escort_losses: Units = {}
    robber: FactionKey | None = Field(default=None, alias="for")

    def target(self, world: HaradWorld) -> Caravan | None:
        found = [caravan for key, caravan in world.caravans.items() if self.caravan in (None, key)]
        return found[0] if len(found) == 1 else None

    def loot(self, caravan: Caravan) -> tuple[Wares, Wares]:
        if self.outward is None and self.homeward is None:
            return caravan.give, caravan.get
        return self.outward or {}, self.homeward or {}

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not (caravan := self.target(world)):
            yield NO_CARAVAN
            return
        for taken, load in zip(self.loot(caravan), (caravan.give, caravan.get), strict=True):
            if minus(taken, load):
                yield NOT_CARRIED(load=world.amounts(load))
        if minus(self.escort_losses, guards := caravan.escort.units if caravan.escort else {}):
            yield NOT_CARRIED(load=world.amounts(guards))

    def describe(self, world: HaradWorld) -> Text:
        return self.title

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        if not (caravan := self.target(world)):
            return
        outward, homeward = self.loot(caravan)
        caravan.give, caravan.get = minus(caravan.give, outward), minus(caravan.get, homeward)
        loot = summed([outward, homeward])
        line = say("The caravan between {who} and {other} is robbed of {goods}.", goods=world.amounts(loot))
        if not loot:
            line = say("The caravan between {who} and {other} is attacked, and keeps its goods.")
        # Those who are robbed learn neither where nor by whom.
        news = News.between(NewsKind.RAID, "", [], [caravan.sender, caravan.to])
        context.tell(
            line(who=world.who(caravan.sender), other=world.who(caravan.to)), caravan.parties, news=news
        )
        if (escort := caravan.escort) and self.escort_losses:
            escort.units = minus(escort.units, self.escort_losses)
            caravan.escort = escort if escort.units else None
            world.book(caravan.sender, "robbery", times(self.escort_losses, -1), at=escort.at)
            line = say("The escort of {who} loses {units}.", units=world.amounts(self.escort_losses))
            context.tell(line(who=world.who(caravan.sender)), [caravan.sender])
        if self.robber and loot:
            world.book(self.robber, "robbery", loot)
            line = say("{who} takes {goods} from a caravan.", who=world.who(self.robber))
            context.tell(line(goods=world.amounts(loot)), [self.robber])


class SettleRobbery(OrgaOrder):
    """What becomes of a waylaid caravan. Each figure left out is the one proposed."""

    kind = "settle_robbery"
    title = say("Settle the robbery")
    alerts = True

    # The first three are needless when they leave only one.
    caravan: Annotated[Key, Widget("hidden")] | None = None
    at: Place | None = None
    robber: FactionKey | None = Field(default=None, alias="for")
    outward: Wares | None = None
    homeward: Wares | None = None
    escort_losses: Units | None = None
    robber_losses: Units | None = None
    let_pass: bool = False  # the two never meet

    def holdup(self, world: HaradWorld) -> Holdup | None:
        found = [
            each
            for each in holdups(world)
            if self.caravan in (None, each.key)
            and self.at in (None, each.at)
            and self.robber in (None, each.by)
        ]
        return found[0] if len(found) == 1 else None

    def robbery(self, holdup: Holdup) -> RobCaravan:
        given = self.model_dump(include={"outward", "homeward", "escort_losses"}, exclude_none=True)
        outward, homeward = holdup.loot
        proposed = {"outward": outward, "homeward": homeward, "escort_losses": holdup.escort_losses}
        return RobCaravan.make(self.by, {"caravan": holdup.key, "for": holdup.by, **proposed, **given})

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not (holdup := self.holdup(world)):
            yield NOT_WAYLAID
            return
        yield from self.robbery(holdup).check(world)
        if minus(self.robber_losses or {}, holdup.robbers):
            yield NOT_IN_WAIT(units=world.amounts(holdup.robbers))

    def describe(self, world: HaradWorld) -> Text:
        return self.title

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        if not (holdup := self.holdup(world)):
            return
        claim, names = holdup.claim, {"who": world.who(holdup.by), "place": world.place_name(holdup.at)}
        claim.met.append(holdup.key)
        if self.let_pass:
            context.tell(say("A caravan slips past the troop of {who} at {place}.", **names), [holdup.by])
            return
        robbery = self.robbery(holdup)
        lost = holdup.robber_losses if self.robber_losses is None else self.robber_losses
        context.tell(
            say("The troop of {who} falls on a caravan at {place}.", **names),
            [holdup.by],
            news=News(NewsKind.RAID, holdup.at, (holdup.by,)),
        )
        robbery.perform(world, context)
        if lost:
            claim.units = minus(claim.units, lost)
            world.factions[holdup.by].remove(holdup.at, lost)
            world.book(holdup.by, "losses", times(lost, -1), at=holdup.at)
            context.tell(
                say("{who} loses {units}.", who=names["who"], units=world.amounts(lost)),
                [holdup.by],
                news=News(NewsKind.LOSS, holdup.at, (holdup.by,)),
            )
