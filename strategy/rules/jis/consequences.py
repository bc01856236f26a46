"""What follows from any change, whether an order, a correction or the admin made it."""

from akeras.engine.acts import Act

from .reports import update_reports
from .war.clash import Clash
from .war.course import part_allies, settle_truce
from .world import JisWorld


def draw_consequences(world: JisWorld, act: Act) -> None:
    for faction in world.factions.values():
        faction.alliance_offers = [key for key in faction.alliance_offers if key not in faction.allies]
    for step in (part_allies, settle_truce):
        for at in list(world.battles):
            step(Clash.on(world, at), act)
    update_reports(world)
