"""The ORGA's pages that show, print and replace seat cards."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render

from akeras.engine.spelling import plain
from akeras.engine.viewers import TABLET

from ..models import Campaign, Seat
from ..ui.cards import address_choices, cards_for, network_trouble
from ..writer import lock_campaign
from .access import redirect_to_seat, seat_required
from .roles import RolesForm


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
        "cards": cards_for(request, alone or sorted(seats.order_by("id"), key=_faction_name)),
        "form": form,
        "cardless": [] if alone else _seats_without_card(seat.campaign),
    }
    return render(request, "table/cards.html", context, status=400 if form.is_bound else 200)


def _faction_name(seat: Seat) -> str:
    return plain(seat.faction.name) if seat.faction else ""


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
