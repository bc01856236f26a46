"""Size and rate limits, counted in each server process. They are well above real play."""

import threading
import time
from collections.abc import Hashable

from django.conf import settings
from django.http import HttpRequest

MB = 2**20
LARGEST_BODY = 1 * MB
LARGEST_UPLOAD = 128 * MB
LARGEST_FRAME = 1024  # a page sends only the names of its closed slots
LARGEST_MESSAGE = 16 * 1024 * 1024  # Daphne holds what the server sends to this limit too
# Each holds a thread and a database connection. The others wait their turn.
REQUESTS_AT_ONCE = 16
MOST_REMEMBERED = 10_000


class RateLimiter:
    """A token bucket for each key: it may spend `burst` at once, and earns `per_second` back."""

    def __init__(self, burst: int, per_second: float) -> None:
        self.burst, self.per_second = burst, per_second
        self._levels: dict[Hashable, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def take(self, key: Hashable, amount: int = 1) -> bool:
        return self._add(key, -amount)

    def give_back(self, key: Hashable) -> None:
        self._add(key, 1)

    def _add(self, key: Hashable, amount: int) -> bool:
        with self._lock:
            now = time.monotonic()
            level, since = self._levels.pop(key, (self.burst, now))
            level = min(self.burst, level + (now - since) * self.per_second)
            allowed = level + amount >= 0
            self._levels[key] = (level + amount if allowed else level), now
            if len(self._levels) > MOST_REMEMBERED:
                del self._levels[next(iter(self._levels))]
            return allowed


SEAT_REQUESTS = RateLimiter(burst=2000, per_second=100)
# Each of these reads a campaign's whole journal.
PAST_MOMENTS = RateLimiter(burst=120, per_second=2)
DOSSIERS = RateLimiter(burst=5, per_second=0.05)
# The rest go by address, so that one device does not lock the tent out.
WRONG_CODES = RateLimiter(burst=20, per_second=0.2)
WRONG_LINKS = RateLimiter(burst=200, per_second=1)
WRONG_PASSWORDS = RateLimiter(burst=10, per_second=0.1)
UPLOADED_BYTES = RateLimiter(burst=4 * LARGEST_UPLOAD, per_second=2 * MB)


def address_of(request: HttpRequest) -> str:
    return sender(request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", ""))


def sender(peer: str, forwarded_for: str) -> str:
    """A proxy adds the address that it saw to the end of the header. Without one, anybody could write it."""
    return (settings.BEHIND_PROXY and forwarded_for.rpartition(",")[2].strip()) or peer


def largest_body(content_type: str, cookies: str) -> int:
    """Judged on the headers alone, before the body is read. Only files and the admin's forms are large."""
    large = content_type.startswith("multipart/") or f"{settings.SESSION_COOKIE_NAME}=" in cookies
    return LARGEST_UPLOAD if large else LARGEST_BODY
