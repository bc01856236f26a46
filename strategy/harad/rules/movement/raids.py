"""Pillage, scorched earth, annexation and waylaying: who may claim what, and which claims hold."""

from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.text import say

from ..counts import only, summed, times
from ..state import Claim, Outcome
from ..world_state import HaradState


def may_raid(world: HaradState, key: str, place: str) -> bool:
    territory = world.territories[place]
    return territory.kind == "farmland" and (territory.owner == key or world.at_war(key, territory.owner))


def may_annex(world: HaradState, key: str, place: str) -> bool:
    territory = world.territories[place]
    return not territory.is_water and (not territory.owner or world.at_war(key, territory.owner))


def fought_at(world: HaradState, place: str) -> list[Outcome]:
    return [outcome for outcome in world.outcomes if (outcome.at, outcome.turn) == (place, world.turn)]


def has_stormed(world: HaradState, key: str, city: str) -> bool:
    owner = world.territories[city].owner
    return any(key in outcome.winners and owner in outcome.losers for outcome in fought_at(world, city))


def raids(world: HaradState) -> dict[str, Claim]:
    """The one pillage or burning that counts in each territory, as things stand."""
    holding: dict[str, Claim] = {}
    for claim in world.claims:
        if claim.deed == "scorch" or (claim.deed == "pillage" and _pillages_in_peace(world, claim)):
            holding.setdefault(claim.at, claim)
    return holding


def _pillages_in_peace(world: HaradState, claim: Claim) -> bool:
    contested = (
        world.enemies_at(claim.at, claim.by) or claim.at in world.battles or fought_at(world, claim.at)
    )
    return bool(world.army(claim.by, claim.at)) and not contested and may_raid(world, claim.by, claim.at)


def annexations(world: HaradState) -> dict[str, Claim]:
    holding: dict[str, Claim] = {}
    for claim in world.claims:
        at, by = claim.at, claim.by
        if claim.deed != "annex" or not may_annex(world, by, at):
            continue
        walls_stand = world.is_enemy_city(at, by) and not has_stormed(world, by, at)
        if world.army(by, at) and not world.enemies_at(at, by) and not walls_stand:
            holding.setdefault(at, claim)
    return holding


def scorch(world: HaradState, key: str, place: str, context: OrderContext) -> None:
    if may_raid(world, key, place) and place not in raids(world):
        world.claims.append(Claim(at=place, by=key, deed="scorch"))
        line = say("{who} burns {place}.", who=world.who(key), place=world.place_name(place))
        news = News.between(NewsKind.RAID, place, [key], [world.territories[place].owner])
        context.tell(line, world.witnesses(key, place), news=news)
        _destroy_networks(world, place, context)


def destroy_pillaged_networks(world: HaradState, context: OrderContext) -> None:
    """Destroys the spy networks of each pillaged territory where no battle remains."""
    for place, claim in raids(world).items():
        if claim.deed == "pillage":
            _destroy_networks(world, place, context)


def _destroy_networks(world: HaradState, place: str, context: OrderContext) -> None:
    for key, faction in world.factions.items():
        if spies := only(faction.at(place), world.catalogue.spies):
            faction.remove(place, spies)
            world.book(key, "losses", times(spies, -1), at=place)
            line = say("{place} is laid waste: the spies of {who} there are lost.", who=world.who(key))
            context.tell(line(place=world.place_name(place)), [key], news=News(NewsKind.LOSS, place, (key,)))


def set_waylay(world: HaradState, key: str, place: str, units: dict[str, int], context: OrderContext) -> None:
    """Adds these units to the nation's one waylaying claim on that territory."""
    claims = (each for each in world.claims if (each.at, each.by, each.deed) == (place, key, "waylay"))
    if not (claim := next(claims, None)):
        world.claims.append(claim := Claim(at=place, by=key, deed="waylay"))
    claim.units = summed([claim.units, only(units, world.catalogue.combat_units)])
    line = say("The troop of {who} lies in wait for caravans at {place}.", who=world.who(key))
    context.tell(line(place=world.place_name(place)), [key])
