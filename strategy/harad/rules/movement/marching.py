"""Resolves all marches together, one step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from akeras.engine.dice import Dice
from akeras.engine.order_context import OrderContext
from akeras.engine.story.missions import note_goal
from akeras.engine.text import say, say_count

from ..counts import minus, only, size, summed
from ..state import Claim, Ferry, March, PlacedModifier, Troop
from ..troops import following_modifiers, mark_as_ordered, next_arrival
from ..world_state import HaradState
from .paths import is_forced, open_neighbours, slowed_at
from .raids import may_annex, may_raid, scorch, set_waylay


class PreviewDice(Dice):
    """Dice for previews, with which nobody is lost on the way."""

    def _next_face(self, sides: int) -> int:
        return sides


@dataclass
class MarchingTroop:
    by: str
    march: March
    troop: Troop
    standards: list[PlacedModifier]
    fights: bool
    halted: bool = False


def play_approved_marches(world: HaradState, context: OrderContext) -> None:
    marches = [(key, march) for key, faction in world.factions.items() for march in faction.marches.values()]
    for faction in world.factions.values():
        faction.marches = {}
    play_marches(world, sorted(marches, key=lambda pair: (pair[1].rank, pair[0])), context)


def cancel_pinned_marches(world: HaradState, place: str, context: OrderContext) -> None:
    """Cancels the marches of armies that an enemy has reached. Scouts alone can still leave."""
    for key, faction in world.factions.items():
        leaving = [
            name
            for name, march in faction.marches.items()
            if march.origin == place and march.path and only(march.units, world.catalogue.combat_units)
        ]
        if leaving and world.is_pinned(place, key):
            faction.marches = {name: each for name, each in faction.marches.items() if name not in leaving}
            line = say("The enemy is upon the troops of {who} at {place}: their march is cancelled.")
            context.tell(line(who=world.who(key), place=world.place_name(place)), [key])


def play_marches(world: HaradState, marches: Sequence[tuple[str, March]], context: OrderContext) -> None:
    """`marches` are in the order approved."""
    start = next_arrival(world)
    formed = [_start_march(world, by, march, context) for by, march in marches]
    columns = [column for column in formed if column]
    _burn(world, columns, context)
    for step in range(max((len(column.march.path) for column in columns), default=0)):
        gone: list[MarchingTroop] = []
        for column in columns:
            if (
                not column.halted
                and step < len(column.march.path)
                and _advance(world, column, step, gone, context)
            ):
                column.troop.arrived = start + step
                gone.append(column)
        for column in columns:
            here = column.troop.at
            if column.fights and world.is_hostile(here, column.by):
                column.halted = True
        _burn(world, columns, context)
    for column in columns:
        _arrive(world, column, context)


def _start_march(world: HaradState, by: str, march: March, context: OrderContext) -> MarchingTroop | None:
    troop = Troop(at=march.origin, units=dict(march.units), rank=march.rank)
    if march.path:
        world.factions[by].troops.append(troop)
    else:
        mark_as_ordered(world.factions[by], march.origin, march.units, march.rank)
    if world.has_counter_order(march.origin, by):
        line = say("A counter-order reaches the troop of {who} at {place}: it does not march.")
        context.tell(line(who=world.who(by), place=world.place_name(march.origin)), [by])
        context.surprise = True
        return None
    troop.forced = is_forced(world, by, march.units, march.origin, march.path)
    standards = following_modifiers(world, by, march.origin, march.units)
    return MarchingTroop(
        by, march, troop, standards, fights=bool(only(troop.units, world.catalogue.combat_units))
    )


def _advance(
    world: HaradState, column: MarchingTroop, step: int, gone: list[MarchingTroop], context: OrderContext
) -> bool:
    troop, faction = column.troop, world.factions[column.by]
    here, to = troop.at, column.march.path[step]
    if world.is_closed(to):
        line = say("{to} is closed: the troop of {who} halts at {place}.", to=world.place_name(to))
        context.tell(line(who=world.who(column.by), place=world.place_name(here)), [column.by])
        column.halted = context.surprise = True
        return False
    if world.around(here).get(to) == "river" and (step or not _board_ferry(world, column, to)):
        faction.ferries.append(Ferry(at=here, to=to, units=dict(troop.units), turn=world.turn + 1))
        line = say("The troop of {who} stops on the bank at {place}, and can cross to {to} next turn.")
        names = {"place": world.place_name(here), "to": world.place_name(to)}
        context.tell(line(who=world.who(column.by), **names), [column.by])
        column.halted = True
        return False
    if column.fights and any(_came_head_on(world, other, column.by, here, to) for other in gone):
        column.halted = True
        return False
    if astray := _roll_for_the_way(world, column, to, context):
        to, column.halted, context.surprise = astray, True, True
        troop.forced = troop.forced or bool(slowed_at(world, troop.units, here, [to]))
    faction.remove(here, troop.units)
    faction.place(to, troop.units)
    troop.at, troop.trail = to, [*troop.trail, here]
    return True


def _board_ferry(world: HaradState, column: MarchingTroop, to: str) -> bool:
    crossing, units = (column.troop.at, to, world.turn), column.troop.units
    ferries = [
        each for each in world.factions[column.by].ferries if (each.at, each.to, each.turn) == crossing
    ]
    if minus(units, summed(ferry.units for ferry in ferries)):
        return False
    for ferry in ferries:
        ferry.units, units = minus(ferry.units, units), minus(units, ferry.units)
    return True


def _came_head_on(world: HaradState, other: MarchingTroop, by: str, here: str, to: str) -> bool:
    return (
        other.fights and world.at_war(by, other.by) and (other.troop.trail[-1], other.troop.at) == (to, here)
    )


def _roll_for_the_way(
    world: HaradState, column: MarchingTroop, goal: str, context: OrderContext
) -> str | None:
    if not (lost_on := world.terrain(goal).lost_on):
        return None
    names = {"who": world.who(column.by), "place": world.place_name(goal)}
    dice = [
        context.roll(
            world.catalogue.numbers.terrain_die.value, say("Finding the way to {place}: {who}", **names)
        )
    ]
    others = [place for place in open_neighbours(world, column.troop.units, column.troop.at) if place != goal]
    if dice[0].face > lost_on or not others:
        context.tell(say("The troop of {who} finds its way in {place}.", **names), [column.by], dice)
        return None
    if len(others) > 1:
        dice.append(context.roll(len(others), say("Where the lost troop ends: {who}", who=names["who"])))
    astray = others[dice[1].face - 1] if len(others) > 1 else others[0]
    line = say("The troop of {who} loses its way to {place}, and ends at {astray}.", **names)
    context.tell(line(astray=world.place_name(astray)), [column.by], dice)
    return astray


def _burn(world: HaradState, columns: list[MarchingTroop], context: OrderContext) -> None:
    for column in columns:
        here = column.troop.at
        if column.march.scorch == here and column.fights and not world.enemies_at(here, column.by):
            scorch(world, column.by, here, context)


def _arrive(world: HaradState, column: MarchingTroop, context: OrderContext) -> None:
    by, troop, deed = column.by, column.troop, column.march.then
    for modifier in column.standards:
        modifier.at = troop.at
    troop.forced = troop.forced and bool(troop.trail)
    if troop.trail:
        count = size(only(troop.units, world.catalogue.combat_units))
        line = say("{who}: {way} ({units}).")(
            who=world.who(by),
            way=world.place_names([troop.trail[0], troop.at], " → "),
            units=say_count("{n} unit", "{n} units", count) if count else world.amounts(troop.units),
        )
        context.tell(line, world.witnesses(by, troop.trail[0], troop.at) if column.fights else [by])
        note_goal(world, by, "reach" if column.fights else "probe", troop.at)
    if not deed or not column.fights or troop.at != column.march.end:
        return
    if deed == "waylay":
        set_waylay(world, by, troop.at, troop.units, context)
    elif (may_annex if deed == "annex" else may_raid)(world, by, troop.at):
        world.claims.append(Claim(at=troop.at, by=by, deed=deed))
