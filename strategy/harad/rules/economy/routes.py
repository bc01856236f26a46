"""The four trade routes, found on the map."""

from collections import deque
from collections.abc import Callable

from ..constants import Route
from ..movement.paths import waters_around
from ..state import Offer
from ..world_state import HaradState


def road(world: HaradState, route: Route, one: str, other: str) -> list[str] | None:
    """The shortest way between their cities that the route allows. A lone caravan crosses any land."""
    hosts = {one, other}
    if route != "direct":
        foes = {*world.factions[one].enemies, *world.factions[other].enemies}
        hosts |= (world.side_of(one) | world.side_of(other)) - foes
    known, trip = world.places.roads, (route, one, other, frozenset(hosts), world.catalogue.impassable)
    if trip not in known:
        known[trip] = _between_cities(
            world,
            one,
            other,
            lambda at: world.is_passable(at) and (route == "caravan" or world.territories[at].owner in hosts),
        )
    return known[trip]


def _between_cities(
    world: HaradState, one: str, other: str, is_open: Callable[[str], bool]
) -> list[str] | None:
    def cities(key: str) -> list[str]:
        lands = {place: world.territories[place] for place in world.lands_of(key)}
        return [place for place, land in lands.items() if land.kind == "city" and is_open(place)]

    goals = set(cities(other))
    paths = {city: [city] for city in cities(one)}
    waiting = deque(paths)
    while waiting:
        if (here := waiting.popleft()) in goals:
            return paths[here]
        for to in world.around(here):
            if to not in paths and is_open(to):
                paths[to] = [*paths[here], to]
                waiting.append(to)
    return None


def has_shore(world: HaradState, key: str) -> bool:
    return any(waters_around(world, place) for place in world.lands_of(key))


def may_have_ship(world: HaradState, owner: str, asker: str) -> bool:
    """Whether a trade ship is free, as far as the asker can know."""
    faction = world.factions[owner]
    if owner == asker:
        return faction.count(*world.catalogue.traders) > len(faction.shipments)
    known = sum(asker in parties for parties in faction.shipments)
    return world.settings.fog == "strict" or faction.count(*world.catalogue.traders) > known


def shipowners(offer: Offer) -> list[str]:
    """The factions whose ship could carry the trade, in order of preference."""
    return [*([offer.carrier] if offer.carrier and offer.carried else []), *offer.parties]


def toll_of(world: HaradState, host: str, payer: str | None = None) -> int:
    faction = world.factions[host]
    if payer in faction.toll_free:
        return 0
    return world.settings.toll_price if faction.toll is None else faction.toll


def hosts_of(world: HaradState, route: Route, one: str, other: str) -> list[str]:
    """The third parties that may ask this caravan for a toll."""
    way = road(world, route, one, other) if route == "allied_caravan" else None
    owners = {world.territories[place].owner for place in way or ()}
    return [key for key in world.factions if key in owners - {one, other}]


def usual_prices(world: HaradState, route: Route, one: str, other: str) -> tuple[int, dict[str, int]]:
    """The crowns that a caravan costs by its length, and the toll of each third party that it crosses."""
    way = road(world, route, one, other)
    # With no road at all, it goes the long way round.
    steps = len(way) - 1 if way else round(len(world.territories) ** 0.5)
    tolls = {key: toll_of(world, key, one) for key in hosts_of(world, route, one, other)}
    return steps * world.settings.caravan_step_price, {key: toll for key, toll in tolls.items() if toll}
