"""A battle on land as a game of Tactique: the armies that it fields, and the result that it gives back."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import count
from math import floor
from typing import Any, cast, get_args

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
    EmpireCatalogue,
    EmpireWorld,
    Kind,
    line_of_battle,
    post_generals,
    read_board,
    rulebook,
)

from ..battle_sides import caught_side, forces, forces_of, has_garrison, power_bonuses
from ..bonuses import total
from ..constants import SIDES, Side
from ..counts import divide_up, first, only, summed
from ..entries import Unit
from ..state import BattleResult, other_side
from ..world_state import HaradState

LARGEST_ARMY = 15
EDGES: dict[Side, Edge] = {"attacker": "south", "defender": "north"}
OPEN_ROWS = [OPEN * 12] * 3
# The rows between the two armies, from the defender's side, for each look of terrain.
GROUNDS = {
    "plain": ("W.......H...", "WW...V...H.W", "...........W"),
    "forest": ("WW..W...W.WW", "W.W...W..W.W", "WW..W...W..W"),
    "desert": ("..H......H..", ".....~......", "H.........H."),
    "mountain": ("HH..H..H..HH", "H.H......H.H", "HH...H....HH"),
    "swamp": ("~..W....~..W", "...~..W....~", "W.....~..~.."),
    "hills": ("H...H...H..H", "..H...H....H", "H......H.H.."),
    "jungle": ("WWW.W..WW.WW", "W.WW..W..W.W", "WW..W.W.W.WW"),
    "ruins": ("..V...V..V..", "H...V......H", "..V.....V..."),
    "city": ("..V.VV.V.V..", "W..........W", "............"),
}

GARRISON_KIND: Kind = "light_infantry"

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
        engaged: Mapping[Any, int] = only(forces(world, at, battle, side), world.catalogue.combat_units)
        found[side] = summed([engaged, garrison if has_garrison(world, at, battle, side) else {}])
    return found


def fits_the_board(world: HaradState, at: str) -> bool:
    on_land = world.territories[at].kind not in ("sea", "river")
    return on_land and all(troops(world, at).values())


def kind_on_board(world: HaradState, name: str, rules: EmpireCatalogue) -> str:
    """What a unit plays as. The board's own house rules may have removed that kind."""
    unit = world.catalogue.units.get(name)
    if unit and unit.on_board in get_args(Kind):
        return rules.stand_in(cast(Kind, unit.on_board))
    return rules.stand_in("heavy_cavalry" if unit and "mounted" in unit.tags else "heavy_infantry")


def fielded(world: HaradState, army: Mapping[str, int], rules: EmpireCatalogue) -> dict[str, int]:
    """An army by the board's kinds, with the garrison apart."""
    return summed(
        {key if key == GARRISON else kind_on_board(world, key, rules): n} for key, n in army.items()
    )


def scale_of(world: HaradState, brought: Troops) -> int:
    """How many of the campaign's units one unit of the board stands for."""
    armies = [fielded(world, army, rulebook()).values() for army in brought.values()]
    least = max(1, max(map(sum, armies)) // LARGEST_ARMY)
    return next(
        scale
        for scale in count(least)
        if all(sum(divide_up(number, scale) for number in army) <= LARGEST_ARMY for army in armies)
    )


def modifiers_of(world: HaradState, at: str, side: Side) -> int:
    """The bonuses that units bear are left out, since the board has its own rules for them."""
    bonuses = power_bonuses(world, at, world.battles[at], side)
    return total(bonus for bonus in bonuses if not isinstance(bonus.bearer, Unit))


def opening_points(world: HaradState, at: str, side: Side) -> int:
    """The board has no power to add to, so a modifier of power becomes as many command points."""
    return max(0, COMMAND_LEVEL + modifiers_of(world, at, side))


def board_for(world: HaradState, at: str, old: EmpireWorld | None = None) -> Document:
    """The Tactique file for a battle. A surprised side plays second and cannot redeploy. A board that is set
    up again keeps the rules of the `old` one."""
    rules, brought = old.catalogue if old else rulebook(), troops(world, at)
    battle, territory = world.battles[at], world.territories[at]
    caught, scale = caught_side(battle), scale_of(world, brought)
    ground = GROUNDS.get("city" if territory.kind == "city" else world.terrain(at).look, GROUNDS["plain"])
    grid, sides = "\n".join([*OPEN_ROWS, *ground, *OPEN_ROWS]), {}
    for side in SIDES:
        leader = world.factions[battle.side(side)[0]]
        sides[battle.side(side)[0]] = {
            **leader.model_dump(include={"name", "colour", "emblem"}),
            "edge": EDGES[side],
            **_deployment(fielded(world, brought[side], rules), scale, read_board(grid), EDGES[side], rules),
            "command_points": opening_points(world, at, side),
            "ready": side == caught,
        }
    opener = battle.side(other_side(caught or "defender"))[0]
    return {
        "akeras": FORMAT_VERSION,
        "rules": "empire",
        "name": str(say("The battle of {place}", place=world.place_name(at)[:50])),
        "grid": rules.redrawn(grid),
        **(old.model_dump(include={"edition", "house_rules", "settings", "figures"}) if old else {}),
        "factions": sides,
        "table": {"phase": "deployment", "active": opener},
    }


def _blocks(name: str, number: int, scale: int, rules: EmpireCatalogue) -> Iterator[dict[str, int]]:
    """Splits a count into board units. The remainder makes a unit with fewer elements."""
    kind = rules.stand_in(GARRISON_KIND) if name == GARRISON else name
    full = rules.units[kind].elements
    for start in range(0, number, scale):
        yield {kind: divide_up(min(scale, number - start) * full, scale)}


def _deployment(
    army: Mapping[str, int], scale: int, board: Board, edge: Edge, rules: EmpireCatalogue
) -> Document:
    """A garrison takes the centre and cavalry the wings."""
    names = sorted(army, key=lambda name: (name != GARRISON, rules.type_of.get(name) == "cavalry", name))
    blocks = [(name, block) for name in names for block in _blocks(name, army[name], scale, rules)]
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
    is still there. Units that played as one kind fall by rank. The defender keeps the ground after a draw."""
    battle, rules = world.battles[at], board.catalogue
    losses: dict[str, dict[str, int]] = {}
    for side in SIDES:
        leader = battle.side(side)[0]
        there = only(forces(world, at, battle, side), world.catalogue.combat_units)
        for kind in fielded(world, there, rules):
            began, number = toll.began[leader, kind], fielded(world, brought[side], rules).get(kind, 0)
            # A kind that joined the board by hand counts at the board's scale.
            worth = number / began if began else scale_of(world, brought)
            lost = max(Fraction(0), toll.lost[leader, kind])
            ranked = [
                unit for unit in world.catalogue.combat_units if kind_on_board(world, unit, rules) == kind
            ]
            for unit, gone in first(there, floor(lost * worth), ranked).items():
                held = {key: forces_of(world, at, battle, key).get(unit, 0) for key in battle.side(side)}
                for key, share in _shared(gone, held).items():
                    losses.setdefault(key, {})[unit] = share
    winner = board.table.winner
    return BattleResult(
        winner=winner if winner and winner in battle.parties else battle.defender, losses=losses
    )


def _shared(number: int, held: Mapping[str, int]) -> dict[str, int]:
    """Splits losses between allies in proportion to their units, by largest remainder."""
    whole = sum(held.values()) or 1
    by_remainder = sorted(held, key=lambda key: -(number * held[key] % whole))
    shares = {key: number * held[key] // whole for key in held}
    return summed([shares, dict.fromkeys(by_remainder[: number - sum(shares.values())], 1)])
