"""Checks that a JIS campaign is consistent, and fills in what its file may leave out."""

from typing import Any

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from .constants import PLAYED_PHASES
from .state import NO_BEARER_NAMED, Battle
from .world_state import JisState


def normalise_pieces(world: JisState) -> None:
    camps: dict[str, str] = {}
    for key, faction in world.factions.items():
        faction.units = {square: counts for square, counts in faction.units.items() if counts}
        sites = {f"units.{square}": square for square in faction.units}
        if faction.camp:
            sites["camp.at"] = faction.camp.at
            if (other := camps.setdefault(faction.camp.at, key)) != key:
                problem = say("{who} already has a camp there.", who=world.who(other))
                raise Malformed(problem, f"factions.{key}.camp.at")
        for path, square in sites.items():
            if world.terrain_at(square).impassable:
                raise Malformed(say("{square} cannot be entered.", square=square), f"factions.{key}.{path}")
    for square, battle in world.battles.items():
        _normalise_battle(world, square, battle)
    for key, modifier in world.modifiers.items():
        if not modifier.of and not modifier.at:
            raise Malformed(NO_BEARER_NAMED, f"modifiers.{key}")


def _normalise_battle(world: JisState, square: str, battle: Battle) -> None:
    for side in ("attacker", "defender"):
        if not getattr(battle, side):
            raise Malformed(say("This is missing."), f"battles.{square}.{side}")
    if battle.stage == "retreat" and not battle.retreat_to:
        raise Malformed(say("This is missing."), f"battles.{square}.retreat_to")
    if battle.defender not in battle.opponents:
        beside = world.side_of(battle.defender) - world.side_of(battle.attacker) - set(battle.partners)
        battle.opponents = sorted(
            {battle.defender, *battle.opponents, *(beside & {*world.occupants(square)})}
        )
    if set(battle.attackers) & set(battle.opponents) or battle.attacker in battle.partners:
        raise Malformed(say("A faction cannot be on both sides of a battle."), f"battles.{square}")


def normalise_table(world: JisState, given: dict[str, Any]) -> None:
    table = world.table
    if table.phase not in PLAYED_PHASES:
        table.active = None
    if given.get("order") is None:
        seated = [key for key in world.participants() if world.factions[key].camp or key == table.active]
        table.order = sorted(seated, key=lambda key: -world.factions[key].standing)
    for key in table.order:
        if world.factions[key].npc:
            raise Malformed(say("{who} is an NPC and has no turn.", who=world.who(key)), "table.order")
    if table.active and table.active not in table.order:
        raise Malformed(
            say("{who} is not in the order of play.", who=world.who(table.active)), "table.active"
        )
    if given.get("played") is None and table.active:
        table.played = [
            key for key in table.order[: table.order.index(table.active)] if key not in table.delayed
        ]
    table.played = [key for key in table.played if key in table.order and key != table.active]
    table.delayed = [key for key in table.delayed if key in table.order and key not in table.played]
    table.resuming = [key for key in table.resuming if key in table.delayed and key != table.active]
    if table.phase in PLAYED_PHASES and not table.active:
        table.active = next(iter(world.still_to_play()), None)
