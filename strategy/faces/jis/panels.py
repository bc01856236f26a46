"""What a tap asks for: a square's details, a faction's sheet, the odds of a journey."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import pairwise

from akeras.engine.refusals import Malformed
from akeras.engine.story.words import MarkPlace
from akeras.engine.text import say
from akeras.table.faces.corrections import correction_form, number, place_fields
from akeras.table.faces.forms import Form, order_form
from akeras.table.faces.outlook import Outlook
from akeras.table.faces.panels import Query, note_form

from ...rules.jis.encounters import path_odds
from ...rules.jis.figures import SPECIALISATIONS, TERRAINS
from ...rules.jis.glossary import EFFECTS
from ...rules.jis.orders.founding import FoundCamp
from ...rules.jis.orders.npcs import PlaceNpc
from ...rules.jis.orders.pledge import PledgePatrols
from ...rules.jis.orders.probe import reported
from ...rules.jis.orders.travel import Move
from ...rules.jis.orders.turn import Delay, EndTurn, Resume
from ...rules.jis.orders.umpire import OpenBattle
from ...rules.jis.reports import latest_report
from ...rules.jis.war.chances import chances_of_attack
from ...rules.jis.world import JisWorld
from .battle import named
from .camp import CampSheet
from .moves import groups_of

LONGEST_PATH = 40


def _place(outlook: Outlook[JisWorld], query: Query) -> str | None:
    world, viewer, at = outlook.world, outlook.viewer, query.get("at", "")
    if at not in world.places:
        return None
    own = world.factions.get(viewer.faction)
    report = latest_report(world, viewer.faction, at) if own else None
    there = [key for key, faction in world.factions.items() if faction.camps_at(at) or faction.patrols_at(at)]
    founding = [FoundCamp.make(viewer.faction, at=at, specialisation=name) for name in SPECIALISATIONS if own]
    return outlook.render(
        "jis/panels/place.html",
        at=at,
        terrain=TERRAINS[world.places[at]],
        forces=[(key, world.factions[key], world.factions[key].patrols_at(at)) for key in there],
        movers=[group["by"] for group in groups_of(outlook) if group["from"] == at],
        mark=world.marks.get(at),
        missions=[pair for pair in world.missions.items() if pair[1].at == at and not pair[1].done],
        report=report and (report.turn, reported(world, report)),
        founding=[outlook.offer(order) for order in founding] if own and not own.camp else [],
        effects=EFFECTS,
        **(_orga_tools(outlook, at, there) if viewer.is_orga else {}),
    )


def _orga_tools(outlook: Outlook[JisWorld], at: str, there: list[str]) -> dict[str, object]:
    world = outlook.world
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
        "attacks": [outlook.offer(order) for order in attacks if not order.refusals(world)],
    }


def _faction(outlook: Outlook[JisWorld], query: Query) -> str | None:
    key = query.get("key", "")
    if not outlook.viewer.is_orga or key not in outlook.world.factions:
        return None
    turn_orders = [EndTurn.make(key, phase=outlook.world.table.phase), Delay.make(key), Resume.make(key)]
    return outlook.render(
        "jis/panels/faction.html",
        sheet=CampSheet(outlook, key),
        note=note_form(outlook.world, {"faction": key}),
        turn_offers=[offer for offer in map(outlook.offer, turn_orders) if not offer.refusals],
        movers=[group["from"] for group in groups_of(outlook) if group["by"] == key],
    )


def _odds(outlook: Outlook[JisWorld], query: Query) -> str | None:
    by, path, count = query.get("by", ""), query.get("path", "").split(","), query.get("patrols", "")
    known = (
        by in outlook.world.factions and outlook.viewer.among([by]) and count.isdecimal() and len(count) < 6
    )
    if (
        not known
        or not 1 < len(path) <= LONGEST_PATH
        or any(square not in outlook.world.places for square in path)
    ):
        return None
    world = outlook.world_for(Move.sketch(by))
    steps = [
        Move.make(by, {"from": origin, "to": to, "patrols": int(count)}) for origin, to in pairwise(path)
    ]
    last = steps[-1]
    able = last.able_partners(world)
    joint = [Move.make(by, {**last.arguments(), "with": able})] if able else []
    attacks = [
        (move.partners, chances_of_attack(world, last.to, move.contingents(world))) for move in [last, *joint]
    ]
    battles = [
        (partners, chances, named(chances.attack_modifiers), named(chances.defence_modifiers))
        for partners, chances in attacks
        if chances
    ]
    # Where a battle is expected there is no encounter.
    wild = sum(step.is_risky(world) for step in (steps[:-1] if battles else steps))
    spread = path_odds(last.patrols, wild) if wild else None
    return outlook.render(
        "jis/panels/odds.html", battles=battles, spread=spread, risk=spread and 1 - spread[0], wild=wild
    )


def _pledge(outlook: Outlook[JisWorld], query: Query) -> str | None:
    """Asks who is to lead the attack: allies first, and nobody who is known to stand on its target."""
    world, by, count = outlook.world, query.get("by", ""), query.get("patrols", "")
    if by not in world.factions or not outlook.viewer.among([by]) or not count.isdecimal() or len(count) > 5:
        return None
    arguments = {"from": query.get("from"), "target": query.get("target"), "patrols": int(count)}
    try:
        pledge = PledgePatrols.make(by, arguments)
    except Malformed:
        return None
    if pledge.misfit(world):
        return None
    targeted = {friend for key in world.hostiles(pledge.target, by) for friend in world.side_of(key)}
    npcs = [key for key, faction in world.factions.items() if faction.npc and outlook.viewer.is_orga]
    leaders = [key for key in [*world.table.order, *npcs] if key != by and key not in targeted]
    leaders.sort(key=lambda key: key not in world.side_of(by))
    return outlook.render(
        "jis/panels/pledge.html",
        offer=outlook.offer(pledge),
        choices=[PledgePatrols.make(by, arguments, leader=key) for key in leaders],
    )


def _reinforce(outlook: Outlook[JisWorld], query: Query) -> str | None:
    """Without the name, the traits and the visibility, which only a new force takes."""
    world, key = outlook.world, query.get("key", "")
    if not outlook.viewer.is_orga or key not in world.factions:
        return None
    values = {"faction": key, "at": next(iter(world.factions[key].squares_held), None)}
    form = order_form(world, PlaceNpc, values, fixed=["name", "traits", "shown"])
    return outlook.render("table/panels/form.html", form=replace(form, title=say("Reinforce")), by=key)


PANELS: Mapping[str, Callable[[Outlook[JisWorld], Query], str | None]] = {
    "place": _place,
    "faction": _faction,
    "odds": _odds,
    "pledge": _pledge,
    "reinforce": _reinforce,
}
