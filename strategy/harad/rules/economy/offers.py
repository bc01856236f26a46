"""Describes an offer's terms and fees."""

from akeras.engine.text import Text, listed, say

from ..labels import route_name
from ..state import Caravan, Offer
from ..world_state import HaradState


def describe_terms(world: HaradState, deal: Caravan) -> Text:
    give, get = world.amounts(deal.give), world.amounts(deal.get)
    return say("{give} for {get} ({route})", give=give, get=get, route=route_name(deal.route))


def describe_fees(world: HaradState, offer: Offer) -> Text:
    tolls = [say("{price} to {who}", price=crowns, who=world.who(key)) for key, crowns in offer.tolls.items()]
    if tolls:
        return say(
            "The caravan costs {price}; tolls: {tolls}.",
            price=world.amount(world.catalogue.money, offer.cost),
            tolls=listed(tolls),
        )
    return say("The caravan costs {price}.", price=world.amount(world.catalogue.money, offer.cost))
