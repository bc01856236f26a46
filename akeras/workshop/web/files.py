"""Uploads and downloads."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from akeras.engine.refusals import Malformed
from akeras.engine.text import say


def uploaded(request: HttpRequest, largest: int, field: str = "file") -> bytes:
    """Reads at most one byte past the limit, so that the caller can tell that the file is too large."""
    if not (file := request.FILES.get(field)):
        raise Malformed(say("Choose a file."))
    file.seek(0)
    return bytes(file.read(largest + 1))


def attachment(content: bytes, name: str, media_type: str) -> HttpResponse:
    response = HttpResponse(content, media_type)
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
