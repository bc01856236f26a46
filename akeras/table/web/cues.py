"""The ORGA's remote control for the tent's screen."""

from typing import Literal

from django.http import HttpRequest, JsonResponse
from pydantic import Field

from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.schema import Count, Record
from akeras.engine.text import say

from ..models import Campaign, Seat
from ..writer import lock_campaign
from .access import seat_required
from .api import body_of


class Cue(Record):
    skip: Literal["one", "all"] | None = None
    replay: str | None = Field(None, pattern="^[0-9a-f]{12}$")  # a moment's id
    gazette: Count | None = None  # a turn


@seat_required("POST", orga=True)
def cue(request: HttpRequest, seat: Seat) -> JsonResponse:
    return JsonResponse(give_cue(seat.campaign_id, Cue.read(body_of(request))))


def give_cue(campaign_id: int, given: Cue) -> Document:
    asked = given.model_dump(exclude_none=True)
    if len(asked) != 1:
        raise Malformed(say("Ask the screen for one thing at a time."))
    with lock_campaign(campaign_id) as writer:
        # The number makes the same cue, given twice, a change.
        asked["number"] = writer.campaign.cue.get("number", 0) + 1
        Campaign.objects.filter(pk=campaign_id).update(cue=asked)
    return asked
