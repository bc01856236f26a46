"""Uploads and serves the pictures of a campaign."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404

from akeras.engine.refusals import Malformed
from akeras.engine.text import say

from ..models import Campaign, Picture, Seat
from ..pictures import LARGEST_PICTURE, MEDIA_TYPE, cleaned, pictures_in
from ..storage.worlds import state_of
from ..writer import lock_campaign
from .access import seat_required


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
