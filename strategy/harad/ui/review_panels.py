"""The panels that the ORGA checks before a step ends: marches and battles, then the end of the turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from akeras.engine.text import Text, say
from akeras.table.ui.forms import Field, Form
from akeras.table.ui.queries import Query

from ..rules.counts import summed
from ..rules.orders.amendments import AmendLine, items_counted
from ..rules.orders.march import describe_march
from ..rules.state import March
from ..rules.turns import TurnForecast, after_marches, forecast_turn
from ..rules.world import HaradWorld
from .accounts import Entry, forecast_of
from .battle_panels import cards_of
from .faction_context import HaradViewerContext
from .map_layout import layout_of
from .number_fields import number_fields
from .standings import Standings

DUE = say("{good} due, before any famine")


@dataclass(frozen=True)
class MarchPreview:
    key: str
    sentence: Text
    notes: list[Text]


def marches_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    world = viewer_context.world
    if not viewer_context.viewer.is_orga or world.table.phase != "planning":
        return None
    ahead, layout = after_marches(world), layout_of(world)
    marches = [
        MarchPreview(key, describe_march(world, march), list(_mishaps(world, ahead, key, march)))
        for key, faction in world.factions.items()
        for march in sorted(faction.marches.values(), key=lambda march: march.rank)
    ]
    return viewer_context.render(
        "harad/panels/marches.html",
        marches=marches,
        cards=cards_of(ahead),
        waiting=viewer_context.waiting_count,
        busy=[key for key in world.present() if key not in world.table.finished],
        layout=layout,
        lights=[("", layout.numbers[place], "battle secret") for place in ahead.battles],
    )


def _mishaps(world: HaradWorld, ahead: HaradWorld, key: str, march: March) -> Iterator[Text]:
    if world.has_counter_order(march.origin, key):
        yield say("Cancelled by a counter-order.")
        return
    for troop in ahead.factions[key].troops:
        if troop.rank == march.rank and troop.at != march.end:
            yield say("It stops at {place}.", place=world.place_name(troop.at))
    if risky := [place for place in march.path if world.terrain(place).lost_on]:
        yield say("It may lose its way at {places}.", places=world.place_names(risky))


def closing_panel(viewer_context: HaradViewerContext, query: Query) -> str | None:
    world = viewer_context.world
    if not viewer_context.viewer.is_orga:
        return None
    ahead = forecast_turn(world)
    nations = [forecast_of(world, ahead, nation.key) for nation in Standings(viewer_context).nations]
    edited = [
        (each.key, entry) for each in nations for entry in each.entries if entry.id == query.get("edit")
    ]
    return viewer_context.render(
        "harad/panels/closing.html",
        holdups=Standings(viewer_context).holdups,
        nations=[each for each in nations if each.lines],
        edited=query.get("edit") if edited else None,
        form=_line_form(ahead, *edited[0]) if edited else None,
    )


def _line_form(ahead: TurnForecast, key: str, entry: Entry) -> Form:
    world, line = ahead.world, entry.line
    written = {item: abs(count) for item, count in line.counts.items()}
    counts = summed([ahead.figures.get((key, line.cause, line.at, line.other), written)])
    items = list(items_counted(world, line.cause))
    shown = [item for item in items if item in counts] or [
        item for item in items if item not in world.catalogue.rare_goods
    ]
    rest = number_fields(world, "counts", {item: None for item in items if item not in shown})
    fields = [
        *number_fields(world, "counts", {item: counts.get(item) for item in shown}),
        *([Field("counts", say("More"), "folder", parts=rest)] if rest else []),
    ]
    if line.cause in ("upkeep", "captives"):
        fields = [
            replace(each, label=DUE(good=each.label)) if each.widget == "number" else each for each in fields
        ]
    body = {
        "order": AmendLine.kind,
        "faction": key,
        **line.model_dump(include={"cause", "at", "other"}, exclude_none=True),
    }
    return Form(AmendLine.title, fields, body)
