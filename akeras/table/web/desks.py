"""What differs from one console to the next. It is asked for, so that consoles can share their pushes."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from pydantic import Field

from akeras.engine.refusals import Malformed
from akeras.engine.schema import NO_FACTION, Record
from akeras.engine.viewers import ORGA

from ..models import Seat, Status
from ..presence import at_their_desks, note_at_desk
from ..queue.approval import no_longer_waiting
from ..queue.desks import Desk, topics_of
from ..storage.worlds import state_of
from ..writer import write_transaction
from .access import seat_required
from .api import body_of

ORDER_ID = "^[0-9a-zA-Z]{0,32}$"


class Highlight(Record):
    order: str = Field("", pattern=ORDER_ID)
    gone: str = Field("", pattern=ORDER_ID)  # the one that left the queue while it was highlighted


@seat_required("GET", "POST", orga=True)
def desk(request: HttpRequest, seat: Seat) -> HttpResponse:
    world = state_of(seat.campaign).view(seat.viewer)
    if request.method == "GET":
        topics = list(topics_of(seat.campaign.ruleset).items())
        context = {"seat": seat, "world": world, "factions": list(world.factions), "topics": topics}
        return render(request, "table/parts/desk_form.html", context)
    chosen = Desk.read(body_of(request))
    if unknown := [key for key in chosen.factions if key not in world.factions]:
        raise Malformed(NO_FACTION(key=unknown[0]), "factions")
    with write_transaction():
        Seat.objects.filter(pk=seat.pk).update(desk=chosen.model_dump())
    return JsonResponse(chosen.model_dump())


@seat_required("POST", orga=True)
def colleagues(request: HttpRequest, seat: Seat) -> JsonResponse:
    """Takes the order that this console has open, and answers with every open desk."""
    highlight = Highlight.read(body_of(request))
    note_at_desk(seat.public_id, highlight.order)
    others = list(seat.campaign.seat_set.filter(role=ORGA, revoked=False).exclude(pk=seat.pk))
    highlights = at_their_desks(each.public_id for each in others)
    waiting = seat.campaign.declaration_set.filter(status=Status.PENDING, public_id__in=highlights.values())
    givers, world = dict(waiting.values_list("public_id", "by")), state_of(seat.campaign).world

    def described(each: Seat) -> dict[str, object]:
        its_desk, order = Desk.read(each.desk), highlights.get(each.public_id, "")
        faction = givers.get(order, "")
        return {
            "name": str(each),
            "desk": its_desk.model_dump(),
            "label": its_desk.in_words(world),
            "order": order if faction else "",
            "faction": faction,
            "factionName": faction and str(world.who(faction)),
        }

    present = [described(each) for each in others if each.public_id in highlights]
    theirs = seat.campaign.declaration_set.filter(public_id=highlight.gone, decider__in=others)
    taken = theirs.first() if highlight.gone else None
    news = taken and str(no_longer_waiting(taken).message)
    return JsonResponse({"own": described(seat), "colleagues": present, "onlyCard": not others, "news": news})
