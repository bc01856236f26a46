"""Rate limits, counted in each server process."""

import threading
import time
from collections.abc import Hashable

MOST_REMEMBERED = 10_000


class Buckets:
    """Each key may spend `burst` at once, and earns `per_second` back."""

    def __init__(self, burst: int, per_second: float) -> None:
        self.burst, self.per_second = burst, per_second
        self._levels: dict[Hashable, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def take(self, key: Hashable) -> bool:
        return self._add(key, -1)

    def give_back(self, key: Hashable) -> None:
        self._add(key, 1)

    def _add(self, key: Hashable, amount: int) -> bool:
        with self._lock:
            now = time.monotonic()
            level, since = self._levels.pop(key, (self.burst, now))
            level = min(self.burst, level + (now - since) * self.per_second)
            allowed = level + amount >= 0
            self._levels[key] = level + amount * allowed, now
            if len(self._levels) > MOST_REMEMBERED:
                del self._levels[next(iter(self._levels))]
            return allowed


SEAT_REQUESTS = Buckets(burst=2000, per_second=100)
# By address, so that one guesser does not lock the tent out.
WRONG_GUESSES = Buckets(burst=20, per_second=0.2)
