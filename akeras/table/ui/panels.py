"""Fragments that a page asks for: the forms that every game shares, then the game's own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from akeras.engine.documents import Document
from akeras.engine.orders import AnyOrder, Ruling
from akeras.engine.refusals import Malformed
from akeras.engine.schema import unwrap
from akeras.engine.story.messages import Note
from akeras.engine.story.requests import Request
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

from .absence import absence_panel
from .corrections import correction_form, faction_fields, place_fields
from .events import event_panel
from .finale import ending_panel, epilogue_panel
from .forms import Field, Form, argument_fields, order_form, record_fields
from .game_ui import Panel, ui_of
from .guide_panels import legend_panel, term_panel, welcome_panel
from .house_actions import action_panel
from .long_texts import text_panel
from .moments import remote_panel
from .offers import Planned
from .own_log import log_panel
from .queries import Query
from .queue import drafts_panel, plan_panel
from .viewer_context import AnyViewerContext

ADDED_BY_A_RULING = {"ruling.price": say("Add a price"), "ruling.gain": say("Add a gift")}


def render_panel(viewer_context: AnyViewerContext, name: str, query: Query) -> str | None:
    panel = ui_of(viewer_context.campaign).panels.get(name) or SHARED_PANELS.get(name)
    return panel(viewer_context, query) if panel else None


def note_form(world: AnyWorld, subject: Query) -> Form:
    """The subject is `{"at": place}` or `{"faction": key}`."""
    text = world.notes.places.get(subject.get("at", "")) or world.notes.factions.get(
        subject.get("faction", "")
    )
    return order_form(world, Note, {**subject, "text": text})


def _form(viewer_context: AnyViewerContext, query: Query) -> str | None:
    """`order` names the kind, and the rest of the query fills its fields in."""
    kind, world = viewer_context.ruleset.kinds.get(query.get("order", "")), viewer_context.world
    if not kind or not viewer_context.rights.may_give(kind):
        return None
    by = query.get("by", "") if viewer_context.viewer.is_orga else ""
    form = order_form(world, kind, {**kind.form_values(world, query), **query}, by)
    order = _order_in(world, kind, by, query) if viewer_context.viewer.is_orga else None
    if viewer_context.viewer.is_orga:
        ruling = _ruling_fields(world, kind, order.default_ruling(world) if order else {})
        form = replace(form, fields=[*form.fields, *ruling])
    return viewer_context.render(
        "table/panels.html#form",
        form=form,
        by=by,
        secret=order and order.is_secret_in(world),
        then=query.get("then") == "card" and "card",
    )


def _order_in(world: AnyWorld, kind: type[AnyOrder], by: str, query: Query) -> AnyOrder | None:
    """Known once the query holds a whole order."""
    try:
        order = kind.make(by, {name: query[name] for name in kind.annotations() if name in query})
    except Malformed:
        return None
    return None if order.check_references(world) else order


def _ruling_fields(world: AnyWorld, kind: type[AnyOrder], usual: Document) -> list[Field]:
    ruling = unwrap(kind.annotations()["ruling"])[0]
    fields = record_fields(world, ruling, usual, "ruling.", skip=Ruling.model_fields)
    if issubclass(kind, Request):
        # The answer comes alone. Its price and its effects are added a line at a time.
        fields.insert(2, Field("ruling.price", world.labels["price"], "growing", {}))
    elif kind.giver == "faction":
        extras = record_fields(world, Ruling, usual, "ruling.")
        fields += [replace(each, label=ADDED_BY_A_RULING[each.name]) for each in extras]
    return fields


def _waiting(viewer_context: AnyViewerContext, query: Query) -> Planned[Any] | None:
    for faction, rows in viewer_context.waiting_rows.items() if viewer_context.viewer.is_orga else ():
        if row := next((row for row in rows if row.public_id == query.get("id")), None):
            return next(each for each in viewer_context.plans[faction] if each.row is row)
    return None


def _amend(viewer_context: AnyViewerContext, query: Query) -> str | None:
    if not (planned := _waiting(viewer_context, query)):
        return None
    order, world = planned.order, viewer_context.world
    # What a player asked in their own words is answered, not rewritten.
    fixed = ["text"] if order.needs_ruling else []
    fields, kept = argument_fields(world, type(order), order.arguments(), "amend.", fixed)
    usual = {} if order.check_references(world) else order.default_ruling(world)
    ruling = _ruling_fields(world, type(order), usual)
    ruling = [
        each for each in ruling if each.name.removeprefix("ruling.") not in order.unused_ruling_fields()
    ]
    # A price to confirm comes first, so that Enter approves it.
    fields = [*ruling, Field("amend", say("Amend"), "folder", parts=fields)] if usual else [*fields, *ruling]
    form = Form(order.title, fields, {"amend": kept}, f"orders/{planned.row.public_id}/approve", order.kind)
    return viewer_context.render("table/panels.html#amend", form=form, planned=planned)


def _reject(viewer_context: AnyViewerContext, query: Query) -> str | None:
    if not (planned := _waiting(viewer_context, query)):
        return None
    return viewer_context.render(
        "table/panels.html#reject", planned=planned, action=f"orders/{planned.row.public_id}/reject"
    )


def _correct(viewer_context: AnyViewerContext, query: Query) -> str | None:
    world, faction, place = viewer_context.world, query.get("faction", ""), query.get("at", "")
    fields = faction_fields(world, faction) if faction in world.factions else []
    fields += place_fields(world, place, world.factions) if place in world.places else []
    if not viewer_context.viewer.is_orga or not fields:
        return None
    return viewer_context.render("table/panels.html#form", form=correction_form(world, fields))


SHARED_PANELS: Mapping[str, Panel] = {
    "form": _form,
    "amend": _amend,
    "reject": _reject,
    "correct": _correct,
    "plan": plan_panel,
    "drafts": drafts_panel,
    "text": text_panel,
    "action": action_panel,
    "event": event_panel,
    "ending": ending_panel,
    "epilogue": epilogue_panel,
    "screen": remote_panel,
    "welcome": welcome_panel,
    "term": term_panel,
    "legend": legend_panel,
    "absence": absence_panel,
    "log": log_panel,
}
