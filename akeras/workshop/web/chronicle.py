"""The chronicle's pages: to read and print a turn's gazette, to rewrite it, and to put it on the screen."""

import secrets
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from akeras.engine.refusals import Refusal, Refused
from akeras.engine.text import say
from akeras.table.models import GazetteEdit, Seat
from akeras.table.storage.worlds import state_of
from akeras.table.web.access import seat_required
from akeras.table.web.cues import Cue, give_cue
from akeras.table.writer import lock_campaign

from ..boards import PUBLIC, THE_PUBLIC, viewer_named
from ..history.chronicle import chapters
from ..history.gazette import Covers, Gazette, every_gazette, last_gazette
from ..history.gazette_text import as_text, tidy
from .pages import number_in, orga_page

LONGEST = 50_000
SALT = "gazette"
EDITED_MEANWHILE = Refusal(
    "edited_meanwhile", say("Somebody else has changed this gazette since you opened it. Nothing was saved.")
)


class GazetteForm(forms.Form):
    text = forms.CharField(max_length=LONGEST)
    version = forms.CharField(required=False)
    covers = forms.CharField()

    def clean_covers(self) -> Covers:
        try:
            return dict(signing.loads(self.cleaned_data["covers"], salt=SALT))
        except signing.BadSignature:
            raise forms.ValidationError(str(say("This page was out of date. Save again."))) from None


def _asked(request: HttpRequest, seat: Seat) -> Gazette:
    turn = number_in(request.GET, "turn")
    if turn is None or not (found := every_gazette(seat.campaign, THE_PUBLIC).get(turn)):
        raise Http404
    return found


@seat_required("GET")
def gazette(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The seat's own, as a fragment: that of `turn`, or else of the last finished turn."""
    if (turn := number_in(request.GET, "turn")) is None:
        found = last_gazette(seat.campaign, seat.viewer)
    else:
        found = every_gazette(seat.campaign, seat.viewer).get(turn)
    if not found or not found.has_news:
        raise Http404
    return render(request, "workshop/history/gazette.html", {"gazette": found})


@seat_required("GET", "POST", orga=True)
def chronicle(request: HttpRequest, seat: Seat) -> HttpResponse:
    """By default, for everyone: the latest turn that has something to tell."""
    if request.method == "POST":
        _act(request, seat, _asked(request, seat))
        return redirect(request.get_full_path())
    campaign, name = seat.campaign, request.GET.get("as", PUBLIC)
    viewer = viewer_named(state_of(campaign).world, name)
    every = every_gazette(campaign, viewer)
    if "turn" in request.GET:
        turn = number_in(request.GET, "turn")
    else:
        told = (each.turn for each in reversed(every.values()) if each.has_news)
        turn = next(told, max(every, default=None))
    pages = chapters(campaign, [each for each in every.values() if turn in (None, each.turn)])
    context = {"pages": pages, "turns": list(every.values()), "turn": turn, "name": name}
    return orga_page(request, seat, "history/chronicle", **context)


def _act(request: HttpRequest, seat: Seat, chosen: Gazette) -> None:
    action, world = request.POST.get("action"), state_of(seat.campaign).world
    if action == "show" and not chosen.public:
        messages.error(request, str(say("This turn has nothing public to show.")))
    elif action == "show" and (world.ending or world.stage.scene or world.stage.curtain):
        messages.error(request, str(say("The screen is taken by a scene, the curtain or the finale.")))
    elif action == "show":
        give_cue(seat.campaign_id, Cue(gazette=chosen.turn))
        messages.success(request, str(say("The gazette is on the tent's screen.")))
    elif action == "hide":
        give_cue(seat.campaign_id, Cue(skip="all"))
        messages.success(request, str(say("The screen is back on the map.")))
    elif action in ("generated", "edited") and chosen.edit:
        try:
            _write(seat, chosen.turn, request.POST.get("version", ""), in_use=action == "edited")
        except Refused as refusal:
            messages.error(request, str(refusal))
    else:
        raise Http404


def _write(seat: Seat, turn: int, version: str, **fields: Any) -> None:
    """Under the campaign's lock, so that the next backup knows that something has changed."""
    with lock_campaign(seat.campaign_id) as writer:
        row = writer.campaign.gazetteedit_set.filter(turn=turn).first()
        if row and row.version != version:
            raise Refused(EDITED_MEANWHILE)
        fields["version"] = secrets.token_hex(16)
        GazetteEdit.objects.update_or_create(fields, campaign=writer.campaign, turn=turn)


@seat_required("GET", "POST", orga=True)
def edit(request: HttpRequest, seat: Seat) -> HttpResponse:
    chosen, text = _asked(request, seat), request.POST.get("text", "")
    if "preview" in request.GET:
        return render(
            request, "workshop/history/gazette.html", {"gazette": replace(chosen, draft=text[:LONGEST])}
        )
    form, problems, rival = GazetteForm(request.POST), list[object](), None
    if request.method == "GET":
        text = as_text(chosen.public)
    elif not form.is_valid():
        problems += [problem for each in form.errors.values() for problem in each]
    else:
        fields = {"text": tidy(text), "covers": form.cleaned_data["covers"], "author": str(seat)[:200]}
        try:
            _write(seat, chosen.turn, form.cleaned_data["version"], in_use=True, **fields)
        except Refused as refusal:
            problems.append(refusal)
            rival = chosen.edit if refusal.code == EDITED_MEANWHILE.code else None
        else:
            messages.success(request, str(say("The gazette is saved.")))
            return redirect(f"{seat.home}chronicle?turn={chosen.turn}")
    # A form that comes back still covers only what its writer had read, and warns of a rival only once.
    covers = getattr(form, "cleaned_data", {}).get("covers", chosen.covers)
    version = chosen.edit.version if chosen.edit and (rival or not problems) else request.POST.get("version")
    context = {
        "chosen": chosen,
        "gazette": replace(chosen, draft=text),
        "text": text,
        "covers": signing.dumps(covers, salt=SALT, compress=True),
        "version": version or "",
        "problems": problems,
        "rival": rival,
        "longest": LONGEST,
    }
    response = orga_page(request, seat, "history/edit_gazette", **context)
    response.status_code = 409 if rival else 400 if problems else 200
    return response
