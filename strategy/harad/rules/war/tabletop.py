"""A battle on land as a game of Tactique: the armies that it fields, and the result that it gives back."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import count
from math import floor
from typing import Any, cast

from akeras.engine.documents import Document
from akeras.engine.text import say
from akeras.engine.world import FORMAT_VERSION
from battles.empire.rules.public import (
    COMMAND_LEVEL,
    GARRISON,
    OPEN,
    Board,
    Casualties,
    Edge,
    EmpireWorld,
    Figures,
    Kind,
    line_of_battle,
    post_generals,
    read_board,
)

from ..battle_sides import caught_side, forces, forces_of, has_garrison, power_breakdown
from ..constants import CAVALRY, COMBAT_UNITS, SIDES, Side, Unit
from ..counts import divide_up, only, summed
from ..state import BattleResult, other_side
from ..world_state import HaradState

LARGEST_ARMY = 15
EDGES: dict[Side, Edge] = {"attacker": "south", "defender": "north"}
OPEN_ROWS = [OPEN * 12] * 3
# The rows between the two armies, from the defender's side.
GROUNDS = {
    "normal": ("W.......H...", "WW...V...H.W", "...........W"),
    "forest": ("WW..W...W.WW", "W.W...W..W.W", "WW..W...W..W"),
    "desert": ("..H......H..", ".....~......", "H.........H."),
    "mountain": ("HH..H..H..HH", "H.H......H.H", "HH...H....HH"),
    "city": ("..V.VV.V.V..", "W..........W", "............"),
}

GARRISON_KIND = "light_infantry"

# By side, then by kind of unit or `garrison`.
Troops = Mapping[str, Mapping[str, int]]


def name_of(world: HaradState, at: str) -> str:
    """A name that no other battle has, in any turn."""
    battle = world.battles[at]
    return f"{world.turn} {at} {battle.attacker} {battle.defender}"


def troops(world: HaradState, at: str) -> dict[str, dict[str, int]]:
    """The units of each side. A garrison counts one for each point of its power."""
    battle, garrison = world.battles[at], {GARRISON: world.territories[at].garrison or 0}
    found: dict[str, dict[str, int]] = {}
    for side in SIDES:
        engaged: Mapping[Any, int] = only(forces(world, at, battle, side), COMBAT_UNITS)
        found[side] = summed([engaged, garrison if has_garrison(world, at, battle, side) else {}])
    return found


def fits_the_board(world: HaradState, at: str) -> bool:
    on_land = world.territories[at].kind not in ("sea", "river")
    return on_land and all(troops(world, at).values())


def scale_of(brought: Troops) -> int:
    """How many of the campaign's units one unit of the board stands for."""
    armies = [army.values() for army in brought.values()]
    least = max(1, max(map(sum, armies)) // LARGEST_ARMY)
    return next(
        scale
        for scale in count(least)
        if all(sum(divide_up(number, scale) for number in army) <= LARGEST_ARMY for army in armies)
    )


def modifiers_of(world: HaradState, at: str, side: Side) -> int:
    return power_breakdown(world, at, world.battles[at], side).get("modifiers", 0)


def opening_points(world: HaradState, at: str, side: Side) -> int:
    """The board has no power to add to, so a modifier of power becomes as many command points."""
    return max(0, COMMAND_LEVEL + modifiers_of(world, at, side))


def board_for(world: HaradState, at: str, figures: Figures | None = None) -> Document:
    """The Tactique file for a battle. A surprised side plays second and cannot redeploy."""
    figures, brought = figures or Figures.read({}), troops(world, at)
    battle, territory = world.battles[at], world.territories[at]
    caught, scale = caught_side(battle), scale_of(brought)
    ground = GROUNDS["city" if territory.kind == "city" else territory.terrain]
    grid, sides = "\n".join([*OPEN_ROWS, *ground, *OPEN_ROWS]), {}
    for side in SIDES:
        leader = world.factions[battle.side(side)[0]]
        sides[battle.side(side)[0]] = {
            **leader.model_dump(include={"name", "colour", "emblem"}),
            "edge": EDGES[side],
            **_deployment(brought[side], scale, read_board(grid), EDGES[side], figures),
            "command_points": opening_points(world, at, side),
            "ready": side == caught,
        }
    first = battle.side(other_side(caught or "defender"))[0]
    return {
        "akeras": FORMAT_VERSION,
        "rules": "empire",
        "name": str(say("The battle of {place}", place=world.place_name(at)[:50])),
        "grid": grid,
        "figures": figures.model_dump(),
        "factions": sides,
        "table": {"phase": "deployment", "active": first},
    }


def _blocks(name: str, number: int, scale: int, figures: Figures) -> Iterator[dict[Kind, int]]:
    """Splits a count into board units. The remainder makes a unit with fewer elements."""
    kind = cast(Kind, GARRISON_KIND if name == GARRISON else name)
    full = figures.units[kind].elements
    for start in range(0, number, scale):
        yield {kind: divide_up(min(scale, number - start) * full, scale)}


def _deployment(army: Mapping[str, int], scale: int, board: Board, edge: Edge, figures: Figures) -> Document:
    """A garrison takes the centre and cavalry the wings."""
    names = sorted(army, key=lambda name: (name != GARRISON, name in CAVALRY, name))
    blocks = [(name, block) for name in names for block in _blocks(name, army[name], scale, figures)]
    zone = (place for place in board.terrain if board.rows_from(edge, place) < len(OPEN_ROWS))
    placed = dict(zip(line_of_battle(board, edge, zone), blocks, strict=False))
    return {
        "units": {place: block for place, (_, block) in placed.items()},
        "status": {place: [GARRISON] for place, (name, _) in placed.items() if name == GARRISON},
        "generals": post_generals(list(placed)),
    }


def result_of(
    world: HaradState, at: str, board: EmpireWorld, toll: Casualties, brought: Troops
) -> BattleResult:
    """Each kind loses the share of what it brought that it lost on the board, rounded down, and no more than
    is still there. The defender keeps the ground after a draw."""
    battle = world.battles[at]
    losses: dict[str, dict[Unit, int]] = {}
    for side in SIDES:
        leader = battle.side(side)[0]
        for kind in COMBAT_UNITS:
            held = {key: forces_of(world, at, battle, key).get(kind, 0) for key in battle.side(side)}
            began, number = toll.began[leader, kind], brought[side].get(kind, 0)
            # A kind that joined the board by hand counts at the board's scale.
            worth = number / began if began else scale_of(brought)
            lost = max(Fraction(0), toll.lost[leader, kind])
            gone = min(floor(lost * worth), sum(held.values()))
            for key, share in _shared(gone, held).items():
                losses.setdefault(key, {})[kind] = share
    winner = board.table.winner
    return BattleResult(
        winner=winner if winner and winner in battle.parties else battle.defender, losses=losses
    )


def _shared(number: int, held: Mapping[str, int]) -> dict[str, int]:
    """Splits losses between allies in proportion to their units, by largest remainder."""
    total = sum(held.values()) or 1
    by_remainder = sorted(held, key=lambda key: -(number * held[key] % total))
    shares = {key: number * held[key] // total for key in held}
    return summed([shares, dict.fromkeys(by_remainder[: number - sum(shares.values())], 1)])
