"""The panels for dealing with another nation: diplomacy, prisoners and offers."""

from typing import Any

from akeras.engine.text import Text, say
from akeras.table.ui.forms import Field, Form, record_fields
from akeras.table.ui.queries import Query

from ..rules.constants import ROUTES, SLOW_ROUTES, Route
from ..rules.counts import summed
from ..rules.economy.offers import describe_fees
from ..rules.economy.routes import road, toll_of, usual_prices
from ..rules.labels import route_name
from ..rules.orders.diplomacy import DeclareWar, GrantPassage, SignTreaty, relation_of
from ..rules.orders.offer import MakeOffer, OfferRuling, carriers, open_routes
from ..rules.orders.prisoners import Execute, Release
from ..rules.orders.tolls import WaiveToll
from ..rules.troops import available_units
from ..rules.world import HaradWorld
from .faction_context import FactionContext, HaradViewerContext
from .map_layout import layout_of
from .pieces import draw_route


def _two_nations(viewer_context: HaradViewerContext, query: Query) -> tuple[FactionContext, str] | None:
    faction_context, other = FactionContext.at(viewer_context, query.get("by")), query.get("to", "")
    return (
        (faction_context, other)
        if faction_context and other in viewer_context.world.factions and other != faction_context.key
        else None
    )


def partner_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not (both := _two_nations(viewer_context, query)):
        return None
    (faction_context, other), world = both, viewer_context.world
    envoys = faction_context.choices(SignTreaty, GrantPassage, WaiveToll, DeclareWar)
    return viewer_context.render(
        "harad/panels/partner.html",
        faction_context=faction_context,
        other=other,
        partner=world.factions[other],
        relation=relation_of(world, faction_context.key, other),
        lands=len(world.lands_of(other)),
        toll=toll_of(world, other, faction_context.key),
        units=world.in_reading_order(summed(world.factions[other].units.values())),
        envoys=[
            offer for offer in envoys if other in _named(offer.order.arguments(), "with", "to", "against")
        ],
        held=faction_context.world.factions[faction_context.key].prisoners.get(other, 0),
        lost=world.factions[other].prisoners.get(faction_context.key, 0),
        prisoner_orders=[
            (kind.kind, kind.title) for kind in (Release, Execute) if faction_context.may[kind.kind]
        ],
    )


def _named(arguments: dict[str, Any], *names: str) -> list[Any]:
    return [arguments.get(name) for name in names]


def offer_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not (both := _two_nations(viewer_context, query)) or not both[0].may[MakeOffer.kind]:
        return None
    faction_context, other = both
    world, layout = faction_context.world, layout_of(viewer_context.world)
    routes = open_routes(world, faction_context.key, other)
    route = next((each for each in routes if each == query.get("route")), routes[0])
    order = _token_offer(faction_context, other, route)
    way = None if route == "sea" else road(world, route, faction_context.key, other)
    posts = _escort_origins(world, faction_context.key) if route in SLOW_ROUTES else {}
    post = query["escort"] if query.get("escort") in posts else None
    wares = _likely_wares(world, faction_context.key, other)
    return viewer_context.render(
        "harad/panels/offer.html",
        faction_context=faction_context,
        other=other,
        routes=[(each, route_name(each), each == route) for each in routes],
        closed=[
            (route_name(each), _why_closed(faction_context, other, each))
            for each in ROUTES
            if each not in routes
        ],
        fees=describe_fees(world, order.offer(world)) if route in SLOW_ROUTES else None,
        wares=wares.items(),
        rare=[good for good in world.catalogue.rare_goods if good not in wares],
        posts=posts,
        post=post,
        form=_offer_form(faction_context, other, route, post),
        layout=layout,
        lights=[("", layout.numbers[place], "near") for place in way or ()],
        route_layer=draw_route(layout, way or ()),
    )


def _token_offer(faction_context: FactionContext, other: str, route: Route) -> MakeOffer:
    """The smallest offer by this route, to learn its fees or why it is closed."""
    money = faction_context.world.catalogue.money
    return MakeOffer.make(faction_context.key, to=other, route=route, give={money: 1})


def _why_closed(faction_context: FactionContext, other: str, route: Route) -> Text:
    return next(_token_offer(faction_context, other, route).check(faction_context.world)).message


def _offer_form(faction_context: FactionContext, other: str, route: Route, post: str | None) -> Form:
    """The form's fields that depend on the route."""
    world, by = faction_context.world, faction_context.key
    fields = []
    if route == "sea" and (lenders := carriers(world, by, other)):
        options = [(key, world.who(key)) for key in lenders]
        fields.append(Field("carrier", say("Borrow a trade ship from"), "select", options=options))
    if route in SLOW_ROUTES and faction_context.viewer_context.viewer.is_orga:
        cost, tolls = usual_prices(world, route, by, other)
        fields += record_fields(world, OfferRuling, {"cost": cost, "tolls": tolls}, "ruling.")
    body = {"order": MakeOffer.kind, "by": by, "to": other, "route": route}
    return Form(MakeOffer.title, fields, {**body, "escort": {"at": post}} if post else body)


def _likely_wares(world: HaradWorld, by: str, other: str) -> dict[str, int]:
    """The wares to list, with the offerer's stock. Rare ones are its own and those that the other makes."""
    ours, theirs = world.factions[by], world.factions[other]
    made = {good for place in world.lands_of(other) for good in world.territories[place].yields}
    likely = (
        good
        for good in world.resources
        if good not in world.catalogue.rare_goods or good in made or good in ours.treasury
    )
    ransom = other in ours.prisoners or by in theirs.prisoners
    captives = {"prisoners": ours.prisoners.get(other, 0)} if ransom else {}
    return captives | {str(good): world.stock(by, good) for good in likely}


def _escort_origins(world: HaradWorld, by: str) -> dict[str, dict[str, int]]:
    """Where an escort can leave from, and who is free there."""
    faction = world.factions[by]
    ashore = (place for place in faction.units if not world.territories[place].is_water)
    return {
        place: world.in_reading_order(free)
        for place in ashore
        if (free := available_units(world, faction, place))
    }
