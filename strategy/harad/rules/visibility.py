"""Removes from a copy of the world what a viewer may not know."""

from collections.abc import Container, Set

from akeras.engine.copying import copied
from akeras.engine.viewers import Viewer

from .battle_sides import sites_of
from .counts import only, summed, without
from .state import Battle, Caravan, Escort, Faction, Schedule, Troop
from .world_state import HaradState

_UNKNOWN = Faction.model_construct(name="", colour="", emblem="swords")


def hide_secrets(world: HaradState, viewer: Viewer) -> None:
    reader = viewer.faction
    seen = world.sight_of(reader)
    engaged = _engaged_units(world) if viewer.is_referee else []
    world.factions = {
        key: _own(faction) if key == reader else _rival(world, faction, reader, seen)
        for key, faction in world.factions.items()
    }
    for key, site, units in engaged:
        world.factions[key].units = dict(sorted({**world.factions[key].units, site: units}.items()))
    _hide_trade(world, reader)
    # Until planning closes, a pillage or an annexation is only the end of a secret march.
    announced = world.table.phase != "planning"
    world.claims = [
        claim
        for claim in world.claims
        if claim.by == reader
        or (claim.at in seen and claim.deed != "waylay" and (announced or claim.deed == "scorch"))
    ]
    world.assaults = [each for each in world.assaults if each.at in seen]
    world.modifiers = {
        key: modifier
        for key, modifier in world.modifiers.items()
        if (modifier.of or world.territories[modifier.at or ""].owner) == reader
        or modifier.effect == "closed"
    }
    world.amendments = []
    for battle in world.battles.values():
        _hide_sheet(battle, viewer)


def _engaged_units(world: HaradState) -> list[tuple[str, str, dict[str, int]]]:
    """What the battles' sheets list, whatever the fog: by faction and place."""
    return [
        (key, site, units)
        for at, battle in world.battles.items()
        for key in battle.parties
        for site in sites_of(at, battle, key)
        if (units := only(world.factions[key].at(site), world.catalogue.fighters))
    ]


def _hide_sheet(battle: Battle, viewer: Viewer) -> None:
    if viewer.is_referee:
        if battle.proposal and not battle.proposal.referee:
            battle.proposal = None
        return
    battle.proposal = battle.muster = None
    battle.coming = {key: count for key, count in battle.coming.items() if key == viewer.faction}
    if battle.schedule and viewer.faction not in battle.parties:
        public = battle.schedule.model_copy(update={"briefing": ""})
        battle.schedule = None if public == Schedule() else public


def hide_bearers(world: HaradState, unknown: Container[str]) -> None:
    """A battle shows the size of a bonus whose bearer the viewer does not know, and not its name."""
    for battle in world.battles.values():
        battle.breakdown = {
            side: summed({"hidden" if part in unknown else part: size} for part, size in parts.items())
            for side, parts in battle.breakdown.items()
        }


def hide_yields(world: HaradState, unknown: Set[str]) -> None:
    changed = {
        place: land.model_copy(
            update={
                "yields": without(land.yields, unknown),
                "draught": None if land.draught in unknown else land.draught,
            }
        )
        for place, land in world.territories.items()
        if land.draught in unknown or not unknown.isdisjoint(land.yields)
    }
    if changed:
        world.territories = world.places.replacing(changed, normalised=True)


def _own(faction: Faction) -> Faction:
    """Renumbers the viewer's marches and arrivals, whose ranks would reveal how many the rivals have."""
    for rank, march in enumerate(sorted(faction.marches.values(), key=lambda march: march.rank)):
        march.rank = rank
    for troop in faction.troops:
        troop.rank, troop.arrived = 0, min(troop.arrived, 1)
    return faction


def _rival(world: HaradState, faction: Faction, reader: str, seen: Container[str]) -> Faction:
    """Built from what is public, so that a new field is secret until it is listed here."""
    unseen = world.catalogue.unseen
    shown = {place: without(there, unseen) for place, there in faction.units.items() if place in seen}
    trails = [
        Troop(at=troop.at, units=only(troop.units, world.catalogue.combat_units), trail=trail, arrived=1)
        for troop in faction.troops
        if (trail := _trail_seen(world, troop, reader, seen))
    ]
    rival = copied(_UNKNOWN)
    vars(rival).update(
        name=faction.name,
        colour=faction.colour,
        emblem=faction.emblem,
        picture=faction.picture,
        npc=faction.npc,
        allies=faction.allies,
        enemies=faction.enemies,
        seafaring=faction.seafaring,
        units={place: there for place, there in shown.items() if there},
        troops=[troop for troop in trails if troop.units],
        prisoners=only(faction.prisoners, [reader]),
        proposals={key: treaty for key, treaty in faction.proposals.items() if key == reader},
        passage=[key for key in faction.passage if key == reader],
        toll=faction.toll,
        toll_free=[key for key in faction.toll_free if key == reader],
        shipments=[parties for parties in faction.shipments if reader in parties],
    )
    return rival


def _trail_seen(world: HaradState, troop: Troop, reader: str, seen: Container[str]) -> list[str]:
    """The part of a trail that the reader sees. An army always sees its attacker's last step."""
    if all(place in seen for place in (troop.at, *troop.trail)):
        return troop.trail
    return troop.trail[-1:] if reader in world.factions and world.army(reader, troop.at) else []


def _hide_trade(world: HaradState, reader: str) -> None:
    world.offers = {
        key: each for key, each in world.offers.items() if reader in (*each.parties, each.carrier)
    }
    world.caravans = {key: each for key, each in world.caravans.items() if reader in each.parties}
    for offer in world.offers.values():
        if reader not in offer.parties:
            offer.give, offer.get, offer.rank = {}, {}, 0
    deals: list[Caravan] = [*world.offers.values(), *world.caravans.values()]
    for deal in deals:
        if deal.escort and reader != deal.sender:
            guards = only(deal.escort.units, world.catalogue.combat_units)
            deal.escort = Escort(at=deal.escort.at, units=guards) if guards else None
