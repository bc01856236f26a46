"""Begins and ends turns, and ends the battle."""

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.text import say

from .state import TrailStep
from .world import EmpireWorld

NIGHT_FALLS = say("Night falls on the battlefield.")
ARMY_BREAKS = say("The army of {who} breaks.")
GIVES_UP = say("{who} gives up the field.")


def begin_turn(world: EmpireWorld, side: str) -> None:
    table = world.table
    _reset_turn(world)
    table.active, table.phase = side, "command"


def pass_turn(world: EmpireWorld) -> None:
    table = world.table
    following = world.enemy_of(table.active or "")
    if following == table.first:
        table.turn += 1
    begin_turn(world, following)


def is_last_turn(world: EmpireWorld) -> bool:
    return world.table.active != world.table.first and world.table.turn >= world.numbers.nightfall.value


def end_turn(world: EmpireWorld, context: OrderContext) -> None:
    if check_broken(world, context):
        return
    if not is_last_turn(world):
        pass_turn(world)
        return
    context.tell(NIGHT_FALLS)
    steadier, other = sorted(world.factions, key=lambda key: world.factions[key].losses)
    level = world.factions[steadier].losses == world.factions[other].losses
    finish(world, None if level else steadier, context)


def broken_side(world: EmpireWorld) -> str | None:
    for key, side in world.factions.items():
        if side.losses >= world.breaking_point(side) or (side.losses and not side.units):
            return key
    return None


def check_broken(world: EmpireWorld, context: OrderContext) -> bool:
    """Ends the battle if an army has lost too much."""
    if broken := broken_side(world):
        context.tell(ARMY_BREAKS(who=world.who(broken)), news=News(NewsKind.RETREAT, factions=(broken,)))
        finish(world, world.enemy_of(broken), context)
    return bool(broken)


def finish(world: EmpireWorld, winner: str | None, context: OrderContext) -> None:
    _reset_turn(world)
    world.table.phase, world.table.winner = "over", winner
    if winner:
        news = News(NewsKind.TRIUMPH, factions=(winner, world.enemy_of(winner)))
        context.tell(say("Victory for {who}.", who=world.who(winner)), news=news)
    else:
        context.tell(say("The battle is a draw."), news=News(NewsKind.END))


def move_unit(world: EmpireWorld, side: str, origin: str, to: str) -> None:
    world.factions[side].relocate({origin: to})
    world.table.trail.append(TrailStep.model_construct(by=side, origin=origin, to=to))


def _reset_turn(world: EmpireWorld) -> None:
    table = world.table
    table.manoeuvre, table.activations, table.ridden = None, 0, []
    table.combat = table.opening = None
    table.activation_left = False
    for side in world.factions.values():
        side.status = {place: ["garrison"] for place in side.status if side.has(place, "garrison")}
