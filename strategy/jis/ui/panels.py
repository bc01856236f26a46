"""The panels: a square's details, a faction's sheet, a move's odds, a pledge and a reinforcement."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from akeras.engine.refusals import Malformed
from akeras.engine.story.messages import MarkPlace
from akeras.engine.text import say
from akeras.table.ui.corrections import correction_form, number, place_fields
from akeras.table.ui.forms import Form, order_form
from akeras.table.ui.game_ui import Panel
from akeras.table.ui.panels import note_form
from akeras.table.ui.queries import Query
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.encounters import path_odds
from ..rules.orders.founding import FoundCamp
from ..rules.orders.move import Move
from ..rules.orders.npcs import PlaceNpc
from ..rules.orders.orga_battles import OpenBattle
from ..rules.orders.pledge import PledgePatrols
from ..rules.orders.turn import Delay, EndTurn, Resume
from ..rules.reports import describe_report, latest_report
from ..rules.war.odds import estimate_attack
from ..rules.world import JisWorld
from .camp import CampSheet
from .entries import entry_row, holding_rows, laid_rows, modifier_labels
from .tap_targets import routes_panel, tap_targets_of

MAX_PATH_LENGTH = 40


def _place(viewer_context: ViewerContext[JisWorld], query: Query) -> str | None:
    world, viewer, at = viewer_context.world, viewer_context.viewer, query.get("at", "")
    if at not in world.places:
        return None
    own = world.factions.get(viewer.faction)
    report = latest_report(world, viewer.faction, at) if own else None
    there = [key for key, faction in world.factions.items() if faction.camps_at(at) or faction.patrols_at(at)]
    on_offer = holding_rows(world, world.catalogue.offered_specialisations) if own and not own.camp else []
    return viewer_context.render(
        "jis/panels/place.html",
        at=at,
        terrain=entry_row(world, world.terrain_at(at)),
        laid=laid_rows(world, at=at),
        forces=[_force(world, key, at) for key in there],
        movers=[group["by"] for group in tap_targets_of(viewer_context) if group["from"] == at],
        mark=world.marks.get(at),
        missions=[pair for pair in world.missions.items() if pair[1].at == at and not pair[1].done],
        report=report and (report.turn, describe_report(world, report)),
        founding=[
            (viewer_context.offer(FoundCamp.make(viewer.faction, at=at, specialisation=row.key)), row)
            for row in on_offer
        ],
        **(_orga_tools(viewer_context, at, there) if viewer.is_orga else {}),
    )


def _force(world: JisWorld, key: str, at: str) -> tuple[object, ...]:
    faction = world.factions[key]
    specialisations = holding_rows(world, faction.camp.specialisations if faction.camp else ())
    return key, faction, faction.patrols_at(at), specialisations, holding_rows(world, faction.traits)


def _orga_tools(viewer_context: ViewerContext[JisWorld], at: str, there: list[str]) -> dict[str, object]:
    world = viewer_context.world
    owner, mark = world.camp_owner(at), world.marks.get(at)
    level = (
        [number(world, f"changes.factions.{owner}.camp.level", world.factions[owner].walls_at(at))]
        if owner
        else []
    )
    attacks = (OpenBattle.make("orga", at=at, attacker=key) for key in there)
    forms: list[tuple[str, Form]] = [
        (
            "swords",
            order_form(world, PlaceNpc, {"at": at, "name": say("Brigands"), "patrols": 3}, fixed=["at"]),
        ),
        ("pencil", correction_form(world, [*level, *place_fields(world, at, world.factions)])),
        (
            "flag",
            order_form(world, MarkPlace, {"at": at, **(mark.model_dump() if mark else {})}, fixed=["at"]),
        ),
        ("quill", note_form(world, {"at": at})),
    ]
    return {
        "forms": forms,
        "attacks": [viewer_context.offer(order) for order in attacks if not order.refusals(world)],
    }


def _faction(viewer_context: ViewerContext[JisWorld], query: Query) -> str | None:
    key = query.get("key", "")
    if not viewer_context.viewer.is_orga or key not in viewer_context.world.factions:
        return None
    turn_orders = [
        EndTurn.make(key, phase=viewer_context.world.table.phase),
        Delay.make(key),
        Resume.make(key),
    ]
    return viewer_context.render(
        "jis/panels/faction.html",
        sheet=CampSheet(viewer_context, key),
        note=note_form(viewer_context.world, {"faction": key}),
        turn_offers=[offer for offer in map(viewer_context.offer, turn_orders) if not offer.refusals],
        movers=[group["from"] for group in tap_targets_of(viewer_context) if group["by"] == key],
    )


def _odds(viewer_context: ViewerContext[JisWorld], query: Query) -> str | None:
    by, path, count = query.get("by", ""), query.get("path", "").split(","), query.get("patrols", "")
    known = (
        by in viewer_context.world.factions
        and viewer_context.viewer.among([by])
        and count.isdecimal()
        and len(count) < 6
    )
    if (
        not known
        or not 1 < len(path) <= MAX_PATH_LENGTH
        or any(square not in viewer_context.world.places for square in path)
    ):
        return None
    world = viewer_context.world_for(Move.make_unchecked(by))
    steps = [
        Move.make(by, {"from": origin, "to": to, "patrols": int(count)}) for origin, to in pairwise(path)
    ]
    last = steps[-1]
    able = last.able_partners(world)
    joint = [Move.make(by, {**last.arguments(), "with": able})] if able else []
    attacks = [
        (move.partners, estimate_attack(world, last.to, move.contingents(world))) for move in [last, *joint]
    ]
    battles = [
        (
            partners,
            estimate,
            modifier_labels(world, estimate.attack_modifiers),
            modifier_labels(world, estimate.defence_modifiers),
        )
        for partners, estimate in attacks
        if estimate
    ]
    # Where a battle is expected there is no encounter.
    dice = [die for step in (steps[:-1] if battles else steps) if any(die := step.die(world))]
    spread = path_odds(last.patrols, dice) if dice else None
    return viewer_context.render(
        "jis/panels/odds.html", battles=battles, spread=spread, risk=spread and 1 - spread[0], wild=len(dice)
    )


def _pledge(viewer_context: ViewerContext[JisWorld], query: Query) -> str | None:
    """Asks who will lead the attack. Allies come first, and those known to hold the target are left out."""
    world, by, count = viewer_context.world, query.get("by", ""), query.get("patrols", "")
    if (
        by not in world.factions
        or not viewer_context.viewer.among([by])
        or not count.isdecimal()
        or len(count) > 5
    ):
        return None
    arguments = {"from": query.get("from"), "target": query.get("target"), "patrols": int(count)}
    try:
        pledge = PledgePatrols.make(by, arguments)
    except Malformed:
        return None
    if pledge.check_references(world):
        return None
    targeted = {friend for key in world.hostiles(pledge.target, by) for friend in world.side_of(key)}
    npcs = [key for key, faction in world.factions.items() if faction.npc and viewer_context.viewer.is_orga]
    leaders = [key for key in [*world.table.order, *npcs] if key != by and key not in targeted]
    leaders.sort(key=lambda key: key not in world.side_of(by))
    return viewer_context.render(
        "jis/panels/pledge.html",
        offer=viewer_context.offer(pledge),
        choices=[PledgePatrols.make(by, arguments, leader=key) for key in leaders],
    )


def _reinforce(viewer_context: ViewerContext[JisWorld], query: Query) -> str | None:
    """The form to reinforce an NPC, without the fields that only a new force needs."""
    world, key = viewer_context.world, query.get("key", "")
    if not viewer_context.viewer.is_orga or key not in world.factions:
        return None
    values = {"faction": key, "at": next(iter(world.factions[key].squares_held), None)}
    form = order_form(world, PlaceNpc, values, fixed=["name", "traits", "shown"])
    return viewer_context.render("table/panels.html#form", form=replace(form, title=say("Reinforce")), by=key)


PANELS: Mapping[str, Panel] = {
    "place": _place,
    "faction": _faction,
    "odds": _odds,
    "routes": routes_panel,
    "pledge": _pledge,
    "reinforce": _reinforce,
}
