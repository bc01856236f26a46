"""Proposes an exchange. Nothing is paid until it is accepted."""

from collections.abc import Iterator
from typing import Self

from akeras.engine.documents import Document
from akeras.engine.order_context import OrderContext, random_key
from akeras.engine.orders import Ruling
from akeras.engine.refusals import Refusal
from akeras.engine.schema import Count, Counts, FactionKey
from akeras.engine.text import Text, say

from ..constants import ROUTES, SLOW_ROUTES, Route
from ..counts import minus, only, summed
from ..economy.offers import describe_fees, describe_terms
from ..economy.routes import has_shore, may_have_ship, road, usual_prices
from ..state import Caravan, Escort, Offer, Wares
from ..troops import available_units
from ..world import HaradWorld
from .base import MERCHANT, ONESELF, PlanningOrder, check_leaving, check_units, others
from .prisoners import check_prisoners

EMPTY_OFFER = Refusal("empty_offer", say("An offer gives something, or asks for something."))
NO_DIRECT_ROAD = Refusal(
    "no_direct_road", say("No road links your cities through your two lands alone. Try another route.")
)
NO_ALLIED_ROAD = Refusal(
    "no_allied_road",
    say("No road links your cities through allies at peace with you both. Try a caravan."),
)
NO_SHORE = Refusal("no_shore", say("{who} has no land by the water."))
NO_TRADE_SHIP = Refusal(
    "no_trade_ship",
    say("This needs a trade ship that has not traded this turn: yours, theirs or a carrier's."),
)
NEEDLESS_CARRIER = Refusal(
    "needless_carrier", say("A carrier is a third faction, and only for trade by sea.")
)
NEEDLESS_ESCORT = Refusal("needless_escort", say("Only a caravan has an escort, and it leaves from land."))


def check_route(world: HaradWorld, deal: Caravan) -> Iterator[Refusal]:
    if deal.route == "sea":
        yield from (NO_SHORE(who=world.who(key)) for key in deal.parties if not has_shore(world, key))
    elif deal.route != "caravan" and not road(world, deal.route, deal.sender, deal.to):
        yield NO_DIRECT_ROAD if deal.route == "direct" else NO_ALLIED_ROAD


def check_traded_prisoners(world: HaradWorld, deal: Caravan) -> Iterator[Refusal]:
    yield from check_prisoners(world, deal.sender, deal.to, deal.give.get("prisoners", 0))
    yield from check_prisoners(world, deal.to, deal.sender, deal.get.get("prisoners", 0))


def total_cost(world: HaradWorld, offer: Offer) -> dict[str, int]:
    """All that the offerer pays."""
    goods: dict[str, int] = {
        ware: count for ware, count in offer.give.items() if ware in world.catalogue.goods
    }
    return summed([goods, {world.catalogue.money: offer.cost + sum(offer.tolls.values())}])


class OfferRuling(Ruling):
    cost: Count = 0
    tolls: Counts[FactionKey] = {}

    @property
    def is_only_an_extra(self) -> bool:
        """A price or a gift added to the approval leaves the caravan's usual prices as they are."""
        return bool(self.price or self.gain) and self.model_fields_set.isdisjoint(("cost", "tolls"))


class MakeOffer(PlanningOrder):
    kind = "offer"
    domestic = True
    title = say("Make an offer")
    roles = MERCHANT
    secret = True

    to: FactionKey
    give: Wares = {}
    get: Wares = {}
    route: Route
    carrier: FactionKey | None = None
    escort: Escort | None = None
    ruling: OfferRuling | None = None  # by default, the usual prices

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for key in others(world, by):
            for route in open_routes(world, by, key):
                yield from (
                    cls.make(by, to=key, route=route, give={good: 1}) for good in world.factions[by].treasury
                )

    def default_ruling(self, world: HaradWorld) -> Document:
        if self.route not in SLOW_ROUTES:
            return {}
        cost, tolls = usual_prices(world, self.route, self.by, self.to)
        return {"cost": cost, "tolls": tolls}

    def offer(self, world: HaradWorld) -> Offer:
        fare = self.default_ruling(world)
        if fare and self.ruling and not self.ruling.is_only_an_extra:
            fare = self.ruling.model_dump(include={"cost", "tolls"})
        return Offer.read({"from": self.by, **self.model_dump(exclude={"ruling"}), **fare})

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if self.to == self.by:
            yield ONESELF
            return
        if not self.give and not self.get:
            yield EMPTY_OFFER
        offer = self.offer(world)
        yield from check_route(world, offer)
        yield from check_traded_prisoners(world, offer)
        if self.carrier and (self.route != "sea" or self.carrier in offer.parties):
            yield NEEDLESS_CARRIER
        elif self.route == "sea" and not _ship_in_view(world, self.by, self.to, self.carrier):
            yield NO_TRADE_SHIP
        if escort := self.escort:
            if self.route not in SLOW_ROUTES or world.territories[escort.at].is_water:
                yield NEEDLESS_ESCORT
            else:
                yield from check_units(
                    world, escort.at, escort.units, available_units(world, world.factions[self.by], escort.at)
                )
                yield from check_leaving(world, self.by, escort.at, escort.units)

    def warnings(self, world: HaradWorld) -> Iterator[Text]:
        offer = self.offer(world)
        if self.route in SLOW_ROUTES:
            yield describe_fees(world, offer)
        held: dict[str, int] = {good: world.stock(self.by, good) for good in world.catalogue.goods}
        if missing := minus(total_cost(world, offer), only(held, world.catalogue.goods)):
            yield say("To honour it you still need {missing}.", missing=world.amounts(missing))

    def describe(self, world: HaradWorld) -> Text:
        sentence = say("Offer {who} {terms}")
        if self.carrier:
            sentence = say("Offer {who} {terms}, on a ship of {carrier}", carrier=world.who(self.carrier))
        elif escort := self.escort:
            sentence = say("Offer {who} {terms}, escorted by {units}", units=world.amounts(escort.units))
        return sentence(who=world.who(self.to), terms=describe_terms(world, self.offer(world)))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        offer = self.offer(world)
        earlier = [each.rank for each in world.offers.values() if each.parties == offer.parties]
        offer.rank = max(earlier, default=0) + 1
        world.offers[random_key()] = offer
        names = {"who": world.who(self.by), "other": world.who(self.to)}
        context.tell(
            say("{who} offers {other} {terms}.", terms=describe_terms(world, offer), **names), offer.parties
        )
        if self.route in SLOW_ROUTES:
            context.tell(describe_fees(world, offer), offer.parties)
        if self.carrier:
            line = say("{who} asks {carrier} for a trade ship, to trade with {other}.", **names)
            context.tell(line(carrier=world.who(self.carrier)), [self.carrier])


def _ship_in_view(world: HaradWorld, asker: str, *partners: str | None) -> bool:
    return any(may_have_ship(world, key, asker) for key in (asker, *partners) if key)


def carriers(world: HaradWorld, by: str, to: str) -> list[str]:
    return [key for key in others(world, by) if key != to and may_have_ship(world, key, by)]


def open_routes(world: HaradWorld, by: str, to: str) -> list[Route]:
    """The routes that the form proposes, the best first."""
    deals = [Caravan.read({"from": by, "to": to, "route": route}) for route in ROUTES]
    ship = _ship_in_view(world, by, to, *carriers(world, by, to))
    return [
        deal.route for deal in deals if not any(check_route(world, deal)) and (ship or deal.route != "sea")
    ]
