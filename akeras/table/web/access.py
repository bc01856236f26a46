"""Authenticates the seat behind a request."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt

from akeras.engine.refusals import Malformed, Refused
from akeras.engine.text import say
from akeras.engine.wording import problem_in_words

from ..models import Seat
from ..queue.lapsing import WouldLapse
from ..queue.rights import Forbidden, Rights
from ..storage.worlds import state_of
from .errors import error_response, not_found, too_large, too_many_tries, wrong_method
from .limits import LARGEST_BODY, SEAT_REQUESTS, WRONG_LINKS, RateLimiter, address_of

COOKIE = "seat"
COOKIE_AGE = 400 * 24 * 3600  # the most that browsers allow
NO_SEAT = say("This link is wrong, or no longer valid. See the ORGA, who can give you a new one.")
NO_COOKIE = say("This browser does not hold this seat. Scan your card again, or type its code.")

View = Callable[..., HttpResponseBase]


class TooManyTries(Exception):
    pass


def require_allowance(limiter: RateLimiter, key: Hashable) -> None:
    """For a costly view under `seat_required`, which then answers 429."""
    if not limiter.take(key):
        raise TooManyTries


def seat_by_token(token: str, public_id: str | None = None) -> Seat | None:
    if not token.isascii() or not token.isalnum():
        return None
    seats = Seat.objects.select_related("campaign", "faction").filter(token=token, revoked=False)
    seat = seats.first()
    return seat if seat and public_id in (None, seat.public_id) else None


def seat_viewed_as(holder: Seat, public_id: str) -> Seat | None:
    """The seat of its own campaign that an ORGA looks through."""
    seats = holder.campaign.seat_set.select_related("campaign", "faction").filter(revoked=False)
    others = seats.exclude(role=holder.role)
    return others.filter(public_id=public_id).first() if holder.viewer.is_orga else None


def redirect_to_seat(seat: Seat) -> HttpResponse:
    """The cookie is for this seat's own path, so that one browser can hold several."""
    response = redirect(seat.home)
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        COOKIE, seat.token, COOKIE_AGE, path=seat.home, secure=secure, httponly=True, samesite="Lax"
    )
    return response


def seat_required(*methods: str, orga: bool = False, refused: int = 409) -> Callable[[View], View]:
    """The view gets the seat after the request. `refused` is the status when a rule says no.

    Another view may call the decorated one with `as_seat`, once it has checked the right to see that seat.
    """

    def decorate(view: View) -> View:
        @csrf_exempt
        @wraps(view)
        def guarded(
            request: HttpRequest, public_id: str | None = None, as_seat: Seat | None = None, **route: Any
        ) -> HttpResponseBase:
            token = _token(request, public_id)
            seat = as_seat or seat_by_token(token, public_id)
            if not seat:
                if public_id and not token:
                    return error_response(request, 401, "unauthorized", NO_COOKIE, unknown_browser=True)
                return no_seat(request, guessed=bool(token))
            if not SEAT_REQUESTS.take(seat.token):
                return too_many_tries(request)
            if request.method not in methods:
                return wrong_method(request, ", ".join(methods))
            # A browser sends its cookie to any page's request, and a bearer token to none.
            if public_id and (forged := CsrfViewMiddleware(view).process_view(request, view, (), {})):
                return forged
            try:
                if orga:
                    Rights.of(seat).require_orga()
                return view(request, seat, **route)
            except Refused as refusal:
                may_force = refusal.waivable and seat.viewer.is_orga
                return error_response(request, refused, refusal.code, refusal, waivable=may_force)
            except WouldLapse as warning:
                return error_response(request, 409, warning.code, warning, lapsing=len(warning.orders))
            except Malformed as malformed:
                return _malformed(request, seat, malformed)
            except Forbidden as forbidden:
                return error_response(request, 403, forbidden.code, forbidden)
            except TooManyTries:
                return too_many_tries(request)
            except RequestDataTooBig:
                return too_large(request, LARGEST_BODY)
            except Http404:
                return not_found(request)

        return guarded

    return decorate


def _malformed(request: HttpRequest, seat: Seat, malformed: Malformed) -> HttpResponse:
    """In the seat's own words. A script also gets the path, and keeps the name of a plain argument."""
    message: object = malformed
    if "." in malformed.place or (malformed.place and not request.path.startswith("/api/")):
        message = problem_in_words(state_of(seat.campaign).view(seat.viewer), malformed)
    field = {"field": malformed.place} if malformed.place else {}
    return error_response(request, 400, malformed.code, message, **field, **malformed.details())


def _token(request: HttpRequest, public_id: str | None) -> str:
    if public_id:
        return request.COOKIES.get(COOKIE, "")
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def no_seat(request: HttpRequest, guessed: bool = True) -> HttpResponse:
    """Only wrong tokens are counted and slowed. A right one always opens."""
    if guessed and not WRONG_LINKS.take(address_of(request)):
        return too_many_tries(request)
    return error_response(request, 401, "unauthorized", NO_SEAT)
