from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

# Styles may be inline, because a faction's colour is data. Scripts never are.
POLICY = "; ".join(
    [
        "default-src 'self'",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'self'",
    ]
)


class SecurityHeadersMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        # Older Safaris do not count the page's own socket as 'self'.
        host = request.get_host() if response.status_code == 200 else ""
        sockets = f" ws://{host} wss://{host}" if host and "[" not in host else ""
        response.headers.setdefault("Content-Security-Policy", f"{POLICY}; connect-src 'self'{sockets}")
        response.headers.setdefault("Cache-Control", "no-store")
        return response
