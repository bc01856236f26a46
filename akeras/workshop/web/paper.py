"""Views of the pages to print on A4."""

import re
from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import mark_safe

from akeras.engine.handbook_entries import catalogue_chapters
from akeras.table.models import Seat
from akeras.table.queue.rights import Rights
from akeras.table.storage.worlds import state_of
from akeras.table.ui.game_ui import ui_of
from akeras.table.ui.viewer_context import AnyViewerContext, Snapshot, ViewerContext
from akeras.table.web.access import seat_required
from akeras.table.web.pages import viewer_context_of

from ..boards import PUBLIC, board_of, viewer_named
from ..grid import swatches_of
from ..paper import sections_for
from ..registry import workshop_of
from .pages import number_in, orga_page

SLIPS_ON_A_PAGE = 6
MOST_TILES_ACROSS = 3


def _is_wide(board: str) -> bool:
    size = re.search(r'<svg class="ground[^>]*\swidth="([\d.]+)" height="([\d.]+)"', board)
    return bool(size and float(size[1]) > float(size[2]))


@seat_required("GET", orga=True)
def choose(request: HttpRequest, seat: Seat) -> HttpResponse:
    return orga_page(request, seat, "paper/choose")


@seat_required("GET", orga=True)
def whole_map(request: HttpRequest, seat: Seat) -> HttpResponse:
    """By default as the public knows it. `across` spreads it over that many sheets each way."""
    state, name = state_of(seat.campaign), request.GET.get("as", PUBLIC)
    viewer = viewer_named(state.world, name)
    board = board_of(seat.campaign, state, viewer)
    across = min(number_in(request.GET, "across") or 1, MOST_TILES_ACROSS)
    tiles = [(column, row) for row in range(across) for column in range(across)]
    context = {"board": board, "wide": _is_wide(board), "name": name, "across": across, "tiles": tiles}
    view = state.view(viewer)
    terrains = [
        (swatch, view.catalogue.section("terrains")[key].title)
        for key, swatch in swatches_of(workshop_of(seat.campaign), view).items()
        if key in {view.terrains.get(symbol) for symbol in set(getattr(view, "grid", ""))}
    ]
    return orga_page(request, seat, "paper/map", view=view, terrains=terrains, **context)


def _sheet(viewer_context: AnyViewerContext) -> dict[str, object]:
    board = mark_safe(ui_of(viewer_context.campaign).board(viewer_context))
    moment = viewer_context.world.turn_title(viewer_context.world.turn)
    return {
        "viewer_context": viewer_context,
        "sections": sections_for(viewer_context),
        "board": board,
        "moment": moment,
    }


@seat_required("GET", orga=True)
def faction_sheets(request: HttpRequest, seat: Seat) -> HttpResponse:
    snapshot, asked = Snapshot(seat.campaign), request.GET.get("faction")
    world = snapshot.state.world
    players = [key for key, faction in world.factions_by_name() if not faction.npc]
    viewer_contexts: Iterable[AnyViewerContext] = (
        ViewerContext(snapshot, Rights(viewer_named(world, key)))
        for key in players
        if asked in (None, "", key)
    )
    return orga_page(
        request, seat, "paper/factions", sheets=list(map(_sheet, viewer_contexts)), players=players
    )


@seat_required("GET", orga=True)
def state_sheet(request: HttpRequest, seat: Seat) -> HttpResponse:
    viewer_context, handbook = viewer_context_of(seat), seat.campaign.ruleset.handbook
    chapters = [*catalogue_chapters(viewer_context.world), *handbook(viewer_context.world)]
    return orga_page(request, seat, "paper/state", sheet=_sheet(viewer_context), chapters=chapters)


@seat_required("GET", orga=True)
def slips(request: HttpRequest, seat: Seat) -> HttpResponse:
    kinds, world = seat.campaign.ruleset.kinds, state_of(seat.campaign).world
    orders = [
        world.own_title(kind) or kinds[kind].title
        for kind in workshop_of(seat.campaign).slip_orders
        if kind not in world.catalogue.idle_orders()
    ]
    return orga_page(
        request,
        seat,
        "paper/slips",
        orders=orders,
        turn_word=seat.campaign.ruleset.world.turn_title(""),
        slips=range(SLIPS_ON_A_PAGE),
    )
