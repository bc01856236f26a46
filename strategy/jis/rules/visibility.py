"""Removes from a world what a viewer may not know."""

from akeras.engine.geometry import adjacent, diagonal
from akeras.engine.viewers import Viewer

from .laid_modifiers import knowers
from .state import Battle, Pledge
from .war.modifiers import mask_modifiers
from .world_state import JisState


def hide_secrets(world: JisState, viewer: Viewer) -> None:
    side = world.side_of(viewer.faction)
    # Everything is judged on the whole world first, and only then cut away.
    seen = world.squares_in_sight(viewer.faction)
    pledges = {key for key in world.factions if _sees_pledge(world, key, viewer.faction)}
    # It would tell of a secret action.
    world.table.acted &= world.table.active == viewer.faction
    world.modifiers = {
        key: each for key, each in world.modifiers.items() if viewer.among(knowers(world, each))
    }
    world.battles = {
        at: known
        for at, battle in world.battles.items()
        if (known := _visible_battle(world, battle, at in seen))
    }
    world.aftermath = {
        at: battle
        for at, battle in world.aftermath.items()
        if battle.public or side & battle.parties or all(map(world.in_plain_sight, battle.parties))
    }
    mask_modifiers(world, {*world.catalogue.die_bearers, *world.modifiers})
    for key, faction in world.factions.items():
        if key != viewer.faction:
            faction.treasury, faction.given_up, faction.stance = {}, [], "patrols"
            faction.alliance_offers = [other for other in faction.alliance_offers if other == viewer.faction]
        if key not in pledges:
            faction.pledge = None
        if key not in side or faction.npc:
            faction.reports = {}
        if key in side or world.in_plain_sight(key):
            continue
        faction.units = {square: counts for square, counts in faction.units.items() if square in seen}
        if faction.npc and faction.camp and faction.camp.at not in seen:
            faction.camp = None
    mentioned = side | _mentioned_factions(world)
    world.factions = {
        key: faction
        for key, faction in world.factions.items()
        if not faction.hidden or faction.units or faction.camp or key in mentioned
    }


def _sees_pledge(world: JisState, pledger: str, viewer_key: str) -> bool:
    pledge = world.factions[pledger].pledge
    if not pledge or viewer_key not in world.factions:
        return False
    if viewer_key in world.side_of(pledger):
        return True
    if pledge.leader:
        return viewer_key == pledge.leader
    return not world.factions[pledger].hidden and _could_lead(world, viewer_key, pledge)


def _could_lead(world: JisState, key: str, pledge: Pledge) -> bool:
    target = pledge.target
    if world.side_of(key) & set(world.occupants(target)):
        return False
    return any(adjacent(square, target) or diagonal(square, target) for square in world.factions[key].units)


def _visible_battle(world: JisState, battle: Battle, in_sight: bool) -> Battle | None:
    """The battle as the viewer knows it. Out of sight, only the public sides are shown."""
    if in_sight or all(map(world.in_plain_sight, battle.parties)):
        return battle
    attacker, defender = (
        key if world.in_plain_sight(key) else "" for key in (battle.attacker, battle.defender)
    )
    if not attacker and not defender:
        return None
    partners = [key for key in battle.partners if world.in_plain_sight(key)]
    return Battle.model_construct(attacker=attacker, defender=defender, partners=partners)


def _mentioned_factions(world: JisState) -> set[str]:
    """The factions that the view's battles, offers, reports and pledges refer to."""
    names = set()
    for battle in [*world.battles.values(), *world.aftermath.values()]:
        names |= battle.parties
    for key, faction in world.factions.items():
        names |= set(faction.alliance_offers)
        names |= {seen for report in faction.reports.values() for seen in report.forces}
        if faction.pledge:
            names |= {key, faction.pledge.leader or key}
    return names
