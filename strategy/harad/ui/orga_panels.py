"""The ORGA's panels for robbing a caravan and granting a modifier."""

from collections.abc import Mapping
from typing import Any

from akeras.table.ui.forms import Field, Form, order_form
from akeras.table.ui.queries import Query

from ..rules.economy.waylaying import holdups
from ..rules.labels import LABELS
from ..rules.orders.modifiers import GrantModifier
from ..rules.orders.robbery import RobCaravan, SettleRobbery
from ..rules.world import HaradWorld
from .faction_context import HaradViewerContext
from .number_fields import number_fields

# Who bears it, what it does, and what it is called.
MODIFIER_FIELDS = ("faction", "at", "effect", "size", "turns", "good", "when", "source", "name", "cost")


def robbery_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    world, key = viewer_context.world, query.get("caravan", "")
    if not viewer_context.viewer.is_orga or not (caravan := world.caravans.get(key)):
        return None
    loads = {
        "outward": world.in_reading_order(caravan.give),
        "homeward": world.in_reading_order(caravan.get),
        "escort_losses": dict.fromkeys(world.in_reading_order(caravan.escort.units), 0)
        if caravan.escort
        else {},
    }
    robber = order_form(world, RobCaravan, {"caravan": key}, fixed=loads)
    body = {**robber.body, "outward": {}, "homeward": {}}
    form = Form(RobCaravan.title, [*_groups(world, loads), *robber.fields], body)
    return viewer_context.render("harad/panels.html#robbery", form=form, deal=caravan)


def _groups(world: HaradWorld, loads: Mapping[str, Mapping[Any, int]]) -> list[Field]:
    return [
        Field(name, LABELS[name], "group", required=True, parts=number_fields(world, name, load))
        for name, load in loads.items()
        if load
    ]


def holdup_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    # The whole meeting is named, so that the form closes with it and never turns into the caravan's next one.
    named = query.get("caravan"), query.get("at"), query.get("by")
    found = [each for each in holdups(viewer_context.world) if (each.key, each.at, each.by) == named]
    if not viewer_context.viewer.is_orga or not found:
        return None
    world, holdup, caravan = viewer_context.world, found[0], found[0].caravan
    figures: dict[str, tuple[Mapping[Any, int], Mapping[Any, int]]] = {
        "outward": (caravan.give, holdup.loot[0]),
        "homeward": (caravan.get, holdup.loot[1]),
        "escort_losses": (caravan.escort.units if caravan.escort else {}, holdup.escort_losses),
        "robber_losses": (holdup.robbers, holdup.robber_losses),
    }
    loads = {
        name: {item: proposed.get(item, 0) for item in world.in_reading_order(held)}
        for name, (held, proposed) in figures.items()
    }
    # A field left blank is nothing, and not the figure proposed.
    body = {"order": SettleRobbery.kind, "caravan": holdup.key, "at": holdup.at, "for": holdup.by}
    form = Form(SettleRobbery.title, _groups(world, loads), body | {name: {} for name in loads})
    return viewer_context.render("harad/panels.html#holdup", form=form, holdup=holdup, deal=caravan)


def modifier_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not viewer_context.viewer.is_orga:
        return None
    form = order_form(
        viewer_context.world, GrantModifier, {name: query.get(name) for name in ("faction", "at")}
    )
    fields = sorted(form.fields, key=lambda field: MODIFIER_FIELDS.index(field.name))
    return viewer_context.render("harad/panels.html#modifier", form=Form(form.title, fields, form.body))
