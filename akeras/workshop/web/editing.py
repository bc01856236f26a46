"""The map editor, the factions, the house rules and the check, and the one route that edits them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string

from akeras.engine.documents import Document
from akeras.engine.refusals import Malformed
from akeras.engine.schema import NO_PLACE, Count, Record
from akeras.engine.spelling import plain
from akeras.engine.text import Text, say
from akeras.table.models import Campaign
from akeras.table.pictures import LARGEST_PICTURE, LONGEST_BACKDROP, cleaned
from akeras.table.queue.lapsing import lapsing_at_most, take_lapse_limit
from akeras.table.storage.worlds import state_of
from akeras.table.web.api import body_of
from akeras.table.web.pictures import served_picture, stored_picture
from akeras.table.writer import CampaignWriter, lock_campaign

from ..base import Draft
from ..boards import board_of
from ..catalogue.tables import tabs_of
from ..edits import applying
from ..edits.backdrops import set_backdrop
from ..findings import findings_of
from ..forms import faction_fields, inspector_fields, rule_fields
from ..grid import swatches_of
from ..registry import workshop_of
from .access import author_of, for_admins
from .files import uploaded
from .pages import workshop_page


class UndoRequest(Record):
    """An undo or a redo. It names its entry, so that a double click acts once."""

    entry: Count
    past_play: bool = False  # its author knows that orders were played since


def _editor_map(campaign: Campaign) -> str:
    state, workshop = state_of(campaign), workshop_of(campaign)
    world, captions = state.world, workshop.captions(state.world)
    places = [(key, path, captions.get(key)) for key, path in workshop.outlines(world).items()]
    context = {"board": board_of(campaign, state), "places": places, "captions": captions.values()}
    return render_to_string(
        "workshop/parts/sheet.html", context | {"world": world, "links": workshop.links(world)}
    )


@for_admins("GET")
def editor(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    workshop, world = workshop_of(campaign), state_of(campaign).world
    context = {
        "tools": workshop.tools(world),
        "swatches": swatches_of(workshop, world),
        "largest": LARGEST_PICTURE // 2**20,
    }
    return workshop_page(request, campaign, "map", sheet=_editor_map(campaign), **context)


@for_admins("GET")
def place(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """The form of one place, found by its key or its name."""
    world, workshop = state_of(campaign).world, workshop_of(campaign)
    typed = request.GET.get("at", "").strip()
    alike = (
        key for key in workshop.outlines(world) if plain(typed) in (plain(key), plain(world.place_name(key)))
    )
    if not (at := typed if typed in world.places else next(alike, None)):
        raise Malformed(NO_PLACE(key=typed[:60]))
    context = {"world": world, "at": at, "fields": inspector_fields(workshop, world, at)}
    return render(request, "workshop/partials.html#place", context)


@contextmanager
def editing(request: HttpRequest, campaign: Campaign) -> Iterator[tuple[CampaignWriter, Document]]:
    """Locks the campaign, enforces the request's `may_lapse`, and yields the rest of its body."""
    most = take_lapse_limit(body := body_of(request))
    with lock_campaign(campaign.pk) as writer, lapsing_at_most(writer, most):
        yield writer, body


@for_admins("POST")
def edit(request: HttpRequest, campaign: Campaign) -> JsonResponse:
    with editing(request, campaign) as (writer, body):
        remarks = applying.apply_edit(writer, body, author_of(request))
    return _edit_response(request, writer.campaign, say("Saved."), remarks)


@for_admins("POST")
def undo(request: HttpRequest, campaign: Campaign) -> JsonResponse:
    with editing(request, campaign) as (writer, body):
        step = UndoRequest.read(body)
        entry = applying.undo_edit(writer, step.entry, author_of(request), step.past_play)
    return _edit_response(request, writer.campaign, say("Undone: {what}", what=entry), announce=True)


@for_admins("POST")
def redo(request: HttpRequest, campaign: Campaign) -> JsonResponse:
    with editing(request, campaign) as (writer, body):
        step = UndoRequest.read(body)
        entry = applying.redo_edit(writer, step.entry, author_of(request), step.past_play)
    return _edit_response(request, writer.campaign, say("Redone: {what}", what=entry), announce=True)


def _edit_response(
    request: HttpRequest, campaign: Campaign, done: Text, remarks: Sequence[Text] = (), announce: bool = False
) -> JsonResponse:
    """Returns the new map to the editor. Other pages reload, and get the remarks as messages.
    `announce` is for a change that may be off screen: its message stays, and the editor shows it too."""
    if "sheet" not in request.GET:
        messages.add_message(request, messages.INFO if announce else messages.SUCCESS, str(done))
        for remark in remarks:
            messages.warning(request, str(remark))
        return JsonResponse({})
    steps = render_to_string("workshop/parts/steps.html", {"steps": applying.UndoRedo.of(campaign)})
    answer = {"sheet": _editor_map(campaign), "steps": steps, "remarks": list(map(str, remarks))}
    return JsonResponse(answer | {"done": str(done) if announce else ""})


@for_admins("POST")
def sketch(request: HttpRequest, campaign: Campaign) -> JsonResponse:
    """The outlines that an edit would draw. Nothing is written."""
    draft = Draft(workshop_of(campaign), state_of(campaign).world)
    applying.run_edit(draft, body_of(request))
    before = set(draft.workshop.outlines(draft.world).values())
    shapes = (land.get("shape") for land in draft.part("territories").values())
    return JsonResponse({"outlines": [shape for shape in shapes if shape and shape not in before]})


@for_admins("POST")
def backdrop(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if not workshop_of(campaign).takes_backdrop:
        raise Http404
    try:
        data = cleaned(uploaded(request, LARGEST_PICTURE, "picture"), LONGEST_BACKDROP)
        with lock_campaign(campaign.pk) as writer:
            draft, picture = applying.new_draft(writer), campaign.picture_set.create(data=data)
            applying.save_draft(writer, draft, set_backdrop(draft, picture.key, data), author_of(request))
    except Malformed as error:
        messages.error(request, str(error))
    return redirect("workshop:map", campaign.slug)


@for_admins("POST")
def add_picture(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return stored_picture(request, campaign)


@for_admins("GET")
def picture(request: HttpRequest, campaign: Campaign, key: str) -> HttpResponse:
    return served_picture(campaign, key)


@for_admins("GET")
def factions(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world, workshop, key = state_of(campaign).world, workshop_of(campaign), request.GET.get("faction", "")
    listed = world.factions_by_name()
    chosen = {"key": key, "fields": faction_fields(workshop, world, key)} if key in world.factions else {}
    return workshop_page(
        request, campaign, "factions", factions=listed, unplaced=workshop.unplaced_factions(world), **chosen
    )


@for_admins("GET")
def rules(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = state_of(campaign).world
    fields = rule_fields(campaign.ruleset, world)
    return workshop_page(request, campaign, "rules", fields=fields, tabs=tabs_of(world))


@for_admins("GET")
def check(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world, workshop = state_of(campaign).world, workshop_of(campaign)
    findings, balance = findings_of(workshop, world), workshop.balance(world)
    most = max([1, *(amount for pair in balance.amounts.values() for amount in pair)])
    context = {
        "findings": findings,
        "balance": balance,
        "most": most,
        "unplaced": workshop.unplaced_factions(world),
    }
    return workshop_page(request, campaign, "check", **context)
