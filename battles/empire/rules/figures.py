"""A file's `settings` and `figures`. A value wins over the catalogue where it differs from the rulebook's."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import model_validator

from akeras.engine import world
from akeras.engine.catalogue.entries import Frozen
from akeras.engine.documents import Document, value_at
from akeras.engine.schema import Count, Key, Keyed, Record, Ref

from .catalogue import Override, rulebook
from .constants import ORDERS_WITH_A_BONUS, PRICED_ORDERS, PricedOrder
from .entries import Figure, Positive, PositiveFigure, UnitKind

SETTINGS: Mapping[str, int] = {
    name: getattr(rulebook().numbers, name).value
    for name in (
        "nightfall", "activation_size", "activation_spread", "general_reach", "lead_dice", "deployment_rows"
    )
}  # fmt: skip


class Settings(world.Settings):
    """The rules read the values in force, in `world.numbers`."""

    nightfall: Positive
    activation_size: Positive
    activation_spread: Count
    general_reach: Count
    lead_dice: Figure
    deployment_rows: Positive
    approve_battle_orders: bool = False

    implied = SETTINGS


class UnitFigures(Record):
    elements: PositiveFigure | None = None
    move: Figure | None = None
    march: Figure | None = None
    dice: PositiveFigure | None = None
    range: PositiveFigure | None = None
    close_range: PositiveFigure | None = None
    far_dice: PositiveFigure | None = None


class OrderFigures(Record):
    cost: Count
    bonus: Figure = 0


PRINTED_UNITS = {
    key: unit.model_dump(include={*UnitFigures.model_fields}) for key, unit in rulebook().units.items()
}
PRINTED_ORDERS = {
    key: {"cost": rulebook().points(key), "bonus": rulebook().bonus(key)} for key in PRICED_ORDERS
}


def _with_defaults(defaults: Mapping[Any, Mapping[str, int]], given: Any) -> Any:
    if not isinstance(given, dict):
        return defaults if given is None else given
    return given | {
        name: {**figures, **{key: value for key, value in own.items() if value is not None}}
        if isinstance(own := given.get(name) or {}, dict)
        else own
        for name, figures in defaults.items()
    }


class Figures(Frozen):
    """A file may give only those that it changes. An export spells out the rulebook's too."""

    units: Keyed[Annotated[Key, Ref(("units",), or_removed=True)], UnitFigures]
    orders: Keyed[PricedOrder, OrderFigures]

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        orders = _with_defaults(PRINTED_ORDERS, raw.get("orders"))
        return raw | {"units": _with_defaults(PRINTED_UNITS, raw.get("units")), "orders": orders}


def overrides(settings: Settings, figures: Figures) -> Iterator[Override]:
    for name, printed in SETTINGS.items():
        if (value := getattr(settings, name)) != printed:
            yield "numbers", name, "value", value
    for kind, unit in figures.units.items():
        if vars(unit) != (usual := PRINTED_UNITS.get(kind, {})):
            for name, value in vars(unit).items():
                if value != usual.get(name):
                    yield "units", kind, name, value
    for key, order in figures.orders.items():
        if order.cost != PRINTED_ORDERS[key]["cost"]:
            yield "orders", key, "cost", order.cost
        if key in ORDERS_WITH_A_BONUS and order.bonus != PRINTED_ORDERS[key]["bonus"]:
            yield "orders", key, "bonus", order.bonus


def path_of(override: Override) -> str:
    """Where the file gives this value."""
    section, key, field, _ = override
    return f"settings.{key}" if section == "numbers" else f"figures.{section}.{key}.{field}"


def size_in(document: Document, kind: UnitKind) -> int:
    """The elements of a full unit, in a document that has not been read."""
    given = value_at(document, f"figures.units.{kind.key}.elements")
    return (
        given
        if type(given) is int and given != PRINTED_UNITS.get(kind.key, {}).get("elements")
        else kind.elements
    )
