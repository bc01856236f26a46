"""The views that start a practice game against the computer."""

import re
import secrets
from typing import cast

from django.conf import settings
from django.contrib.admin.views.decorators import staff_member_required
from django.contrib.auth.decorators import permission_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from akeras.engine.documents import Document, put
from akeras.engine.refusals import Refused
from akeras.engine.text import say
from akeras.table.campaigns import create_campaign
from akeras.table.files import read_file
from akeras.table.models import Campaign, Seat
from akeras.table.queue.approval import run_standing_approvals
from akeras.table.web.access import COOKIE_AGE, redirect_to_seat, seat_required
from akeras.table.web.errors import error_response
from akeras.table.writer import lock_campaign, write_transaction
from battles.models import Practice

from .game import EMPIRE
from .practice_games import start_practice
from .rules.labels import LABELS
from .rules.world import EmpireWorld
from .scenarios import SCENARIOS
from .ui.orga_switches import EVERY_ORDER, LEVELS
from .ui.pieces import picture_of

COOKIE = "learner"
NO_CHOICE = say("Choose a battle and a side.")
SCENARIO_SUMMARIES = {
    "saint-ferreol": say("A short game to learn on: a rearguard holds a ridge against a larger vanguard."),
    "valmorin": say("Two equal armies on an open plain, with a village in the middle."),
    "aubrance": say("A river with two bridges and a dry flank. The north has the guns, the south the horse."),
}


@require_http_methods(["GET", "HEAD", "POST"])
@staff_member_required
@permission_required("table.add_campaign", raise_exception=True)
def admin_practice(request: HttpRequest) -> HttpResponse:
    """Starts the game as an ordinary campaign, which is never deleted to make room."""
    if request.method != "POST":
        return _page(request)
    if not (document := _chosen_scenario(request)):
        return error_response(request, 400, "malformed", NO_CHOICE)
    with write_transaction():
        return _start_and_open(create_campaign(document, author=request.user.get_username()))


@require_http_methods(["GET", "HEAD", "POST"])
def visitor_practice(request: HttpRequest) -> HttpResponse:
    if not Campaign.objects.filter(demo=True, rules=EMPIRE.key).exists():
        raise Http404
    return _learner_practice(request, _learner_id(request), None)


@seat_required("GET", "POST")
def seat_practice(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Starts a practice game from a seat's menu. From a practice game's seat, it replaces that game."""
    if current := Practice.objects.filter(board=seat.campaign).first():
        return _learner_practice(request, current.learner, current.seat)
    return _learner_practice(request, _learner_id(request), seat)


def _learner_id(request: HttpRequest) -> str:
    known = request.COOKIES.get(COOKIE, "")
    return known if re.fullmatch("[0-9a-f]{32}", known) else secrets.token_hex(16)


def _learner_practice(request: HttpRequest, learner: str, seat: Seat | None) -> HttpResponse:
    if request.method != "POST":
        own = Practice.objects.filter(learner=learner, seat=seat).first()
        return _page(request, learning=True, way_back=seat, own=own and _human_seat(own.board))
    if not (document := _chosen_scenario(request)):
        return error_response(request, 400, "malformed", NO_CHOICE)
    try:
        with write_transaction():
            response = _start_and_open(start_practice(document, learner, seat))
    except Refused as refusal:
        return error_response(request, 409, refusal.code, refusal)
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, learner, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")
    return response


def _page(request: HttpRequest, **context: object) -> HttpResponse:
    battles = []
    for key, file in SCENARIOS.items():
        world = EmpireWorld.from_document(read_file(file))
        battles.append((key, world, SCENARIO_SUMMARIES[key], picture_of(world)))
    levels = [(level, LABELS[level], note) for level, note in LEVELS.items()]
    return render(request, "empire/practice.html", {"battles": battles, "levels": levels, **context})


def _chosen_scenario(request: HttpRequest) -> Document | None:
    file, side = SCENARIOS.get(request.POST.get("scenario", "")), request.POST.get("side")
    level = request.POST.get("level", "normal")
    if not file or level not in LEVELS or side not in (document := read_file(file))["factions"]:
        return None
    put(document, "settings.standing_approval", EVERY_ORDER)
    for key in document["factions"].keys() - {side}:
        document["factions"][key] |= {"computer": True, "computer_level": level}
    return document


def _human_seat(board: Campaign) -> Seat | None:
    return board.seat_set.filter(faction__army__computer=False, revoked=False).first()


def _start_and_open(board: Campaign) -> HttpResponse:
    with lock_campaign(board.pk) as writer:
        run_standing_approvals(writer)
    return redirect_to_seat(cast(Seat, _human_seat(board)))
