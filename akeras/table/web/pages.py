"""A seat's own pages."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.safestring import mark_safe

from akeras.engine.handbook import approvals
from akeras.engine.handbook_entries import catalogue_chapters

from ..models import Seat
from ..queue.rights import Rights
from ..storage.worlds import state_of
from ..ui.guide_panels import guide_of, legend_of
from ..ui.panels import render_panel
from ..ui.slots import render_page
from ..ui.viewer_context import AnyViewerContext, Snapshot, ViewerContext
from .access import redirect_to_seat, seat_required


def viewer_context_of(seat: Seat) -> AnyViewerContext:
    return ViewerContext(Snapshot(seat.campaign), Rights.of(seat))


@seat_required("GET")
def home(request: HttpRequest, seat: Seat) -> HttpResponse:
    viewer_context = viewer_context_of(seat)
    get_token(request)
    context = {
        "seat": seat,
        "viewer_context": viewer_context,
        "world": viewer_context.world,
        "rendering": render_page(viewer_context),
    }
    context["heartbeat"] = settings.HEARTBEAT_SECONDS
    response = render(request, f"{viewer_context.ruleset.key}/{viewer_context.page_name}.html", context)
    # Each visit renews the cookie, so that it lasts as long as the campaign.
    response.cookies.update(redirect_to_seat(seat).cookies)
    return response


def _fragment(request: HttpRequest, viewer_context: AnyViewerContext, name: str) -> str:
    fragment = render_panel(viewer_context, name, request.GET.dict())
    if fragment is None:
        raise Http404
    return fragment


@seat_required("GET")
def panel(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    return HttpResponse(_fragment(request, viewer_context_of(seat), name))


@seat_required("GET")
def ground(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A map's geometry, for a game that keeps it out of its page. The address changes when the map does."""
    kept = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(_fragment(request, viewer_context_of(seat), "ground"), headers=kept)


@seat_required("GET")
def sheet(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    """A panel on a page of its own, to print."""
    viewer_context = viewer_context_of(seat)
    context = {
        "seat": seat,
        "world": viewer_context.world,
        "fragment": mark_safe(_fragment(request, viewer_context, name)),
    }
    return render(request, "table/sheet.html", context)


@seat_required("GET")
def rules(request: HttpRequest, seat: Seat) -> HttpResponse:
    ruleset, world = seat.campaign.ruleset, state_of(seat.campaign).view(seat.viewer)
    titles = {name: kind.title for name, kind in ruleset.kinds.items()}
    chapters = [*catalogue_chapters(world), *ruleset.handbook(world), approvals(world, titles)]
    return render(request, "table/handbook.html", {"seat": seat, "world": world, "chapters": chapters})


@seat_required("GET")
def guide(request: HttpRequest, seat: Seat) -> HttpResponse:
    own = guide_of(viewer_context_of(seat))
    context = {"seat": seat, "world": own.world, "guide": own, "legend": legend_of(own)}
    return render(request, "table/guide.html", context)
