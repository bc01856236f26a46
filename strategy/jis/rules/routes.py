"""Finds the squares that a group can reach with its PI, by the cheapest route and then the safest."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from .constants import CLOSED, INFLUENCE, PORT
from .orders.move import Move, MoveAction, Sail
from .reports import latest_report, unseen_forces
from .world import JisWorld


class Route(NamedTuple):
    cost: int
    wild_squares: int
    steps: int
    to: str
    after: str  # the square before
    kind: str  # the order that makes the last step


class RouteFinder:
    """Finds one faction's routes. It caches, so the world must not change meanwhile."""

    def __init__(self, world: JisWorld, by: str) -> None:
        self.world, self.by = world, by
        self._ports = world.places.squares(PORT)
        self._exits = cache(lambda square: list(self._steps_from(square)))
        self.is_hostile = cache(self._is_hostile)
        self._is_risky = cache(lambda square: Move.make_unchecked(by, to=square).is_risky(world))

    def within(self, origin: str, budget: int) -> dict[str, Route]:
        """The best route to each square within the budget. A route stops at a square known to be hostile."""
        found: dict[str, Route] = {}
        frontier = [Route(0, 0, 0, origin, "", "")]
        while frontier:
            route = heappop(frontier)
            if route.to in found:
                continue
            found[route.to] = route
            if route.after and self.is_hostile(route.to):
                continue
            for kind, to, price in self._exits(route.to):
                if to not in found and route.cost + price <= budget:
                    is_wild = self._is_risky(to) and not self.is_hostile(to)
                    wild = route.wild_squares + (1 if is_wild else 0)
                    heappush(frontier, Route(route.cost + price, wild, route.steps + 1, to, route.to, kind))
        del found[origin]
        return found

    def _steps_from(self, square: str) -> Iterator[tuple[str, str, int]]:
        grid = self.world.places
        ways: list[tuple[type[MoveAction], str]] = [
            (Move, to) for to in grid.around(square) if grid[to] != CLOSED
        ]
        ways += [(Sail, to) for to in self._ports if grid[square] == PORT and to != square]
        for kind, to in ways:
            yield (
                kind.kind,
                to,
                kind.make_unchecked(self.by, origin=square, to=to).cost(self.world)[INFLUENCE],
            )

    def _is_hostile(self, square: str) -> bool:
        world = self.world
        rumoured = unseen_forces(world, self.by, latest_report(world, self.by, square))
        return bool(rumoured or world.hostiles(square, self.by))
