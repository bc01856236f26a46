"""The panels: a hex's details, moving a unit by hand, and the odds of an attack or a defence."""

from collections.abc import Mapping
from functools import partial

from akeras.engine.refusals import Malformed
from akeras.engine.story.corrections import MovePieces
from akeras.table.ui.corrections import correction_form, place_fields
from akeras.table.ui.forms import order_form
from akeras.table.ui.game_ui import Panel
from akeras.table.ui.queries import Query
from akeras.table.ui.viewer_context import ViewerContext

from ..rules.descriptions import terrain_effects
from ..rules.orders import Attack, Defend
from ..rules.world import EmpireWorld
from .cards import Hand
from .pieces import block_at
from .previews import Preview


def _hex(viewer_context: ViewerContext[EmpireWorld], query: Query) -> str | None:
    world, at = viewer_context.world, query.get("at", "")
    if at not in world.places:
        return None
    terrain, unit = world.field.terrain(at), world.field.units.get(at)
    return viewer_context.render(
        "empire/panels/hex.html",
        at=at,
        terrain=terrain,
        effects=terrain_effects(world.catalogue, terrain),
        modifiers=unit and [modifier.sentence(world.catalogue) for modifier in unit.figures.modifiers],
        pace=unit and world.field.pace(unit),
        piece=unit and block_at(world, at),
        supported=unit and world.field.is_supported(unit, defending=True),
        form=viewer_context.viewer.is_orga
        and correction_form(world, place_fields(world, at, world.factions)),
    )


def _move_by_hand(viewer_context: ViewerContext[EmpireWorld], query: Query) -> str | None:
    """The ORGA's form to move a whole unit. It asks only for the hex and the reason."""
    unit = viewer_context.world.field.units.get(query.get("at", ""))
    if not unit or not viewer_context.viewer.is_orga:
        return None
    known = {"faction": unit.side, "from": unit.at, "units": {unit.kind: unit.elements}}
    form = order_form(viewer_context.world, MovePieces, known, fixed=known)
    return viewer_context.render("table/panels.html#form", form=form)


def _preview(
    kind: type[Attack | Defend], viewer_context: ViewerContext[EmpireWorld], query: Query
) -> str | None:
    by, viewer = query.get("by", ""), viewer_context.viewer
    if by not in viewer_context.world.factions or not (viewer.is_tablet or viewer.among([by])):
        return None
    arguments = {name: query[name] for name in ("from", "to") if name in query and kind is Attack}
    try:
        order = kind.make(by, arguments, tactic=[name for name in query.get("tactic", "").split(",") if name])
    except Malformed:
        return None
    hand = Hand(viewer_context, by)
    if order.check_references(hand.world) or any(order.check_turn(hand.world)):
        return None
    return viewer_context.render("empire/panels/combat.html", preview=Preview(hand, order))


PANELS: Mapping[str, Panel] = {
    "hex": _hex,
    "move_by_hand": _move_by_hand,
    Attack.kind: partial(_preview, Attack),
    Defend.kind: partial(_preview, Defend),
}
