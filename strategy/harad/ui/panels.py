"""The panels by name. Each is computed only when a page asks for it."""

from collections.abc import Mapping

from akeras.table.ui.game_ui import Panel
from akeras.table.ui.panels import note_form
from akeras.table.ui.queries import Query

from .accounts import statement_of
from .battle_panels import battle_panel, sheets_panel, timetable_panel
from .catalogue_panels import technologies_panel
from .diplomacy_panels import offer_panel, partner_panel
from .faction_context import FactionContext, HaradViewerContext
from .ground import ground_of, version_of
from .land_layers import yield_badges
from .map_layout import layout_of
from .movement_panels import troop_panel
from .offline_marches import offline_marches_panel
from .orga_panels import holdup_panel, modifier_panel, robbery_panel
from .result_panel import result_panel
from .review_panels import closing_panel, marches_panel
from .territory_panel import place_panel


def _ground(viewer_context: HaradViewerContext, query: Query) -> str | None:
    layout = layout_of(viewer_context.world)
    return ground_of(layout) if query.get("v") == version_of(layout) else None


def _yields(viewer_context: HaradViewerContext, query: Query) -> str | None:
    layout = layout_of(viewer_context.world)
    return viewer_context.render(
        "harad/panels.html#yields", layout=layout, harvests=yield_badges(viewer_context.world, layout)
    )


def _nation(viewer_context: HaradViewerContext, query: Query) -> str | None:
    faction_context = FactionContext.at(viewer_context, query.get("by"))
    if not viewer_context.viewer.is_orga or not faction_context:
        return None
    return viewer_context.render(
        "harad/panels/nation.html",
        faction_context=faction_context,
        form=note_form(viewer_context.world, {"faction": faction_context.key}),
    )


def _lands(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not (faction_context := FactionContext.at(viewer_context, query.get("by"))):
        return None
    return viewer_context.render("harad/panels/lands.html", faction_context=faction_context)


def _forecast(viewer_context: HaradViewerContext, query: Query) -> str | None:
    if not (faction_context := FactionContext.at(viewer_context, query.get("by"))):
        return None
    return viewer_context.render("harad/panels.html#forecast", accounts=faction_context.forecast)


def _statement(viewer_context: HaradViewerContext, query: Query) -> str | None:
    faction_context = FactionContext.at(viewer_context, query.get("by"))
    accounts = faction_context and statement_of(viewer_context.world, faction_context.key)
    return viewer_context.render("harad/panels/statement.html", accounts=accounts) if accounts else None


PANELS: Mapping[str, Panel] = {
    "ground": _ground,
    "yields": _yields,
    "place": place_panel,
    "troop": troop_panel,
    "offline_marches": offline_marches_panel,
    "nation": _nation,
    "lands": _lands,
    "technologies": technologies_panel,
    "forecast": _forecast,
    "statement": _statement,
    "partner": partner_panel,
    "offer": offer_panel,
    "robbery": robbery_panel,
    "holdup": holdup_panel,
    "modifier": modifier_panel,
    "battle": battle_panel,
    "battles": sheets_panel,
    "timetable": timetable_panel,
    "result": result_panel,
    "marches": marches_panel,
    "closing": closing_panel,
}
