"""What the ORGA does to the nations: rob a caravan, grant a modifier."""

from akeras.table.faces.forms import Field, Form, order_form

from ...rules.harad.glossary import GLOSSARY, in_reading_order
from ...rules.harad.orders.modifiers import GrantModifier
from ...rules.harad.orders.robbery import RobCaravan
from .counts import number_fields
from .desk import HaradOutlook, Query

# Who bears it, what it does, and what it is called.
MODIFIER_FIELDS = ("faction", "at", "effect", "size", "turns", "good", "source", "name", "cost")


def robbery_panel(outlook: HaradOutlook, query: Query) -> str | None:
    world, key = outlook.world, query.get("caravan", "")
    if not outlook.viewer.is_orga or not (caravan := world.caravans.get(key)):
        return None
    loads = {
        "outward": in_reading_order(caravan.give),
        "homeward": in_reading_order(caravan.get),
        "escort_losses": dict.fromkeys(in_reading_order(caravan.escort.units), 0) if caravan.escort else {},
    }
    groups = [
        Field(name, GLOSSARY[name], "group", required=True, parts=number_fields(name, load))
        for name, load in loads.items()
        if load
    ]
    robber = order_form(world, RobCaravan, {"caravan": key}, fixed=loads)
    body = {**robber.body, "outward": {}, "homeward": {}}
    form = Form(RobCaravan.title, [*groups, *robber.fields], body)
    return outlook.render("harad/panels/robbery.html", form=form, deal=caravan)


def modifier_panel(outlook: HaradOutlook, query: Query) -> str | None:
    if not outlook.viewer.is_orga:
        return None
    form = order_form(outlook.world, GrantModifier, {name: query.get(name) for name in ("faction", "at")})
    fields = sorted(form.fields, key=lambda field: MODIFIER_FIELDS.index(field.name))
    return outlook.render("harad/panels/modifier.html", form=Form(form.title, fields, form.body))
