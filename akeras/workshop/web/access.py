"""Restricts the workshop's views to signed-in admins."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin.views.decorators import staff_member_required
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_http_methods

from akeras.engine.refusals import Malformed, Refused
from akeras.table.models import Campaign
from akeras.table.queue.lapsing import WouldLapse
from akeras.table.web.access import View
from akeras.table.web.errors import error_response
from akeras.table.web.front import SEES_SEATS

PERMISSIONS = ("table.add_campaign", "table.change_campaign", SEES_SEATS)


def for_admins(*methods: str) -> Callable[[View], View]:
    """Where the route has a slug, the view gets that campaign after the request."""

    def decorate(view: View) -> View:
        @staff_member_required
        @permission_required(PERMISSIONS, raise_exception=True)
        @require_http_methods(methods)
        @wraps(view)
        def guarded(request: HttpRequest, slug: str | None = None, **route: Any) -> HttpResponseBase:
            campaigns = [get_object_or_404(Campaign, slug=slug)] if slug else []
            try:
                return view(request, *campaigns, **route)
            except Refused as refusal:
                return error_response(request, 409, refusal.code, refusal)
            except WouldLapse as warning:
                return error_response(request, 409, warning.code, warning, lapsing=len(warning.orders))
            except Malformed as malformed:
                return error_response(request, 400, malformed.code, malformed)

        return guarded

    return decorate


def author_of(request: HttpRequest) -> str:
    return request.user.get_username()
