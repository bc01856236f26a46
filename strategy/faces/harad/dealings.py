"""One nation towards another: diplomacy, prisoners, and the form of an offer."""

from typing import Any

from akeras.engine.text import Text, say
from akeras.table.faces.forms import Field, Form, record_fields

from ...rules.harad.economy.routes import road, toll_of, usual_prices
from ...rules.harad.figures import GOODS, LUXURIES, ROUTES, SLOW_ROUTES, Route, Unit
from ...rules.harad.glossary import in_reading_order, route_name
from ...rules.harad.musters import at_hand
from ...rules.harad.orders.diplomacy import DeclareWar, GrantPassage, SignTreaty, relation_of
from ...rules.harad.orders.offer import Fare, MakeOffer, carriers, fees, open_routes
from ...rules.harad.orders.prisoners import Execute, Release
from ...rules.harad.orders.tolls import WaiveToll
from ...rules.harad.tallies import summed
from ...rules.harad.world import HaradWorld
from .atlas import atlas_of
from .desk import Desk, HaradOutlook, Query
from .pieces import arrow_through


def _two_nations(outlook: HaradOutlook, query: Query) -> tuple[Desk, str] | None:
    desk, other = Desk.at(outlook, query.get("by")), query.get("to", "")
    return (desk, other) if desk and other in outlook.world.factions and other != desk.key else None


def partner_panel(outlook: HaradOutlook, query: Query) -> str | None:
    if not (both := _two_nations(outlook, query)):
        return None
    (desk, other), world = both, outlook.world
    envoys = desk.choices(SignTreaty, GrantPassage, WaiveToll, DeclareWar)
    return outlook.render(
        "harad/panels/partner.html",
        desk=desk,
        other=other,
        partner=world.factions[other],
        relation=relation_of(world, desk.key, other),
        lands=len(world.lands_of(other)),
        toll=toll_of(world, other, desk.key),
        units=in_reading_order(summed(world.factions[other].units.values())),
        envoys=[
            offer for offer in envoys if other in _named(offer.order.arguments(), "with", "to", "against")
        ],
        held=desk.world.factions[desk.key].prisoners.get(other, 0),
        lost=world.factions[other].prisoners.get(desk.key, 0),
        fates=[(kind.kind, kind.title) for kind in (Release, Execute) if desk.may[kind.kind]],
    )


def _named(arguments: dict[str, Any], *names: str) -> list[Any]:
    return [arguments.get(name) for name in names]


def offer_panel(outlook: HaradOutlook, query: Query) -> str | None:
    if not (both := _two_nations(outlook, query)) or not both[0].may[MakeOffer.kind]:
        return None
    desk, other = both
    world, atlas = desk.world, atlas_of(outlook.world)
    routes = open_routes(world, desk.key, other)
    route = next((each for each in routes if each == query.get("route")), routes[0])
    order = MakeOffer.make(desk.key, to=other, route=route, give={"crown": 1})
    way = None if route == "sea" else road(world, route, desk.key, other)
    posts = _posts(world, desk.key) if route in SLOW_ROUTES else {}
    post = query["escort"] if query.get("escort") in posts else None
    wares = _likely_wares(world, desk.key, other)
    return outlook.render(
        "harad/panels/offer.html",
        desk=desk,
        other=other,
        routes=[(each, route_name(each), each == route) for each in routes],
        closed=[(route_name(each), _why_closed(desk, other, each)) for each in ROUTES if each not in routes],
        fees=fees(world, order.offer(world)) if route in SLOW_ROUTES else None,
        wares=wares.items(),
        rare=[good for good in LUXURIES if good not in wares],
        posts=posts,
        post=post,
        form=_offer_form(desk, other, route, post),
        atlas=atlas,
        lights=[("", atlas.numbers[place], "near") for place in way or ()],
        arrows=[arrow_through(atlas, tuple(way))] if way else [],
    )


def _why_closed(desk: Desk, other: str, route: Route) -> Text:
    return next(MakeOffer.make(desk.key, to=other, route=route, give={"crown": 1}).check(desk.world)).message


def _offer_form(desk: Desk, other: str, route: Route, post: str | None) -> Form:
    """What the route asks for, besides the wares."""
    world, by = desk.world, desk.key
    fields = []
    if route == "sea" and (lenders := carriers(world, by, other)):
        options = [(key, world.who(key)) for key in lenders]
        fields.append(Field("carrier", say("Borrow a trade ship from"), "select", options=options))
    if route in SLOW_ROUTES and desk.outlook.viewer.is_orga:
        cost, tolls = usual_prices(world, route, by, other)
        fields += record_fields(world, Fare, {"cost": cost, "tolls": tolls}, "ruling.")
    body = {"order": MakeOffer.kind, "by": by, "to": other, "route": route}
    return Form(MakeOffer.title, fields, {**body, "escort": {"at": post}} if post else body)


def _likely_wares(world: HaradWorld, by: str, other: str) -> dict[str, int]:
    """Each with what the offerer holds. Of the luxuries, only its own and those that the other makes."""
    ours, theirs = world.factions[by], world.factions[other]
    made = {good for place in world.lands_of(other) for good in world.territories[place].yields}
    likely = (good for good in GOODS if good not in LUXURIES or good in made or good in ours.treasury)
    ransom = other in ours.prisoners or by in theirs.prisoners
    captives = {"prisoners": ours.prisoners.get(other, 0)} if ransom else {}
    return captives | {str(good): world.stock(by, good) for good in likely}


def _posts(world: HaradWorld, by: str) -> dict[str, dict[Unit, int]]:
    """Where an escort can leave from, and who is free there."""
    faction = world.factions[by]
    ashore = (place for place in faction.units if not world.territories[place].is_water)
    return {place: in_reading_order(free) for place in ashore if (free := at_hand(faction, place))}
