"""Shows the ORGA another seat's pages, live and read-only."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.urls import resolve

from akeras.engine.text import say
from akeras.engine.viewers import ORGA
from akeras.table.models import Seat
from akeras.table.queue.rights import Forbidden
from akeras.table.web.access import COOKIE, seat_required, seat_viewed_as

from .pages import orga_page


@seat_required("GET", orga=True)
def choose(request: HttpRequest, seat: Seat) -> HttpResponse:
    seats = list(seat.campaign.seat_set.filter(revoked=False).exclude(role=ORGA).select_related("faction"))
    chosen = next((each for each in seats if each.public_id == request.GET.get("seat")), None)
    return orga_page(
        request, seat, "history/view_as", seats=seats, chosen=chosen or next(reversed(seats), None)
    )


@seat_required("GET", "POST", orga=True)
def look(request: HttpRequest, seat: Seat, other_id: str, page: str = "") -> HttpResponseBase:
    if not (other := seat_viewed_as(seat, other_id)):
        raise Http404
    if request.method != "GET":
        raise Forbidden(say("You are only looking. Give this order from the console."))
    route = resolve(other.home + page)
    response: HttpResponseBase = route.func(request, as_seat=other, **route.kwargs)
    # A seat's home page renews its cookie, which the ORGA's browser must not receive.
    response.cookies.pop(COOKIE, None)
    return response
