"""What is drawn over the pieces: the latest moves, the planned ones, and the combat."""

from collections.abc import Iterator
from typing import NamedTuple

from akeras.table.ui.arrows import Arrow, Point
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.hexes import distance
from ..rules.orders import Attack
from ..rules.state import Side, Table
from ..rules.world import EmpireWorld
from .ground import Ground


class CombatOverlay(NamedTuple):
    key: str
    start: Point
    end: Point
    middle: Point
    is_ranged: bool
    losses: list[tuple[Point, int]]


def arrows_of(viewer_context: ViewerContext[EmpireWorld], ground: Ground) -> Iterator[Arrow]:
    world, centre = viewer_context.world, ground.centre
    for step in world.table.trail:
        colour = world.factions[step.by].colour
        yield Arrow.between(centre(step.origin), centre(step.to), colour, hollow=True)
    for key, plan in viewer_context.listed_plans.items():
        for planned in plan:
            places = [centre(place) for place in planned.order.places() if place in world.places]
            if len(places) > 1:
                colour, hollow = world.factions[key].colour, isinstance(planned.order, Attack)
                yield Arrow.between(
                    places[0], places[1], colour, planned.row.public_id, secret=True, hollow=hollow
                )


def combat_overlay(table: Table, ground: Ground) -> CombatOverlay | None:
    """The overlay of the open combat, or else of the latest one."""
    attack = table.combat or next((roll for roll in table.rolls if roll.kind == "attack"), None)
    if not attack:
        return None
    start, end = ground.centre(attack.origin), ground.centre(attack.to)
    middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    losses = [(ground.centre(roll.to), roll.lost) for roll in table.rolls if roll.lost]
    is_ranged = distance(attack.origin, attack.to) > 1
    return CombatOverlay(f"{attack.origin}-{attack.to}", start, end, middle, is_ranged, losses)


def focus_of(side: Side | None, ground: Ground) -> Point:
    """The point that a small screen centres on: the middle of the side's army, or else of the board."""
    width, height = ground.size
    own = [ground.centre(place) for place in (side.units if side else ())] or [(width // 2, height // 2)]
    return sum(x for x, _ in own) // len(own), sum(y for _, y in own) // len(own)
