"""Helpers that render the workshop's pages and read their query parameters."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render

from akeras.table.models import Campaign, Seat
from akeras.table.storage.worlds import state_of

from ..edits.applying import UndoRedo
from ..registry import workshop_of


def workshop_page(request: HttpRequest, campaign: Campaign, template: str, **context: Any) -> HttpResponse:
    get_token(request)
    return _page(request, campaign, template, {"steps": UndoRedo.of(campaign), **context})


def orga_page(request: HttpRequest, seat: Seat, template: str, **context: Any) -> HttpResponse:
    world = state_of(seat.campaign).view(seat.viewer)
    return _page(request, seat.campaign, template, {"seat": seat, "world": world, **context})


def _page(request: HttpRequest, campaign: Campaign, template: str, context: dict[str, Any]) -> HttpResponse:
    shared = {"campaign": campaign, "workshop": workshop_of(campaign), "world": state_of(campaign).world}
    return render(request, f"workshop/{template}.html", shared | context)


def number_in(query: Any, name: str) -> int | None:
    typed = query.get(name, "")
    return int(typed) if typed.isascii() and typed.isdecimal() and len(typed) < 10 else None
