"""Passes turns and phases, and seats participants."""

from collections.abc import Collection

from akeras.engine.dice import AssumedDice
from akeras.engine.order_context import OrderContext
from akeras.engine.text import say

from .constants import PLAYED_PHASES, SESSION, Phase
from .labels import LABELS
from .laid_modifiers import count_down
from .world_state import JisState


def pass_turn(world: JisState, context: OrderContext) -> None:
    table = world.table
    table.active, table.acted = None, False
    if not (waiting := world.still_to_play()):
        next_phase(world, context)
        return
    table.active = waiting[0]
    if table.active in table.resuming:
        table.resuming.remove(table.active)


def mark_played(world: JisState, faction: str) -> None:
    table = world.table
    table.played = [*(key for key in table.played if key != faction), faction]
    table.delayed = [key for key in table.delayed if key != faction]
    table.resuming = [key for key in table.resuming if key != faction]


def finish_turn(world: JisState, faction: str, context: OrderContext) -> None:
    mark_played(world, faction)
    if world.table.active == faction:
        pass_turn(world, context)


def next_phase(world: JisState, context: OrderContext) -> None:
    table = world.table
    if table.phase == "scene":
        world.stage.scene, world.stage.curtain = "", False
    if table.phase == "movement":
        context.tell(say("All patrols return to their camps."))
    enter_phase(world, SESSION[SESSION.index(table.phase) + 1])
    if table.phase == "closed":
        context.tell(say("Session {turn} is closed.", turn=table.turn))
        count_down(world, context)
    else:
        context.tell(say("New phase: {phase}.", phase=LABELS[table.phase]))


def enter_phase(world: JisState, phase: Phase) -> None:
    table = world.table
    if SESSION.index(table.phase) <= SESSION.index("movement") < SESSION.index(phase):
        _return_to_camps(world)
    if phase == "closed":
        table.order, table.absent, table.late = [], [], []
        for faction in world.factions.values():
            faction.influence, faction.levies, faction.given_up = 0, 0, []
    table.phase = phase
    table.played, table.delayed, table.resuming, table.acted = [], [], [], False
    table.active = table.order[0] if table.order and phase in PLAYED_PHASES else None
    world.aftermath = {}


def begin_session(world: JisState, turn: int, absent: Collection[str] = ()) -> None:
    """Hands out the PI, and seats by standing. Ties are left as they come."""
    present = [key for key in world.participants() if world.factions[key].camp and key not in absent]
    for key, faction in world.factions.items():
        faction.influence, faction.levies = world.allowance(key) if key in present else 0, 0
    world.table.turn = turn
    newcomers = (key for key in world.participants() if not world.factions[key].camp)
    world.table.absent = [key for key in newcomers if key in absent]
    world.table.order = sorted(present, key=lambda key: -world.factions[key].standing)
    enter_phase(world, "scene")


def skip_to_next_session(world: JisState) -> None:
    """For a forecast: closes the open session, if any, and opens the next with everybody present."""
    while world.table.phase != "closed":
        next_phase(world, OrderContext(AssumedDice()))
    begin_session(world, world.table.turn + 1)


def seat_founder(world: JisState, faction: str) -> None:
    """Seats a founder by its standing if it was at the roll call and upkeep has not begun, or else last."""
    table, standing = world.table, world.factions[faction].standing
    if table.phase == "scene" and faction not in [*table.order, *table.absent, *table.late]:
        lower = (index for index, key in enumerate(table.order) if world.factions[key].standing < standing)
        table.order.insert(next(lower, len(table.order)), faction)
    seat_last(world, faction)


def seat_last(world: JisState, faction: str) -> None:
    """Gives the faction its PI, and the last place in the order of play unless it has one."""
    table = world.table
    world.factions[faction].influence = world.allowance(faction)
    if faction not in table.order:
        table.order.append(faction)
    if table.phase in PLAYED_PHASES and not table.active:
        table.active = faction
    arrive(world, faction)


def arrive(world: JisState, faction: str) -> None:
    """Marks the faction as present, also at the scene being shown."""
    table = world.table
    table.absent = [key for key in table.absent if key != faction]
    table.late = sorted({*table.late, faction} - set(table.order))
    if scene := world.scenes.get(world.stage.scene):
        scene.present = sorted({*scene.present, faction})


def held_ruins(world: JisState) -> list[tuple[str, str]]:
    """The (square, NPC) pairs where an NPC holds a participant's ruined camp."""
    if world.table.phase == "movement" or world.battles:
        return []
    return [
        (camp.at, holder)
        for key in world.participants()
        if (camp := world.factions[key].camp) and not camp.level
        for holder in world.hostiles(camp.at, key)
        if world.factions[holder].npc
    ]


def _return_to_camps(world: JisState) -> None:
    for faction in world.factions.values():
        faction.pledge = None
        if faction.camp and not faction.npc:
            count, faction.units = faction.patrol_count, {}
            faction.add_patrols(faction.camp.at, count)
