"""A game against the computer, in one tap."""

from django.contrib.admin.views.decorators import staff_member_required
from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from akeras.engine.documents import put
from akeras.engine.text import say
from akeras.table.campaigns import create_campaign
from akeras.table.files import read_file
from akeras.table.ledger import exclusively, writing
from akeras.table.models import Campaign
from akeras.table.queue.approval import run_standing_approvals
from akeras.table.web.access import problem, sit_down

from .empire.world import EmpireWorld
from .faces.pieces import picture_of
from .faces.refereeing import EVERY_ORDER
from .games import EMPIRE
from .scenarios import SCENARIOS

# No name can make this slug.
VISITORS_GAME = "_practice"
BRIEFS = {
    "saint-ferreol": say("A short game to learn on: a rearguard holds a ridge against a larger vanguard."),
    "valmorin": say("Two equal armies on an open plain, with a village in the middle."),
    "aubrance": say("A river with two bridges and a dry flank. The north has the guns, the south the horse."),
}


@require_http_methods(["GET", "HEAD", "POST"])
@staff_member_required
@permission_required("table.add_campaign", raise_exception=True)
def for_admins(request: HttpRequest) -> HttpResponse:
    return _page(request, demo=False)


@require_http_methods(["GET", "HEAD", "POST"])
def for_visitors(request: HttpRequest) -> HttpResponse:
    """Part of the demo. Visitors share one game, which each new one replaces."""
    if not Campaign.objects.filter(demo=True, rules=EMPIRE.key).exists():
        raise Http404
    return _page(request, demo=True)


def _page(request: HttpRequest, demo: bool) -> HttpResponse:
    if request.method == "POST":
        return _begin(request, demo)
    battles = []
    for key, file in SCENARIOS.items():
        world = EmpireWorld.from_document(read_file(file))
        battles.append((key, world, BRIEFS[key], picture_of(world)))
    return render(request, "empire/practice.html", {"battles": battles, "demo": demo})


def _begin(request: HttpRequest, demo: bool) -> HttpResponse:
    file, side = SCENARIOS.get(request.POST.get("scenario", "")), request.POST.get("side")
    if not file or side not in (document := read_file(file))["factions"]:
        return problem(request, 400, "malformed", say("Choose a battle and a side."))
    put(document, "settings.standing_approval", EVERY_ORDER)
    for key in document["factions"]:
        put(document, f"factions.{key}.computer", key != side)
    with exclusively():
        campaign = create_campaign(document, demo=demo, author=request.user.get_username())
        if demo:
            Campaign.objects.filter(slug=VISITORS_GAME).delete()
            Campaign.objects.filter(pk=campaign.pk).update(slug=VISITORS_GAME)
        with writing(campaign.pk) as ledger:
            run_standing_approvals(ledger)
    return sit_down(campaign.seat_set.get(faction__key=side))
