"""A seat's own pages."""

from django.conf import settings
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.safestring import mark_safe

from akeras.engine.handbook import approvals
from akeras.engine.handbook_entries import catalogue_chapters
from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.engine.viewers import TABLET

from ..models import Campaign, Picture, Seat
from ..pictures import LARGEST_PICTURE, MEDIA_TYPE, cleaned, pictures_in
from ..queue.rights import Rights
from ..storage.worlds import state_of
from ..ui.cards import address_choices, cards_for, network_trouble
from ..ui.guide_panels import guide_of, legend_of
from ..ui.panels import render_panel
from ..ui.slots import render_page
from ..ui.viewer_context import AnyViewerContext, Snapshot, ViewerContext
from ..writer import lock_campaign
from .access import redirect_to_seat, seat_required
from .roles import RolesForm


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


@seat_required("GET", "POST", orga=True)
def cards(request: HttpRequest, seat: Seat) -> HttpResponse:
    form = RolesForm(seat.campaign, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with lock_campaign(seat.campaign_id):
            form.save()
        return redirect(f"{seat.home}cards")
    seats = seat.campaign.seat_set.filter(revoked=False).select_related("faction")
    alone = [each for each in seats if each.public_id == request.GET.get("only")]
    context = {
        "seat": seat,
        "alone": bool(alone),
        "trouble": network_trouble(),
        "addresses": address_choices(),
        "cards": cards_for(request, alone or seats.order_by(F("faction__name").asc(nulls_first=True), "id")),
        "form": form,
        "cardless": [] if alone else _seats_without_card(seat.campaign),
    }
    return render(request, "table/cards.html", context, status=400 if form.is_bound else 200)


def _seats_without_card(campaign: Campaign) -> list[Seat]:
    """One revoked seat for each role and name that has no valid card left."""
    seats = campaign.seat_set.filter(former_faction="").select_related("faction")
    served = {(each.role, each.faction_id, each.name) for each in seats if not each.revoked}
    latest = {(each.role, each.faction_id, each.name): each for each in seats}
    return [each for role, each in latest.items() if role not in served]


@seat_required("GET", orga=True)
def card(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Shows a faction's seat cards for its player to scan. With no faction named, the newest."""
    seats = seat.campaign.seat_set.filter(revoked=False, faction__isnull=False).select_related("faction")
    faction = request.GET.get("faction", "")
    chosen = [each for each in seats if each.viewer.faction == faction] if faction else list(seats)[-1:]
    return render(request, "table/panels.html#card", {"cards": cards_for(request, chosen)})


@seat_required("GET", "POST", orga=True)
def tablet_card(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A POST makes the seat, unless it exists."""
    if not seat.campaign.ruleset.open_board:
        raise Http404
    tablets = seat.campaign.seat_set.filter(role=TABLET, revoked=False)
    if request.method == "GET":
        return render(request, "table/panels.html#card", {"cards": cards_for(request, tablets)})
    with lock_campaign(seat.campaign_id):
        if not tablets.exists():
            seat.campaign.seat_set.create(role=TABLET)
    return JsonResponse({})


@seat_required("POST", orga=True)
def replace_card(request: HttpRequest, seat: Seat, other_id: str) -> HttpResponse:
    with lock_campaign(seat.campaign_id):
        old = get_object_or_404(seat.campaign.seat_set, public_id=other_id)
        if old.revoked and old not in _seats_without_card(seat.campaign):
            raise Http404
        old.revoked = True
        old.save()
        new = Seat.objects.create(
            campaign=old.campaign,
            role=old.role,
            faction=old.faction,
            grants=old.grants,
            name=old.name,
            desk=old.desk,
        )
        old.decisions.update(decider=new)
    response = redirect_to_seat(new) if old == seat else redirect(seat.home)
    response["Location"] += f"cards?only={new.public_id}"
    return response


@seat_required("POST", orga=True)
def add_picture(request: HttpRequest, seat: Seat) -> HttpResponse:
    return stored_picture(request, seat.campaign)


def stored_picture(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if not (file := request.FILES.get("picture")):
        raise Malformed(say("This is missing."), "picture")
    data = cleaned(file.read(LARGEST_PICTURE + 1))
    with lock_campaign(campaign.pk):
        picture = Picture.objects.create(campaign=campaign, data=data)
    return JsonResponse({"key": picture.key}, status=201)


@seat_required("GET")
def picture(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    # The ORGA's replays show pictures that the present no longer has.
    if not seat.viewer.is_orga and key not in pictures_in(state_of(seat.campaign).view(seat.viewer)):
        raise Http404
    return served_picture(seat.campaign, key)


def served_picture(campaign: Campaign, key: str) -> HttpResponse:
    data = get_object_or_404(campaign.picture_set, key=key if key.isprintable() else "").data
    return HttpResponse(bytes(data), MEDIA_TYPE, headers={"Cache-Control": "private, max-age=86400"})
