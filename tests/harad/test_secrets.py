"""Two worlds that differ only in a secret are one world to a seat that may not know it."""

from random import Random

import pytest

from akeras.engine.viewers import Viewer
from akeras.engine.visibility import view_for
from akeras.table.campaigns import create_campaign
from akeras.table.files import as_json
from akeras.table.queue.rights import Rights
from akeras.table.storage.worlds import State
from akeras.table.ui.panels import render_panel
from akeras.table.ui.slots import render_page
from akeras.table.ui.viewer_context import Snapshot, ViewerContext
from strategy.harad.rules.cleanup import clean_up
from strategy.harad.rules.state import Caravan, Claim, CounterOrder, March, Offer, PlacedModifier
from strategy.harad.rules.turns import forecast_turn
from strategy.harad.ui.panels import PANELS

from .games import SEEDS, game_of, moments_of
from .player import KEYS, offers, opening, seats

# Each plants one secret of `key` at `place`, which is dry land, and returns who may know it beside the ORGA.


def treasury(world, key, place):
    world.factions[key].treasury |= {"jade": 777, "crown": 0}
    return {key}


def tax(world, key, place):
    faction = world.factions[key]
    faction.tax_rate = faction.tax_was = 21
    return {key}


def scout(world, key, place):
    world.factions[key].place(place, {"scout": 1})
    return {key}


def spies(world, key, place):
    world.factions[key].place(place, {"spy_network": 1})
    world.factions[key].counter_orders.append(CounterOrder(at=place, against=partner(key)))
    return {key}


def march(world, key, place):
    scout(world, key, place)
    to = next(to for to in world.around(place) if not world.territories[to].is_water)
    world.factions[key].marches["k0"] = March.read(
        {"from": place, "path": [to], "units": {"scout": 1}, "rank": 0}
    )
    return {key}


def waylay(world, key, place):
    world.claims.append(Claim(at=place, by=key, deed="waylay", units={"light_infantry": 1}))
    return {key}


def waiver(world, key, place):
    world.factions[key].toll_free = sorted({*world.factions[key].toll_free} ^ {partner(key)})
    return {key, partner(key)}


def deals(world, key, place):
    deal = {"from": key, "to": partner(key), "route": "caravan", "give": {"jade": 777}}
    world.offers["k0"], world.caravans["k1"] = Offer.read(deal), Caravan.read(deal)
    return {key, partner(key)}


def prisoners(world, key, place):
    world.factions[key].prisoners[partner(key)] = 77
    return {key, partner(key)}


def technology(world, key, place):
    world.factions[key].technologies.append("Alchemy")
    world.modifiers["k0"] = PlacedModifier(source="technology", effect="income", size=77, of=key)
    return {key}


def fogged_army(world, key, place):
    if world.settings.fog == "open" or place in world.battles:
        return None
    onlookers = {other for other in KEYS if place in world.sight_of(other)}
    world.factions[key].place(place, {"heavy_infantry": 1})
    return onlookers | world.side_of(key)


SECRETS = [treasury, tax, scout, spies, march, waylay, waiver, deals, prisoners, technology, fogged_army]


def partner(key):
    return KEYS[KEYS.index(key) - 3]


def with_a_secret(world, secret, random):
    dry = [place for place in world.territories if world.is_passable(place)]
    other, place = world.clone(), random.choice([*(at for at in world.battles if at in dry)] * 5 + dry)
    may_know = secret(other, random.choice(KEYS), place)
    clean_up(other)
    return other, place, may_know


def options(view, by):
    """All that the rules tell a seat beyond the view itself."""
    told = [forecast_turn(view).lines(by)]
    for order in offers(view, by):
        told += [
            order.arguments(),
            [str(each.message) for each in order.refusals(view)],
            [*map(str, order.warnings(view))],
        ]
    return told


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_the_view_of_exactly_those_who_may_know_it(secret):
    random, kept = Random(secret.__name__), 0
    for seed in SEEDS:
        for world in random.sample(moments_of(seed, 20), 2):
            other, place, may_know = with_a_secret(world, secret, random)
            for seat in seats(world) if may_know else ():
                one, two = view_for(world, seat), view_for(other, seat)
                differ = as_json(one.document()) != as_json(two.document())
                # An ally knows where its side has eyes, not always what stands there.
                assert differ == seat.among(may_know) or (secret is fogged_army and not differ), (
                    seed,
                    seat,
                    place,
                )
                if not differ and seat.faction and not kept:
                    assert options(one, seat.faction) == options(two, seat.faction)
                kept += not differ and bool(seat.faction)
    assert kept


@pytest.mark.parametrize("seed", SEEDS)
def test_the_public_log_names_no_scout_no_spy_and_no_stock(seed):
    for played in game_of(seed):
        for line in (str(line.text) for line in played.context.lines if line.audience is None):
            assert not any(
                word in line.lower() for word in ("scout", "spy", "spies", "crown", "food", "iron")
            ), line
        if (
            played.order.is_secret()
            and played.after.settings.marches == "together"
            and played.order.kind in ("march", "spy")
        ):
            assert all(line.audience is not None for line in played.context.lines)


def pages(campaign, world, viewer, query):
    viewer_context = ViewerContext(Snapshot(campaign, State(world)), Rights(viewer))
    names = [*PANELS, "welcome", "legend"]
    return render_page(viewer_context), [render_panel(viewer_context, name, query) for name in names]


@pytest.mark.django_db
@pytest.mark.parametrize("seed", SEEDS)
def test_every_face_is_drawn_and_a_secret_changes_no_byte_for_those_who_may_not_know_it(seed):
    random, campaign = Random(seed), create_campaign(opening(seed))
    for world in random.sample(moments_of(seed, 20), 3):
        other, place, may_know = with_a_secret(world, random.choice(SECRETS[:-1]), random)
        rival = random.choice([key for key in KEYS if key not in may_know])
        origin = random.choice(list(world.factions[rival].units) or [place])
        query = {"at": place, "by": rival, "from": origin, "caravan": next(iter(world.caravans), "")}
        for viewer, to in (
            (Viewer("screen"), ""),
            (Viewer("player", rival), random.choice([*may_know, *world.around(origin)])),
        ):
            assert pages(campaign, world, viewer, query | {"to": to}) == pages(
                campaign, other, viewer, query | {"to": to}
            )
        assert pages(campaign, other, Viewer("orga"), query | {"to": min(may_know)})[0].slots["step"]
