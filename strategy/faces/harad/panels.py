"""What a tap asks for. Nothing here is worked out until then, so an order never pays for it."""

from collections.abc import Callable, Mapping

from akeras.table.faces.panels import note_form

from .accounts import statement_of
from .affairs import holdup_panel, modifier_panel, robbery_panel
from .atlas import atlas_of
from .battles import battle_panel, sheets_panel
from .dealings import offer_panel, partner_panel
from .desk import Desk, HaradOutlook, Query
from .ground import ground_of, version_of
from .journeys import troop_panel
from .places import place_panel
from .realms import harvests_of
from .results import result_panel
from .reviews import closing_panel, marches_panel


def _ground(outlook: HaradOutlook, query: Query) -> str | None:
    atlas = atlas_of(outlook.world)
    return ground_of(atlas) if query.get("v") == version_of(atlas) else None


def _yields(outlook: HaradOutlook, query: Query) -> str | None:
    atlas = atlas_of(outlook.world)
    return outlook.render("harad/panels/yields.html", atlas=atlas, harvests=harvests_of(outlook.world, atlas))


def _nation(outlook: HaradOutlook, query: Query) -> str | None:
    if not outlook.viewer.is_orga or not (desk := Desk.at(outlook, query.get("by"))):
        return None
    return outlook.render(
        "harad/panels/nation.html", desk=desk, form=note_form(outlook.world, {"faction": desk.key})
    )


def _lands(outlook: HaradOutlook, query: Query) -> str | None:
    desk = Desk.at(outlook, query.get("by"))
    return outlook.render("harad/panels/lands.html", desk=desk) if desk else None


def _forecast(outlook: HaradOutlook, query: Query) -> str | None:
    desk = Desk.at(outlook, query.get("by"))
    return outlook.render("harad/panels/forecast.html", book=desk.forecast) if desk else None


def _statement(outlook: HaradOutlook, query: Query) -> str | None:
    desk = Desk.at(outlook, query.get("by"))
    book = desk and statement_of(outlook.world, desk.key)
    return outlook.render("harad/panels/statement.html", book=book) if book else None


PANELS: Mapping[str, Callable[[HaradOutlook, Query], str | None]] = {
    "ground": _ground,
    "yields": _yields,
    "place": place_panel,
    "troop": troop_panel,
    "nation": _nation,
    "lands": _lands,
    "forecast": _forecast,
    "statement": _statement,
    "partner": partner_panel,
    "offer": offer_panel,
    "robbery": robbery_panel,
    "holdup": holdup_panel,
    "modifier": modifier_panel,
    "battle": battle_panel,
    "battles": sheets_panel,
    "result": result_panel,
    "marches": marches_panel,
    "closing": closing_panel,
}
