"""Orders that answer an offer: accept it, turn it down, withdraw it, or lend it a ship."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Self

from pydantic import Field

from akeras.engine.order_context import OrderContext
from akeras.engine.refusals import Refusal
from akeras.engine.schema import FactionKey, Key, Widget
from akeras.engine.text import Text, say

from ..constants import SLOW_ROUTES
from ..counts import minus, only, times
from ..economy.offers import describe_terms
from ..economy.routes import may_have_ship, shipowners
from ..state import Caravan, Offer
from ..troops import available_units, remove_available
from ..world import HaradWorld
from .base import MERCHANT, PlanningOrder, check_leaving
from .offer import NO_TRADE_SHIP, check_route, check_traded_prisoners, total_cost
from .prisoners import remove_prisoners

NO_OFFER = Refusal("no_offer", say("There is no such open offer. Offers lapse when planning closes."))
OFFERER_CANNOT = Refusal("offerer_cannot", say("{who} cannot honour this offer now."))
CANNOT_HONOUR = Refusal("cannot_honour", say("Missing: {missing}."))
OfferKey = Annotated[Key, Widget("hidden")]


class Answer(PlanningOrder):
    roles = MERCHANT
    secret = True
    alerts = True

    sender: FactionKey = Field(alias="from")
    offer: OfferKey | None = None  # by default, the oldest

    @classmethod
    def is_for(cls, offer: Offer, key: str) -> bool:
        return offer.to == key

    @classmethod
    def choices(cls, world: HaradWorld, by: str) -> Iterator[Self]:
        for key, offer in world.offers.items():
            if cls.is_for(offer, by):
                yield cls.make(by, {"from": offer.sender, "offer": key})

    def key(self, world: HaradWorld) -> str:
        """The offer's key, or an empty string when there is no such offer."""
        found = [
            (offer.rank, key)
            for key, offer in world.offers.items()
            if offer.sender == self.sender and self.is_for(offer, self.by) and self.offer in (None, key)
        ]
        return min(found)[1] if found else ""

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not self.key(world):
            yield NO_OFFER


class Accept(Answer):
    kind = "accept"
    title = say("Accept the offer")

    def price(self, world: HaradWorld) -> Mapping[str, int]:
        offer = world.offers.get(self.key(world))
        return self.with_fee(world, only(offer.get, world.catalogue.goods) if offer else {})

    def gain(self, world: HaradWorld) -> Mapping[str, int]:
        offer = world.offers.get(self.key(world))
        at_once = offer.give if offer and offer.route not in SLOW_ROUTES else {}
        return {ware: count for ware, count in at_once.items() if ware in world.catalogue.goods}

    def apply_price_and_gain(self, world: HaradWorld) -> None:
        """Both sides pay together, in `perform`."""
        world.book(self.by, "fee", times(world.catalogue.cost_of(self.kind), -1))

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        if not (offer := world.offers.get(self.key(world))):
            yield NO_OFFER
            return
        yield from check_route(world, offer)
        yield from check_traded_prisoners(world, offer)
        # Not to be forced: goods that one side lacks would reach the other from nowhere.
        if missing := self.shortfall(world):
            yield CANNOT_HONOUR(missing=world.amounts(missing))
        if offer.route == "sea" and not self._shipowner(world, offer):
            yield NO_TRADE_SHIP
        # The offerer's stores are a secret, so only the ORGA's approval can find them wanting.
        if not world.partial and not _can_pay(world, offer):
            yield OFFERER_CANNOT(who=world.who(self.sender))

    def _shipowner(self, world: HaradWorld, offer: Offer) -> str | None:
        return next(
            (
                key
                for key in shipowners(offer)
                if may_have_ship(world, key, self.by if world.partial else key)
            ),
            None,
        )

    def describe(self, world: HaradWorld) -> Text:
        if offer := world.offers.get(self.key(world)):
            return say(
                "Accept from {who} {terms}", who=world.who(self.sender), terms=describe_terms(world, offer)
            )
        return self.title

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        key = self.key(world)
        offer = world.offers.pop(key)
        line = say("{who} and {other} strike a deal: {terms}.", terms=describe_terms(world, offer))
        context.tell(line(who=world.who(offer.sender), other=world.who(offer.to)), offer.parties)
        if offer.route == "sea" and (owner := self._shipowner(world, offer)):
            world.factions[owner].shipments.append(sorted(offer.parties))
        sides = ((offer.sender, offer.to, offer.give), (offer.to, offer.sender, offer.get))
        for giver, taker, wares in sides:
            world.book(giver, "trade", times(only(wares, world.catalogue.goods), -1), other=taker)
            if "prisoners" in wares:
                remove_prisoners(world, giver, taker, wares["prisoners"], "release", context)
        if offer.route in SLOW_ROUTES:
            _send_caravan(world, key, offer, context)
        else:
            for giver, taker, wares in sides:
                world.book(taker, "trade", only(wares, world.catalogue.goods), other=giver)


def _can_pay(world: HaradWorld, offer: Offer) -> bool:
    escort = offer.escort
    if escort and minus(escort.units, available_units(world, world.factions[offer.sender], escort.at)):
        return False
    if escort and any(check_leaving(world, offer.sender, escort.at, escort.units)):
        return False
    return all(world.stock(offer.sender, good) >= count for good, count in total_cost(world, offer).items())


def _send_caravan(world: HaradWorld, key: str, offer: Offer, context: OrderContext) -> None:
    world.book(offer.sender, "carriage", {world.catalogue.money: -offer.cost}, other=offer.to)
    for host, crowns in offer.tolls.items():
        world.book(offer.sender, "toll", {world.catalogue.money: -crowns}, other=host)
        world.book(host, "toll", {world.catalogue.money: crowns}, other=offer.sender)
        line = say("A caravan of {who} pays {host} a toll of {toll}.", who=world.who(offer.sender))
        context.tell(line(host=world.who(host), toll=world.amount(world.catalogue.money, crowns)), [host])
    if offer.escort:
        remove_available(world.factions[offer.sender], offer.escort.at, offer.escort.units)
    cargo = {"give": only(offer.give, world.catalogue.goods), "get": only(offer.get, world.catalogue.goods)}
    world.caravans[key] = Caravan.read({**offer.model_dump(include=set(Caravan.model_fields)), **cargo})


class TurnDown(Answer):
    """Rejects an offer received, or withdraws one's own."""

    kind = "refuse"
    title = say("Turn the offer down")

    @classmethod
    def is_for(cls, offer: Offer, key: str) -> bool:
        return key in offer.parties

    def describe(self, world: HaradWorld) -> Text:
        if self.sender == self.by:
            return say("Take an offer back")
        return say("Turn down the offer of {who}", who=world.who(self.sender))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        offer = world.offers.pop(self.key(world))
        line = say(
            "{who} calls off the exchange of {terms}.",
            who=world.who(self.by),
            terms=describe_terms(world, offer),
        )
        context.tell(line, offer.parties)


class Carry(Answer):
    """A carrier's consent. Its ship is used only when the offer is accepted."""

    kind = "carry"
    title = say("Lend a trade ship")

    @classmethod
    def is_for(cls, offer: Offer, key: str) -> bool:
        return offer.carrier == key and not offer.carried

    def check(self, world: HaradWorld) -> Iterator[Refusal]:
        yield from super().check(world)
        if not may_have_ship(world, self.by, self.by):
            yield NO_TRADE_SHIP

    def describe(self, world: HaradWorld) -> Text:
        return say("Lend a trade ship to {who}", who=world.who(self.sender))

    def perform(self, world: HaradWorld, context: OrderContext) -> None:
        offer = world.offers[self.key(world)]
        offer.carried = True
        line = say(
            "{who} lends a trade ship to {other}.", who=world.who(self.by), other=world.who(self.sender)
        )
        context.tell(line, [self.by, *offer.parties])
