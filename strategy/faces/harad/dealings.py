"""One nation towards another: diplomacy, prisoners, and the form of an offer."""

from collections.abc import Container
from typing import Any

from akeras.engine.text import Text, say
from akeras.table.faces.forms import Field, Form, record_fields

from ...rules.harad.economy.routes import road, usual_prices
from ...rules.harad.figures import GOODS, LUXURIES, MARCHERS, ROUTES, SLOW_ROUTES, Route
from ...rules.harad.glossary import GLOSSARY, in_reading_order
from ...rules.harad.musters import at_hand
from ...rules.harad.orders.diplomacy import DeclareWar, GrantPassage, SignTreaty, relation_of
from ...rules.harad.orders.offer import Fare, MakeOffer, carriers, fees, open_routes
from ...rules.harad.orders.prisoners import Execute, Release
from ...rules.harad.tallies import summed
from ...rules.harad.world import HaradWorld
from .atlas import atlas_of
from .counts import number_fields
from .desk import Desk, HaradOutlook, Query
from .pieces import arrow_through


def _two_nations(outlook: HaradOutlook, query: Query) -> tuple[Desk, str] | None:
    desk, other = Desk.at(outlook, query.get("by")), query.get("to", "")
    return (desk, other) if desk and other in outlook.world.factions and other != desk.key else None


def partner_panel(outlook: HaradOutlook, query: Query) -> str | None:
    if not (both := _two_nations(outlook, query)):
        return None
    (desk, other), world = both, outlook.world
    envoys = desk.choices(SignTreaty, GrantPassage, DeclareWar)
    return outlook.render(
        "harad/panels/partner.html",
        desk=desk,
        other=other,
        partner=world.factions[other],
        relation=relation_of(world, desk.key, other),
        lands=len(world.lands_of(other)),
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
    return outlook.render(
        "harad/panels/offer.html",
        desk=desk,
        other=other,
        routes=[(each, _route_name(each), each == route) for each in routes],
        closed=[(_route_name(each), _why_closed(desk, other, each)) for each in ROUTES if each not in routes],
        fees=fees(world, order.offer(world)) if route in SLOW_ROUTES else None,
        form=_offer_form(desk, other, route),
        atlas=atlas,
        lights=[("", atlas.numbers[place], "near") for place in way or ()],
        arrows=[arrow_through(atlas, tuple(way))] if way else [],
    )


def _route_name(route: Route) -> Text:
    return say("By sea") if route == "sea" else GLOSSARY[route]


def _why_closed(desk: Desk, other: str, route: Route) -> Text:
    return next(MakeOffer.make(desk.key, to=other, route=route, give={"crown": 1}).check(desk.world)).message


def _offer_form(desk: Desk, other: str, route: Route) -> Form:
    world, by = desk.world, desk.key
    ours, theirs = world.factions[by], world.factions[other]
    made = {good for place in world.lands_of(other) for good in world.territories[place].yields}
    fields = [
        _wares("give", ours.treasury, other in ours.prisoners),
        _wares("get", made, by in theirs.prisoners),
    ]
    if route == "sea" and (lenders := carriers(world, by, other)):
        options = [(key, world.who(key)) for key in lenders]
        fields.append(Field("carrier", say("Borrow a trade ship from"), "select", options=options))
    if route in SLOW_ROUTES:
        fields += _escort(world, by)
        if desk.outlook.viewer.is_orga:
            cost, tolls = usual_prices(world, route, by, other)
            fields += record_fields(world, Fare, {"cost": cost, "tolls": tolls}, "ruling.")
    return Form(MakeOffer.title, fields, {"order": MakeOffer.kind, "by": by, "to": other, "route": route})


def _wares(name: str, likely: Container[str], prisoners: bool) -> Field:
    """The luxuries that are unlikely to change hands are folded away."""
    usual = [good for good in GOODS if good not in LUXURIES or good in likely]
    rare = number_fields(name, {good: None for good in GOODS if good not in usual})
    parts = number_fields(name, dict.fromkeys([*usual, *["prisoners"] * prisoners]))
    folded = [Field(name, say("Other luxuries"), "folder", parts=rare)] if rare else []
    return Field(name, GLOSSARY[name], "group", required=True, parts=[*parts, *folded])


def _escort(world: HaradWorld, by: str) -> list[Field]:
    faction = world.factions[by]
    free = {
        place: at_hand(faction, place) for place in faction.units if not world.territories[place].is_water
    }
    posts = [
        (place, f"{world.place_name(place)} · {world.amounts(units)}")
        for place, units in free.items()
        if units
    ]
    parts = [
        Field("escort.at", GLOSSARY["from"], "select", options=posts),
        *number_fields("escort.units", dict.fromkeys(MARCHERS)),
    ]
    return [Field("escort", GLOSSARY["escort"], "folder", parts=parts)] if posts else []
