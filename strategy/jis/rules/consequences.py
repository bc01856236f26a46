"""The rules applied after any change, whether by an order, a correction or the admin."""

from akeras.engine.order_context import OrderContext

from .reports import update_reports
from .war.battle_context import BattleContext
from .war.resolution import apply_truce, separate_allies
from .world_state import JisState


def apply_consequences(world: JisState, context: OrderContext) -> None:
    for faction in world.factions.values():
        faction.alliance_offers = [key for key in faction.alliance_offers if key not in faction.allies]
    for step in (separate_allies, apply_truce):
        for at in list(world.battles):
            step(BattleContext.on(world, at), context)
    update_reports(world)
