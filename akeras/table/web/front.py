"""The front page, seat links and codes, and the demo's open seats."""

import re
from itertools import groupby

from django.contrib.admin.views.decorators import staff_member_required
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from akeras.engine.text import say
from akeras.engine.viewers import ORGA, SCREEN

from ..addresses import note_visit
from ..models import Campaign, Seat
from ..storage.worlds import state_of
from .access import no_seat, redirect_to_seat, seat_by_token
from .errors import SLOW_DOWN
from .limits import WRONG_CODES, address_of
from .setup import may_set_up

SEES_SEATS = "table.view_seat"


@require_http_methods(["GET", "HEAD", "POST"])
def front(request: HttpRequest) -> HttpResponse:
    error, status = None, 200
    if request.method == "POST":
        address = address_of(request)
        code = re.sub("[^A-Z0-9]", "", request.POST.get("code", "").upper())
        if not WRONG_CODES.take(address):
            error, status = SLOW_DOWN, 429
        elif seat := Seat.objects.filter(code=code, revoked=False).first():
            WRONG_CODES.give_back(address)
            return _open_seat(request, seat)
        else:
            error, status = say("No seat has this code. Check it on your card, or see the ORGA."), 400
    if may_set_up(request) and not Campaign.objects.exists():
        return redirect("setup")
    demos = sorted(
        Campaign.objects.filter(demo=True), key=lambda demo: (_rank(demo), demo.ruleset.display_order)
    )
    campaigns = Campaign.objects.filter(demo=False, practice=False)
    context = {
        "error": error,
        "demos": [(demo, _picture(demo), not _rank(demo), _open_seats(demo)) for demo in demos],
        "campaigns": campaigns if request.user.has_perm(SEES_SEATS) else None,
        "may_set_up": may_set_up(request),
    }
    return render(request, "table/front.html", context, status=status)


@require_safe
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    seat = seat_by_token(token)
    return _open_seat(request, seat) if seat else no_seat(request)


@require_safe
def open_demo_seat(request: HttpRequest, seat_id: str) -> HttpResponse:
    return redirect_to_seat(get_object_or_404(Seat, campaign__demo=True, public_id=seat_id, revoked=False))


@require_safe
def side_by_side(request: HttpRequest, slug: str) -> HttpResponse:
    demo = get_object_or_404(Campaign, demo=True, slug=slug)
    seats = _open_seats(demo)
    world = state_of(demo).world
    up = [*world.queue_order(), *world.factions]
    players = sorted((seat for seat in seats if seat.faction), key=lambda seat: up.index(seat.viewer.faction))
    phones = [next(team) for _, team in groupby(players, key=lambda seat: seat.faction_id)]
    consoles, screens = ([seat for seat in seats if seat.role == role] for role in (ORGA, SCREEN))
    areas = {"console": consoles, "phone1": phones, "screen": screens, "phone2": phones[1:]}
    frames = [(area, candidates[0]) for area, candidates in areas.items() if candidates]
    return render(request, "table/side_by_side.html", {"demo": demo, "frames": frames})


@require_safe
@staff_member_required
@permission_required(SEES_SEATS, raise_exception=True)
def open_console(request: HttpRequest, slug: str) -> HttpResponse:
    """`page` names another of the ORGA's pages to land on."""
    campaign = get_object_or_404(Campaign, slug=slug)
    seat = campaign.seat_set.filter(role=ORGA, revoked=False).first()
    response = redirect_to_seat(seat or campaign.seat_set.create(role=ORGA))
    response["Location"] += slugify(request.GET.get("page", ""))
    return response


def _open_seat(request: HttpRequest, seat: Seat) -> HttpResponse:
    note_visit(split_domain_port(request.get_host())[0], address_of(request))
    return redirect_to_seat(seat)


def _open_seats(demo: Campaign) -> list[Seat]:
    return list(demo.seat_set.filter(revoked=False).select_related("faction"))


def _rank(demo: Campaign) -> int:
    """Among its game's demos: 0 is the rulebook's."""
    return demo.ruleset.demos.index(demo.ruleset.demo_of(demo.slug))


def _picture(demo: Campaign) -> str:
    return f"{demo.rules}/{demo.ruleset.demo_of(demo.slug).stem}.webp"
