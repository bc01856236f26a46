"""The legal moves, which `jis/moves.js` reads.

Those of whoever is up are pushed, so that a tap needs no round trip. The others are fetched on a tap.
"""

from collections.abc import Iterator, Mapping

from akeras.engine.documents import Document
from akeras.engine.text import say
from akeras.table.ui.queries import Query
from akeras.table.ui.tags import as_text
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.constants import INFLUENCE
from ..rules.labels import LOSING_PATROLS, patrols
from ..rules.orders.base import JisOrder
from ..rules.orders.move import Move, Sail
from ..rules.orders.pledge import PledgePatrols
from ..rules.orders.probe import Probe
from ..rules.routes import Route, RouteFinder
from ..rules.world import JisWorld

# An NPC pays nothing. Its squares are lit as far as this many PI would go.
NPC_RANGE = 4
MAX_RANGE = 15


def tap_targets_of(viewer_context: ViewerContext[JisWorld]) -> list[Document]:
    """The groups that the viewer can move. For the ORGA: the active faction's and the NPCs'."""
    groups: list[Document] = []
    for key in _movers(viewer_context):
        if viewer_context.world.is_up(key):
            groups += _groups(viewer_context, key)
        else:
            world = viewer_context.world_for(Move.make_unchecked(key))
            groups += (_group(world, key, origin) for origin in world.factions[key].units)
    return groups


def routes_panel(viewer_context: ViewerContext[JisWorld], query: Query) -> str | None:
    """One group with its routes, as JSON."""
    by, origin = query.get("by", ""), query.get("from", "")
    group = next(_groups(viewer_context, by, origin), None) if by in _movers(viewer_context) else None
    return as_text(group) if group else None


def _movers(viewer_context: ViewerContext[JisWorld]) -> list[str]:
    world, viewer = viewer_context.world, viewer_context.viewer
    if world.ending:
        return []
    movers = [viewer.faction] if viewer.faction else []
    if viewer.is_orga:
        playing = [world.table.active] if world.table.active and world.table.phase == "movement" else []
        movers = [*playing, *(key for key, faction in world.factions.items() if faction.npc)]
    return movers


def _groups(viewer_context: ViewerContext[JisWorld], by: str, only: str | None = None) -> Iterator[Document]:
    any_move = Move.make_unchecked(by)
    world = viewer_context.world_for(any_move)
    faction, finder = world.factions[by], RouteFinder(world, by)
    obstacle = next(any_move.check_turn(world), None)
    budget = NPC_RANGE if faction.npc else min(faction.influence, MAX_RANGE)
    for origin in (at for at in faction.units if only in (None, at)):
        routes = {} if obstacle else finder.within(origin, budget)
        targets = {to: _tap_target(world, by, route, finder.is_hostile(to)) for to, route in routes.items()}
        for name, order, target, label in () if obstacle else _probes_and_pledges(world, by, origin):
            square = targets.setdefault(target, {"after": origin, "hostile": finder.is_hostile(target)})
            square[name] = {"order": {"order": order.kind, **order.arguments()}, "label": str(label)}
        for target, partners in _joint_attacks(world, by, routes, faction.patrols_at(origin)):
            targets[target]["joint"] = {"with": partners, "label": str(world.who_all(partners))}
        hint = (
            obstacle.message
            if obstacle
            else say("Tap a lit square.")
            if targets
            else say("No PI left to move.")
        )
        told = f"{faction.name} · {hint}" if viewer_context.viewer.is_orga else str(hint)
        yield _group(world, by, origin) | {"hint": told, "routes": targets}


def _group(world: JisWorld, by: str, origin: str) -> Document:
    count = world.factions[by].patrols_at(origin)
    label = say("{square}: {pieces}", square=origin, pieces=patrols(count))
    return {"by": by, "from": origin, "patrols": count, "label": str(label)}


def _tap_target(world: JisWorld, by: str, route: Route, hostile: bool) -> Document:
    cost = not world.factions[by].npc and str(world.amounts({INFLUENCE: route.cost, **dict(route.goods)}))
    remarks = [
        world.terrain_at(route.to).title,
        route.kind == Sail.kind and say("by boat"),
        route.risk and LOSING_PATROLS(world.odds_shown, route.risk),
        hostile and say("hostile"),
    ]
    facts = {"after": route.after, "by": route.kind, "cost": cost, "hostile": hostile}
    # For the map's list, which shows neither the ground nor the colours.
    facts["told"] = " · ".join(str(remark) for remark in remarks if remark)
    return {name: value for name, value in facts.items() if value}


def _probes_and_pledges(world: JisWorld, by: str, origin: str) -> Iterator[tuple[str, JisOrder, str, object]]:
    """Yields the legal probes and pledges of the group at `origin`."""
    for probe in Probe.choices(world, by):
        if probe.origin == origin and not probe.refusals(world):
            yield "probe", probe, probe.to, next(probe.warnings(world), world.amounts(probe.price(world)))
    for pledge in PledgePatrols.choices(world, by):
        if pledge.origin == origin and not pledge.refusals(world):
            yield "pledge", pledge, pledge.target, say("to a joint attack")


def _joint_attacks(
    world: JisWorld, by: str, routes: Mapping[str, Route], count: int
) -> Iterator[tuple[str, list[str]]]:
    """Each pledged target within reach, however many steps lead to it, and who would join."""
    targets = {faction.pledge.target for faction in world.factions.values() if faction.pledge}
    for target in sorted(targets & routes.keys()):
        last = Move.make(by, {"from": routes[target].after, "to": target, "patrols": count})
        if routes[target].kind == Move.kind and (partners := last.able_partners(world)):
            yield target, partners
