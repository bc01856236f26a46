"""What follows from any change, whether an order, a correction or the admin made it."""

from akeras.engine.order_context import OrderContext

from .reports import update_reports
from .war.clash import Clash
from .war.course import part_allies, settle_truce
from .world import JisWorld


def draw_consequences(world: JisWorld, context: OrderContext) -> None:
    for faction in world.factions.values():
        faction.alliance_offers = [key for key in faction.alliance_offers if key not in faction.allies]
    for step in (part_allies, settle_truce):
        for at in list(world.battles):
            step(Clash.on(world, at), context)
    update_reports(world)
