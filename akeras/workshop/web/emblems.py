"""A faction's own picture, as its emblem."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from akeras.engine.refusals import Malformed
from akeras.engine.text import say
from akeras.table.models import Campaign
from akeras.table.pictures import LARGEST_PICTURE, cleaned
from akeras.table.writer import lock_campaign

from ..edits.applying import new_draft, save_draft
from .access import author_of, for_admins
from .files import uploaded

LONGEST_EMBLEM = 256  # pixels


@for_admins("POST")
def set_emblem(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    key = request.POST.get("faction", "")
    try:
        removed = "remove" in request.POST
        data = None if removed else cleaned(uploaded(request, LARGEST_PICTURE, "picture"), LONGEST_EMBLEM)
        with lock_campaign(campaign.pk) as writer:
            if key not in writer.world.factions:
                raise Http404
            draft = new_draft(writer)
            draft.part("factions")[key]["picture"] = data and campaign.picture_set.create(data=data).key
            save_draft(
                writer, draft, say("New emblem for {who}", who=writer.world.who(key)), author_of(request)
            )
    except Malformed as error:
        messages.error(request, str(error))
    return redirect(
        f"{reverse('workshop:factions', args=[campaign.slug])}?{urlencode({'faction': key})}#faction"
    )
