"""Makes a card that bears its holder's name, for a script or from the page of the cards."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from pydantic import Field

from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.schema import NO_FACTION, Key, Record
from akeras.engine.text import say

from ..models import Seat
from ..models.seats import LONGEST_NAME, roles
from ..ui.cards import reachable_address
from ..writer import lock_campaign
from .access import seat_required
from .api import body_of


class NewSeat(Record):
    role: Key
    name: str = Field("", max_length=LONGEST_NAME)
    faction: Key | None = None


@seat_required("POST", orga=True)
def seats(request: HttpRequest, seat: Seat) -> JsonResponse:
    new = _create_seat(seat.campaign_id, body_of(request))
    return JsonResponse(new.listing(reachable_address(request)), status=201)


@seat_required("POST", orga=True)
def named_card(request: HttpRequest, seat: Seat) -> HttpResponse:
    typed = {field: request.POST.get(field, "").strip() for field in ("role", "name")}
    if not typed["name"]:
        raise Malformed(say("This is missing."), "name")
    return redirect(f"{seat.home}cards?only={_create_seat(seat.campaign_id, typed).public_id}")


def _create_seat(campaign_id: int, body: Document) -> Seat:
    asked = NewSeat.read(body)
    name = " ".join(asked.name.split())
    if not name.isprintable():
        raise Malformed(say("A name cannot hold control characters."), "name")
    if asked.role not in dict(roles()):
        raise Malformed(say("This game has no such role."), "role")
    with lock_campaign(campaign_id) as writer:
        faction = writer.campaign.faction_set.filter(key=asked.faction).first() if asked.faction else None
        if asked.faction and not faction:
            raise Malformed(NO_FACTION(key=asked.faction), "faction")
        seat = Seat(campaign=writer.campaign, role=asked.role, name=name, faction=faction)
        try:
            seat.clean()
        except ValidationError as error:
            raise Malformed(say("This seat cannot be made. {why}", why=error.messages[0])) from None
        seat.save()
    return seat
