"""Orders that the ORGA prices. A campaign may let them go at their usual price, without the form."""

from dataclasses import replace

from akeras.engine.documents import Document
from akeras.engine.orders import AnyOrder
from akeras.engine.plans import Waiting
from akeras.engine.world import AnyWorld

from ..models import Campaign


def usual_ruling(campaign: Campaign, world: AnyWorld, order: AnyOrder) -> Document | None:
    """The ruling that an approval takes when it brings none."""
    if not (campaign.usual_prices and order.awaits_ruling()) or order.check_references(world):
        return None
    return order.default_ruling(world) or None


def at_usual_price(campaign: Campaign, world: AnyWorld, waiting: Waiting[AnyWorld]) -> Waiting[AnyWorld]:
    """The waiting order as such an approval would play it."""
    order = waiting.order
    if not (usual := usual_ruling(campaign, world, order)):
        return waiting
    return replace(waiting, order=order.make(order.by, order.arguments(), ruling=usual), at_usual_price=True)
