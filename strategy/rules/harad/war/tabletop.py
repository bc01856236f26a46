"""A battle on land as a game of Tactique: the armies that it fields, and the result that it gives back."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from akeras.engine.documents import Document
from akeras.engine.text import say
from akeras.engine.world import FORMAT_VERSION
from battles.empire.figures import COMMAND_LEVEL, OPEN, UNIT_FIGURES, Edge
from battles.empire.hexes import Board, read_board
from battles.empire.line import line_of_battle, post_generals
from battles.empire.world import EmpireWorld

from ..figures import CAVALRY, COMBAT_UNITS, SIDES, Side, Unit
from ..state import Verdict, other_side
from ..tallies import only, summed
from ..world import HaradWorld
from .sides import breakdown, caught_side, forces, forces_of, has_garrison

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

Fielded = Mapping[str, Mapping[str, int]]


def name_of(world: HaradWorld, at: str) -> str:
    """Tells this battle from any other, in this turn or another."""
    battle = world.battles[at]
    return f"{world.turn} {at} {battle.attacker} {battle.defender}"


def troops(world: HaradWorld, at: str, side: Side) -> dict[Unit, int]:
    """A garrison fights as one light infantry for each point of its power."""
    battle = world.battles[at]
    garrison: dict[Unit, int] = {"light_infantry": world.territories[at].garrison or 0}
    engaged = only(forces(world, at, battle, side), COMBAT_UNITS)
    return summed([engaged, garrison if has_garrison(world, at, battle, side) else {}])


def fits_the_board(world: HaradWorld, at: str) -> bool:
    on_land = world.territories[at].kind not in ("sea", "river")
    return on_land and all(troops(world, at, side) for side in SIDES)


def scale_of(world: HaradWorld, at: str) -> int:
    """How many of the campaign's units one unit of the board stands for."""
    armies = [troops(world, at, side).values() for side in SIDES]
    least = max(1, max(map(sum, armies)) // LARGEST_ARMY)
    return next(
        scale
        for scale in count(least)
        if all(sum(-(-number // scale) for number in army) <= LARGEST_ARMY for army in armies)
    )


def modifiers_of(world: HaradWorld, at: str, side: Side) -> int:
    return breakdown(world, at, world.battles[at], side).get("modifiers", 0)


def opening_points(world: HaradWorld, at: str, side: Side) -> int:
    """The board has no power to add to, so a modifier of power becomes as many command points."""
    return max(0, COMMAND_LEVEL + modifiers_of(world, at, side))


def board_for(world: HaradWorld, at: str) -> Document:
    """A Tactique file. A side that is caught by surprise plays second, and stays as it is drawn up."""
    battle, territory = world.battles[at], world.territories[at]
    caught, scale = caught_side(battle), scale_of(world, at)
    ground = GROUNDS["city" if territory.kind == "city" else territory.terrain]
    grid, sides = "\n".join([*OPEN_ROWS, *ground, *OPEN_ROWS]), {}
    for side in SIDES:
        leader = world.factions[battle.side(side)[0]]
        units = _drawn_up(troops(world, at, side), scale, read_board(grid), EDGES[side])
        sides[battle.side(side)[0]] = {
            **leader.model_dump(include={"name", "colour", "emblem"}),
            "edge": EDGES[side],
            "units": units,
            "generals": post_generals(list(units)),
            "command_points": opening_points(world, at, side),
            "ready": side == caught,
        }
    first = battle.side(other_side(caught or "defender"))[0]
    return {
        "akeras": FORMAT_VERSION,
        "rules": "empire",
        "name": str(say("The battle of {place}", place=world.place_name(at)[:50])),
        "grid": grid,
        "factions": sides,
        "table": {"phase": "deployment", "active": first},
    }


def _blocks(kind: Unit, number: int, scale: int) -> Iterator[dict[str, int]]:
    """What is left over makes a unit that starts with fewer elements."""
    full = UNIT_FIGURES[kind]["elements"]
    for start in range(0, number, scale):
        yield {kind: -(-min(scale, number - start) * full // scale)}


def _drawn_up(army: Mapping[Unit, int], scale: int, board: Board, edge: Edge) -> dict[str, dict[str, int]]:
    """Infantry first, so that cavalry takes the wings."""
    kinds = sorted(army, key=lambda kind: (kind in CAVALRY, kind))
    blocks = [block for kind in kinds for block in _blocks(kind, army[kind], scale)]
    zone = (place for place in board.terrain if board.rows_from(edge, place) < len(OPEN_ROWS))
    return dict(zip(line_of_battle(board, edge, zone), blocks, strict=False))


def elements_on(board: EmpireWorld) -> dict[str, Counter[str]]:
    """Of each side, by kind of unit."""
    standing = {key: Counter[str]() for key in board.factions}
    for unit in board.field.units.values():
        standing[unit.side][unit.kind] += unit.elements
    return standing


def verdict_of(world: HaradWorld, at: str, board: EmpireWorld, fielded: Fielded) -> Verdict:
    """Each kind loses the share of its units that it lost of its elements, rounded down. The defender keeps
    the ground after a draw."""
    battle, standing = world.battles[at], elements_on(board)
    losses: dict[str, dict[Unit, int]] = {}
    for side in SIDES:
        leader = battle.side(side)[0]
        for kind in COMBAT_UNITS:
            if not (began := fielded[leader].get(kind)):
                continue
            gone = max(0, began - standing.get(leader, Counter())[kind])
            held = {key: forces_of(world, at, battle, key).get(kind, 0) for key in battle.side(side)}
            for key, share in _shared(sum(held.values()) * gone // began, held).items():
                losses.setdefault(key, {})[kind] = share
    return Verdict(winner=board.table.winner or battle.defender, losses=losses)


def _shared(number: int, held: Mapping[str, int]) -> dict[str, int]:
    """Between allies, in proportion to what each brought. The largest remainders take the odd ones."""
    total = sum(held.values()) or 1
    by_remainder = sorted(held, key=lambda key: -(number * held[key] % total))
    shares = {key: number * held[key] // total for key in held}
    return summed([shares, dict.fromkeys(by_remainder[: number - sum(shares.values())], 1)])
