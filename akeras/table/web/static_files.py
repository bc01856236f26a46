"""Serves static files from their source folders, so that there is no `collectstatic` to run."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_cache_control

# A changed file changes STATIC_URL, so browsers may keep every one for a year.
MAX_AGE = 365 * 24 * 3600
# Not from `mimetypes`: the Windows registry may call a script plain text, which browsers refuse to run.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


@cache
def _files_by_url() -> Mapping[str, Path]:
    files: dict[str, Path] = {}
    for finder in finders.get_finders():
        for name, storage in finder.list([]):
            files.setdefault(f"{settings.STATIC_URL}{Path(name).as_posix()}", Path(storage.path(name)))
    return files


class StaticFilesMiddleware:
    """Answers with an ordinary response, which Django's `GZipMiddleware` treats like any page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response
        self.files = _files_by_url()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        file = self.files.get(request.path_info)
        if not file or request.method not in ("GET", "HEAD"):
            return self.get_response(request)
        content_type = CONTENT_TYPES.get(file.suffix, "application/octet-stream")
        response = HttpResponse(file.read_bytes(), content_type=content_type)
        response["Content-Length"] = len(response.content)
        patch_cache_control(response, public=True, max_age=MAX_AGE)
        return response
