"""Views that create, copy, archive, delete and download a campaign."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from akeras.engine.refusals import Malformed, Refusal, Refused
from akeras.engine.schema import Name, Record
from akeras.engine.text import say
from akeras.table.campaigns import create_campaign, export_campaign
from akeras.table.files import LARGEST_FILE, as_json, as_yaml, parse
from akeras.table.models import Campaign
from akeras.table.rulesets import RULESETS
from akeras.table.storage.worlds import state_of
from akeras.table.writer import write_transaction

from .. import copies
from ..boards import board_of, viewer_named
from ..history.replay import first_played_entry
from ..registry import workshop_of, workshops_by_key
from .access import author_of, for_admins
from .files import attachment, uploaded
from .pages import workshop_page

HAS_A_HISTORY = Refusal("has_a_history", say("A campaign that was played is archived, not deleted."))


class NameInput(Record):
    name: Name


def _name(request: HttpRequest) -> str:
    return NameInput.read({"name": request.POST.get("name", "").strip()}).name


@for_admins("GET", "POST")
def new(request: HttpRequest) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            return _start(request)
        except Malformed as malformed:
            error = malformed
    games = [
        (workshop, RULESETS[key], copies.examples_of(key), copies.shipped_house_rules(key))
        for key, workshop in workshops_by_key().items()
    ]
    context = {
        "games": games,
        "sources": copies.with_house_rules(),
        "error": error,
        "largest": LARGEST_FILE // 2**20,
    }
    return render(request, "workshop/new.html", context, status=400 if error else 200)


def _start(request: HttpRequest) -> HttpResponse:
    if "upload" in request.POST:
        campaign = create_campaign(parse(uploaded(request, LARGEST_FILE)), author=author_of(request))
        return redirect("workshop:overview", campaign.slug)
    rules, _, example = request.POST.get("start", "").partition(":")
    if rules not in workshops_by_key():
        raise Malformed(say("Choose a game."))
    document = next((each for each in copies.examples_of(rules) if each["name"] == example), None)
    source = example if example in copies.shipped_house_rules(rules) else request.POST.get("house_rules", "")
    campaign = copies.start_campaign(_name(request), rules, document, author_of(request), source)
    return redirect("workshop:overview" if document else "workshop:map", campaign.slug)


def _may_be_deleted(campaign: Campaign) -> bool:
    return campaign.rehearsal or campaign.demo or campaign.practice or first_played_entry(campaign) is None


@for_admins("GET")
def overview(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    workshop, state = workshop_of(campaign), state_of(campaign)
    return workshop_page(
        request,
        campaign,
        "overview",
        board=board_of(campaign, state),
        places=len(workshop.outlines(state.world)),
        faults=sum(finding.serious for finding in workshop.findings(state.world)),
        may_be_deleted=_may_be_deleted(campaign),
    )


@for_admins("POST")
def clone(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    copy = copies.clone(campaign, _name(request), author_of(request), "as_prepared" in request.POST)
    return _to_the_copy(request, copy)


@for_admins("POST")
def rehearse(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    name = _name(request) if request.POST.get("name", "").strip() else None
    return _to_the_copy(request, copies.rehearse(campaign, author_of(request), name))


def _to_the_copy(request: HttpRequest, copy: Campaign) -> HttpResponse:
    messages.info(request, str(say("This is the copy. Its seats have cards of their own.")))
    return redirect("workshop:overview", copy.slug)


@for_admins("POST")
def archive(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    copies.set_archived(campaign, "reopen" not in request.POST)
    return redirect("workshop:overview", campaign.slug)


@for_admins("POST")
def delete(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    with write_transaction():
        if not _may_be_deleted(Campaign.objects.select_for_update().get(pk=campaign.pk)):
            raise Refused(HAS_A_HISTORY)
        campaign.delete()
    return redirect("front")


@for_admins("GET")
def download(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    viewer = viewer_named(state_of(campaign).world, request.GET.get("as", ""))
    document, stem = export_campaign(campaign, viewer), f"{campaign.slug}-{viewer.faction or viewer.role}"
    if request.GET.get("format") == "json":
        return attachment(as_json(document).encode(), f"{stem}.json", "application/json")
    return attachment(as_yaml(document).encode(), f"{stem}.yaml", "application/yaml")
