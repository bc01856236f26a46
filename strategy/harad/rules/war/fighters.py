"""Converts each side's power into a number of fighters, and fallen fighters into lost units."""

from bisect import bisect_left

from ..battle_sides import forces
from ..constants import Side
from ..counts import nearest, only, size
from ..state import Battle, Headcount
from ..world_state import HaradState
from .results import weakest_units


def fighter_counts(battle: Battle, muster: Headcount) -> dict[Side, int]:
    """The most fighters in proportion to each side's power, with NPCs to fill up. Empty if too few."""
    ours, theirs = max(1, battle.power["attacker"]), max(1, battle.power["defender"])

    def shared_out(total: int) -> dict[Side, int]:
        attackers = min(total - 1, max(1, nearest(total * ours, ours + theirs)))
        return {"attacker": attackers, "defender": total - attackers}

    def is_too_many(total: int) -> bool:
        return (
            sum(npcs_needed(muster, side, count) for side, count in shared_out(total).items()) > muster.npcs
        )

    # Equal powers field equal sides, even if somebody has to watch.
    totals = range(2, muster.attacker + muster.defender + muster.npcs + 1, 2 if ours == theirs else 1)
    possible = bisect_left(totals, True, key=is_too_many)
    return shared_out(totals[possible - 1]) if possible else {}


def npcs_needed(muster: Headcount, side: Side, fighters: int) -> int:
    return max(0, fighters - (muster.attacker if side == "attacker" else muster.defender))


def losses_for(
    world: HaradState, place: str, side: Side, fallen: int, fielded: int
) -> dict[str, dict[str, int]]:
    """The units lost: the same share as of the side's fighters, rounded to the nearest."""
    strength = size(only(forces(world, place, world.battles[place], side), world.catalogue.fighters))
    return weakest_units(
        world, place, side, nearest(strength * min(fallen, fielded), fielded) if fielded else 0
    )
