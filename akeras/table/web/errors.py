"""Error responses, and the views that Django calls for 403, 404, 500 and CSRF failures."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from akeras.engine.text import say

from .limits import MB

NOT_FOUND = say("There is nothing here.")
SLOW_DOWN = say("Too many tries. Wait a moment.")
STALE_PAGE = say("This page is too old to be trusted. Reload it, and try again.")


def error_response(
    request: HttpRequest, status: int, code: str, message: object, **more: object
) -> HttpResponse:
    """A page for a browser that is navigating, and JSON for everything else."""
    if "text/html" in request.headers.get("Accept", "") and not request.path.startswith("/api/"):
        context = {"message": message, "status": status, "code": code, **more}
        return render(request, "table/problem.html", context, status=status)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}.get(status)
    return JsonResponse({"code": code, "message": str(message), **more}, status=status, headers=headers)


def too_large(request: HttpRequest, most: int) -> HttpResponse:
    return error_response(
        request, 413, "too_large", say("This request is larger than {size} MB.", size=most // MB)
    )


def too_many_tries(request: HttpRequest) -> HttpResponse:
    return error_response(request, 429, "rate_limited", SLOW_DOWN)


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    response = error_response(request, 405, "method_not_allowed", NOT_FOUND)
    response["Allow"] = allowed
    return response


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error_response(request, 404, "not_found", NOT_FOUND)


def not_allowed(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error_response(request, 403, "forbidden", say("Your account may not do this. See the main admin."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_response(request, 403, "csrf", STALE_PAGE)


def server_error(request: HttpRequest) -> HttpResponse:
    return error_response(
        request, 500, "server_error", say("The server could not do this. Nothing was changed.")
    )
