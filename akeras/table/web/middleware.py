"""Middleware that limits request size and reports disk and database failures."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotAllowed

from ..backups.health import REPLACED, diagnose, log_trouble
from ..backups.locks import file_was_replaced
from ..backups.scheduler import BACKUP_SCHEDULER
from .errors import error_response, too_large, wrong_method
from .limits import largest_body


class GuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        headers = request.headers
        most = largest_body(headers.get("Content-Type", ""), headers.get("Cookie", ""))
        length = headers.get("Content-Length", "")
        if length.isdecimal() and int(length[:20]) > most:
            return too_large(request, most)
        if file_was_replaced():
            log_trouble(REPLACED)
            return error_response(request, REPLACED.status, REPLACED.code, REPLACED.message)
        response = self.get_response(request)
        # Django's own is a blank page, which one meets by signing in on the way to a form's address.
        if isinstance(response, HttpResponseNotAllowed):
            return wrong_method(request, response["Allow"])
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Each answer tells a page's outbox to keep the order and try again."""
        if not (trouble := diagnose(error)):
            return None
        log_trouble(trouble, error)
        BACKUP_SCHEDULER.note(trouble)
        return error_response(request, trouble.status, trouble.code, trouble.message)
