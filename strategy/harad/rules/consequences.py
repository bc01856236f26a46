"""What a change of relations, a toll or a correction does to the offers, marches and battles under way."""

from collections import Counter

from akeras.engine.order_context import OrderContext
from akeras.engine.text import listed, say

from .cleanup import clean_up
from .counts import summed
from .economy.offers import describe_fees, describe_terms
from .economy.routes import hosts_of, road, toll_of, usual_prices
from .movement.marching import cancel_pinned_marches
from .state import Offer
from .world_state import HaradState


def follow_changes(world: HaradState, before: HaradState, context: OrderContext) -> None:
    kept = [key for key in world.factions if key in before.factions]
    wars = {(key, foe) for key in kept for foe in world.factions[key].enemies if not before.at_war(key, foe)}
    _end_offers(world, wars, context)
    reprice_offers(world, before, context)
    for place in sorted({troop.at for key, _ in wars for troop in world.factions[key].troops}):
        cancel_pinned_marches(world, place, context)
    world.assaults = [each for each in world.assaults if world.at_war(each.by, each.against)]
    _dismiss_allies(world, before)
    _keep_subjects(world, before, kept)
    clean_up(world)


def _keep_subjects(world: HaradState, before: HaradState, factions: list[str]) -> None:
    """A name that was a free subject stays one when the house rules add a technology with that key."""
    added = world.catalogue.technologies.keys() - before.catalogue.technologies.keys()
    for key in factions:
        old = [name for name in before.factions[key].technologies if name in added]
        marked = world.factions[key].subjects
        marked += (Counter(old) - Counter(marked)).elements()


def _end_offers(world: HaradState, wars: set[tuple[str, str]], context: OrderContext) -> None:
    for key, offer in sorted(world.offers.items(), key=lambda pair: (pair[1].parties, pair[1].rank)):
        if (offer.sender, offer.to) in wars:
            del world.offers[key]
            line = say("War ends the offer of {who} to {other}: {terms}.", terms=describe_terms(world, offer))
            context.tell(line(who=world.who(offer.sender), other=world.who(offer.to)), offer.parties)


def _dismiss_allies(world: HaradState, before: HaradState) -> None:
    """Removes from each battle the allies whose alliance with either leader has changed."""

    def ties(state: HaradState, key: str, leaders: list[str]) -> list[bool]:
        return [key in state.factions and leader in state.factions[key].allies for leader in leaders]

    for battle in world.battles.values():
        leaders = [battle.attacker, battle.defender]
        for key in [key for key in battle.allies if ties(world, key, leaders) != ties(before, key, leaders)]:
            del battle.allies[key]
            battle.other_banks.pop(key, None)


def reprice_offers(world: HaradState, before: HaradState, context: OrderContext) -> None:
    """Updates open offers when their road or its tolls change. Other prices set by the ORGA stay."""
    for key, offer in sorted(world.offers.items()):
        if offer.route != "allied_caravan" or offer != before.offers.get(key):
            continue
        if not road(world, offer.route, *offer.parties):
            continue
        old, new = _tolls_asked(before, offer), _tolls_asked(world, offer)
        changed = {host: new.get(host, 0) for host in old | new if old.get(host) != new.get(host)}
        old_cost, new_cost = (usual_prices(each, offer.route, *offer.parties)[0] for each in (before, world))
        price = new_cost if offer.cost == old_cost else offer.cost, summed([offer.tolls | changed])
        if not road(before, offer.route, *offer.parties):
            price = new_cost, summed([new])  # its figures were those of a road that closed
        if price != (offer.cost, offer.tolls):
            offer.cost, offer.tolls = price
            line = say("The offer of {who} to {other} has a new price.", who=world.who(offer.sender))
            news = listed([line(other=world.who(offer.to)), describe_fees(world, offer)], " ")
            context.tell(news, offer.parties)


def _tolls_asked(world: HaradState, offer: Offer) -> dict[str, int]:
    return {host: toll_of(world, host, offer.sender) for host in hosts_of(world, offer.route, *offer.parties)}
